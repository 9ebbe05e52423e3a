#pragma once

#include "sweep_state.hpp"

namespace footfall {

/// One of the mover's spheres, at `position`, in a shape's own space. A tree is never transformed; the mover is.
/// It is worked out from the position and not from the trial's centres, which can differ by rounding.
/// Retail: SPHEREPATH::cache_localspace_sphere, 0x0050c9d0.
[[gnu::always_inline]] inline Sphere in_shape_space(const Instance& instance, const Position& position,
                                                    const Sphere& sphere) {
  const Vec3 center = instance.frame.to_inner(rebased(position.origin + sphere.center, position.cell, instance.home));
  if (instance.scale == 1) {
    return {center, sphere.radius};
  }
  const float shrink = 1.0F / instance.scale;
  return {center * shrink, sphere.radius * shrink};
}

/// The mover's foot (0) or head (1), as it stands and is turned at `spot`.
[[gnu::always_inline]] inline Sphere sphere_in_shape(const Instance& instance, const Path& path, const Spot& spot,
                                                     std::size_t sphere) {
  return in_shape_space(instance, spot.position, path.turned_sphere(spot, sphere));
}

/// A point of a shape's own frame, in the frame of `viewer`'s landblock. Retail: Position::localtoglobal.
inline Vec3 in_landblock(const Instance& instance, Vec3 point, CellId viewer) {
  return rebased(instance.frame.to_outer(point), instance.home, viewer);
}

/// A shape's plane in the frame of `viewer`'s landblock. The scale multiplies all of `d`, so on a scaled object the
/// plane does not pass through the surface. Retail: Plane::localtoglobal, 0x005aa0a0.
inline Plane contact_plane(const Instance& instance, const Plane& plane, CellId viewer, Arithmetic arithmetic) {
  const Vec3 normal = instance.frame.rotate_out(plane.normal, arithmetic);
  const Vec3 point = rebased(instance.frame.to_outer(plane.normal * -plane.d, arithmetic), instance.home, viewer);
  return {normal, at_width(arithmetic, [&]<class Real> { return store(-dot<Real>(normal, point)); }) * instance.scale};
}

inline Corners corners_rule(const Rules& rules) {
  return rules.corner_support == CornerSupport::round ? Corners::round : Corners::cut;
}

}  // namespace footfall
