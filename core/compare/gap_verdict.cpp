#include "gap_verdict.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <string>
#include <vector>

#include "degrees.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// Two directions are one way if the cosine between them is over this, which is about 37°.
constexpr float kSameWay = 0.8F;
/// The last gap stands for the widest if it is at least this share of it.
constexpr float kNearlyWidest = 0.9F;
/// A side that loses contact this often, when the other never does, is skipping and not just stepping off something.
constexpr std::size_t kLeastSkips = 3;
/// One skid is longer than another if it is this many times as long.
constexpr float kLongerSkid = 1.2F;

Vec3 level_direction(Vec3 way) { return Vec3{way.x, way.y, 0} * (1.0F / length_xy(way)); }

/// A slope of 60° still counts as level ground here, so that a mover further down it is ahead and not below.
bool is_mostly_height(Vec3 apart) { return std::abs(apart.z) >= length_xy(apart) * 2.0F; }

/// The direction of the last stride that it took, seen from above.
std::optional<Vec3> last_way(const Party& party) {
  for (Tick tick = party.last_tick(); tick > 0; --tick) {
    if (const Vec3 stride = displacement(party.at(tick - 1).position, party.at(tick).position);
        length_xy(stride) >= kSamePath) {
      return level_direction(stride);
    }
  }
  return std::nullopt;
}

/// Where B is from A at the end, along the way that both last went: " behind ", for one. Empty if they go different
/// ways, or if B is off at a slant, or mostly above or below.
std::string_view bearing_words(const Pair& pair) {
  const Tick tick = pair.a.last_tick();
  const Vec3 apart = displacement(pair.a.at(tick).position, pair.b.at(tick).position);
  const std::optional<Vec3> way_a = last_way(pair.a);
  const std::optional<Vec3> way_b = last_way(pair.b);
  if (!way_a || !way_b || dot(*way_a, *way_b) < kSameWay || is_mostly_height(apart)) {
    return "";
  }
  const Vec3 way = level_direction(*way_a + *way_b);
  const float along = dot(way, level_direction(apart));
  const float leftward = cross(way, level_direction(apart)).z;
  if (std::abs(along) > kSameWay) {
    return along > 0 ? " ahead of " : " behind ";
  }
  if (std::abs(leftward) > kSameWay) {
    return leftward > 0 ? " to the left of " : " to the right of ";
  }
  return "";
}

/// " end 310 mm apart", or " get 310 mm apart" if they are closer by the end.
void tell_apart(Sentence& says, const Pair& pair) {
  const Comparison& comparison = pair.comparison;
  if (comparison.last_gap >= comparison.widest_gap * kNearlyWidest) {
    says << " end " << length_figure(comparison.last_gap, pair.a.last_tick()) << " apart";
  } else {
    says << " get " << length_figure(comparison.widest_gap, comparison.widest_tick) << " apart";
  }
}

/// "B ends 2.00 m behind A", and what that says about the chart.
struct Gap {
  Sentence says;
  VerdictChart chart = VerdictChart::gap;
  /// How far B ends ahead of A, or behind it if negative. Zero if it is neither.
  float lead = 0;
};

/// `deed` is what else B does, such as " bounces and".
Gap tell_gap(const Pair& pair, const Sentence& opening = {}, std::string_view deed = "") {
  const auto& [a, b, comparison] = pair;
  const Tick end = a.last_tick();
  const Vec3 apart = displacement(a.at(end).position, b.at(end).position);
  const std::string_view bearing = bearing_words(pair);
  Gap gap{opening};
  Sentence& says = gap.says << b.subject << deed;
  if (comparison.last_gap < comparison.widest_gap * kNearlyWidest) {
    says << " strays up to " << length_figure(comparison.widest_gap, comparison.widest_tick) << " from " << a.subject
         << (comparison.last_gap < comparison.widest_gap * 0.5F ? " and closes in again" : "");
  } else if (is_mostly_height(apart)) {
    gap.chart = VerdictChart::height;
    says << " ends " << length_figure(std::abs(apart.z), end) << (apart.z > 0 ? " above " : " below ") << a.subject;
  } else if (bearing.empty()) {
    says << " ends " << length_figure(comparison.last_gap, end) << " from " << a.subject;
  } else {
    says << " ends " << length_figure(length_xy(apart), end) << bearing << a.subject;
    if (bearing == " behind " || bearing == " ahead of ") {
      gap.chart = VerdictChart::speed;
      gap.lead = bearing == " behind " ? -length_xy(apart) : length_xy(apart);
    }
  }
  return gap;
}

