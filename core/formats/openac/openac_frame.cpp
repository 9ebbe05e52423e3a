#include "openac_frame.hpp"

#include <cmath>

namespace footfall {
namespace {

Vec3 shift_nearest_to(Vec3 anchor, Vec3 point) {
  return shift_into_landblock(point - anchor + Vec3{kLandblockSize / 2, kLandblockSize / 2, 0});
}

}  // namespace

Vec3 shift_into_landblock(Vec3 point) {
  return Vec3{std::floor(point.x / kLandblockSize), std::floor(point.y / kLandblockSize), 0} * kLandblockSize;
}

Vec3 shift_into_cell(CellId cell, Vec3 point, std::optional<Vec3> room_origin) {
  if (!is_land_cell(cell)) {
    return room_origin ? shift_nearest_to(*room_origin, point) : Vec3{};
  }
  // A point that is logged just over a seam stays with the cell that it was logged under.
  const MapCell at = map_cell_of(cell);
  const auto middle_of = [](int square) { return (static_cast<float>(square % kCellsPerSide) + 0.5F) * kLandCellSize; };
  const Vec3 middle{middle_of(at.x), middle_of(at.y), 0};
  const Vec3 shift = shift_nearest_to(middle, point);
  const Vec3 gap = point - shift - middle;
  return std::abs(gap.x) < kLandCellSize && std::abs(gap.y) < kLandCellSize ? shift : shift_into_landblock(point);
}

Vec3 shift_into_cell(CellId cell, Vec3 point, const World& world) {
  const InteriorCell* room = world.interior_cell(cell);
  return shift_into_cell(cell, point, room == nullptr ? std::nullopt : std::optional(room->frame.origin()));
}

}  // namespace footfall
