#include "polygon.hpp"

#include <algorithm>

namespace footfall {
namespace {

using Edge = Polygon::Edge;

/// Negative outside the edge.
float depth_inside(const Edge& edge, Vec3 point) { return dot(point - edge.start, edge.inward); }

bool out_of_reach(const Edge& edge, float depth, float reach_squared) {
  return edge.inward_squared * reach_squared < depth * depth;
}

bool abreast(const Edge& edge, Vec3 point) {
  const float progress = dot(point - edge.start, edge.along);
  return progress >= 0 && progress <= edge.along_squared;
}

bool near_corner(const Edge& edge, Vec3 point, float reach_squared) {
  return squared(point - edge.start) <= reach_squared;
}

Vec3 dropped_onto(const Plane& plane, Vec3 center, Vec3 up, float tilt) {
  return center - up * (distance(plane, center) / tilt);
}

}  // namespace

Polygon::Polygon(std::span<const Vec3> vertices) : plane(make_plane(vertices)) {
  edges.reserve(vertices.size());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const Vec3 start = vertices[(i + vertices.size() - 1) % vertices.size()];
    const Vec3 along = vertices[i] - start;
    const Vec3 inward = cross(plane.normal, along);
    edges.push_back({start, along, inward, squared(along), squared(inward)});
  }
}

bool hits_sphere(const Polygon& polygon, const Sphere& sphere) {
  const float height = distance(polygon.plane, sphere.center);
  const float radius = sphere.radius - kEpsilon;
  if (std::abs(height) > radius) {
    return false;
  }
  const Vec3 point = sphere.center - polygon.plane.normal * height;
  const float reach_squared = radius * radius - height * height;
  bool inside = true;
  for (const Edge& edge : polygon.edges) {
    const float depth = depth_inside(edge, point);
    if (depth < 0) {
      if (out_of_reach(edge, depth, reach_squared)) {
        return false;
      }
      if (abreast(edge, point)) {
        return true;
      }
    }
    if (near_corner(edge, point, reach_squared)) {
      return true;
    }
    inside = inside && depth >= 0;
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
  for (const Edge& edge : polygon.edges) {
    const float depth = depth_inside(edge, point);
    if (depth < 0) {
      if (out_of_reach(edge, depth, reach_squared)) {
        return false;
      }
      if (abreast(edge, point)) {
        return true;
      }
      if (corners == Corners::cut) {
        return false;  // ACE gives up here, so the answer depends on which vertex is listed first.
      }
      inside = false;
    }
    if (near_corner(edge, point, reach_squared)) {
      return true;
    }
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
