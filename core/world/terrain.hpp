#pragma once

#include <array>
#include <cstdint>

#include "description.hpp"

namespace footfall {

/// The ground of one land cell, in its landblock's frame.
class TerrainPatch {
 public:
  struct Triangle {
    Plane plane;
    std::array<Vec3, 3> vertices;
  };

  TerrainPatch() = default;
  /// Retail: CLandBlockStruct::ConstructPolygons, 0x00531d10, and CalcWater, 0x005327e0.
  TerrainPatch(const LandblockDescription& landblock, MapCell at);

  [[nodiscard]] const std::array<Triangle, 2>& triangles() const { return triangles_; }

  /// Which triangle is under or over `point`, or -1. Edges count as inside, so the first owns the diagonal.
  /// Retail: CLandCell::find_terrain_poly, 0x00532cf0.
  [[nodiscard]] int triangle_under(Vec3 point) const;

  [[nodiscard]] bool has_water() const { return wet_corners_ != 0; }

  /// How far below the plane a mover stands. Retail: CObjCell::get_water_depth, 0x0052b8a0.
  [[nodiscard]] float water_depth(Vec3 point) const;

 private:
  std::array<Triangle, 2> triangles_{};
  /// Bit `2·i + j` is the corner i cells east and j north of the south-west one.
  std::uint8_t wet_corners_ = 0;
};

/// Whether the cell's diagonal runs from south-west to north-east. It depends on the map coordinates alone.
constexpr bool splits_northeast(MapCell at) {
  const auto x = static_cast<std::uint32_t>(at.x);
  const auto y = static_cast<std::uint32_t>(at.y);
  return ((0x0CCAC033U * x * y - 0x421BE3BDU * x + 0x6C1AC587U * y - 0x519B8F25U) >> 31U) != 0;
}

}  // namespace footfall
