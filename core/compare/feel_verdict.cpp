#include "feel_verdict.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "gap_verdict.hpp"
#include "input_cursor.hpp"
#include "leap.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// Speeds and the heights of jumps differ if one is less than the other by these shares, and turns by this many
/// degrees.
constexpr float kOtherSpeed = 0.02F;
constexpr float kOtherHeight = 0.05F;
constexpr float kOtherTurn = 5;
/// From this speed on, in m/s, a mover is said to run.
constexpr float kRun = 3;
/// A frame that misses the game's gate waits this long at most, in seconds, with a little for rounding.
constexpr float kGate = 0.034F;

bool differ_by(float a, float b, float share) { return std::abs(a - b) > share * std::max(a, b); }

/// A mover's speed while it is on walkable ground and asked to move, over the time that its updates covered.
struct Pace {
  float speed = 0;
  float asked = 0;
  bool is_steady = false;
  /// The first such tick.
  Tick tick = 0;
};

std::optional<Pace> pace_of(const Party& party) {
  double covered = 0;
  double asked = 0;
  double seconds = 0;
  float least = std::numeric_limits<float>::max();
  float most = 0;
  Tick first = 0;
  InputCursor inputs(party.played.inputs, 1);
  for (Tick tick = 1; tick <= party.last_tick(); ++tick) {
    const TraceRow& before = party.at(tick - 1);
    const TraceRow& after = party.at(tick);
    const float time = party.asks.seconds(inputs.controls_at(tick), after).value_or(0);
    const float walk = length_xy(party.asks.walk(inputs.controls_at(tick), before, after));
    if (time > 0 && walk > 0 && before.walkable && after.walkable) {
      const float stride = level_gap_between(before, after);
      covered += static_cast<double>(stride);
      asked += static_cast<double>(walk * time);
      seconds += static_cast<double>(time);
      least = std::min(least, stride / time);
      most = std::max(most, stride / time);
      first = first == 0 ? tick : first;
    }
  }
  if (first == 0) {
    return std::nullopt;
  }
  return Pace{static_cast<float>(covered / seconds), static_cast<float>(asked / seconds),
              !differ_by(least, most, kOtherSpeed), first};
}

Figure speed_figure(const Pace& pace) { return {fixed_text(pace.speed, 2) + " m/s", pace.tick}; }

Verdict judge_paces(const Pair& pair, const Pace& a, const Pace& b) {
  Sentence says;
  says << pair.b.subject;
  if (a.is_steady && b.is_steady) {
    says << (std::min(a.speed, b.speed) >= kRun ? " runs at " : " moves at ") << speed_figure(b) << " and "
         << pair.a.subject << " at " << speed_figure(a);
  } else {
    says << " averages " << speed_figure(b) << " on foot and " << pair.a.subject << " " << speed_figure(a);
  }
  return with_gap(VerdictKind::position, VerdictChart::speed, says, pair, pair.comparison.first_apart.value());
}

/// In degrees, either way.
struct Turning {
  float total = 0;
  float most_in_a_tick = 0;
};

float turn_between(const TraceRow& one, const TraceRow& other) {
  const std::optional<float>& from = one.added->heading;
  const std::optional<float>& to = other.added->heading;
  return from && to ? std::abs(std::remainder(*to - *from, 360.0F)) : 0;
}

Turning turning_of(const Party& party) {
  double total = 0;
  float most = 0;
  for (Tick tick = 1; tick <= party.last_tick(); ++tick) {
    const float turn = turn_between(party.at(tick - 1), party.at(tick));
    total += static_cast<double>(turn);
    most = std::max(most, turn);
  }
  return {static_cast<float>(total), most};
}

std::optional<Verdict> judge_turns(const Pair& pair) {
  const auto parts = [](const TraceRow& a, const TraceRow& b) { return turn_between(a, b) > 0.1F; };
  const std::optional<Tick> parted = first_tick_where(pair.a.trace, pair.b.trace, parts);
  const Turning a = turning_of(pair.a);
  const Turning b = turning_of(pair.b);
  const float lag = are_out_of_step(pair) ? std::max(a.most_in_a_tick, b.most_in_a_tick) : 0;
  if (!parted || std::abs(a.total - b.total) < kOtherTurn + lag) {
    return std::nullopt;
  }
  const auto figure = [&](const Turning& turning) {
    return Figure{fixed_text(turning.total, 0) + "°", pair.a.last_tick()};
  };
  Sentence says;
  says << pair.b.subject << " turns " << figure(b) << " and " << pair.a.subject << " " << figure(a);
  return with_gap(VerdictKind::position, VerdictChart::heading, says, pair, *parted);
}

Figure height_figure(const Leap& leap) { return length_figure(leap.height, leap.peak); }

/// A jump that the end of the run cuts off on its way up has no height yet.
bool has_peaked(const Party& party, const Leap& leap) { return leap.is_launched() && leap.peak < party.last_tick(); }