// Each of the next five tells of the gap and of one way in which it can come about, or gives nothing if it did not.

std::optional<Sentence> by_skipping(const Pair& pair, const Gap& /*gap*/, Tick /*parted*/) {
  const bool is_a = pair.b.motion.contact_losses.empty();
  const Party& skipper = is_a ? pair.a : pair.b;
  const Party& other = is_a ? pair.b : pair.a;
  const std::vector<Tick>& losses = skipper.motion.contact_losses;
  if (losses.size() < kLeastSkips || !other.motion.contact_losses.empty() || !other.at(0).contact) {
    return std::nullopt;
  }
  Sentence says;
  tell_apart(says << "The sides", pair);
  tell_times(says << ": " << skipper.subject << " loses contact", std::ssize(losses), losses.front());
  return says << ", and " << other.subject << " never does";
}

/// How far to the left of where it was asked to go a walker's stride took it, if it met an obstacle on that tick.
float swerve_at(const Party& party, Tick tick) {
  const Vec3 move = party.move_at(tick);
  if (!party.at(tick - 1).walkable || !party.at(tick).walkable || !party.at(tick).sliding || move == Vec3{}) {
    return 0;
  }
  return cross(level_direction(move), displacement(party.at(tick - 1).position, party.at(tick).position)).z;
}

std::optional<Sentence> by_swerving(const Pair& pair, const Gap& /*gap*/, Tick parted) {
  const float swerve_a = parted > 0 ? swerve_at(pair.a, parted) : 0;
  const float swerve_b = parted > 0 ? swerve_at(pair.b, parted) : 0;
  if (std::min(swerve_a, swerve_b) > -kSamePath || std::max(swerve_a, swerve_b) < kSamePath) {
    return std::nullopt;
  }
  Sentence says;
  tell_apart(says << "The sides", pair);
  return says << ": at " << tick_figure(parted) << " " << pair.a.subject << " meets an obstacle on its "
              << (swerve_a < 0 ? "left" : "right") << ", and " << pair.b.subject << " one on its "
              << (swerve_b < 0 ? "left" : "right");
}

/// The tick on which a mover that comes to `tick` off walkable ground is next on it.
std::optional<Tick> landing_from(const Party& party, Tick tick) {
  if (tick == 0 || party.at(tick - 1).walkable) {
    return std::nullopt;
  }
  while (tick <= party.last_tick() && !party.at(tick).walkable) {
    ++tick;
  }
  return tick <= party.last_tick() ? std::optional(tick) : std::nullopt;
}

/// Its level speeds on each tick after `landing`, added up. A walk adds nothing to a mover's velocity.
float skid_after(const Party& party, Tick landing) {
  float skid = 0;
  for (Tick tick = landing + 1; tick <= party.last_tick() && party.at(tick).walkable; ++tick) {
    skid += length_xy(party.at(tick).velocity);
  }
  return skid;
}

/// What B makes of a landing that both share, if that is why it gets ahead.
std::string_view landing_deed(const Pair& pair, const Gap& gap, Tick landing) {
  if (gap.lead <= 0 || landing == pair.a.last_tick() || !pair.a.at(landing + 1).walkable) {
    return "";
  }
  if (!pair.b.at(landing + 1).contact) {
    return " bounces and";
  }
  const float skid_a = skid_after(pair.a, landing);
  return skid_a > 0 && skid_after(pair.b, landing) > skid_a * kLongerSkid ? " skids further and" : "";
}

