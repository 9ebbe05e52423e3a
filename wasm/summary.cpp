// What the page shows of a session without being asked: a few facts, and each trace as typed arrays.

#include <algorithm>

#include "comparison.hpp"
#include "divergence.hpp"
#include "motion.hpp"
#include "session.hpp"
#include "shared_values.hpp"
#include "title.hpp"

namespace footfall::wasm {
namespace {

std::uint8_t flags_of(const TraceRow& row) {
  return static_cast<std::uint8_t>((row.contact ? 1U : 0U) | (row.walkable ? 2U : 0U) | (row.sliding ? 4U : 0U));
}

/// A typed array of `value(row)` for each row. Columns are made one at a time, since they can be large.
template <class Value>
auto column(const Trace& trace, Value value) {
  std::vector<std::invoke_result_t<Value, const TraceRow&>> numbers(trace.size());
  std::ranges::transform(trace, numbers.begin(), value);
  return typed_array(numbers);
}

template <class Point>
auto point_column(const Trace& trace, Point point) {
  std::vector<float> numbers;
  numbers.reserve(3 * trace.size());
  for (const TraceRow& row : trace) {
    const Vec3 at = point(row);
    numbers.push_back(at.x);
    numbers.push_back(at.y);
    numbers.push_back(at.z);
  }
  return typed_array(numbers);
}

/// Row 0 is the state after placement, and a mover that could not be placed has no rows. `path` is in the scene's
/// frame, for drawing, and `origins` are as the trace gives them. `speeds` are over the ground, in m/s.
auto track_of(const Scenario& scenario, const Trace& trace) {
  const auto in_scene = [&](const TraceRow& row) {
    return row.position.origin + block_offset(scenario.start.cell, row.position.cell);
  };
  const auto speed = [&](const TraceRow& row) { return ground_speed(trace, &row - trace.data(), scenario.dt); };
  return Object{"rows"_k = trace.size(),
                "path"_k = point_column(trace, in_scene),
                "origins"_k = point_column(trace, [](const TraceRow& row) { return row.position.origin; }),
                "cells"_k = column(trace, [](const TraceRow& row) { return row.position.cell; }),
                "flags"_k = column(trace, flags_of),
                "speeds"_k = column(trace, speed)};
}

/// Of consecutive ticks, the first alone. A mover can be stalled for millions.
std::vector<std::int64_t> first_ticks(const std::vector<std::int64_t>& ticks) {
  std::vector<std::int64_t> firsts;
  for (std::size_t index = 0; index < ticks.size(); ++index) {
    if (index == 0 || ticks[index - 1] + 1 != ticks[index]) {
      firsts.push_back(ticks[index]);
    }
  }
  return firsts;
}

auto crossing_value(const CellChange& change) {
  return Object{"tick"_k = change.tick, "from"_k = change.from, "to"_k = change.to, "pingPong"_k = change.ping_pong};
}

auto side_of(const Scenario& scenario, const SideRun& run) {
  const Motion motion = measure_motion(scenario, run.trace);
  const bool reproduced = run.world != nullptr;
  return Object{"name"_k = side_name(run.side), "checkedAgainst"_k = checked_against(run.side),
                "failure"_k = run.failure,
                // This build ran the side and got this trace.
                "reproduced"_k = reproduced,
                // It has sub-steps.
                "replayable"_k = reproduced || (run.side.recording && !run.side.recording->sweep.empty()),
                "floorZ"_k = run.side.rules.floor_z, "stalls"_k = first_ticks(motion.stalls),
                "contactLosses"_k = motion.contact_losses, "crossings"_k = each(motion.cell_changes, crossing_value),
                "track"_k = track_of(scenario, run.trace)};
}

auto divergence_value(const Divergence& divergence) {
  return Object{"tick"_k = divergence.tick, "subStep"_k = divergence.sub_step.value_or(0),
                "part"_k = Named<part_name, DivergedIn::unknown>(divergence.part),
                "view"_k = Named<explaining_view, DivergedIn::unknown>(divergence.part),
                "explanation"_k = divergence.explanation};
}

auto reason_value(const GalleryEntry& entry) {
  return Object{"id"_k = entry.id, "text"_k = entry.reason, "docs"_k = entry.docs};
}

/// Nothing unless the sides are ever a millimetre or more apart.
std::optional<std::int64_t> widest_tick(const Runs& runs) {
  const Comparison comparison = runs.b ? compare_traces(runs.a.trace, runs.b->trace) : Comparison{};
  return only_if(comparison.first_apart.has_value(), comparison.widest_tick);
}

std::vector<float> gaps_of(const Runs& runs, float (*measure)(const TraceRow&, const TraceRow&)) {
  std::vector<float> gaps(runs.b ? std::min(runs.a.trace.size(), runs.b->trace.size()) : 0);
  for (std::size_t row = 0; runs.b && row < gaps.size(); ++row) {
    gaps[row] = measure(runs.a.trace[row], runs.b->trace[row]);
  }
  return gaps;
}

auto summarize(const Session& session) {
  const Scenario& scenario = session.scenario();
  const Runs& runs = session.runs();
  const Verdict verdict = make_verdict(scenario, runs);
  const std::optional<Divergence> first = first_divergence(scenario, runs);
  const auto turning = [&](const Divergence& from) {
    return divergence_value(turning_point(scenario, runs, verdict, from));
  };
  return Object{// The start's cell, whose landblock is the scene's frame.
                "frame"_k = scenario.start.cell, "hash"_k = traces_hash(runs), "title"_k = true_title(scenario, runs),
                "verdict"_k = verdict_value(verdict), "reason"_k = maybe(entry_shown(scenario, runs), reason_value),
                // Where the sides first differ in any bit, and where what the verdict reports begins.
                "divergence"_k = maybe(first, divergence_value), "turningPoint"_k = maybe(first, turning),
                "slope"_k = maybe(slope_of(scenario), slope_value), "widestTick"_k = widest_tick(runs),
                "a"_k = side_of(scenario, runs.a),
                "b"_k = maybe(runs.b, [&](const SideRun& run) { return side_of(scenario, run); }),
                // The distance between the sides on each row that both have, and the same seen from above.
                "gaps"_k = typed_array(gaps_of(runs, gap_between)),
                "levelGaps"_k = typed_array(gaps_of(runs, level_gap_between))};
}

}  // namespace

EMSCRIPTEN_BINDINGS(summary) { bind<summarize>("summarize(session)"); }

}  // namespace footfall::wasm
