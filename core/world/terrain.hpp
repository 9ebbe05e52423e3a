#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "box.hpp"
#include "description.hpp"

namespace footfall {

/// The ground of one land cell, in its landblock's frame.
class TerrainPatch {
 public:
  struct Triangle {
    Plane plane;
    std::array<Vec3, 3> vertices;
  };

  /// The terrain straight under or over a point.
  struct Underfoot {
    Vec3 normal;
    /// What to add to the point's Z to put it on the terrain.
    float rise = 0;
  };

  TerrainPatch() = default;
  /// Retail: CLandBlockStruct::ConstructPolygons, 0x00531d10, and CalcWater, 0x005327e0.
  TerrainPatch(const LandblockDescription& landblock, MapCell at, ShortCuts short_cuts = ShortCuts::on,
               Arithmetic arithmetic = Arithmetic::single);

  [[nodiscard]] const std::array<Triangle, 2>& triangles() const { return triangles_; }

  /// Which triangle is under or over `point`, or -1. Edges count as inside, so the first owns the diagonal.
  /// Retail: CLandCell::find_terrain_poly, 0x00532cf0.
  [[nodiscard]] int triangle_under(Vec3 point) const {
    const float east = point.x - west_;
    const float north = point.y - south_;
    const float past_diagonal = northeast_ ? north - east : (east + north) - kLandCellSize;
    if (encloses(point, point) && std::abs(past_diagonal) > kClearOfEdge) {
      return past_diagonal > 0 ? 1 : 0;
    }
    return triangle_near_edge(point);
  }

  /// Nothing for a point outside this cell.
  [[nodiscard]] std::optional<Underfoot> ground_under(Vec3 point) const;

  /// Whether a box, seen from above, is clear inside the cell.
  [[nodiscard]] bool encloses(Vec3 low, Vec3 high) const {
    return std::min(low.x - west_, low.y - south_) > least_inset_ &&
           std::max(high.x - west_, high.y - south_) < kLandCellSize - kClearOfEdge;
  }

  /// Whether a point at this height is clear above whichever triangle is under it.
  [[nodiscard]] bool is_far_below(float z) const { return z > ceiling_; }

  [[nodiscard]] bool has_water() const { return wet_corners_ != 0; }

  /// How far below the plane a mover stands. Retail: CObjCell::get_water_depth, 0x0052b8a0.
  [[nodiscard]] float water_depth(Vec3 point) const;

 private:
  /// Rounding moves an edge by about 0.1 mm, so this far from one the plain geometry gives the exact test's answer.
  static constexpr float kClearOfEdge = 0.01F;
  /// Rounding moves a plane by about 2 mm at the greatest height that there can be.
  static constexpr float kClearOfGround = 0.05F;

  [[nodiscard]] int triangle_near_edge(Vec3 point) const;

  float west_ = 0;
  float south_ = 0;
  /// Without short cuts these two stay infinite, so that nothing is ever clear of the edges or of the ground.
  float least_inset_ = kInfinity;
  float ceiling_ = kInfinity;
  bool northeast_ = false;
  /// Bit `2·i + j` is the corner i cells east and j north of the south-west one.
  std::uint8_t wet_corners_ = 0;
  std::array<Triangle, 2> triangles_{};
};

/// Whether the cell's diagonal runs from south-west to north-east. It depends on the map coordinates alone.
constexpr bool splits_northeast(MapCell at) {
  const auto x = static_cast<std::uint32_t>(at.x);
  const auto y = static_cast<std::uint32_t>(at.y);
  return ((0x0CCAC033U * x * y - 0x421BE3BDU * x + 0x6C1AC587U * y - 0x519B8F25U) >> 31U) != 0;
}

}  // namespace footfall
