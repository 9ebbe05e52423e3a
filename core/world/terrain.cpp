#include "terrain.hpp"

namespace footfall {
namespace {

/// Retail: CPolygon::point_in_poly2D, 0x00538060.
bool covers(const TerrainPatch::Triangle& triangle, Vec3 point) {
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 corner = triangle.vertices[i];
    const Vec3 edge = corner - triangle.vertices[(i + 1) % 3];
    if (((edge.y * corner.x - edge.x * corner.y) + edge.x * point.y) - edge.y * point.x > 0) {
      return false;
    }
  }
  return true;
}

}  // namespace

TerrainPatch::TerrainPatch(const LandblockDescription& landblock, MapCell at, ShortCuts short_cuts,
                           Arithmetic arithmetic)
    : northeast_(splits_northeast(at)) {
  std::array<Vec3, 4> corners;
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    const std::size_t ix = static_cast<std::size_t>(at.x % kCellsPerSide) + corner / 2;
    const std::size_t iy = static_cast<std::size_t>(at.y % kCellsPerSide) + corner % 2;
    corners[corner] = {kLandCellSize * static_cast<float>(ix), kLandCellSize * static_cast<float>(iy),
                       landblock.heights ? (*landblock.heights)[ix][iy] : 0.0F};
    if (landblock.heights && landblock.water[ix][iy]) {
      wet_corners_ |= 1U << corner;
    }
  }
  const auto [sw, nw, se, ne] = corners;
  west_ = sw.x;
  south_ = sw.y;
  // The order of the vertices fixes the rounding of the planes.
  triangles_[0].vertices = {sw, se, northeast_ ? ne : nw};
  triangles_[1].vertices = northeast_ ? std::array{sw, ne, nw} : std::array{ne, nw, se};
  for (Triangle& triangle : triangles_) {
    triangle.plane = make_plane(triangle.vertices, arithmetic);
  }
  if (short_cuts == ShortCuts::off) {
    return;
  }
  least_inset_ = kClearOfEdge;
  // The steeper the ground, the more height it takes to be a given distance from its plane.
  const float steepest = std::min(triangles_[0].plane.normal.z, triangles_[1].plane.normal.z);
  ceiling_ = std::max({sw.z, nw.z, se.z, ne.z}) + kClearOfGround / steepest;
}

int TerrainPatch::triangle_near_edge(Vec3 point) const {
  if (covers(triangles_[0], point)) {
    return 0;
  }
  return covers(triangles_[1], point) ? 1 : -1;
}

std::optional<TerrainPatch::Underfoot> TerrainPatch::ground_under(Vec3 point) const {
  const int triangle = triangle_under(point);
  if (triangle < 0) {
    return std::nullopt;
  }
  const Plane& plane = triangles_[static_cast<std::size_t>(triangle)].plane;
  return Underfoot{plane.normal, -distance(plane, point) / plane.normal.z};
}

float TerrainPatch::water_depth(Vec3 point) const {
  constexpr std::uint8_t kAllWet = 0xF;
  if (wet_corners_ == 0 || wet_corners_ == kAllWet) {
    return wet_corners_ == 0 ? 0.0F : 0.9F;
  }
  const auto far_half = [](float value) { return std::fmod(value, kLandCellSize) >= kLandCellSize / 2 ? 1U : 0U; };
  const unsigned nearest = 2 * far_half(point.x) + far_half(point.y);
  return ((wet_corners_ >> nearest) & 1U) != 0 ? 0.45F : 0.1F;
}

}  // namespace footfall
