#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "sphere.hpp"

namespace footfall {

constexpr Vec3 least_of(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
constexpr Vec3 most_of(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }

/// Aligned with the axes.
struct Box {
  Vec3 low;
  Vec3 high;

  /// Retail: BBox::AdjustBBox.
  constexpr void grow(Vec3 point) {
    low = least_of(low, point);
    high = most_of(high, point);
  }

  constexpr void grow(const Box& other) {
    low = least_of(low, other.low);
    high = most_of(high, other.high);
  }

  [[nodiscard]] constexpr Box padded(float margin) const {
    return {low - Vec3{margin, margin, margin}, high + Vec3{margin, margin, margin}};
  }

  /// From the top down, since a mover is most often above what it misses.
  [[nodiscard]] constexpr bool holds(Vec3 point) const {
    return point.z <= high.z && point.z >= low.z && point.y <= high.y && point.y >= low.y && point.x <= high.x &&
           point.x >= low.x;
  }

  /// `low` and `high` come first.
  [[nodiscard]] constexpr std::array<Vec3, 8> corners() const {
    return {{low,
             high,
             {low.x, low.y, high.z},
             {low.x, high.y, low.z},
             {high.x, low.y, low.z},
             {high.x, high.y, low.z},
             {high.x, low.y, high.z},
             {low.x, high.y, high.z}}};
  }
};

inline constexpr float kInfinity = std::numeric_limits<float>::infinity();
inline constexpr Box kEverywhere = Box{}.padded(kInfinity);
/// What to grow a box from.
inline constexpr Box kNowhere = Box{}.padded(-kInfinity);

constexpr Box box_of(const Sphere& sphere) { return Box{sphere.center, sphere.center}.padded(sphere.radius); }

/// No coordinate in the box is larger in size than this.
inline float largest_coordinate(const Box& box) {
  const Vec3 far = most_of(-box.low, box.high);
  return std::max({far.x, far.y, far.z});
}

}  // namespace footfall
