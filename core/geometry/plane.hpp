#pragma once

#include <span>

#include "vec3.hpp"

namespace footfall {

struct Plane {
  Vec3 normal;
  float d = 0;

  bool operator==(const Plane&) const = default;
};

/// Signed distance: positive on the side that the normal points to.
constexpr float distance(const Plane& plane, Vec3 point) { return dot(plane.normal, point) + plane.d; }

/// The plane of a polygon that winds counter-clockwise from its front. Retail: CPolygon::make_plane, 0x005383d0.
/// There is no guard: a polygon of no area gets NaN.
inline Plane make_plane(std::span<const Vec3> vertices) {
  Vec3 area;
  for (std::size_t i = 1; i + 1 < vertices.size(); ++i) {
    area = area + cross(vertices[i] - vertices[0], vertices[i + 1] - vertices[0]);
  }
  const Vec3 normal = area / length(area);
  float total = 0;
  for (const Vec3& vertex : vertices) {
    total += dot(normal, vertex);
  }
  return {normal, -(total / static_cast<float>(vertices.size()))};
}

}  // namespace footfall
