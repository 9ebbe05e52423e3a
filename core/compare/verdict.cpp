#include "verdict.hpp"

#include <algorithm>
#include <array>

#include "comparison.hpp"
#include "motion.hpp"
#include "sentence.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

using Tick = std::int64_t;

/// One side, with all that a verdict asks about it.
struct Party {
  Subject subject;
  const Trace& trace;
  Motion motion;

  [[nodiscard]] const TraceRow& at(Tick tick) const { return trace[static_cast<std::size_t>(tick)]; }
  [[nodiscard]] Tick last_tick() const { return std::ssize(trace) - 1; }
};

struct Pair {
  Party a;
  Party b;
  Comparison comparison;

  template <class Differs>
  [[nodiscard]] std::optional<Tick> first_tick(Differs differs) const {
    for (Tick tick = 0; tick < comparison.shared_rows; ++tick) {
      if (differs(a.at(tick), b.at(tick))) {
        return tick;
      }
    }
    return std::nullopt;
  }
};

/// Something about a row that changes now and then: its cell, or its footing.
struct Lane {
  std::uint32_t (*value)(const TraceRow&);
  /// " in 0171", and " enters 0171".
  std::string (*being)(const TraceRow&);
  std::string (*becoming)(const TraceRow&);
};

std::uint32_t footing_of(const TraceRow& row) {
  if (!row.contact) {
    return 0;
  }
  return row.walkable ? 2 : 1;
}

constexpr Lane kCellLane{
    [](const TraceRow& row) { return row.position.cell; },
    [](const TraceRow& row) { return " in " + short_cell_text(row.position.cell); },
    [](const TraceRow& row) { return " enters " + short_cell_text(row.position.cell); },
};

constexpr Lane kFootingLane{
    footing_of,
    [](const TraceRow& row) -> std::string {
      return std::array{" in the air", " on steep ground", " on walkable ground"}[footing_of(row)];
    },
    [](const TraceRow& row) -> std::string {
      return std::array{" leaves the ground", " meets steep ground", " reaches walkable ground"}[footing_of(row)];
    },
};

bool changes_at(const Party& party, const Lane& lane, Tick tick) {
  return tick > 0 && lane.value(party.at(tick)) != lane.value(party.at(tick - 1));
}

/// The tick at which `follower` does what `leader` did at `tick`.
std::optional<Tick> follows_at(const Party& follower, const Party& leader, const Lane& lane, Tick tick) {
  for (Tick later = tick; later <= follower.last_tick(); ++later) {
    if (lane.value(follower.at(later)) == lane.value(leader.at(tick))) {
      return later;
    }
  }
  return std::nullopt;
}

/// Tells of the first tick on which a lane differs.
Sentence tell_lane(const Pair& pair, const Lane& lane, Tick tick) {
  const auto& [a, b, comparison] = pair;
  Sentence says;
  const bool b_leads = changes_at(b, lane, tick);
  if (b_leads == changes_at(a, lane, tick)) {
    return says << b.subject << " is" << lane.being(b.at(tick)) << " at " << tick_figure(tick) << ", when " << a.subject
                << " is" << lane.being(a.at(tick)) << ".";
  }
  const Party& leader = b_leads ? b : a;
  const Party& follower = b_leads ? a : b;
  const std::string deed = lane.becoming(leader.at(tick));
  const std::optional<Tick> later = follows_at(follower, leader, lane, tick);
  if (!later) {
    return says << leader.subject << deed << " at " << tick_figure(tick) << "; " << follower.subject << " does not.";
  }
  const Figure lead{spelled_count(*later - tick, "tick"), b_leads ? *later : tick};
  return says << b.subject << deed << " " << lead << (b_leads ? " before " : " after ") << a.subject << ", at "
              << tick_figure(b_leads ? tick : *later) << ".";
}

/// " loses contact 14 times from tick 9".
void tell_count(Sentence& says, std::string_view deed, std::int64_t count, Tick first) {
  says << deed << " " << Figure{times_text(count), first} << (count == 1 ? ", at " : " from ") << tick_figure(first);
}

Sentence tell_unfinished(const Pair& pair) {
  const auto& [a, b, comparison] = pair;
  Sentence says;
  if (a.trace.empty() && b.trace.empty()) {
    return says << "Neither " << a.subject << " nor " << b.subject << " can be placed at the start.";
  }
  const Party& shorter = a.last_tick() < b.last_tick() ? a : b;
  const Party& longer = a.last_tick() < b.last_tick() ? b : a;
  if (shorter.trace.empty()) {
    return says << shorter.subject << " cannot be placed at the start; " << longer.subject << " runs "
                << Figure{count_text(longer.last_tick(), "tick"), longer.last_tick()} << ".";
  }
  return says << shorter.subject << " ends at " << tick_figure(shorter.last_tick()) << "; " << longer.subject
              << " goes on to " << tick_figure(longer.last_tick()) << ".";
}

