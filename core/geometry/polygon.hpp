#pragma once

#include <optional>
#include <span>
#include <vector>

#include "edge_quad.hpp"
#include "plane.hpp"
#include "sphere.hpp"

namespace footfall {

/// A convex, one-sided collision polygon, with what its tests need worked out in advance.
struct Polygon {
  struct Edge {
    Vec3 start;
    Vec3 along;
    /// Lies in the plane and points into the polygon. Not of length 1.
    Vec3 inward;
    float along_squared = 0;
    float inward_squared = 0;
  };

  explicit Polygon(std::span<const Vec3> vertices, Arithmetic arithmetic = Arithmetic::single);

  Plane plane;
  /// In test order: the first runs from the last vertex to the first.
  std::vector<Edge> edges;
  /// The same, four at a time. The last edge fills any lanes that are left.
  std::vector<EdgeQuad> edge_quads;
};

/// The first part of hits_sphere, which turns most spheres away.
inline bool reaches_plane(const Polygon& polygon, const Sphere& sphere) {
  return !(std::abs(distance(polygon.plane, sphere.center)) > sphere.radius - kEpsilon);
}

/// Whether the sphere touches the polygon, from either side. A resting sphere does not, since the radius is taken
/// less the tolerance. Retail: CPolygon::polygon_hits_sphere_slow_but_sure, 0x00538a10.
bool hits_sphere(const Polygon& polygon, const Sphere& sphere);

/// How far a corner holds up a sphere that overhangs it.
enum class Corners : bool { cut, round };

/// Whether `center`, dropped along `up`, lands on the polygon or within reach of it.
/// Retail: CPolygon::check_walkable, 0x00538e60, and check_small_walkable, 0x005390b0.
bool is_over(const Polygon& polygon, Vec3 center, float reach_squared, Vec3 up, Corners corners);

/// The inward unit normal of the first edge that `center`, dropped along `up`, is outside of.
/// Retail: CPolygon::find_crossed_edge, 0x00539300.
std::optional<Vec3> find_crossed_edge(const Polygon& polygon, Vec3 center, Vec3 up);

}  // namespace footfall