std::optional<Sentence> by_landing(const Pair& pair, const Gap& gap, Tick parted) {
  const std::optional<Tick> a = landing_from(pair.a, parted);
  const std::optional<Tick> b = landing_from(pair.b, parted);
  if (!a || !b) {
    return std::nullopt;
  }
  if (*a != *b) {
    return Sentence(gap.says) << ": they part at " << tick_figure(parted) << ", then " << pair.a.subject << " lands at "
                              << tick_figure(*a) << " and " << pair.b.subject << " at " << tick_figure(*b);
  }
  // Before walkable ground is reached, any contact that is lost was with steep ground.
  const auto skips = [&](const Party& party) {
    const std::vector<Tick>& losses = party.motion.contact_losses;
    return std::any_of(losses.begin(), losses.end(), [&](Tick loss) { return loss >= parted && loss < *a; });
  };
  const Sentence opening = Sentence() << "Both " << (skips(pair.a) && skips(pair.b) ? "skip off steep ground to " : "")
                                      << "land at " << tick_figure(*a) << ", but ";
  Sentence says = tell_gap(pair, opening, landing_deed(pair, gap, *a)).says;
  return *a == parted ? says : says << "; they part at " << tick_figure(parted);
}

/// From the ground that each covered once they had parted. A side that covers less can end ahead, after a turn.
std::optional<Sentence> by_pace(const Pair& pair, const Gap& gap, Tick parted) {
  const float covered_a = ground_covered(pair.a.trace, parted);
  const float covered_b = ground_covered(pair.b.trace, parted);
  const float ratio = covered_b / covered_a;
  const float percent = std::abs(ratio - 1.0F) * 100.0F;
  const bool is_sayable = ratio > 0.005F && ratio < 200.0F && percent >= 0.5F;
  if (gap.lead == 0 || !is_sayable || (covered_b - covered_a) / gap.lead < 0.7F) {
    return std::nullopt;
  }
  Sentence says = gap.says;
  if (ratio >= 2.5F) {
    says << ": " << Figure{fixed_text(ratio, 1) + " times", parted} << " as fast";
  } else {
    says << ": " << Figure{fixed_text(percent, 0) + "%", parted} << (ratio < 1.0F ? " slower" : " faster");
  }
  return says << " over the ground, from " << tick_figure(parted);
}

std::optional<Sentence> by_drifting(const Pair& pair, const Gap& /*gap*/, Tick parted) {
  if (pair.comparison.widest_gap >= kLargeGap || !pair.a.is_unhindered() || !pair.b.is_unhindered()) {
    return std::nullopt;
  }
  const Sentence opening = Sentence() << "Both follow the ground without a stall, but ";
  return tell_gap(pair, opening).says << "; they part at " << tick_figure(parted);
}

/// " 530 mm west of", or " at".
void tell_shift(Sentence& says, Vec3 shift) {
  constexpr std::array kPoints{"east", "north-east", "north", "north-west",
                               "west", "south-west", "south", "south-east"};
  if (length(shift) < kSamePath) {
    says << " at";
  } else if (std::abs(shift.z) > length_xy(shift)) {
    says << " " << length_figure(std::abs(shift.z), 0) << (shift.z > 0 ? " above" : " below");
  } else {
    const double angle = degrees_of(static_cast<double>(shift.x), static_cast<double>(shift.y));
    const auto point = static_cast<std::size_t>(std::lround((angle + 360.0) / 45.0)) % kPoints.size();
    says << " " << length_figure(length_xy(shift), 0) << " " << kPoints.at(point) << " of";
  }
}

void tell_stuck(Sentence& says, const Party& party) {
  const Tick tick = party.stuck.value();
  says << party.subject << " is stuck" << (party.at(tick).contact ? "" : " in the air") << " from "
       << tick_figure(tick);
}

Verdict judge_both_stuck(const Pair& pair) {
  const auto tell = [&](bool with_distances) {
    Sentence says;
    for (const Party* party : {&pair.a, &pair.b}) {
      says << (party == &pair.a ? "Both get stuck: " : ", and ") << party->subject;
      if (with_distances) {
        says << " after " << length_figure(party->motion.distance, party->last_tick()) << ",";
      }
      says << " at " << tick_figure(party->stuck.value());
    }
    if (with_distances) {
      tell_apart(says << "; they", pair);
    }
    return says;
  };
  const Tick tick = std::min(pair.a.stuck, pair.b.stuck).value();
  const Sentence whole = tell(true) << ".";
  return has_room(whole) ? Verdict{VerdictKind::stuck, VerdictChart::speed, whole.parts(), tick}
                         : with_gap(VerdictKind::stuck, VerdictChart::speed, tell(false), pair, tick);
}

