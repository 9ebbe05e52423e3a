#pragma once

#include <span>

#include "registers.hpp"

namespace footfall {

struct Plane {
  Vec3 normal;
  float d = 0;

  bool operator==(const Plane&) const = default;
};

/// Signed distance: positive on the side that the normal points to.
constexpr float distance(const Plane& plane, Vec3 point) { return dot(plane.normal, point) + plane.d; }

/// The same for a point in the middle of a formula.
template <class Real>
constexpr Real distance(const Plane& plane, Loaded<Real> point) {
  return dot(load<Real>(plane.normal), point) + load<Real>(plane.d);
}

/// The plane of a polygon that winds counter-clockwise from its front. Retail: CPolygon::make_plane, 0x005383d0.
/// There is no guard: a polygon of no area gets NaN.
Plane make_plane(std::span<const Vec3> vertices, Arithmetic arithmetic);
inline Plane make_plane(std::span<const Vec3> vertices) { return make_plane(vertices, Arithmetic::single); }

}  // namespace footfall
