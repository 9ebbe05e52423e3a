#pragma once

#include "vec3.hpp"

namespace footfall {

struct Sphere {
  Vec3 center;
  float radius = 0;

  bool operator==(const Sphere&) const = default;
};

/// Always upright, however its object is turned.
struct Cylinder {
  Vec3 base;
  float radius = 0;
  float height = 0;

  bool operator==(const Cylinder&) const = default;
};

/// The bounds test of a collision tree. Retail: CSphere::intersects, 0x005344a0.
constexpr bool meets(const Sphere& sphere, const Sphere& bounds) {
  return squared(sphere.center - bounds.center) < squared(bounds.radius + sphere.radius);
}

}  // namespace footfall
