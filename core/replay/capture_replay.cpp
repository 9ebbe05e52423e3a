#include "capture_replay.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "doorway.hpp"
#include "input_limits.hpp"
#include "openac/capture_geometry.hpp"
#include "openac/openac_frame.hpp"
#include "simulation.hpp"

namespace footfall {
namespace {

constexpr float kTolerance = 0.001F;
/// A `[resolve]` line is played by the default mover, whose feet are 5 mm higher than OpenAC's.
constexpr float kThinTolerance = 0.01F;
constexpr float kFlipReach = 0.5F;

Vec3 level(Vec3 offset) { return {offset.x, offset.y, 0}; }

/// The share of the wanted level move that ending at `end` makes good.
float progress_of(const SweepRequest& request, const Position& end) {
  const Vec3 wanted = level(request.goal - request.start.origin);
  return length(wanted) < kTolerance ? 1 : dot(offset_between(request.start, end), wanted) / squared(wanted);
}

bool changes_cell(const CaptureRecord& record) { return record.result.position.cell != record.request.start.cell; }

bool undoes(const CaptureRecord& change, const CaptureRecord& earlier) {
  return change.request.start.cell == earlier.result.position.cell &&
         change.result.position.cell == earlier.request.start.cell &&
         length(offset_between(earlier.result.position, change.request.start)) < kFlipReach;
}

void find_symptoms(std::vector<ReplayedRecord>& records) {
  std::map<std::uint32_t, ReplayedRecord*> last_changes;
  for (ReplayedRecord& replayed : records) {
    const CaptureRecord& record = replayed.record;
    replayed.symptoms.stall = progress_of(record.request, record.result.position) < 0.1F;
    replayed.symptoms.lost_contact = record.was_on_ground && !record.is_on_ground;
    if (!changes_cell(record)) {
      continue;
    }
    replayed.symptoms.flip = length(offset_between(record.request.start, record.result.position)) < kTolerance;
    ReplayedRecord*& last = last_changes[record.entity];
    if (last != nullptr && undoes(record, last->record)) {
      last->symptoms.flip = replayed.symptoms.flip = true;
    }
    last = &replayed;
  }
}

std::string why_not_checkable(const CaptureRecord& record, const World& world) {
  const SweepRequest& request = record.request;
  const CellId under = request.contact && request.contact->cell != 0 ? request.contact->cell : request.start.cell;
  for (const CellId cell : {request.start.cell, under}) {
    if (!names_a_cell(cell) || world.cell(cell) == nullptr) {
      return "the world has no cell " + hex_text(cell);
    }
  }
  if (!within_coordinate_limits(request.start.origin) ||
      length(request.goal - request.start.origin) > kLongestReplayedMove) {
    return "the move is longer than 100 m, or starts past the limits";
  }
  return "";
}

/// The outdoors ends where a room begins, as well as at the edges of its land cell.
float distance_outside(const World& world, const Position& point) {
  if (is_interior(point.cell)) {
    return std::max(0.0F, -depth_in_hull(*world.interior_cell(point.cell), point.origin));
  }
  const MapCell at = map_cell_of(point.cell);
  const auto past_edge = [](float metres, int square) {
    return std::abs(metres - (static_cast<float>(square % kCellsPerSide) + 0.5F) * kLandCellSize) - kLandCellSize / 2;
  };
  float outside = std::max({0.0F, past_edge(point.origin.x, at.x), past_edge(point.origin.y, at.y)});
  for (const InteriorCell& room : world.landblock(landblock_of(point.cell))->interior) {
    outside = std::max(outside, depth_in_hull(room, point.origin));
  }
  return outside;
}

float tolerance_of(const CaptureRecord& record) { return record.thin ? kThinTolerance : kTolerance; }

Mover mover_of(const CaptureRecord& record, const ReplayOptions& options) {
  return options.default_mover ? Mover{} : record.mover;
}

/// A `[resolve]` line has no state to start from, so the mover is placed and takes one tick. If placement pushes it
/// aside, that tick would be another move than the recorded one, and so it is not played.
std::optional<TransitionResult> play_thin(const Resolver& resolver, const CaptureRecord& record, EventLog* log) {
  const Scenario scenario = record_scenario(record, {}, 1);
  Simulation simulation(resolver, scenario.dt);
  if (!simulation.place(scenario.start) ||
      length_xy(offset_between(scenario.start, simulation.body().position)) > kThinTolerance) {
    return std::nullopt;
  }
  simulation.step(scenario.inputs[0].controls, log);
  return TransitionResult{.ok = true, .position = simulation.body().position, .contact = simulation.body().contact};
}

std::optional<TransitionResult> play(Resolver& resolver, const CaptureRecord& record, EventLog* log = nullptr) {
  if (record.thin) {
    return play_thin(resolver, record, log);
  }
  const SweepRequest& request = record.request;
  const TransitionResult result = resolver.sweep(request, log);
  if (!result.ok) {
    return TransitionResult{
        .position = request.start, .contact = request.contact, .sliding_normal = request.sliding_normal};
  }
  return result;
}

bool same_normal(const std::optional<Vec3>& a, const std::optional<Vec3>& b) {
  return a && b ? length(*a - *b) <= kTolerance : a.has_value() == b.has_value();
}

/// Planes are compared where the mover is, since a small turn moves `d` a long way.
bool same_plane(const std::optional<Contact>& a, const std::optional<Contact>& b, const Position& at) {
  if (!a || !b) {
    return a.has_value() == b.has_value();
  }
  const auto height = [&](const Contact& contact) {
    return distance(contact.plane, at.origin - block_offset(at.cell, contact.cell == 0 ? at.cell : contact.cell));
  };
  return same_normal(a->plane.normal, b->plane.normal) && std::abs(height(*a) - height(*b)) <= kTolerance;
}

void compare(ReplayedRecord& replayed) {
  const CaptureRecord& record = replayed.record;
  const TransitionResult& theirs = record.result;
  const TransitionResult& ours = replayed.ours;
  const auto expect = [&](bool same, std::string_view field) {
    if (!same) {
      replayed.differences.push_back(field);
    }
  };
  replayed.gap = length(offset_between(theirs.position, ours.position));
  expect(replayed.gap <= tolerance_of(record), "position");
  expect(theirs.position.cell == ours.position.cell, "cell");
  expect(record.thin || same_normal(theirs.collision_normal, ours.collision_normal), "collision_normal");
  if (record.has_body_after) {
    expect(same_plane(theirs.contact, ours.contact, theirs.position), "contact_plane");
    expect(same_normal(theirs.sliding_normal, ours.sliding_normal), "sliding_normal");
  }
  replayed.agreement = replayed.differences.empty() ? Agreement::agrees : Agreement::differs;
}

bool stood_on_missing_face(const CaptureRecord& record, const RecoveredGeometry& missing) {
  return std::any_of(missing.faces.begin(), missing.faces.end(),
                     [&](const RecoveredFace& face) { return face.outline == record.stood_on; });
}

Cause likely_cause(const ReplayedRecord& replayed, const RecoveredGeometry& missing) {
  const CaptureRecord& record = replayed.record;
  if (replayed.symptoms.stale_cell) {
    return Cause::stale_cell;
  }
  if (replayed.differences.front() != "position") {
    return replayed.differences.front() == "cell" ? Cause::cell_pick : Cause::surfaces;
  }
  if (stood_on_missing_face(record, missing)) {
    return Cause::missing_ground;
  }
  const float lead =
      progress_of(record.request, replayed.ours.position) - progress_of(record.request, record.result.position);
  if (std::abs(lead) < 0.1F) {
    return Cause::other_path;
  }
  return lead > 0 ? Cause::only_recording_blocked : Cause::only_footfall_blocked;
}

int gravity_rank(const ReplayedRecord& replayed) {
  const Symptoms& symptoms = replayed.symptoms;
  const std::array kinds{symptoms.stall,
                         symptoms.flip,
                         symptoms.lost_contact,
                         symptoms.stale_cell,
                         replayed.agreement == Agreement::differs,
                         changes_cell(replayed.record)};
  return static_cast<int>(std::find(kinds.begin(), kinds.end(), true) - kinds.begin());
}

void check(ReplayedRecord& replayed, Resolver& resolver, const RecoveredGeometry& missing) {
  const Position& start = replayed.record.request.start;
  replayed.outside_cell =
      distance_outside(resolver.world(), {start.cell, start.origin + resolver.mover().foot().center});
  replayed.symptoms.stale_cell = replayed.outside_cell > tolerance_of(replayed.record);
  if (replayed.record.request.goal == start.origin) {
    replayed.agreement = Agreement::idle;
    return;
  }
  const std::optional<TransitionResult> ours = play(resolver, replayed.record);
  if (!ours) {
    replayed.reason = "there is no room for the mover at its start";
    return;
  }
  replayed.ours = *ours;
  compare(replayed);
  if (replayed.agreement == Agreement::differs) {
    replayed.cause = likely_cause(replayed, missing);
  }
}

}  // namespace

std::size_t Replay::count(Agreement agreement) const {
  return static_cast<std::size_t>(std::ranges::count(records, agreement, &ReplayedRecord::agreement));
}

std::size_t Replay::count(bool Symptoms::*symptom) const {
  const auto has_it = [&](const ReplayedRecord& each) { return each.symptoms.*symptom; };
  return static_cast<std::size_t>(std::count_if(records.begin(), records.end(), has_it));
}

std::vector<std::size_t> Replay::gravest_first() const {
  std::vector<std::size_t> order(records.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return gravity_rank(records[a]) < gravity_rank(records[b]); });
  return order;
}

