#pragma once

#include <algorithm>
#include <array>

#include "vec3.hpp"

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

}  // namespace footfall
