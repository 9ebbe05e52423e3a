#include "coverage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <set>
#include <utility>

#include "body_rows.hpp"
#include "comparison.hpp"
#include "motion.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

constexpr std::array<std::pair<RowKey, std::string_view>, 7> kOptionalKeys{{{RowKey::cell, "cell"},
                                                                            {RowKey::pos, "pos"},
                                                                            {RowKey::vel, "vel"},
                                                                            {RowKey::contact, "contact"},
                                                                            {RowKey::walkable, "walkable"},
                                                                            {RowKey::sliding, "sliding"},
                                                                            {RowKey::plane, "plane"}}};

/// How many ticks past the end of its scenario a recording may skip to. Each one costs a stand-in.
constexpr std::int64_t kMostTicksPastTheEnd = 100'000;
constexpr float kLastBlock = 254;

/// Fewer positions than this may all be round by chance.
constexpr std::int64_t kLeastRoundRows = 8;

bool is_multiple(float value, double step) {
  const double steps = std::round(static_cast<double>(value) / step);
  return static_cast<float>(steps * step) == value;
}

/// Gives a frame to each row without a cell. Some ports start `pos` again at a seam and some count on past it, so the
/// row is taken to be near where the last one would have got to, had it moved as `guide` does.
Trace framed(Trace trace, const Trace& guide, Position likely) {
  auto ahead = guide.begin();
  for (TraceRow& row : trace) {
    for (; ahead != guide.end() && std::next(ahead) != guide.end() && ahead->tick < row.tick; ++ahead) {
      likely.origin = likely.origin + displacement(ahead->position, std::next(ahead)->position);
    }
    if (!row.has(RowKey::pos)) {
      row.position.origin =
          row.has(RowKey::cell) ? rebased(likely.origin, likely.cell, row.position.cell) : likely.origin;
    }
    if (!row.has(RowKey::cell)) {
      row.position.cell = frame_near(row.position.origin, likely);
    }
    likely = row.position;
  }
  return trace;
}

TraceRow stand_in(std::int64_t tick, const TraceRow& before, const TraceRow& after) {
  const auto span = static_cast<float>(after.tick - before.tick);
  const float share = span > 0 ? static_cast<float>(tick - before.tick) / span : 0;
  const Vec3 origin = before.position.origin + displacement(before.position, after.position) * share;
  return {.tick = tick, .position = {cell_id(landblock_of(before.position.cell), 0), origin}, .lacks = kAllRowKeys};
}

/// Whether a mover in a land cell is within `tolerance` of the land cell `other`.
bool is_at_edge_of(const Position& mover, CellId other, float tolerance) {
  if (!is_land_cell(mover.cell) || !is_land_cell(other)) {
    return false;
  }
  const auto is_near = [&](float at, int column) {
    const float low = kLandCellSize * static_cast<float>(column % kCellsPerSide);
    return at >= low - tolerance && at <= low + kLandCellSize + tolerance;
  };
  const Vec3 at = rebased(mover.origin, mover.cell, other);
  return is_near(at.x, map_cell_of(other).x) && is_near(at.y, map_cell_of(other).y);
}

bool cells_stray(const TraceRow& a, const TraceRow& b, float tolerance) {
  return both_have(a, b, RowKey::cell) && a.position.cell != b.position.cell &&
         !(is_at_edge_of(a.position, b.position.cell, tolerance) &&
           is_at_edge_of(b.position, a.position.cell, tolerance));
}

/// The keys that some body's row lacks, although our own row for it would have them.
RowKeys lacked_by_bodies(const Scenario& scenario, const Trace& trace) {
  std::set<std::string_view> fixtures;
  for (const BodyDescription& body : scenario.bodies) {
    if (body.kind() == BodyKind::fixture) {
      fixtures.insert(body.name);
    }
  }
  constexpr RowKeys kOfAFixture = key_bit(RowKey::cell) | key_bit(RowKey::pos);
  RowKeys lacked = 0;
  for (const TraceRow& row : trace) {
    for (std::size_t index = 0; row.added->bodies && index < row.added->bodies->size(); ++index) {
      const auto& [name, own] = (*row.added->bodies)[index];
      const Dealings& dealings = own.added->dealings;
      if (own.lacks != 0 && (own.has(RowKey::pos) || !(dealings.refused || dealings.hit))) {
        lacked |= static_cast<RowKeys>(own.lacks & (fixtures.contains(name) ? kOfAFixture : kAllRowKeys));
      }
    }
  }
  return lacked;
}

}  // namespace

