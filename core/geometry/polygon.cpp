#include "polygon.hpp"

#include <algorithm>
#include <bit>

namespace footfall {
namespace {

using Edge = Polygon::Edge;

/// Negative outside the edge.
float depth_inside(const Edge& edge, Vec3 point) { return dot(point - edge.start, edge.inward); }

/// The edges are taken in order, and the first that refuses or accepts decides. One that does both refuses.
bool first_accepts(unsigned refusing, unsigned accepting) {
  return std::countr_zero(accepting) < std::countr_zero(refusing);
}

Vec3 dropped_onto(const Plane& plane, Vec3 center, Vec3 up, float tilt) {
  return center - up * (distance(plane, center) / tilt);
}

}  // namespace

Polygon::Polygon(std::span<const Vec3> vertices, Arithmetic arithmetic) : plane(make_plane(vertices, arithmetic)) {
  edges.reserve(vertices.size());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const Vec3 start = vertices[(i + vertices.size() - 1) % vertices.size()];
    const Vec3 along = vertices[i] - start;
    const Vec3 inward = cross(plane.normal, along);
    edges.push_back({start, along, inward, squared(along), squared(inward)});
  }
  edge_quads.resize((edges.size() + 3) / 4);
  for (std::size_t i = 0; i < 4 * edge_quads.size(); ++i) {
    const Edge& edge = edges[std::min(i, edges.size() - 1)];
    EdgeQuad& quad = edge_quads[i / 4];
    quad.start.set(i % 4, edge.start);
    quad.inward.set(i % 4, edge.inward);
    quad.along.set(i % 4, edge.along);
    quad.inward_squared[i % 4] = edge.inward_squared;
    quad.along_squared[i % 4] = edge.along_squared;
  }
}

bool hits_sphere(const Polygon& polygon, const Sphere& sphere) {
  if (!reaches_plane(polygon, sphere)) {
    return false;
  }
  const float height = distance(polygon.plane, sphere.center);
  const float radius = sphere.radius - kEpsilon;
  const Vec3 point = sphere.center - polygon.plane.normal * height;
  const float reach_squared = radius * radius - height * height;
  bool inside = true;
  for (const EdgeQuad& quad : polygon.edge_quads) {
    const EdgeFindings edge = quad.find(point, reach_squared);
    const unsigned refusing = edge.outside & edge.far;
    const unsigned accepting = (edge.outside & edge.abreast) | edge.near_corner;
    if ((refusing | accepting) != 0) {
      return first_accepts(refusing, accepting);
    }
    inside = inside && edge.inside == EdgeQuad::kAll;
  }
  return inside;
}

bool is_over(const Polygon& polygon, Vec3 center, float reach_squared, Vec3 up, Corners corners) {
  const float tilt = dot(polygon.plane.normal, up);
  if (tilt < kEpsilon) {
    return false;
  }
  const Vec3 point = dropped_onto(polygon.plane, center, up, tilt);
  bool inside = true;
  for (const EdgeQuad& quad : polygon.edge_quads) {
    const EdgeFindings edge = quad.find(point, reach_squared);
    // ACE gives up past the end of an edge, so its answer depends on which vertex is listed first.
    const unsigned refusing = edge.outside & (corners == Corners::cut ? edge.far | ~edge.abreast : edge.far);
    const unsigned accepting = (edge.outside & edge.abreast) | edge.near_corner;
    if ((refusing | accepting) != 0) {
      return first_accepts(refusing, accepting);
    }
    inside = inside && edge.outside == 0;
  }
  return inside;
}

std::optional<Vec3> find_crossed_edge(const Polygon& polygon, Vec3 center, Vec3 up) {
  const float tilt = dot(polygon.plane.normal, up);
  if (std::abs(tilt) < kEpsilon) {
    return std::nullopt;
  }
  const Vec3 point = dropped_onto(polygon.plane, center, up, tilt);
  const auto crossed = std::find_if(polygon.edges.begin(), polygon.edges.end(),
                                    [&](const Edge& edge) { return depth_inside(edge, point) < 0; });
  if (crossed == polygon.edges.end()) {
    return std::nullopt;
  }
  return crossed->inward * (1.0F / length(crossed->inward));
}

}  // namespace footfall
