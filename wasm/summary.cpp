// A session's results: a few facts as JSON, and each trace as typed arrays.

#include <algorithm>

#include "comparison.hpp"
#include "divergence.hpp"
#include "json_writer.hpp"
#include "motion.hpp"
#include "session.hpp"
#include "slopes.hpp"
#include "title.hpp"
#include "verdict_json.hpp"
#include "wording.hpp"

namespace footfall::wasm {
namespace {

std::uint8_t flags_of(const TraceRow& row) {
  return static_cast<std::uint8_t>((row.contact ? 1U : 0U) | (row.walkable ? 2U : 0U) | (row.sliding ? 4U : 0U));
}

/// A typed array of `value(row)` for each row. Columns are made one at a time, since they can be large.
template <class Value>
val column(const Trace& trace, Value value) {
  std::vector<std::invoke_result_t<Value, const TraceRow&>> numbers(trace.size());
  std::ranges::transform(trace, numbers.begin(), value);
  return typed_array(numbers);
}

template <class Point>
val point_column(const Trace& trace, Point point) {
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

val track_of(const Scenario& scenario, const Trace& trace) {
  const auto in_scene = [&](const TraceRow& row) {
    return row.position.origin + block_offset(scenario.start.cell, row.position.cell);
  };
  const auto speed = [&](const TraceRow& row) { return ground_speed(trace, &row - trace.data(), scenario.dt); };
  val track = val::object();
  track.set("rows", trace.size());
  track.set("path", point_column(trace, in_scene));
  track.set("origins", point_column(trace, [](const TraceRow& row) { return row.position.origin; }));
  track.set("cells", column(trace, [](const TraceRow& row) { return row.position.cell; }));
  track.set("flags", column(trace, flags_of));
  track.set("speeds", column(trace, speed));
  return track;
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

val side_of(const Scenario& scenario, const SideRun& run) {
  const Motion motion = measure_motion(scenario, run.trace);
  JsonWriter out;
  const auto write_tick = [&out](std::int64_t tick) { out.integer(tick); };
  out.begin_object().key("name").string(side_name(run.side)).key("checkedAgainst").string(checked_against(run.side));
  out.key("failure").string(run.failure).key("reproduced").boolean(run.world != nullptr);
  out.key("floorZ").number(run.side.rules.floor_z);
  out.key("stalls")
      .array(first_ticks(motion.stalls), write_tick)
      .key("contactLosses")
      .array(motion.contact_losses, write_tick);
  out.key("crossings").array(motion.cell_changes, [&out](const CellChange& change) {
    out.begin_object().key("tick").integer(change.tick).key("from").integer(change.from).key("to").integer(change.to);
    out.key("pingPong").boolean(change.ping_pong).end_object();
  });
  val side = parsed(out.end_object().text());
  side.set("track", track_of(scenario, run.trace));
  return side;
}

void write_divergence(JsonWriter& out, const Divergence& divergence) {
  out.begin_object().key("tick").integer(divergence.tick).key("subStep").integer(divergence.sub_step.value_or(0));
  out.key("part").string(part_name(divergence.part)).key("view").string(explaining_view(divergence.part));
  out.key("explanation").string(divergence.explanation).end_object();
}

std::string facts_of(const Scenario& scenario, const Runs& runs) {
  JsonWriter out;
  out.begin_object().key("frame").integer(scenario.start.cell).key("hash").string(traces_hash(runs));
  const Verdict verdict = make_verdict(scenario, runs);
  write_verdict(out.key("title").string(true_title(scenario, runs)).key("verdict"), verdict);
  if (const GalleryEntry* entry = entry_shown(scenario, runs)) {
    out.key("reason").begin_object().key("id").string(entry->id).key("text").string(entry->reason);
    out.key("docs").string(entry->docs).end_object();
  }
  if (const std::optional<Divergence> divergence = first_divergence(scenario, runs)) {
    write_divergence(out.key("divergence"), *divergence);
    write_divergence(out.key("turningPoint"), turning_point(scenario, runs, verdict, *divergence));
  }
  if (runs.b) {
    if (const Comparison comparison = compare_traces(runs.a.trace, runs.b->trace); comparison.first_apart) {
      out.key("widestTick").integer(comparison.widest_tick);
    }
  }
  return out.end_object().text();
}

std::vector<float> gaps_of(const Runs& runs, float (*measure)(const TraceRow&, const TraceRow&)) {
  std::vector<float> gaps(runs.b ? std::min(runs.a.trace.size(), runs.b->trace.size()) : 0);
  for (std::size_t row = 0; runs.b && row < gaps.size(); ++row) {
    gaps[row] = measure(runs.a.trace[row], runs.b->trace[row]);
  }
  return gaps;
}

}  // namespace

val summary_of(const Session& session) {
  const Runs& runs = session.runs();
  val summary = parsed(facts_of(session.scenario(), runs));
  if (const std::optional<Slope> slope = slope_of(session.scenario())) {
    summary.set("slope", slope_value(*slope));
  }
  summary.set("a", side_of(session.scenario(), runs.a));
  if (runs.b) {
    summary.set("b", side_of(session.scenario(), *runs.b));
  }
  summary.set("gaps", typed_array(gaps_of(runs, gap_between)));
  summary.set("levelGaps", typed_array(gaps_of(runs, level_gap_between)));
  return summary;
}

EMSCRIPTEN_BINDINGS(summary) { emscripten::function("lengthText(metres)", &length_text); }

}  // namespace footfall::wasm
