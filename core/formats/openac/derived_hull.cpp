#include "derived_hull.hpp"

#include <algorithm>
#include <cmath>

#include "box.hpp"
#include "imported_world.hpp"
#include "input_error.hpp"

namespace footfall {
namespace {

constexpr float kFlatness = 0.001F;

std::vector<Vec3> all_corners(const CellDump& cell) {
  std::vector<Vec3> corners;
  for (const auto* polygons : {&cell.drawn, &cell.collision}) {
    for (const Outline& polygon : *polygons) {
      corners.insert(corners.end(), polygon.begin(), polygon.end());
    }
  }
  return corners;
}

/// A plane with a corner behind it is furniture or an alcove.
bool is_boundary(const Plane& plane, const std::vector<Vec3>& corners) {
  return std::all_of(corners.begin(), corners.end(),
                     [&](Vec3 corner) { return distance(plane, corner) >= -kFlatness; });
}

bool coincide(const Plane& a, const Plane& b, const std::vector<Vec3>& corners) {
  return std::all_of(corners.begin(), corners.end(),
                     [&](Vec3 corner) { return std::abs(distance(a, corner) - distance(b, corner)) <= kFlatness; });
}

/// If a hull is open, some line where two of its planes meet runs out of it for ever.
bool is_closed(const std::vector<Plane>& planes) {
  const auto leads_out = [&](Vec3 way) {
    return std::all_of(planes.begin(), planes.end(),
                       [&](const Plane& plane) { return dot(plane.normal, way) > -kEpsilon; });
  };
  bool has_edge = false;
  for (const Plane& a : planes) {
    for (const Plane& b : planes) {
      const std::optional<Vec3> edge = unit(cross(a.normal, b.normal));
      if (edge && leads_out(*edge)) {
        return false;
      }
      has_edge = has_edge || edge.has_value();
    }
  }
  return has_edge;
}

std::array<Plane, 6> box_faces(const std::vector<Vec3>& corners) {
  Box box{corners[0], corners[0]};
  for (const Vec3 corner : corners) {
    box.grow(corner);
  }
  return {{{{1, 0, 0}, -box.low.x},
           {{-1, 0, 0}, box.high.x},
           {{0, 1, 0}, -box.low.y},
           {{0, -1, 0}, box.high.y},
           {{0, 0, 1}, -box.low.z},
           {{0, 0, -1}, box.high.z}}};
}

/// A portal's own polygon is among the drawn ones, perhaps facing out.
bool is_portal(const CellDump& cell, const Outline& polygon) {
  return std::any_of(cell.portals.begin(), cell.portals.end(), [&](const PortalDescription& portal) {
    return portal.vertices.size() == polygon.size() && polygon[0] == portal.vertices[0] &&
           std::equal(polygon.begin() + 1, polygon.end(), portal.vertices.rbegin());
  });
}

}  // namespace

DerivedHull derive_hull(const CellDump& cell, const std::string& file) {
  const std::vector<Vec3> corners = all_corners(cell);
  if (corners.empty()) {
    throw InputError(file, "PortalPolygons", "the cell has no polygons, so its volume is unknown");
  }
  DerivedHull hull;
  const auto offer = [&](const Plane& plane) {
    const auto is_same = [&](const Plane& kept) { return coincide(kept, plane, corners); };
    if (!is_boundary(plane, corners)) {
      return false;
    }
    if (std::none_of(hull.planes.begin(), hull.planes.end(), is_same)) {
      hull.planes.push_back(plane);
    }
    if (hull.planes.size() > kMostHullPlanes) {
      throw InputError(file, "PortalPolygons", "the hull has more than " + std::to_string(kMostHullPlanes) + " faces");
    }
    return true;
  };
  for (const PortalDescription& portal : cell.portals) {
    if (has_area(portal.vertices) && !offer(make_plane(portal.vertices))) {
      ++hull.inner_portals;
    }
  }
  for (const Outline& polygon : cell.drawn) {
    if (has_area(polygon) && !is_portal(cell, polygon)) {
      offer(make_plane(polygon));
    }
  }
  hull.boxed = !is_closed(hull.planes);
  if (hull.boxed) {
    for (const Plane& face : box_faces(corners)) {
      offer(face);
    }
  }
  return hull;
}

}  // namespace footfall
