// A session's results: a few facts as JSON, and each trace as typed arrays.

#include "comparison.hpp"
#include "divergence.hpp"
#include "json_writer.hpp"
#include "motion.hpp"
#include "session.hpp"
#include "slope.hpp"
#include "verdict.hpp"

namespace footfall::wasm {
namespace {

void append(std::vector<float>& numbers, Vec3 point) { numbers.insert(numbers.end(), {point.x, point.y, point.z}); }

std::uint8_t flags_of(const TraceRow& row) {
  return static_cast<std::uint8_t>((row.contact ? 1U : 0U) | (row.walkable ? 2U : 0U) | (row.sliding ? 4U : 0U));
}

val track_of(const Scenario& scenario, const Trace& trace) {
  std::vector<float> path;
  std::vector<float> origins;
  std::vector<CellId> cells;
  std::vector<std::uint8_t> flags;
  std::vector<float> speeds;
  for (const TraceRow& row : trace) {
    append(path, row.position.origin + block_offset(scenario.start.cell, row.position.cell));
    append(origins, row.position.origin);
    cells.push_back(row.position.cell);
    flags.push_back(flags_of(row));
    speeds.push_back(ground_speed(trace, static_cast<std::int64_t>(speeds.size()), scenario.dt));
  }
  val track = val::object();
  track.set("rows", trace.size());
  track.set("path", typed_array(path));
  track.set("origins", typed_array(origins));
  track.set("cells", typed_array(cells));
  track.set("flags", typed_array(flags));
  track.set("speeds", typed_array(speeds));
  return track;
}

val side_of(const Scenario& scenario, const SideRun& run) {
  const Motion motion = measure_motion(scenario, run.trace);
  JsonWriter out;
  const auto write_tick = [&out](std::int64_t tick) { out.integer(tick); };
  out.begin_object().key("name").string(side_name(run.side)).key("checkedAgainst").string(checked_against(run.side));
  out.key("failure").string(run.failure).key("replayable").boolean(run.world != nullptr);
  out.key("floorZ").number(run.side.rules.floor_z);
  out.key("stalls").array(motion.stalls, write_tick).key("contactLosses").array(motion.contact_losses, write_tick);
  out.key("crossings").array(motion.cell_changes, [&out](const CellChange& change) {
    out.begin_object().key("tick").integer(change.tick).key("from").integer(change.from).key("to").integer(change.to);
    out.key("pingPong").boolean(change.ping_pong).end_object();
  });
  val side = parsed(out.end_object().text());
  side.set("track", track_of(scenario, run.trace));
  return side;
}

void write_verdict(JsonWriter& out, const Verdict& verdict) {
  constexpr std::array kRoles{"plain", "a", "b", "number"};
  out.begin_object().key("kind").string(kind_name(verdict.kind)).key("chart").string(chart_name(verdict.chart));
  out.key("text").string(verdict.text()).key("parts").array(verdict.parts, [&](const VerdictPart& part) {
    out.begin_object().key("text").string(part.text).key("role").string(kRoles.at(static_cast<std::size_t>(part.role)));
    out.key("tick").integer(part.tick).end_object();
  });
  if (verdict.tick) {
    out.key("tick").integer(*verdict.tick);
  }
  out.end_object();
}

void write_divergence(JsonWriter& out, const Divergence& divergence) {
  out.begin_object().key("tick").integer(divergence.tick).key("subStep").integer(divergence.sub_step.value_or(0));
  out.key("part").string(part_name(divergence.part)).key("view").string(explaining_view(divergence.part));
  out.key("explanation").string(divergence.explanation).end_object();
}

void write_slope(JsonWriter& out, const Slope& slope) {
  out.begin_object().key("angle").number(slope.angle).key("heading").number(slope.heading);
  out.key("speed").number(slope.speed).key("ticks").integer(slope.ticks).end_object();
}

std::string facts_of(const Scenario& scenario, const Runs& runs) {
  JsonWriter out;
  out.begin_object().key("frame").integer(scenario.start.cell).key("hash").string(traces_hash(runs));
  write_verdict(out.key("verdict"), make_verdict(scenario, runs));
  if (const std::optional<Divergence> divergence = first_divergence(scenario, runs)) {
    write_divergence(out.key("divergence"), *divergence);
  }
  if (const std::optional<Slope> slope = slope_of(scenario)) {
    write_slope(out.key("slope"), *slope);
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
  summary.set("a", side_of(session.scenario(), runs.a));
  if (runs.b) {
    summary.set("b", side_of(session.scenario(), *runs.b));
  }
  summary.set("gaps", typed_array(gaps_of(runs, gap_between)));
  summary.set("levelGaps", typed_array(gaps_of(runs, level_gap_between)));
  return summary;
}

}  // namespace footfall::wasm
