#include "doorway.hpp"

#include <algorithm>
#include <limits>

namespace footfall {
namespace {

void add_rooms_holding(std::vector<CellId>& cells, const World& world, const Position& point) {
  if (const Landblock* block = world.landblock(landblock_of(point.cell))) {
    for (const InteriorCell& cell : block->interior) {
      if (cell.contains(point.origin)) {
        cells.push_back(cell.id);
      }
    }
  }
}

/// `facing` is 1 for a doorway into the portal's own cell, and -1 for one out of it.
Doorway doorway_of(const InteriorCell& cell, const Portal& portal, float facing, CellId frame) {
  Doorway doorway;
  for (const Vec3 vertex : portal.outline) {
    doorway.outline.push_back(cell.frame.to_outer(vertex) + block_offset(frame, cell.id));
  }
  const Vec3 normal = cell.frame.rotate_out(portal.plane.normal);
  const Vec3 origin = cell.frame.origin() + block_offset(frame, cell.id);
  doorway.plane = {normal * facing, (portal.plane.d - dot(normal, origin)) * facing};
  return doorway;
}

void add_doorways(std::vector<Doorway>& doorways, const InteriorCell* cell, CellId other, float facing, CellId frame) {
  if (cell == nullptr || (is_interior(other) && landblock_of(other) != landblock_of(cell->id))) {
    return;
  }
  const CellIndex target = is_interior(other) ? index_of(other) : kOutside;
  for (const Portal& portal : cell->portals) {
    if (portal.to == target) {
      doorways.push_back(doorway_of(*cell, portal, facing, frame));
    }
  }
}

float squared_distance_to_middle(const Doorway& doorway, Vec3 point) {
  Vec3 total;
  for (const Vec3 vertex : doorway.outline) {
    total = total + (vertex - point);
  }
  return squared(total / static_cast<float>(doorway.outline.size()));
}

}  // namespace

std::vector<CellId> cells_holding(const World& world, const Position& point) {
  std::vector<CellId> cells;
  add_rooms_holding(cells, world, point);
  const std::optional<Position> outdoors = adjust_to_outside({cell_id(landblock_of(point.cell), 1), point.origin});
  if (!outdoors) {
    return cells;
  }
  if (landblock_of(outdoors->cell) != landblock_of(point.cell)) {
    add_rooms_holding(cells, world, *outdoors);
  }
  const Landblock* block = world.landblock(landblock_of(outdoors->cell));
  if (block != nullptr && block->has_terrain) {
    cells.push_back(outdoors->cell);
  }
  return cells;
}

float depth_in_hull(const InteriorCell& cell, Vec3 point) {
  const Vec3 local = cell.frame.to_inner(point);
  float depth = std::numeric_limits<float>::max();
  for (const Plane& plane : cell.hull) {
    depth = std::min(depth, distance(plane, local));
  }
  return depth;
}

std::optional<Doorway> find_doorway(const World& world, CellId from, CellId to, const Position& near) {
  std::vector<Doorway> doorways;
  add_doorways(doorways, world.interior_cell(from), to, -1, near.cell);
  add_doorways(doorways, world.interior_cell(to), from, 1, near.cell);
  const auto nearest = std::min_element(doorways.begin(), doorways.end(), [&](const Doorway& a, const Doorway& b) {
    return squared_distance_to_middle(a, near.origin) < squared_distance_to_middle(b, near.origin);
  });
  return nearest == doorways.end() ? std::nullopt : std::optional(*nearest);
}

std::optional<float> distance_past_portal(const World& world, CellId from, CellId to, const Position& point) {
  const std::optional<Doorway> doorway = find_doorway(world, from, to, point);
  return doorway ? std::optional(distance(doorway->plane, point.origin)) : std::nullopt;
}

}  // namespace footfall
