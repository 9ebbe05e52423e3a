#pragma once

#include <vector>

#include "survey.hpp"

namespace footfall {

/// A line to walk at, in the frame of `cell`'s landblock. Its ends may be one point.
struct Target {
  CellId cell = 0;
  Vec3 from;
  Vec3 to;
  /// How far out from it a walk must start to be clear of it.
  float clearance = 0;
};

/// Portals, edges of polygons, round objects, creases of terrain, seams and open ground: a list for each sort that the
/// world has. A walk picks its sort first, so that one doorway is not lost among a thousand edges.
std::vector<std::vector<Target>> find_targets(const World& world, const std::vector<Solid>& solids);

}  // namespace footfall
