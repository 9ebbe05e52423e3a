#include "dump_ground.hpp"

#include <algorithm>

#include "human_size.hpp"
#include "input_limits.hpp"
#include "mover.hpp"

namespace footfall {
namespace {

/// A cell that reaches less far than this behind its way out is only the thickness of a wall.
constexpr float kDeepestRecess = 1;

/// The lowest and highest of some points of a cell.
Range heights_of(const CellDescription& cell, const Outline& points) {
  const Frame frame(cell.position, cell.rotation);
  Range heights{limits::kCoordinate.most, limits::kCoordinate.least};
  for (const Vec3 point : points) {
    const float height = frame.to_outer(point).z;
    heights = {std::min(heights.least, height), std::max(heights.most, height)};
  }
  return heights;
}

/// A window or a door often has a cell of its own, whose floor is the sill. The room is then the cell behind that.
float floor_behind(const WorldDescription& world, const LandblockDescription& landblock, const CellDescription& cell,
                   const Outline& way_out) {
  const Outline& corners = world.shapes.at(cell.shape).vertices;
  const float own = std::min(heights_of(cell, corners).least, heights_of(cell, way_out).least);
  const Plane plane = make_plane(way_out);
  if (std::any_of(corners.begin(), corners.end(), [&](Vec3 at) { return distance(plane, at) > kDeepestRecess; })) {
    return own;
  }
  std::optional<float> highest;
  for (const CellDescription& other : landblock.cells) {
    const auto leads_there = [&](const PortalDescription& portal) { return portal.to == other.index; };
    if (std::any_of(cell.portals.begin(), cell.portals.end(), leads_there)) {
      const float floor = heights_of(other, world.shapes.at(other.shape).vertices).least;
      highest = std::max(highest.value_or(floor), floor);
    }
  }
  return std::min(own, highest.value_or(own));
}

}  // namespace

std::optional<DerivedGround> derive_ground(const WorldDescription& world, const LandblockDescription& landblock) {
  std::optional<DerivedGround> best;
  for (const CellDescription& cell : landblock.cells) {
    for (const PortalDescription& portal : cell.portals) {
      if (portal.to != kOutside) {
        continue;
      }
      const auto [sill, top] = heights_of(cell, portal.vertices);
      const float floor = floor_behind(world, landblock, cell, portal.vertices);
      const bool is_door = top - sill >= kHeadroom && sill - floor <= Mover{}.step_up;
      const DerivedGround ground{is_door ? sill : floor, is_door};
      if (!best || (is_door == best->at_door ? ground.height < best->height : is_door)) {
        best = ground;
      }
    }
  }
  return best;
}

}  // namespace footfall
