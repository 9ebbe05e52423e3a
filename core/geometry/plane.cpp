#include "plane.hpp"

#include <cmath>

namespace footfall {
namespace {

/// Twice the polygon's area, along its normal.
template <class Real>
Loaded<Real> area_of(std::span<const Vec3> vertices) {
  Loaded<Real> area{};
  for (std::size_t i = 1; i + 1 < vertices.size(); ++i) {
    const Loaded<Real> a = load<Real>(vertices[i]) - load<Real>(vertices[0]);
    const Loaded<Real> b = load<Real>(vertices[i + 1]) - load<Real>(vertices[0]);
    const Loaded<Real> part = cross(Loaded<Real>{rounded(a.x), rounded(a.y), a.z}, b);
    area = {area.x + rounded(part.x), area.y + rounded(part.y), rounded(area.z + part.z)};
  }
  return area;
}

/// This is the one step in which the widths differ by more than rounding: ACE divides by the length, and the client
/// multiplies by its reciprocal.
Vec3 normal_of(Loaded<float> area) { return store(area) / length(store(area)); }

Vec3 normal_of(Loaded<double> area) {
  const double shrink = 1 / std::sqrt(dot(area, area));
  return store(Loaded<double>{area.x * shrink, area.y * rounded(shrink), area.z * rounded(shrink)});
}

}  // namespace

Plane make_plane(std::span<const Vec3> vertices, Arithmetic arithmetic) {
  return at_width(arithmetic, [&]<class Real> {
    const Vec3 normal = normal_of(area_of<Real>(vertices));
    Real total = 0;
    for (const Vec3& vertex : vertices) {
      total += dot<Real>(normal, vertex);
    }
    return Plane{normal, store(-(total / static_cast<Real>(vertices.size())))};
  });
}

}  // namespace footfall
