#pragma once

#include <vector>

#include "dump.hpp"

namespace footfall {

struct DerivedHull {
  /// Normals inward.
  std::vector<Plane> planes;
  /// Portals whose plane cuts through the cell, and so bounds nothing.
  std::size_t inner_portals = 0;
  /// The polygons left it open, so the faces of their bounding box were added.
  bool boxed = false;
};

inline constexpr std::size_t kMostHullPlanes = 128;

/// A dump has no cell tree. But a cell is convex and its drawn polygons close it, so their planes give the hull back.
/// Throws an InputError that names `file` if the cell has no polygon, or the hull is past the limit.
DerivedHull derive_hull(const CellDump& cell, const std::string& file);

}  // namespace footfall
