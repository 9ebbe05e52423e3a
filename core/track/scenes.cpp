#include "track/scenes.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "diagnosis.hpp"
#include "text_scan.hpp"
#include "track/scene_bodies.hpp"

namespace footfall::tracks {
namespace {

/// In seconds.
constexpr double kSeenAround = 4;
constexpr double kPlayedOn = 4;
/// A track may stand still for hours between two fixes.
constexpr double kLongestScene = 60;
/// In metres from the path.
constexpr float kSeenReach = 20;
constexpr float kLongestLag = 50;
constexpr std::size_t kMostBystanders = 40;

std::int64_t ticks_until(double end, double start) {
  return std::max<std::int64_t>(tick_of(std::min(end, start + kLongestScene), start), 1);
}

double time_of(const Scene& scene, std::int64_t tick) {
  return scene.start + static_cast<double>(tick) / kTicksASecond;
}

/// Adds the scene's ticks on which a track has a fix, up to a time. A correction is a leap and no motion, so the tick
/// before one is added too.
void add_fix_ticks(std::set<std::int64_t>& ticks, const Scene& scene, const Track& track, double until) {
  for (std::size_t index = track.fixes.index_at(scene.start); index <= track.fixes.index_at(until); ++index) {
    const Fix& fix = track.fixes[index];
    const std::int64_t tick = tick_of(fix.time, scene.start);
    for (const std::int64_t near_by : {tick, fix.arrival == Arrival::correction ? tick - 1 : tick}) {
      if (near_by >= 0 && near_by <= scene.scenario.total_ticks()) {
        ticks.insert(near_by);
      }
    }
  }
}

/// The track on some of a scene's ticks: at the fix that rounds to the tick, or else on the line between two.
Trace drawn_through(const Scene& scene, const Track& track, const std::set<std::int64_t>& ticks, double until) {
  Trace trace;
  for (const std::int64_t tick : ticks) {
    const double time = std::min(time_of(scene, tick), until);
    const Fix& fix = track.fixes[track.fixes.index_at(std::min(time_of(scene, tick) + 0.5 / kTicksASecond, until))];
    const Position shown =
        scene.placed(tick_of(fix.time, scene.start) == tick ? fix.position : position_at(track, time));
    const bool is_near = length(offset_between(scene.scenario.start, shown)) < 10 * kLandblockSize;
    if (is_near && names_a_cell(shown.cell)) {
      trace.push_back({.tick = tick, .position = shown, .lacks = kOnlyPositions});
    }
  }
  return trace;
}

Side track_side(Track::Source source, Trace trace, const Rules& rules) {
  return recorded_side(std::string(source_text(source)), std::move(trace), rules, std::string(kTrackSource));
}

}  // namespace

Position Scene::placed(const Position& recorded) const {
  if (!is_flat && !is_land_cell(recorded.cell)) {
    return recorded;
  }
  return adjust_to_outside({cell_id(landblock_of(recorded.cell), 1), recorded.origin + moved_by}).value_or(recorded);
}

Stretch Scenes::stretch_around(std::size_t track, std::size_t fix, double before, double after) const {
  const Fixes& fixes = file_.tracks[track].fixes;
  const std::vector<Leg>& legs = examined_.results[track].legs;
  const double time = fixes[fix].time;
  Stretch stretch{fix, fix};
  while (stretch.first > 0 && time - fixes[stretch.first].time < before && !is_break(legs[stretch.first - 1]) &&
         time - fixes[stretch.first - 1].time < kLongestScene / 2) {
    --stretch.first;
  }
  while (stretch.last < legs.size() && fixes[stretch.last].time - time < after && !is_break(legs[stretch.last])) {
    ++stretch.last;
  }
  return stretch;
}

void Scenes::set_ground(Scene& scene, std::span<const Position> path) {
  Scenario& scenario = scene.scenario;
  const Ground& ground = grounds_.around(path);
  if (ground.has(path.front())) {
    scenario.world = ground.description;
    scenario.place = ground.place;
    scenario.scenery_pitch = ground.scenery_pitch;
    return;
  }
  scene.is_flat = true;
  // A dungeon's coordinates may be off the map.
  const Position middle{0x7F7F0001};
  if (const Vec3 out = offset_between(middle, path.front());
      std::max(std::abs(out.x), std::abs(out.y)) > 120 * kLandblockSize) {
    scene.moved_by = {-std::round(out.x / kLandblockSize) * kLandblockSize,
                      -std::round(out.y / kLandblockSize) * kLandblockSize, 0};
  }
  std::vector<Position> shown;
  float floor = path.front().origin.z;
  for (const Position& position : path) {
    shown.push_back(scene.placed(position));
    floor = std::min(floor, position.origin.z);
  }
  scenario.start = shown.front();
  scenario.world = flat_world(landblocks_near(shown, 2 * kSeenReach), floor - 0.005F);
}

Scene Scenes::staged(std::size_t track, Stretch stretch, std::int64_t ticks) {
  const Track& subject = file_.tracks[track];
  Scene scene{.scenario = keyed_scenario(subject, stretch, ticks),
              .start = subject.fixes[stretch.first].time,
              .track = &subject,
              .stretch = stretch};
  scene.scenario.rules = grounds_.rules();
  std::vector<Position> path;
  for (std::size_t fix = stretch.first; fix <= stretch.last && tick_of(subject.fixes[fix].time, scene.start) <= ticks;
       ++fix) {
    path.push_back(subject.fixes[fix].position);
  }
  set_ground(scene, path);
  scene.bystanders = bystanders(file_, subject, path, scene.start, time_of(scene, ticks), kSeenReach);
  scene.bystanders.resize(std::min(scene.bystanders.size(), kMostBystanders));
  // A scenario under a frame clock can have no bodies.
  if (grounds_.game() != nullptr && grounds_.rules().fps == 0) {
    add_bodies(scene, *grounds_.game(), scene.is_flat ? build_world(scene.scenario) : grounds_.around(path).world);
  }
  return scene;
}

Scene Scenes::as_recorded(std::size_t track, Stretch stretch, double until) {
  const Track& subject = file_.tracks[track];
  Scene scene = staged(track, stretch, ticks_until(until, subject.fixes[stretch.first].time));
  const double last = subject.fixes[stretch.last].time;
  const Track* served = subject.as_served ? &file_.tracks[*subject.as_served] : nullptr;
  // Two tracks can be compared only on ticks that both have, so each gets a row at the other's fixes.
  std::set<std::int64_t> ticks = ticks_of_bodies(scene.scenario);
  ticks.insert({0, scene.scenario.total_ticks()});
  add_fix_ticks(ticks, scene, subject, last);
  if (served != nullptr) {
    add_fix_ticks(ticks, scene, *served, last);
    Trace trace = drawn_through(scene, *served, ticks, last);
    // The server lags, so just after a teleport it still has the player at the other end.
    std::erase_if(trace, [&](const TraceRow& row) {
      const Position own = scene.placed(position_at(subject, std::min(time_of(scene, row.tick), last)));
      return length(offset_between(own, row.position)) > kLongestLag;
    });
    if (!trace.empty()) {
      scene.b = track_side(served->source, std::move(trace), grounds_.rules());
    }
  }
  Trace own = drawn_through(scene, subject, ticks, last);
  add_body_rows(own, scene.scenario);
  scene.a = track_side(subject.source, std::move(own), grounds_.rules());
  return scene;
}

Scene Scenes::as_played(std::size_t track, Stretch stretch, std::int64_t ticks) {
  const Track& subject = file_.tracks[track];
  Scene scene = staged(track, stretch, ticks);
  scene.scenario.rules = rules_for_keys(grounds_.rules());
  scene.a = {scene.scenario.rules};
  const double last = subject.fixes[stretch.last].time;
  std::set<std::int64_t> fix_ticks;
  add_fix_ticks(fix_ticks, scene, subject, last);
  scene.b = track_side(subject.source, drawn_through(scene, subject, fix_ticks, last), scene.scenario.rules);
  return scene;
}

Scene Scenes::rewalked(const Finding& finding) {
  Scene scene;
  Fix from;
  if (finding.kind == Finding::Kind::apart) {
    from = file_.aparts[finding.track].body;
  } else {
    scene.track = &file_.tracks[finding.track];
    scene.stretch = {finding.leg, finding.leg + 1};
    from = scene.track->fixes[finding.leg];
    scene.bystanders = bystanders(file_, *scene.track, {&finding.place, 1}, from.time, finding.time, kSeenReach);
    scene.bystanders.resize(std::min(scene.bystanders.size(), kMostBystanders));
  }
  const Ground& ground = grounds_.along(from.position, finding.place);
  scene.scenario = rewalk_scenario(ground, grounds_.rules(), finding.start, finding.place);
  scene.scenario.name = "What blocks the way to the fix at " + seconds_text(finding.time) + "?";
  scene.start = from.time;
  scene.tick = scene.scenario.total_ticks();
  scene.a = {grounds_.rules()};
  // The re-walk has a pace of its own, so only the fix that it makes for is set against it.
  scene.b = track_side(scene.track == nullptr ? Track::Source::server : scene.track->source,
                       {{.tick = scene.tick, .position = finding.place, .lacks = kOnlyPositions}}, grounds_.rules());
  return scene;
}

Scene Scenes::of(const Finding& finding) {
  if (finding.kind == Finding::Kind::blocked || finding.kind == Finding::Kind::apart) {
    return rewalked(finding);
  }
  const Fixes& fixes = file_.tracks[finding.track].fixes;
  if (finding.kind == Finding::Kind::outruns) {
    Scene scene = as_played(finding.track, {finding.leg, finding.leg + 1},
                            key_check_ticks(fixes[finding.leg], fixes[finding.leg + 1]));
    scene.scenario.name = "Do the keys give the leg that ends at " + seconds_text(finding.time) + "?";
    scene.tick = tick_of(finding.time, scene.start);
    return scene;
  }
  Scene scene = as_recorded(finding.track, stretch_around(finding.track, finding.leg + 1, kLeadUp, 0), finding.time);
  scene.scenario.name = "What led to the correction at " + seconds_text(finding.time) + "?";
  scene.tick = std::clamp<std::int64_t>(tick_of(fixes[finding.leg].time, scene.start), 0, scene.scenario.total_ticks());
  return scene;
}

Scene Scenes::around(std::size_t track, double time) {
  const Fixes& fixes = file_.tracks[track].fixes;
  const std::size_t fix = fixes.index_at(time);
  const Stretch stretch = stretch_around(track, fix, kSeenAround, kSeenAround + time - fixes[fix].time);
  Scene scene = as_recorded(track, stretch, fixes[stretch.last].time);
  scene.scenario.name = "What was recorded from " + seconds_text(scene.start) + "?";
  scene.tick = std::clamp<std::int64_t>(tick_of(time, scene.start), 0, scene.scenario.total_ticks());
  return scene;
}

Scene Scenes::played_from(std::size_t track, double time) {
  const Fixes& fixes = file_.tracks[track].fixes;
  const std::vector<Leg>& legs = examined_.results[track].legs;
  std::size_t fix = fixes.index_at(time + 0.5 / kTicksASecond);
  // A scenario starts at rest, so it goes back to before a flight, and to before the charge of a jump.
  while (fix > 0 && (fixes[fix].airborne || fixes[fix].occasion == Occasion::jump) && legs[fix - 1] <= Leg::driven) {
    --fix;
  }
  Stretch stretch{fix, fix};
  const double end = std::clamp(time, fixes[fix].time, fixes[fix].time + kPlayedOn) + kPlayedOn;
  while (stretch.last < legs.size() && fixes[stretch.last].time < end && legs[stretch.last] <= Leg::driven) {
    ++stretch.last;
  }
  Scene scene = as_played(track, stretch, ticks_until(end, fixes[fix].time));
  scene.scenario.name = "Where do the keys lead from " + seconds_text(scene.start) + "?";
  return scene;
}

Link link_to(const Scene& scene) {
  Link link = make_link(scene.scenario, run_sides(scene.scenario, scene.a, scene.b));
  link.tick = scene.tick;
  return link;
}

}  // namespace footfall::tracks