Sentence tell_cell(const Pair& pair, Tick tick) {
  const bool b_is_busier = pair.b.motion.cell_changes.size() > pair.a.motion.cell_changes.size();
  const Party& busier = b_is_busier ? pair.b : pair.a;
  const Party& calmer = b_is_busier ? pair.a : pair.b;
  const std::vector<CellChange>& changes = busier.motion.cell_changes;
  if (changes.size() < 2 || !calmer.motion.cell_changes.empty()) {
    return tell_lane(pair, kCellLane, tick);
  }
  Sentence says;
  tell_count(says << busier.subject, " changes cell", std::ssize(changes), changes.front().tick);
  return says << "; " << calmer.subject << " never does.";
}

Sentence tell_contact(const Pair& pair, Tick tick) {
  const bool b_loses_more = pair.b.motion.contact_losses.size() > pair.a.motion.contact_losses.size();
  const Party& looser = b_loses_more ? pair.b : pair.a;
  const Party& firmer = b_loses_more ? pair.a : pair.b;
  const std::vector<Tick>& more = looser.motion.contact_losses;
  const std::vector<Tick>& fewer = firmer.motion.contact_losses;
  if (more.size() == fewer.size()) {
    return tell_lane(pair, kFootingLane, tick);
  }
  Sentence says;
  tell_count(says << looser.subject, " loses contact", std::ssize(more), more.front());
  says << "; " << firmer.subject;
  if (fewer.empty()) {
    return says << " never does.";
  }
  return says << " does " << Figure{times_text(std::ssize(fewer)), fewer.front()} << ".";
}

/// ": 25% slower over the ground", from the ground that each covered once they had parted.
void tell_pace(Sentence& says, float covered_a, float covered_b, Tick parted) {
  const float ratio = covered_b / covered_a;
  const float percent = std::abs(ratio - 1.0F) * 100.0F;
  if (ratio < 0.005F) {
    says << ": at a standstill";
  } else if (ratio > 200.0F) {
    says << ", which is at a standstill";
  } else if (ratio >= 2.5F) {
    says << ": " << Figure{fixed_text(ratio, 1) + " times", parted} << " as fast over the ground";
  } else if (percent >= 0.5F) {
    says << ": " << Figure{fixed_text(percent, 0) + "%", parted} << (ratio < 1.0F ? " slower" : " faster")
         << " over the ground";
  }
}

Verdict judge_position(const Pair& pair, Tick parted) {
  const auto& [a, b, comparison] = pair;
  const Tick end = a.last_tick();
  const Vec3 apart = displacement(a.at(end).position, b.at(end).position);
  const float covered_a = ground_covered(a.trace, parted);
  const float covered_b = ground_covered(b.trace, parted);

  VerdictChart chart = VerdictChart::gap;
  Sentence says;
  says << b.subject;
  if (comparison.last_gap < comparison.widest_gap * 0.5F) {
    says << " strays up to " << Figure{length_text(comparison.widest_gap), comparison.widest_tick} << " from "
         << a.subject << " and closes in again; they part at ";
  } else if (length_xy(apart) < std::abs(apart.z) * 0.25F) {
    chart = VerdictChart::height;
    says << " ends " << Figure{length_text(std::abs(apart.z)), end} << (apart.z > 0 ? " above " : " below ")
         << a.subject << "; they part at ";
  } else if (std::abs(covered_b - covered_a) > length_xy(apart) * 0.7F) {
    chart = VerdictChart::speed;
    says << " ends " << Figure{length_text(length_xy(apart)), end}
         << (covered_b < covered_a ? " behind " : " ahead of ") << a.subject;
    tell_pace(says, covered_a, covered_b, parted);
    says << ", from ";
  } else {
    says << " ends " << Figure{length_text(comparison.last_gap), end} << " from " << a.subject << "; they part at ";
  }
  says << tick_figure(parted) << ".";
  return {VerdictKind::position, chart, says.parts(), parted};
}

/// What differs by more than rounding, between rows on the same path. Empty for nothing.
std::string_view differing_state(const TraceRow& a, const TraceRow& b) {
  if (a.sliding != b.sliding) {
    return "sliding flag";
  }
  if (length(a.velocity - b.velocity) >= kSamePath) {
    return "velocity";
  }
  const Vec3 turn = a.plane.value_or(Plane{}).normal - b.plane.value_or(Plane{}).normal;
  return length(turn) >= kSamePath ? "contact plane" : "";
}

