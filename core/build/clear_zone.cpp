#include "clear_zone.hpp"

namespace footfall {
namespace {

/// This covers the 10 mm by which a hull is generous, and the rounding of a plane at any coordinate that a world has.
constexpr float kZoneSlack = 0.06F;
/// A file may give a hull's normals at any length, and rounding grows with it.
constexpr float kLongestNormal = 1.5F;

/// The plane that gives a point of the landblock the distance that `inner` gives it in `frame`.
Plane in_landblock(const Plane& inner, const Frame& frame) {
  const auto along = [&](Vec3 axis) { return dot(inner.normal, frame.rotate_in(axis)); };
  const Vec3 normal{along({1, 0, 0}), along({0, 1, 0}), along(kUp)};
  return {normal, inner.d - dot(normal, frame.origin())};
}

/// A sphere that is behind any one plane of a hull does not touch it. The plane across the doorway leaves most room.
Plane plane_facing(const InteriorCell& neighbour, Vec3 into_room) {
  const Vec3 local = neighbour.frame.rotate_in(into_room);
  const Plane& across =
      *std::min_element(neighbour.hull.begin(), neighbour.hull.end(),
                        [&](const Plane& a, const Plane& b) { return dot(a.normal, local) < dot(b.normal, local); });
  return in_landblock({-across.normal, -across.d}, neighbour.frame);
}

}  // namespace

std::optional<PackedHull> find_clear_zone(const InteriorCell& room) {
  std::vector<Plane> planes;
  for (const Portal& portal : room.portals) {
    Plane plane = in_landblock(portal.plane, room.frame);
    if (portal.neighbour != nullptr) {
      if (portal.neighbour->hull.empty()) {
        return std::nullopt;
      }
      plane = plane_facing(*portal.neighbour, plane.normal);
    }
    if (!(length(plane.normal) < kLongestNormal)) {
      return std::nullopt;
    }
    planes.push_back({plane.normal, plane.d - kZoneSlack});
  }
  return PackedHull(planes);
}

}  // namespace footfall
