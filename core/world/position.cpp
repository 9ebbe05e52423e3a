#include "position.hpp"

namespace footfall {

std::optional<Position> adjust_to_outside(const Position& position) {
  // Farther than this is off the map from anywhere, and would overflow an int.
  constexpr float kFar = 1e6F;
  const auto snapped = [](float value) { return std::abs(value) < kEpsilon ? 0.0F : value; };
  const float x = snapped(position.origin.x);
  const float y = snapped(position.origin.y);
  if (!(is_land_cell(position.cell) || is_interior(position.cell)) || !(std::abs(x) < kFar && std::abs(y) < kFar)) {
    return std::nullopt;
  }
  const MapCell at{block_x(position.cell) * kCellsPerSide + floor_to_int(x / kLandCellSize),
                   block_y(position.cell) * kCellsPerSide + floor_to_int(y / kLandCellSize)};
  if (!on_map(at)) {
    return std::nullopt;
  }
  return Position{land_cell_id(at), {wrapped(x, kLandblockSize), wrapped(y, kLandblockSize), position.origin.z}};
}

}  // namespace footfall
