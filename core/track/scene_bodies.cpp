#include "track/scene_bodies.hpp"

#include <algorithm>
#include <utility>

#include "spawns/spawn_bodies.hpp"

namespace footfall::tracks {
namespace {

Spawn spawn_at(const Scene& scene, const Track& track, const Thing::Phase& phase) {
  const Thing& thing = *track.thing;
  Spawn spawn{.name = title_of(track),
              .position = scene.placed(track.fixes[track.fixes.index_at(std::max(phase.time, scene.start))].position),
              .rotation = thing.rotation,
              .setup = thing.setup,
              .scale = thing.scale,
              .state = phase.state};
  if (thing.kind == Thing::Kind::creature || thing.kind == Thing::Kind::player) {
    spawn.kind = thing.kind == Thing::Kind::player ? Spawn::Kind::player : Spawn::Kind::creature;
  }
  // A door is made shut, since an open one that also ignores collisions would get no body to shut later.
  spawn.state &= thing.kind == Thing::Kind::door ? ~Spawn::kEthereal : ~0U;
  return spawn;
}

/// Those of one body, from the phase in which it enters.
void add_events(Scene& scene, const Track& track, const BodyDescription& body, std::span<const Thing::Phase> phases,
                BodyMaker& maker) {
  std::vector<BodyEvent>& events = scene.scenario.events;
  const auto tick_at = [&](double time) { return std::max(tick_of(time, scene.start), body.enters + 1); };
  std::int64_t last = scene.scenario.total_ticks();
  for (std::size_t i = 1; i < phases.size() && tick_at(phases[i].time) <= last; ++i) {
    const bool is_ethereal = (phases[i].state & Thing::kEthereal) != 0;
    if (phases[i].gone) {
      last = tick_at(phases[i].time) - 1;
      events.push_back({last + 1, body.name, BodyAction::remove});
    } else if (is_ethereal != ((phases[i - 1].state & Thing::kEthereal) != 0)) {
      events.push_back(
          {tick_at(phases[i].time), body.name, is_ethereal ? BodyAction::turn_ethereal : BodyAction::turn_solid});
    }
  }
  for (std::size_t fix = track.fixes.index_at(std::max(phases[0].time, scene.start)) + 1;
       is_walker(body.kind()) && fix < track.fixes.size() && tick_at(track.fixes[fix].time) <= last; ++fix) {
    if (const Position to = scene.placed(track.fixes[fix].position); maker.has_cell_for(body, to)) {
      events.push_back({tick_at(track.fixes[fix].time), body.name, BodyAction::teleport, to});
    }
  }
}

/// Nothing while it is not in the world.
std::optional<BodyRow> body_row_at(const Scenario& scenario, const BodyDescription& body, std::int64_t tick) {
  Position position = body.start;
  AddedKeys keys;
  keys.dealings.ethereal = body.mover.nature.ethereal;
  for (const BodyEvent& event : scenario.events) {
    if (event.tick > tick || event.body != body.name) {
      continue;
    }
    if (event.action == BodyAction::remove) {
      return std::nullopt;
    }
    if (event.action == BodyAction::teleport) {
      position = event.to;
    } else {
      keys.dealings.ethereal = event.action == BodyAction::turn_ethereal;
    }
  }
  const TraceRow row{
      .tick = tick, .position = position, .lacks = kOnlyPositions, .added = RowAdditions(std::move(keys))};
  return tick < body.enters ? std::nullopt : std::optional(BodyRow{body.name, row});
}

}  // namespace

void add_bodies(Scene& scene, GameData& game, std::shared_ptr<const World> world) {
  Scenario& scenario = scene.scenario;
  BodyMaker maker(&game, std::move(world), scenario.rules);
  for (Bystander& one : scene.bystanders) {
    if (!one.track->thing) {
      continue;
    }
    // The phase that holds at the start, or else the first in which it is there.
    const std::vector<Thing::Phase>& phases = one.track->thing->phases;
    auto first = std::ranges::upper_bound(phases, scene.start, {}, &Thing::Phase::time);
    first = std::find_if(first == phases.begin() ? first : first - 1, phases.end(),
                         [](const auto& phase) { return !phase.gone; });
    if (first == phases.end()) {
      continue;
    }
    for (BodyDescription& body : maker.make(spawn_at(scene, *one.track, *first)).bodies) {
      if (scenario.body_index(body.name) == kNoBody && scenario.bodies.size() < limits::kBodies) {
        body.mover.nature.ethereal = (first->state & Thing::kEthereal) != 0;
        body.enters = std::max<std::int64_t>(tick_of(first->time, scene.start), 0);
        add_events(scene, *one.track, body, {&*first, static_cast<std::size_t>(phases.end() - first)}, maker);
        scenario.bodies.push_back(std::move(body));
        one.has_body = true;
      }
    }
  }
  std::ranges::stable_sort(scenario.events, {}, &BodyEvent::tick);
}

std::set<std::int64_t> ticks_of_bodies(const Scenario& scenario) {
  std::set<std::int64_t> ticks;
  for (const BodyDescription& body : scenario.bodies) {
    ticks.insert(std::min(body.enters, scenario.total_ticks()));
  }
  for (const BodyEvent& event : scenario.events) {
    ticks.insert(event.tick);
  }
  return ticks;
}

void add_body_rows(Trace& trace, const Scenario& scenario) {
  for (TraceRow& row : trace) {
    std::vector<BodyRow> bodies;
    for (const BodyDescription& body : scenario.bodies) {
      if (std::optional<BodyRow> seen = body_row_at(scenario, body, row.tick)) {
        bodies.push_back(std::move(*seen));
      }
    }
    if (!scenario.bodies.empty()) {
      row.added = RowAdditions({.bodies = std::move(bodies)});
    }
  }
}

}  // namespace footfall::tracks
