#pragma once

#include <optional>
#include <vector>

#include "position.hpp"
#include "world.hpp"

// Plain geometry about cells and the openings between them, to hold a pick up against. The physics uses none of it.

namespace footfall {

/// Every cell that contains the point: interior cells by rising id, then the land cell. Only the landblock of
/// `point.cell` is read, as the frame.
std::vector<CellId> cells_holding(const World& world, const Position& point);

/// How deep `point`, in the landblock's frame, is inside the cell's hull. Negative outside.
float depth_in_hull(const InteriorCell& cell, Vec3 point);

/// The opening between two cells, in the frame of the landblock that it was asked from.
struct Doorway {
  /// Positive on the side of the cell that is being entered.
  Plane plane;
  std::vector<Vec3> outline;
};

/// The portal that joins `from` to `to`, or of several the one nearest to `near`. Any land cell stands for the
/// outdoors. Nothing for two land cells, or for cells that no portal joins.
std::optional<Doorway> find_doorway(const World& world, CellId from, CellId to, const Position& near);

/// How far `point` is past that portal's plane on the way from `from` to `to`. Negative if it is still short of it.
std::optional<float> distance_past_portal(const World& world, CellId from, CellId to, const Position& point);

}  // namespace footfall
