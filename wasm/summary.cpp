// What the page shows of a session without being asked: a few facts, and each trace as typed arrays.

#include <algorithm>
#include <functional>
#include <limits>

#include "body_view.hpp"
#include "comparison.hpp"
#include "crowd_track.hpp"
#include "dealing_spans.hpp"
#include "diagnosis_text.hpp"
#include "divergence.hpp"
#include "jump_need.hpp"
#include "motion.hpp"
#include "session.hpp"
#include "shared_values.hpp"
#include "sweep_state.hpp"
#include "title.hpp"

namespace footfall::wasm {
namespace {

/// A speed or a gap that a recording has no row for.
constexpr float kUnknown = std::numeric_limits<float>::quiet_NaN();
constexpr std::size_t kMostMisses = 10;

/// web/src/engine/track.ts names the bits.
std::uint8_t flags_of(const TraceRow& row) {
  const auto bits = [&](RowKey key, bool is_set, unsigned set, unsigned lacking) {
    return row.has(key) ? set * unsigned{is_set} : lacking;
  };
  return static_cast<std::uint8_t>(bits(RowKey::contact, row.contact, 1, 8) |
                                   bits(RowKey::walkable, row.walkable, 2, 16) |
                                   bits(RowKey::sliding, row.sliding, 4, 0) | bits(RowKey::pos, false, 0, 32));
}

/// A typed array of `value(row)` for each row. Columns are made one at a time, since they can be large.
template <class Value>
auto column(const Trace& trace, Value value) {
  std::vector<std::invoke_result_t<Value, const TraceRow&>> numbers(trace.size());
  std::ranges::transform(trace, numbers.begin(), value);
  return typed_array(numbers);
}

/// The same for one of the keys that only some rows have. It is empty if no row has it.
template <class Key, class Number, class Value>
auto added_column(const Trace& trace, std::optional<Key> AddedKeys::*key, Number absent, Value value) {
  const auto number = [&](const TraceRow& row) {
    const std::optional<Key>& held = (*row.added).*key;
    return held ? static_cast<Number>(value(*held)) : absent;
  };
  const bool any = std::ranges::any_of(trace, [&](const TraceRow& row) { return ((*row.added).*key).has_value(); });
  return any ? column(trace, number) : typed_array(std::vector<Number>());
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
/// `headings`, `powers` and `jumps` are empty unless the run is keyed, and `updates`, which counts those of each tick,
/// unless it has a frame clock.
auto track_of(const Scenario& scenario, const Trace& trace) {
  const auto in_scene = [&](const TraceRow& row) {
    return row.position.origin + block_offset(scenario.start.cell, row.position.cell);
  };
  const std::vector<float> lengths = tick_lengths(scenario, trace.size());
  const auto speed = [&](const TraceRow& row) {
    const auto tick = &row - trace.data();
    return recorded_speed(trace, tick, lengths[static_cast<std::size_t>(tick)]).value_or(kUnknown);
  };
  return Object{"rows"_k = trace.size(),
                "path"_k = point_column(trace, in_scene),
                "origins"_k = point_column(trace, [](const TraceRow& row) { return row.position.origin; }),
                "cells"_k = column(trace, [](const TraceRow& row) { return row.position.cell; }),
                "flags"_k = column(trace, flags_of),
                "speeds"_k = column(trace, speed),
                "headings"_k = added_column(trace, &AddedKeys::heading, kUnknown, std::identity()),
                "powers"_k = added_column(trace, &AddedKeys::power, kUnknown, std::identity()),
                "jumps"_k = added_column(trace, &AddedKeys::jump, std::uint8_t{0}, std::identity()),
                "updates"_k = added_column(trace, &AddedKeys::quanta, kUnknown, std::ranges::size)};
}

auto crossing_value(const CellChange& change) {
  return Object{"tick"_k = change.tick, "from"_k = change.from, "to"_k = change.to, "pingPong"_k = change.ping_pong};
}

auto dealing_value(const DealingSpan& span) {
  return Object{"first"_k = span.first, "last"_k = span.last, "text"_k = span.text,
                "kind"_k = OneOf<"ethereal", "waiting", "refused", "touched", "hit", "seen", "unseen">(span.kind)};
}

/// `run` has only the subject's rows.
auto side_of(const Session& session, const SideRun& run) {
  const Scenario& scenario = session.scenario();
  const Scenario played = session.own_scenario(run);
  // A mover can be stalled for millions of ticks, so only the first of each stop is listed.
  const std::vector<Stall> stops = run.trace.empty() ? std::vector<Stall>() : stops_of(played, run.trace);
  const Motion motion = measure_motion(played, run.trace);
  const Mover body = played.mover.scaled();
  const bool reproduced = run.world != nullptr;
  return Object{"name"_k = side_name(run.side), "checkedAgainst"_k = checked_against(run.side),
                "failure"_k = run.failure,
                // This build ran the side and got this trace.
                "reproduced"_k = reproduced,
                // It has sub-steps.
                "replayable"_k = reproduced || is_sweep(run),
                // Of this side's mover, with its scale applied.
                "spheres"_k = each(body.spheres(), sphere_value),
                // The least Z of a normal that it can stand on, and of one that it can land on.
                "floorZ"_k = run.side.rules.floor_z, "landingZ"_k = kLandingZ,
                "stalls"_k = each(stops, [](const Stall& stop) { return stop.first; }),
                "dealings"_k = each(dealing_spans(scenario, run.trace, session.body()), dealing_value),
                "contactLosses"_k = motion.contact_losses, "crossings"_k = each(motion.cell_changes, crossing_value),
                "track"_k = track_of(scenario, run.trace)};
}

auto divergence_value(const Divergence& divergence) {
  return Object{"tick"_k = divergence.tick,
                "subStep"_k = divergence.sub_step.value_or(0),
                "part"_k = Named<part_name, DivergedIn::dealings>(divergence.part),
                "view"_k = Named<explaining_view, DivergedIn::dealings>(divergence.part),
                "explanation"_k = divergence.explanation,
                "body"_k = body_name(divergence.body)};
}

auto entry_reason_value(const GalleryEntry& entry) {
  return Object{"id"_k = entry.id, "text"_k = entry.reason, "docs"_k = entry.docs};
}

auto miss_list(const Following& following, const Diagnosis& diagnosis) {
  const MissList list = list_misses(following, diagnosis.letter(), kMostMisses);
  const auto listed = [](const ListedMiss& one) {
    return Object{"tick"_k = one.miss.first, "when"_k = one.when, "what"_k = one.what};
  };
  return Object{"shown"_k = each(list.shown, listed), "more"_k = list.more};
}

/// `side` is the recording, and `rules` are the fitted ones. `misses` are under the other side's rules.
auto diagnosis_value(const Diagnosis& diagnosis) {
  return Object{"side"_k = OneOf<"b", "a">(diagnosis.is_of_a),
                "text"_k = fit_text(diagnosis),
                "rules"_k = side_text(diagnosis.fitted_run().side),
                "changesRules"_k = diagnosis.changes_rules(),
                "restartText"_k = restart_text(diagnosis),
                "misses"_k = miss_list(diagnosis.fit.before, diagnosis),
                "leftOver"_k = miss_list(diagnosis.fit.after, diagnosis)};
}

/// Whether a side came from another machine's arithmetic, so that the first differing bit is no lead. A capture's
/// record is replayed from its own state, and is held to the bit.
bool is_rough(const Runs& runs) {
  return runs.b && (!runs.a.world || !runs.b->world) && !is_sweep(runs.a) && !is_sweep(*runs.b);
}

/// Nothing unless the sides are ever `tolerance` or more apart.
std::optional<std::int64_t> widest_tick(const Runs& runs, float tolerance) {
  const Comparison comparison = runs.b ? compare_traces(runs.a.trace, runs.b->trace, tolerance) : Comparison{};
  return only_if(comparison.first_apart.has_value(), comparison.widest_tick);
}

std::vector<float> gaps_of(const Runs& runs, float (*measure)(const TraceRow&, const TraceRow&)) {
  std::vector<float> gaps(runs.b ? std::min(runs.a.trace.size(), runs.b->trace.size()) : 0);
  for (std::size_t row = 0; runs.b && row < gaps.size(); ++row) {
    const TraceRow& a = runs.a.trace[row];
    const TraceRow& b = runs.b->trace[row];
    gaps[row] = both_have(a, b, RowKey::pos) ? measure(a, b) : kUnknown;
  }
  return gaps;
}

auto summarize(const Session& session) {
  const Scenario& scenario = session.scenario();
  const Runs& runs = session.runs();
  const float tolerance = usual_tolerance(runs);
  const Verdict verdict = make_verdict(scenario, runs, tolerance, session.subject());
  const Runs& own = session.own_runs();
  const std::optional<Divergence> first = is_rough(runs)
                                              ? first_that_matters(scenario, runs, session.diagnosis(), tolerance)
                                              : first_divergence(scenario, runs, session.subject());
  const auto turning = [&](const Divergence& from) {
    return divergence_value(is_rough(runs) ? from : turning_point(scenario, runs, verdict, from));
  };
  return Object{
      // The start's cell, whose landblock is the scene's frame.
      "frame"_k = scenario.start.cell, "hash"_k = traces_hash(runs), "title"_k = true_title(scenario, runs),
      // The body that the sides' tracks and the gaps are of, and the same as a sentence names it.
      "subject"_k = body_name(session.subject()), "subjectText"_k = body_text(scenario, body_name(session.subject())),
      "verdict"_k = verdict_value(verdict), "reason"_k = maybe(entry_shown(scenario, runs), entry_reason_value),
      // Where the sides first differ, and where what the verdict reports begins.
      "divergence"_k = maybe(first, divergence_value), "turningPoint"_k = maybe(first, turning),
      "slope"_k = maybe(slope_of(scenario), slope_value), "widestTick"_k = widest_tick(own, tolerance),
      "diagnosis"_k = maybe(session.diagnosis(), diagnosis_value),
      // The verdict gives times in place of ticks.
      "byTime"_k = goes_by_time(scenario, runs),
      // The ticks on which the inputs press the jump key.
      "jumpPresses"_k = session.body() == kMover ? jump_presses(scenario) : std::vector<std::int64_t>(),
      // Sentences on what a recording leaves out.
      "caveats"_k = caveats(scenario, runs, tolerance), "a"_k = side_of(session, own.a),
      "b"_k = maybe(own.b, [&](const SideRun& run) { return side_of(session, run); }),
      // Every body of A's, and then of B's.
      "crowdTracks"_k = std::vector{crowd_track(runs.a.trace), runs.b ? crowd_track(runs.b->trace) : std::nullopt},
      // The distance between the sides on each row that both have, and the same seen from above.
      "gaps"_k = typed_array(gaps_of(own, gap_between)), "levelGaps"_k = typed_array(gaps_of(own, level_gap_between))};
}

}  // namespace

EMSCRIPTEN_BINDINGS(summary) { bind<summarize>("summarize(session)"); }

}  // namespace footfall::wasm