Verdict judge_gap_by(const Pair& pair, std::initializer_list<decltype(&by_pace)> ways) {
  const Tick parted = pair.comparison.first_apart.value();
  const Gap gap = tell_gap(pair);
  const auto verdict = [&](Sentence says) {
    return Verdict{VerdictKind::position, gap.chart, (says << ".").parts(), parted};
  };
  for (const auto& tell : ways) {
    if (const std::optional<Sentence> says = tell(pair, gap, parted); says && has_room(*says, 1)) {
      return verdict(*says);
    }
  }
  return verdict(Sentence(gap.says) << "; they part at " << tick_figure(parted));
}

}  // namespace

Verdict with_gap(VerdictKind kind, VerdictChart chart, Sentence says, const Pair& pair, Tick tick,
                 std::string_view link) {
  if (pair.comparison.widest_gap >= kWorthAWord) {
    add_if_room(says, [&](Sentence& more) { tell_apart(more << link << "they", pair); });
  }
  return {kind, chart, (says << ".").parts(), tick};
}

std::optional<Verdict> judge_placement(const Pair& pair, const Position& start) {
  const auto& [a, b, comparison] = pair;
  if (gap_between(a.at(0), b.at(0)) < std::max(kWorthAWord, comparison.widest_gap * 0.25F)) {
    return std::nullopt;
  }
  Sentence says;
  tell_shift(says << a.subject << " is placed", displacement(start, a.at(0).position));
  tell_shift(says << " the start and " << b.subject, displacement(start, b.at(0).position));
  says << " it";
  if (a.stuck.has_value() != b.stuck.has_value()) {
    add_if_room(says, [&](Sentence& more) { tell_stuck(more << "; ", pair.a.stuck ? pair.a : pair.b); });
  }
  return with_gap(VerdictKind::position, VerdictChart::gap, says, pair, 0);
}

std::optional<Verdict> judge_stuck(const Pair& pair) {
  const auto& [a, b, comparison] = pair;
  if (a.stuck && b.stuck) {
    const bool is_news = comparison.last_gap >= std::max(kSamePath, comparison.widest_gap * 0.5F);
    return is_news ? std::optional(judge_both_stuck(pair)) : std::nullopt;
  }
  const Party& held = a.stuck ? a : b;
  const Party& free = a.stuck ? b : a;
  if (!held.stuck || gap_between(free.at(*held.stuck - 1), free.at(free.last_tick())) < kWorthAWord) {
    return std::nullopt;
  }
  Sentence says;
  tell_stuck(says, held);
  says << "; " << free.subject << " goes on";
  return with_gap(VerdictKind::stuck, VerdictChart::speed, says, pair, *held.stuck, ", and ");
}

Verdict judge_gap(const Pair& pair) {
  return judge_gap_by(pair, {by_skipping, by_swerving, by_landing, by_pace, by_drifting});
}

Verdict judge_gap_by_positions(const Pair& pair) { return judge_gap_by(pair, {by_pace}); }

std::optional<Verdict> judge_state(const Pair& pair) {
  const auto& [a, b, comparison] = pair;
  const auto differs = [](const TraceRow& one, const TraceRow& other) { return !differing_state(one, other).empty(); };
  const std::optional<Tick> tick = first_tick_where(a.trace, b.trace, differs);
  if (!tick) {
    return std::nullopt;
  }
  Sentence says;
  says << "The same path, but " << b.subject << " has another " << differing_state(a.at(*tick), b.at(*tick)) << " than "
       << a.subject << " at " << tick_figure(*tick) << ".";
  return Verdict{VerdictKind::state, VerdictChart::speed, says.parts(), tick};
}

}  // namespace footfall