Coverage coverage_of(const Trace& trace, std::int64_t last_tick) {
  Coverage coverage;
  RowKeys lacked = 0;
  RowKeys had = 0;
  for (const TraceRow& row : trace) {
    if (!row.is_blank()) {
      ++coverage.rows;
      lacked |= row.lacks;
      // That there is no plane in the air does not make a trace one that gives planes.
      had |= static_cast<RowKeys>(~(row.lacks | (row.plane ? 0 : key_bit(RowKey::plane))));
    }
  }
  for (const auto& [key, name] : kOptionalKeys) {
    if ((lacked & key_bit(key)) != 0) {
      ((had & key_bit(key)) != 0 ? coverage.patchy_keys : coverage.absent_keys).emplace_back(name);
    }
  }
  if (!trace.empty()) {
    coverage.skipped_ticks = std::max(trace.back().tick, skips_ticks(trace) ? last_tick : 0) + 1 - coverage.rows;
  }
  return coverage;
}

Coverage coverage_of(const Scenario& scenario, const Trace& trace) {
  Coverage coverage = coverage_of(trace, scenario.total_ticks());
  const auto expect = [&](const std::string& key, auto member) {
    const auto rows =
        std::ranges::count_if(trace, [&](const TraceRow& row) { return ((*row.added).*member).has_value(); });
    if (rows < coverage.rows) {
      (rows == 0 ? coverage.absent_keys : coverage.patchy_keys).push_back(key);
    }
  };
  if (!scenario.bodies.empty()) {
    expect("bodies", &AddedKeys::bodies);
    const RowKeys lacked = lacked_by_bodies(scenario, trace);
    for (const auto& [key, name] : kOptionalKeys) {
      if ((lacked & key_bit(key)) != 0) {
        coverage.absent_keys.push_back("bodies[]." + std::string(name));
      }
    }
  }
  if (scenario.camera) {
    expect("eye", &AddedKeys::eye);
  }
  return coverage;
}

std::string not_compared(const Coverage& coverage) {
  std::string text = list_text(coverage.absent_keys);
  const auto add = [&](const std::string& part) { text += (text.empty() ? "" : "; ") + part; };
  if (!coverage.patchy_keys.empty()) {
    add(list_text(coverage.patchy_keys) + " on some ticks");
  }
  if (coverage.skipped_ticks > 0) {
    add(count_text(coverage.skipped_ticks, "skipped tick"));
  }
  return text;
}

std::string list_text(const std::vector<std::string>& names) {
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string_view link = i + 1 == names.size() ? " and " : ", ";
    text.append(i == 0 ? "" : link).append(names[i]);
  }
  return text;
}

float rounding_step(const Trace& trace) {
  const auto is_rounded_to = [&](double step) {
    return std::all_of(trace.begin(), trace.end(), [step](const TraceRow& row) {
      const Vec3 at = row.position.origin;
      return !row.has(RowKey::pos) || (is_multiple(at.x, step) && is_multiple(at.y, step) && is_multiple(at.z, step));
    });
  };
  // Whole decimetres are more likely a steady walk on level ground than anyone's rounding.
  if (coverage_of(trace).rows >= kLeastRoundRows && !is_rounded_to(0.1)) {
    for (const double step : {0.01, 0.001}) {
      if (is_rounded_to(step)) {
        return static_cast<float>(step);
      }
    }
  }
  return kSamePath / 10;
}

float usual_tolerance(const Runs& runs) {
  const auto step = [](const SideRun& run) { return run.side.recording && !run.world ? rounding_step(run.trace) : 0; };
  return std::max({kSamePath, step(runs.a), runs.b ? step(*runs.b) : 0});
}

CellId frame_near(Vec3 origin, const Position& likely) {
  const auto block = [](int from, float apart) {
    return static_cast<CellId>(
        std::clamp(static_cast<float>(from) + std::round(apart / kLandblockSize), 0.0F, kLastBlock));
  };
  const Vec3 apart = likely.origin - origin;
  return (block(block_x(likely.cell), apart.x) << 24U) | (block(block_y(likely.cell), apart.y) << 16U);
}

