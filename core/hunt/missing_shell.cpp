#include "hunt/missing_shell.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "doorway.hpp"
#include "hunt/tick_path.hpp"

namespace footfall {
namespace {

bool is_at_way_in(const InteriorCell& room, const Position& center, float clearance) {
  const Vec3 local = room.frame.to_inner(seen_from(room.id, center));
  return std::any_of(room.portals.begin(), room.portals.end(), [&](const Portal& portal) {
    return portal.to == kOutside && std::abs(distance(portal.plane, local)) < clearance + kPlainly &&
           is_within_outline(portal.outline, portal.plane.normal, local);
  });
}

bool is_in_shell(const std::vector<const InteriorCell*>& rooms, const Position& center, float clearance) {
  const auto touches = [&](const InteriorCell* room) {
    return depth_in_hull(*room, seen_from(room->id, center)) > kPlainly - clearance;
  };
  const auto lets_in = [&](const InteriorCell* room) { return is_at_way_in(*room, center, clearance); };
  return !is_interior(center.cell) && std::any_of(rooms.begin(), rooms.end(), touches) &&
         std::none_of(rooms.begin(), rooms.end(), lets_in);
}

}  // namespace

std::set<CellId> rooms_without_shell(const World& world) {
  std::vector<const InteriorCell*> waiting;
  for (const Building& building : world.buildings()) {
    const Shape& shell = *building.shell->shape;
    if (shell.polygons.empty() && shell.cylinders.empty() && shell.spheres.empty()) {
      for (const BuildingPortal& portal : building.portals) {
        waiting.push_back(portal.cell);
      }
    }
  }
  std::set<CellId> rooms;
  while (!waiting.empty()) {
    const InteriorCell* room = waiting.back();
    waiting.pop_back();
    if (room != nullptr && rooms.insert(room->id).second) {
      for (const Portal& portal : room->portals) {
        waiting.push_back(portal.neighbour);
      }
    }
  }
  return rooms;
}

void end_at_missing_shell(Played& played, const Resolver& resolver, const std::set<CellId>& rooms,
                          std::span<const Solid* const> solids, const Walk& walk, float dt) {
  std::vector<const InteriorCell*> near;
  for (const Solid* solid : solids) {
    if (solid->instance->kind == InstanceKind::room && rooms.contains(solid->instance->home)) {
      near.push_back(resolver.world().interior_cell(solid->instance->home));
    }
  }
  if (near.empty()) {
    return;
  }
  const float radius = resolver.mover().foot().radius;
  Simulation simulation = played.replayer(resolver, walk, dt);
  for (std::size_t row = 1; row < played.trace.size(); ++row) {
    // In the air, the back of a wall or a ceiling can hold a mover up to a sub-step short of touching it.
    const float clearance = played.trace[row].walkable ? radius : 2 * radius;
    const auto in_shell = [&](const Position& center) { return is_in_shell(near, center, clearance); };
    const std::vector<Position> path = foot_path(simulation, walk, played, row);
    if (std::any_of(path.begin(), path.end(), in_shell)) {
      const std::size_t rows = in_shell(path.front()) ? row - 1 : row;
      played.trace.resize(rows);
      played.bodies.resize(rows);
    }
  }
}

}  // namespace footfall