/// The first verdict that `judge(A's, B's)` gives on the jumps of the sides, if they make as many attempts.
template <class Judge>
std::optional<Verdict> judge_leaps(const Pair& pair, Judge judge) {
  const std::vector<Leap> a = leaps_of(pair.a.trace);
  const std::vector<Leap> b = leaps_of(pair.b.trace);
  for (std::size_t i = 0; a.size() == b.size() && i < a.size(); ++i) {
    if (std::optional<Verdict> verdict = judge(a[i], b[i])) {
      return verdict;
    }
  }
  return std::nullopt;
}

std::optional<Verdict> judge_heights(const Pair& pair) {
  return judge_leaps(pair, [&](const Leap& a, const Leap& b) -> std::optional<Verdict> {
    if (!has_peaked(pair.a, a) || !has_peaked(pair.b, b) || !differ_by(a.height, b.height, kOtherHeight) ||
        std::abs(a.height - b.height) < kWorthAWord) {
      return std::nullopt;
    }
    Sentence says;
    says << pair.b.subject << " jumps " << height_figure(b) << " high and " << pair.a.subject << " "
         << height_figure(a);
    if (a.landing && b.landing && std::abs(a.length - b.length) >= kWorthAWord) {
      add_if_room(says, [&](Sentence& more) {
        more << ", landing " << length_figure(b.length, *b.landing) << " and " << length_figure(a.length, *a.landing)
             << " away";
      });
    }
    return Verdict{VerdictKind::position, VerdictChart::height, (says << ".").parts(), std::min(a.tick, b.tick)};
  });
}

std::optional<Verdict> judge_refusal(const Party& held, const Leap& refused, const Party& free, const Leap& leap) {
  if (refused.is_launched() || !leap.is_launched()) {
    return std::nullopt;
  }
  Sentence says;
  says << held.subject
       << (refused.outcome == JumpState::overloaded ? " is too laden to jump at " : " has no footing to jump from at ")
       << tick_figure(refused.tick) << "; " << free.subject << " jumps";
  if (has_peaked(free, leap)) {
    add_if_room(says, [&](Sentence& more) { more << " " << height_figure(leap) << " high"; });
  }
  return Verdict{VerdictKind::contact, VerdictChart::height, (says << ".").parts(), refused.tick};
}

std::optional<Verdict> judge_miss(const Party& low, const Leap& missed, const Party& high, const Leap& made) {
  if (!missed.is_launched() || !made.landing || !low.world || !high.world) {
    return std::nullopt;
  }
  const Tick end = missed.landing.value_or(low.last_tick());
  const Position& goal = high.at(*made.landing).position;
  const Position& take_off = low.at(missed.tick - 1).position;
  const float beyond =
      length_xy(displacement(take_off, low.at(end).position)) - length_xy(displacement(take_off, goal));
  // One that is still in the air has missed only once it is falling, and below the other's landing.
  const bool is_down = missed.landing || (missed.peak < end && displacement(goal, low.at(end).position).z < -kLargeGap);
  if (!is_down || arrival_of(high.played, high.world, high.trace, made) != Arrival::lands) {
    return std::nullopt;
  }
  const Arrival arrival = arrival_of(low.played, low.world, low.trace, missed);
  if (arrival == Arrival::lands) {
    return std::nullopt;
  }
  Sentence says;
  says << high.subject << " lands the jump at " << tick_figure(*made.landing) << "; " << low.subject;
  if (arrival == Arrival::strands) {
    says << " comes down stuck";
  } else {
    says << (beyond < kWorthAWord ? " falls short" : " misses it");
  }
  if (const float drop = -displacement(goal, low.at(end).position).z; drop >= kWorthAWord) {
    add_if_room(says, [&](Sentence& more) { more << ", " << length_figure(drop, end) << " below"; });
  }
  return Verdict{VerdictKind::position, VerdictChart::height, (says << ".").parts(), std::min(missed.tick, made.tick)};
}

/// The furthest that it goes in one update, in metres. The long ones after a hitch are left out.
float longest_stride(const Party& party) {
  const float fps = party.played.rules.fps;
  float longest = 0;
  for (Tick tick = 1; tick <= party.last_tick(); ++tick) {
    const TraceRow& row = party.at(tick);
    const float seconds = party.asks.seconds({}, row).value_or(0);
    const float update = row.added->quanta && seconds > 0 ? std::ranges::max(*row.added->quanta) : seconds;
    if (seconds > 0 && (fps == 0 || update <= 1 / fps + kGate)) {
      longest = std::max(longest, gap_between(party.at(tick - 1), row) * update / seconds);
    }
  }
  return longest;
}