Trace laid_out(const Scenario& scenario, const Recording& recording, const Trace& ours) {
  const bool may_end_early =
      skips_ticks(recording.trace) || (is_client_recording(recording.name) && !recording.trace.empty());
  if (coverage_of(recording.trace).is_whole() && !may_end_early) {
    return recording.trace;
  }
  const std::int64_t last_tick = scenario.total_ticks();
  Trace trace;
  for (const TraceRow& row : framed(recording.trace, ours, scenario.start)) {
    if (row.tick > std::max(last_tick + kMostTicksPastTheEnd, std::int64_t{std::ssize(trace)})) {
      throw InputError(recording.name, "tick " + std::to_string(row.tick),
                       "the scenario ends at tick " + std::to_string(last_tick) + ": count ticks from its start");
    }
    const TraceRow& start = ours.empty() ? row : ours.front();
    const TraceRow before = trace.empty() ? start : trace.back();
    while (std::ssize(trace) < row.tick) {
      trace.push_back(stand_in(std::ssize(trace), before, row));
    }
    if (std::ssize(trace) == row.tick) {
      trace.push_back(row);
    }
  }
  if (may_end_early) {
    for (const TraceRow last = trace.back(); std::ssize(trace) <= last_tick;) {
      trace.push_back(stand_in(std::ssize(trace), last, last));
    }
  }
  return trace;
}

std::optional<float> recorded_speed(const Trace& trace, std::int64_t tick, float dt) {
  const auto row = static_cast<std::size_t>(tick);
  const bool is_known = both_have(trace[row == 0 ? 0 : row - 1], trace[row], RowKey::pos);
  return is_known ? std::optional(ground_speed(trace, tick, dt)) : std::nullopt;
}

std::string_view stray_key(Stray stray) {
  return std::array{"pos", "cell", "contact", "walkable", "sliding", "dealings"}.at(static_cast<std::size_t>(stray));
}

bool stray_flag(const TraceRow& row, Stray stray) {
  if (stray == Stray::contact) {
    return row.contact;
  }
  return stray == Stray::walkable ? row.walkable : row.sliding;
}

std::optional<Stray> stray_between(const TraceRow& a, const TraceRow& b, float tolerance) {
  if (both_have(a, b, RowKey::pos) && !(gap_between(a, b) <= tolerance)) {
    return Stray::position;
  }
  if (cells_stray(a, b, tolerance)) {
    return Stray::cell;
  }
  if (both_have(a, b, RowKey::contact) && a.contact != b.contact) {
    return Stray::contact;
  }
  if (both_have(a, b, RowKey::walkable) && a.walkable != b.walkable) {
    return Stray::walkable;
  }
  return both_have(a, b, RowKey::sliding) && a.sliding != b.sliding ? std::optional(Stray::sliding) : std::nullopt;
}

Mismatch mismatch_for(Stray stray, const TraceRow& wanted, const TraceRow& got) {
  if (stray == Stray::position) {
    const Vec3 apart = displacement(wanted.position, got.position);
    const std::array sizes{std::abs(apart.x), std::abs(apart.y), std::abs(apart.z)};
    const auto axis = static_cast<std::size_t>(std::max_element(sizes.begin(), sizes.end()) - sizes.begin());
    const auto text = [axis](Vec3 at) { return number_text(std::array{at.x, at.y, at.z}.at(axis)); };
    return {wanted.tick, "pos[" + std::to_string(axis) + "]", text(wanted.position.origin),
            text(rebased(got.position.origin, got.position.cell, wanted.position.cell))};
  }
  if (stray == Stray::cell) {
    return {wanted.tick, "cell", hex_text(wanted.position.cell), hex_text(got.position.cell)};
  }
  const bool flag = stray_flag(wanted, stray);
  return {wanted.tick, std::string(stray_key(stray)), flag ? "true" : "false", flag ? "false" : "true"};
}

std::optional<Mismatch> first_stray(const Trace& expected, const Trace& port, float tolerance) {
  const auto compare = [&](const TraceRow& wanted, const TraceRow& got) {
    if (const std::optional<Stray> stray = stray_between(wanted, got, tolerance)) {
      return std::optional(mismatch_for(*stray, wanted, got));
    }
    const std::optional<CrowdStray> other = crowd_stray(wanted, got, tolerance);
    return other ? std::optional(other->mismatch) : std::nullopt;
  };
  if (expected.empty() || port.empty()) {
    return first_mismatch(expected, port);
  }
  if (coverage_of(expected).is_whole() && coverage_of(port).is_whole()) {
    return first_mismatch_by(expected, port, compare);
  }
  const Trace wanted = framed(expected, port, port.front().position);
  return first_mismatch_by(wanted, framed(port, wanted, wanted.front().position), compare);
}

std::string both_values_text(const Mismatch& first) {
  return first.field + ", A has " + first.expected + ", and B has " + first.actual + ".";
}

std::string recording_text(const Runs& runs, const Mismatch& first) {
  if (first.field == "row") {
    return std::string(runs.a.trace.size() < runs.b.value().trace.size() ? "A" : "B") + " has no row for this tick.";
  }
  return "A recording has no sub-steps. In " + both_values_text(first);
}

}  // namespace footfall
