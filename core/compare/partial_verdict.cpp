#include "partial_verdict.hpp"

#include <algorithm>
#include <string>

#include "coverage.hpp"
#include "gap_verdict.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

bool is_shared(const Pair& pair, Tick tick) { return both_have(pair.a.at(tick), pair.b.at(tick), RowKey::pos); }

Verdict judge_apart(const Pair& pair) {
  const auto& [a, b, comparison] = pair;
  const Tick parted = comparison.first_apart.value();
  if (!skips_ticks(a.trace) && !skips_ticks(b.trace) && (parted == 0 || is_shared(pair, parted - 1))) {
    return judge_gap_by_positions(pair);
  }
  Sentence says;
  says << b.subject << " is " << length_figure(comparison.widest_gap, comparison.widest_tick) << " from " << a.subject
       << " at " << tick_figure(comparison.widest_tick) << "; they are first seen apart at " << tick_figure(parted);
  return {VerdictKind::position, VerdictChart::gap, (says << ".").parts(), parted};
}

/// " in 0171", or as much of its stance as both rows have.
std::string whereabouts(const TraceRow& row, const TraceRow& other, VerdictKind kind) {
  if (kind == VerdictKind::cell) {
    return " in " + short_cell_text(row.position.cell);
  }
  if (both_have(row, other, RowKey::contact) && row.contact != other.contact) {
    return row.contact ? " on the ground" : " in the air";
  }
  return row.walkable ? " on walkable ground" : " off walkable ground";
}

Verdict judge_rows(const Pair& pair, VerdictKind kind, Tick tick) {
  const auto& [a, b, comparison] = pair;
  Sentence says;
  says << b.subject << " is" << whereabouts(b.at(tick), a.at(tick), kind) << " at " << tick_figure(tick) << ", when "
       << a.subject << " is" << whereabouts(a.at(tick), b.at(tick), kind) << ".";
  return {kind, kind == VerdictKind::cell ? VerdictChart::gap : VerdictChart::height, says.parts(), tick};
}

Verdict judge_alike(const Pair& pair) {
  const auto& [a, b, comparison] = pair;
  std::int64_t shared = 0;
  for (Tick tick = 0; tick <= a.last_tick(); ++tick) {
    shared += is_shared(pair, tick) ? 1 : 0;
  }
  Sentence says;
  if (shared == 0) {
    const auto both_say_something = [](const TraceRow& one, const TraceRow& other) {
      return !one.is_blank() && !other.is_blank();
    };
    if (comparison.first) {
      says << "No position was compared; " << comparison.first->field << " differs at "
           << tick_figure(comparison.first->tick) << ".";
      return {VerdictKind::rounding, VerdictChart::height, says.parts(), comparison.first->tick};
    }
    if (first_tick_where(a.trace, b.trace, both_say_something)) {
      says << "The same, bit for bit, in all that both have, which includes no position.";
      return {VerdictKind::identical, VerdictChart::height, says.parts()};
    }
    says << "Nothing was compared: the sides have no tick in common.";
    return {VerdictKind::unfinished, VerdictChart::height, says.parts()};
  }
  if (comparison.widest_gap > 0) {
    says << "The same path to within " << length_figure(comparison.widest_gap, comparison.widest_tick);
  } else {
    says << "The same path exactly";
  }
  says << ", on the " << count_text(shared, "tick") << " that both have.";
  return {comparison.first ? VerdictKind::rounding : VerdictKind::identical, VerdictChart::gap, says.parts()};
}

}  // namespace

Verdict judge_partial(const Pair& pair, float tolerance) {
  const auto& [a, b, comparison] = pair;
  if (comparison.first_apart && comparison.widest_gap >= kLargeGap) {
    return judge_apart(pair);
  }
  if (const std::optional<Tick> tick = first_cell_tick(pair, tolerance)) {
    return judge_rows(pair, VerdictKind::cell, *tick);
  }
  if (const std::optional<Tick> tick = first_tick_where(a.trace, b.trace, stances_disagree)) {
    return judge_rows(pair, VerdictKind::contact, *tick);
  }
  return comparison.first_apart ? judge_apart(pair) : judge_state(pair).value_or(judge_alike(pair));
}

Verdict describe_partial(const Party& only) {
  const auto is_recorded = [](const TraceRow& row) { return row.has(RowKey::pos); };
  const auto first = std::find_if(only.trace.begin(), only.trace.end(), is_recorded);
  const auto last = std::find_if(only.trace.rbegin(), only.trace.rend(), is_recorded);
  Sentence says;
  if (first == only.trace.end()) {
    return {VerdictKind::unfinished, VerdictChart::height, (says << "The recording has no positions.").parts()};
  }
  says << "At " << tick_figure(last->tick) << " " << only.subject << " is "
       << length_figure(gap_between(*first, *last), last->tick) << " from where it was at " << tick_figure(first->tick);
  return {VerdictKind::one_side, VerdictChart::height, (says << ".").parts()};
}

}  // namespace footfall