/// " run at 10.60 m/s and", or what else both sides do alike. Empty for nothing.
void tell_shared(Sentence& says, const Pair& pair) {
  const auto tell = [&](std::string_view deed, const Figure& a, const Figure& b, std::string_view after) {
    says << deed << a;
    if (a.text != b.text) {
      says << " and " << b;
    }
    says << after << ", and";
  };
  const std::vector<Leap> leaps_a = leaps_of(pair.a.trace);
  const std::vector<Leap> leaps_b = leaps_of(pair.b.trace);
  const std::optional<Pace> a = pace_of(pair.a);
  const std::optional<Pace> b = pace_of(pair.b);
  if (leaps_a.size() == 1 && leaps_b.size() == 1 && has_peaked(pair.a, leaps_a[0]) && has_peaked(pair.b, leaps_b[0])) {
    tell(" jump ", height_figure(leaps_a[0]), height_figure(leaps_b[0]), " high");
  } else if (a && b) {
    const bool is_steady = a->is_steady && b->is_steady;
    const char* steady = a->speed >= kRun ? " run at " : " move at ";
    tell(is_steady ? steady : " average ", speed_figure(*a), speed_figure(*b), "");
  }
}

Verdict judge_losses(const Pair& pair, Tick parted) {
  const bool b_loses_more = pair.b.motion.contact_losses.size() > pair.a.motion.contact_losses.size();
  const Party& looser = b_loses_more ? pair.b : pair.a;
  const Party& firmer = b_loses_more ? pair.a : pair.b;
  const auto times = [](const std::vector<Tick>& losses) { return Figure{times_text(std::ssize(losses)), losses[0]}; };
  Sentence says;
  says << looser.subject << " loses contact " << times(looser.motion.contact_losses) << " and " << firmer.subject;
  if (firmer.motion.contact_losses.empty()) {
    says << " never does";
    parted = looser.motion.contact_losses.front();
  } else {
    says << " " << times(firmer.motion.contact_losses);
  }
  return with_gap(VerdictKind::contact, VerdictChart::height, says, pair, parted);
}

}  // namespace

std::optional<Verdict> judge_missed_jump(const Pair& pair) {
  return judge_leaps(pair, [&](const Leap& a, const Leap& b) {
    for (const auto judge : {judge_refusal, judge_miss}) {
      for (const std::optional<Verdict>& verdict : {judge(pair.a, a, pair.b, b), judge(pair.b, b, pair.a, a)}) {
        if (verdict) {
          return verdict;
        }
      }
    }
    return std::optional<Verdict>();
  });
}

std::optional<Verdict> judge_feel(const Pair& pair) {
  const std::optional<Pace> a = pace_of(pair.a);
  const std::optional<Pace> b = pace_of(pair.b);
  const bool paces_differ = a && b && differ_by(a->speed, b->speed, kOtherSpeed) && pair.comparison.first_apart;
  // A speed that the character sets is the cause of what else differs. One that comes of the ground is an effect.
  if (paces_differ && differ_by(a->asked, b->asked, kOtherSpeed)) {
    return judge_paces(pair, *a, *b);
  }
  if (std::optional<Verdict> verdict = judge_turns(pair)) {
    return verdict;
  }
  if (std::optional<Verdict> verdict = judge_heights(pair)) {
    return verdict;
  }
  return paces_differ ? std::optional(judge_paces(pair, *a, *b)) : std::nullopt;
}

bool are_out_of_step(const Pair& pair) {
  const auto differ = [&](const TraceRow& a, const TraceRow& b) {
    const std::optional<float> of_a = pair.a.asks.seconds({}, a);
    const std::optional<float> of_b = pair.b.asks.seconds({}, b);
    return a.tick > 0 && of_a && of_b && differ_by(*of_a, *of_b, 0.001F);
  };
  return first_tick_where(pair.a.trace, pair.b.trace, differ).has_value();
}

Verdict judge_out_of_step(const Pair& pair) {
  const Party& a = pair.a;
  const Party& b = pair.b;
  const Comparison& comparison = pair.comparison;
  // One side can be an update behind, and a key can reach it an update late.
  const float stride = std::max(longest_stride(a), longest_stride(b)) + kSamePath;
  const Comparison past_lag = compare_traces(a.trace, b.trace, 2 * stride);
  const bool is_cut_off = a.at(a.last_tick()).contact != b.at(b.last_tick()).contact;
  const auto more_losses = std::abs(std::ssize(a.motion.contact_losses) - std::ssize(b.motion.contact_losses));
  if (more_losses > (is_cut_off ? 1 : 0)) {
    return judge_losses(pair, past_lag.first_apart.value_or(comparison.first_apart.value()));
  }
  if (past_lag.first_apart) {
    return judge_gap({a, b, past_lag});
  }
  const auto tell = [&](bool with_shared) {
    Sentence says;
    says << a.subject << " and " << b.subject;
    if (with_shared) {
      tell_shared(says, pair);
    }
    says << " stay within " << (comparison.widest_gap <= stride ? "one update, " : "two updates, ")
         << length_figure(comparison.widest_gap, comparison.widest_tick);
    add_if_room(says, [](Sentence& more) { more << ", of each other"; });
    return says << ".";
  };
  return {VerdictKind::position, VerdictChart::speed, tell(has_room(tell(true))).parts(), comparison.first_apart};
}

}  // namespace footfall
