#include "placement_failure.hpp"

#include "text.hpp"

namespace footfall {
namespace {

std::string point_text(Vec3 point) {
  return '(' + number_text(point.x) + ", " + number_text(point.y) + ", " + number_text(point.z) + ')';
}

std::string surface_text(const Scenario& scenario, const World& world, const SurfaceTested& test) {
  if (test.body != kNoBody) {
    return "the body " + in_quotes(scenario.body(test.body).name);
  }
  if (test.instance < 0) {
    const bool sea = world.cell(test.cell)->as_land()->in_sea;
    return (sea ? "the open sea at cell " : "the terrain of cell ") + hex_text(test.cell);
  }
  const Instance& instance = world.instances()[static_cast<std::size_t>(test.instance)];
  const std::string name = in_quotes(instance.shape->name);
  if (instance.kind == InstanceKind::room) {
    return "the shape " + name + " of cell " + hex_text(instance.home);
  }
  return (instance.kind == InstanceKind::building ? "the building " : "the object ") + name + " at " +
         point_text(instance.frame.origin());
}

/// The last surface that objected in the first stage that failed.
std::string obstacle_text(const Scenario& scenario, const World& world, const EventLog& events) {
  const SurfaceTested* obstacle = nullptr;
  for (const Event& event : events) {
    if (const auto* test = std::get_if<SurfaceTested>(&event); test != nullptr && test->outcome != Outcome::ok) {
      obstacle = test;
    } else if (const auto* pick = std::get_if<CellPicked>(&event); pick != nullptr && pick->pick == 0) {
      return obstacle == nullptr ? "no cell holds it"
                                 : surface_text(scenario, world, *obstacle) + " pushes it out of every cell";
    } else if (const auto* left = std::get_if<StageLeft>(&event); left != nullptr && obstacle != nullptr) {
      if (!left->worked) {
        return surface_text(scenario, world, *obstacle) +
               " is in its way, and there is no room nearby in this landblock";
      }
    }
  }
  return obstacle == nullptr ? "its foot sphere's centre is in another landblock"
                             : surface_text(scenario, world, *obstacle) + " pushes it into another landblock";
}

}  // namespace

PlacementError unknown_start_cell(const Scenario& scenario, const World& world) {
  const CellId cell = scenario.start.cell;
  const bool has_block = world.landblock(landblock_of(cell)) != nullptr;
  return {scenario.source, "start.cell",
          "unknown cell " + hex_text(cell) + ": the world has no " +
              (has_block ? "such cell" : "landblock " + hex_text(landblock_of(cell), 4))};
}

PlacementError explain_placement_failure(const Scenario& scenario, Resolver& resolver) {
  const Position& start = scenario.start;
  const World& world = resolver.world();
  EventLog events;
  enter_world(resolver, start, scenario.start_orientation(), {}, &events);
  if (events.empty() && world.cell(start.cell) == nullptr) {
    return unknown_start_cell(scenario, world);
  }
  std::string reason = obstacle_text(scenario, world, events);
  if (events.empty()) {
    reason = is_interior(start.cell) ? "neither that cell nor any that it can see holds the foot sphere's centre"
                                     : "it is over no landblock of this world";
  }
  return {scenario.source, "start",
          "the mover cannot be placed at " + hex_text(start.cell) + ' ' + point_text(start.origin) + ": " + reason};
}

}  // namespace footfall