Verdict judge_same_path(const Pair& pair, const Mismatch& first) {
  Sentence says;
  const auto differs = [](const TraceRow& a, const TraceRow& b) { return !differing_state(a, b).empty(); };
  if (const std::optional<Tick> tick = pair.first_tick(differs)) {
    says << "The same path, but " << pair.b.subject << " has another "
         << differing_state(pair.a.at(*tick), pair.b.at(*tick)) << " than " << pair.a.subject << " at "
         << tick_figure(*tick) << ".";
    return {VerdictKind::state, VerdictChart::speed, says.parts(), tick};
  }
  if (pair.comparison.widest_gap > 0) {
    says << "The same path to within " << Figure{length_text(pair.comparison.widest_gap), pair.comparison.widest_tick};
  } else {
    says << "The same path, bit for bit; " << first.field << " differs at " << tick_figure(first.tick);
  }
  return {VerdictKind::rounding, VerdictChart::gap, (says << ".").parts(), first.tick};
}

/// Movers that are apart cross a land cell's edge at different ticks, and that is no news about cells.
bool cells_disagree(const TraceRow& a, const TraceRow& b) {
  const bool indoors = is_interior(a.position.cell) || is_interior(b.position.cell);
  return a.position.cell != b.position.cell && (indoors || gap_between(a, b) < kSamePath);
}

bool footings_disagree(const TraceRow& a, const TraceRow& b) { return footing_of(a) != footing_of(b); }

Verdict judge(const Pair& pair) {
  if (pair.a.trace.empty() || pair.a.trace.size() != pair.b.trace.size()) {
    return {VerdictKind::unfinished, VerdictChart::speed, tell_unfinished(pair).parts(), pair.comparison.shared_rows};
  }
  if (!pair.comparison.first) {
    Sentence says;
    const Tick ticks = pair.a.last_tick();
    says << (ticks == 1 ? "Identical on " : "Identical on all ") << Figure{count_text(ticks, "tick"), ticks};
    return {VerdictKind::identical, VerdictChart::speed, (says << ", bit for bit.").parts()};
  }
  if (const std::optional<Tick> tick = pair.first_tick(cells_disagree)) {
    const VerdictChart chart = pair.comparison.first_apart ? VerdictChart::gap : VerdictChart::speed;
    return {VerdictKind::cell, chart, tell_cell(pair, *tick).parts(), tick};
  }
  if (const std::optional<Tick> tick = pair.first_tick(footings_disagree)) {
    return {VerdictKind::contact, VerdictChart::height, tell_contact(pair, *tick).parts(), tick};
  }
  if (pair.comparison.first_apart) {
    return judge_position(pair, *pair.comparison.first_apart);
  }
  return judge_same_path(pair, *pair.comparison.first);
}

Verdict describe(const Party& only) {
  Sentence says;
  says << only.subject;
  if (only.trace.empty()) {
    return {VerdictKind::unfinished, VerdictChart::speed, (says << " cannot be placed at the start.").parts(), 0};
  }
  const auto& [distance, stalls, losses, changes] = only.motion;
  const Tick end = only.last_tick();
  says << " covers " << Figure{length_text(distance), end} << " in " << Figure{count_text(end, "tick"), end};
  const auto doorway = [](const CellChange& change) { return is_interior(change.from) || is_interior(change.to); };
  VerdictChart chart = VerdictChart::speed;
  if (std::any_of(changes.begin(), changes.end(), doorway)) {
    tell_count(says, " and changes cell", std::ssize(changes), changes.front().tick);
  } else if (!losses.empty()) {
    chart = VerdictChart::height;
    tell_count(says, " and loses contact", std::ssize(losses), losses.front());
  } else if (!stalls.empty()) {
    tell_count(says, " and stalls", std::ssize(stalls), stalls.front());
  } else if (only.at(0).contact) {
    says << " and never leaves the ground";
  }
  return {VerdictKind::one_side, chart, (says << ".").parts()};
}

}  // namespace

std::string Verdict::text() const {
  std::string whole;
  for (const VerdictPart& part : parts) {
    whole += part.text;
  }
  return whole;
}

Verdict make_verdict(const Scenario& scenario, const Runs& runs) {
  const auto party = [&](const Subject& subject, const SideRun& run) {
    return Party{subject, run.trace, measure_motion(scenario, run.trace)};
  };
  if (!runs.b) {
    return describe(party(name_only_side(runs.a.side), runs.a));
  }
  const Subjects names = name_sides(runs.a.side, runs.b->side);
  return judge({party(names.a, runs.a), party(names.b, *runs.b), compare_traces(runs.a.trace, runs.b->trace)});
}

std::string_view kind_name(VerdictKind kind) {
  constexpr std::array kNames{"unfinished", "cell",     "contact",   "position",
                              "state",      "rounding", "identical", "one_side"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string_view chart_name(VerdictChart chart) {
  return std::array{"speed", "height", "gap"}.at(static_cast<std::size_t>(chart));
}

}  // namespace footfall
