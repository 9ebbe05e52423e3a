#pragma once

#include <array>

#include "box.hpp"
#include "lanes.hpp"
#include "plane.hpp"

namespace footfall {

/// Four boxes, tested at once. A lane that was never set overlaps nothing.
class BoxQuad {
 public:
  void set(std::size_t lane, const Box& box) {
    low_[0][lane] = box.low.x;
    low_[1][lane] = box.low.y;
    low_[2][lane] = box.low.z;
    high_[0][lane] = box.high.x;
    high_[1][lane] = box.high.y;
    high_[2][lane] = box.high.z;
  }

  void unset(std::size_t lane) { low_[0][lane] = kUnsetLanes[0]; }

  /// Bit i is set if box i overlaps `box`.
  [[nodiscard]] unsigned overlaps(const Box& box) const {
    return lane_bits((low_[0] <= box.high.x) & (high_[0] >= box.low.x) & (low_[1] <= box.high.y) &
                     (high_[1] >= box.low.y) & (low_[2] <= box.high.z) & (high_[2] >= box.low.z));
  }

  /// Bit i is set if the sphere itself reaches box i. A resting one reaches far fewer than a box round it would.
  [[nodiscard]] unsigned reached_by(const Sphere& sphere) const {
    const auto gap_squared = [&](std::size_t axis, float center) {
      const Lanes gap = most_of(most_of(low_[axis] - center, center - high_[axis]), Lanes{});
      return gap * gap;
    };
    const Vec3 center = sphere.center;
    return lane_bits(gap_squared(0, center.x) + gap_squared(1, center.y) + gap_squared(2, center.z) <=
                     squared(sphere.radius));
  }

 private:
  std::array<Lanes, 3> low_{kUnsetLanes, kUnsetLanes, kUnsetLanes};
  std::array<Lanes, 3> high_{kUnsetLanes, kUnsetLanes, kUnsetLanes};
};

/// Four planes, tested at once. Every comparison is false in a lane that was never set.
class PlaneQuad {
 public:
  void set(std::size_t lane, const Plane& plane) {
    x_[lane] = plane.normal.x;
    y_[lane] = plane.normal.y;
    z_[lane] = plane.normal.z;
    d_[lane] = plane.d;
  }

  /// The same bits as distance() gives for each plane.
  [[nodiscard]] Lanes distances(Vec3 point) const { return ((x_ * point.x + y_ * point.y) + z_ * point.z) + d_; }

 private:
  Lanes x_ = kUnsetLanes;
  Lanes y_ = kUnsetLanes;
  Lanes z_ = kUnsetLanes;
  Lanes d_ = kUnsetLanes;
};

}  // namespace footfall