Replay replay_capture(const Capture& capture, const std::shared_ptr<const World>& world, const ReplayOptions& options,
                      const ReportProgress& progress) {
  const RecoveredGeometry missing = recover_geometry(capture, *world);
  Replay replay{.skipped = capture.skipped};
  replay.records.reserve(capture.records.size());
  Resolver resolver(world, options.rules, Mover{});
  for (const CaptureRecord& record : capture.records) {
    if (progress && replay.records.size() % 512 == 0) {
      progress(replay.records.size(), capture.records.size());
    }
    const Position& start = record.request.start;
    ReplayedRecord& replayed = replay.records.emplace_back();
    replayed.record = in_landblock_frames(record, shift_into_cell(start.cell, start.origin, *world));
    replayed.reason = why_not_checkable(replayed.record, *world);
    if (!replayed.reason.empty()) {
      continue;
    }
    if (const Mover mover = mover_of(record, options); mover != resolver.mover()) {
      resolver = Resolver(world, options.rules, mover);
    }
    check(replayed, resolver, missing);
  }
  find_symptoms(replay.records);
  return replay;
}

std::optional<TransitionResult> play_record(const CaptureRecord& record, const std::shared_ptr<const World>& world,
                                            const ReplayOptions& options, EventLog* log) {
  if (!why_not_checkable(record, *world).empty()) {
    return std::nullopt;
  }
  Resolver resolver(world, options.rules, mover_of(record, options));
  return play(resolver, record, log);
}

EventLog inspect_record(const CaptureRecord& record, const std::shared_ptr<const World>& world,
                        const ReplayOptions& options) {
  EventLog log;
  play_record(record, world, options, &log);
  return log;
}

Scenario record_scenario(const CaptureRecord& record, const ReplayOptions& options, std::int64_t ticks) {
  Scenario scenario{.name = "Line " + std::to_string(record.line) + " of a capture",
                    .rules = options.rules,
                    .mover = mover_of(record, options),
                    .start = record.request.start};
  const Vec3 pace = (record.request.goal - record.request.start.origin) / scenario.dt;
  const auto allowed = [](float speed) { return std::clamp(speed, limits::kSpeed.least, limits::kSpeed.most); };
  scenario.inputs.push_back({ticks, {allowed(pace.x), allowed(pace.y)}});
  return scenario;
}

}  // namespace footfall
