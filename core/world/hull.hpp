#pragma once

#include <span>
#include <vector>

#include "quads.hpp"

namespace footfall {

/// A convex volume's planes, normals inward, laid out to be tested four at a time.
class PackedHull {
 public:
  PackedHull() = default;
  explicit PackedHull(std::span<const Plane> planes) : quads_((planes.size() + 3) / 4) {
    for (std::size_t i = 0; i < planes.size(); ++i) {
      quads_[i / 4].set(i % 4, planes[i]);
    }
  }

  /// Retail: BSPNODE::point_inside_cell_bsp, 0x0053c1f0.
  [[nodiscard]] bool contains(Vec3 point) const {
    return no_plane([&](Lanes heights) { return heights < -kEpsilon; }, point);
  }

  /// The test goes plane by plane, so it is generous near edges. Retail: BSPNODE::sphere_intersects_cell_bsp,
  /// 0x0053c260.
  [[nodiscard]] bool touches(const Sphere& sphere) const {
    return no_plane([&](Lanes heights) { return heights <= -(sphere.radius + 0.01F); }, sphere.center);
  }

  /// Whether the whole sphere is inside.
  [[nodiscard]] bool encloses(const Sphere& sphere) const {
    return no_plane([&](Lanes heights) { return heights < sphere.radius; }, sphere.center);
  }

 private:
  template <class Rejects>
  [[nodiscard]] bool no_plane(Rejects rejects, Vec3 point) const {
    LaneMask rejected{};
    for (const PlaneQuad& quad : quads_) {
      rejected |= rejects(quad.distances(point));
    }
    return lane_bits(rejected) == 0;
  }

  std::vector<PlaneQuad> quads_;
};

}  // namespace footfall
