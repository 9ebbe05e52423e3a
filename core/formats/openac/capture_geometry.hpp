#pragma once

#include <vector>

#include "capture.hpp"
#include "imported_world.hpp"

// A capture names the polygon that the mover stood on, which can restore ground that dumps lack.

namespace footfall {

/// A face of an object that the world lacks.
struct RecoveredFace {
  /// The first record that stood on it.
  std::size_t line = 0;
  CellId cell = 0;
  /// In the frame of `cell`'s landblock.
  std::vector<Vec3> outline;
};

struct RecoveredHeight {
  LandblockId landblock = 0;
  std::size_t column = 0;
  std::size_t row = 0;
  float height = 0;
};

/// Only what differs from the world.
struct RecoveredGeometry {
  std::vector<RecoveredFace> faces;
  std::vector<RecoveredHeight> heights;
};

/// Each new polygon is held against every polygon of its landblock.
inline constexpr std::size_t kMostRecoveredPolygons = 2'000;

RecoveredGeometry recover_geometry(const Capture& capture, const World& world);

/// Each face becomes a one-polygon object, at its centroid, whose shape is named "recovered N".
void add_recovered(ImportedWorld& imported, const RecoveredGeometry& recovered);

}  // namespace footfall
