#pragma once

#include <optional>

#include "position.hpp"
#include "world.hpp"

namespace footfall {

/// A point on the terrain.
struct GroundPoint {
  Vec3 point;
  Vec3 normal;
};

/// Where the terrain is, straight under or over a point, in the frame of the landblock that holds that point.
/// Nothing if the world has no terrain there.
inline std::optional<GroundPoint> ground_under(const World& world, const Position& point) {
  const std::optional<Position> outside = adjust_to_outside(point);
  const Landblock* block = outside ? world.landblock(landblock_of(outside->cell)) : nullptr;
  if (!outside || block == nullptr || !block->has_terrain) {
    return std::nullopt;
  }
  const auto under = world.land_cell(map_cell_of(outside->cell))->terrain.ground_under(outside->origin);
  return under ? std::optional(GroundPoint{outside->origin + kUp * under->rise, under->normal}) : std::nullopt;
}

}  // namespace footfall
