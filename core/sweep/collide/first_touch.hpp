#pragma once

#include "collision_tree.hpp"

namespace footfall {

/// A polygon that a sphere touches: the first that it runs into, or else the last that it grazes.
struct Touch {
  const Polygon* polygon = nullptr;
  bool runs_into = false;
};

/// The first in the tree's order, not the nearest. `movement()` is asked for only if something is touched.
/// Retail: BSPNODE::sphere_intersects_poly, 0x0053ca30.
template <class Movement>
[[gnu::always_inline]] inline Touch first_touch_in(const CollisionTree& tree, const Sphere& sphere, Movement movement) {
  Touch touch;
  tree.any_touched(sphere, [&](const Polygon& polygon) {
    touch = {&polygon, !(dot(movement(), polygon.plane.normal) >= 0)};
    return touch.runs_into;
  });
  return touch;
}

}  // namespace footfall
