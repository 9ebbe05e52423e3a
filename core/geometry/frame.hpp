#pragma once

#include <array>

#include "arithmetic.hpp"
#include "lanes.hpp"
#include "vec3.hpp"

namespace footfall {

/// Used as read and never normalised.
struct Quaternion {
  float w = 1;
  float x = 0;
  float y = 0;
  float z = 0;

  bool operator==(const Quaternion&) const = default;
};

/// An origin and a rotation. The two directions round differently, so each has its own matrix.
class Frame {
 public:
  Frame() : Frame({}, {}) {}
  Frame(Vec3 origin, Quaternion rotation);

  [[nodiscard]] Vec3 origin() const { return origin_; }
  [[nodiscard]] Quaternion rotation() const { return rotation_; }
  void move_to(Vec3 origin) { origin_ = origin; }

  /// Retail: Frame::localtoglobalvec.
  [[nodiscard]] Vec3 rotate_out(Vec3 v) const { return apply(outward_, v); }
  /// Retail: Frame::globaltolocalvec.
  [[nodiscard]] Vec3 rotate_in(Vec3 v) const { return apply(inward_, v); }
  /// rotate_in(kUp).
  [[nodiscard]] Vec3 inner_up() const { return {inward_[2][0], inward_[2][1], inward_[2][2]}; }
  /// Retail: Frame::localtoglobal.
  [[nodiscard]] Vec3 to_outer(Vec3 point) const { return origin_ + rotate_out(point); }
  /// The same two at either width. Retail: Frame::localtoglobal, 0x00534df0, and combine, 0x005122e0.
  [[nodiscard]] Vec3 rotate_out(Vec3 v, Arithmetic arithmetic) const {
    return arithmetic == Arithmetic::wide ? widely_to_outer(v, {}) : rotate_out(v);
  }
  [[nodiscard]] Vec3 to_outer(Vec3 point, Arithmetic arithmetic) const {
    return arithmetic == Arithmetic::wide ? widely_to_outer(point, origin_) : to_outer(point);
  }
  /// Retail: Frame::globaltolocal, 0x00452680.
  [[nodiscard]] Vec3 to_inner(Vec3 point) const { return rotate_in(point - origin_); }

 private:
  using Columns = std::array<Lanes, 3>;

  static Vec3 apply(const Columns& columns, Vec3 v) {
    const Lanes turned = (columns[0] * v.x + columns[1] * v.y) + columns[2] * v.z;
    return {turned[0], turned[1], turned[2]};
  }

  [[nodiscard]] Vec3 widely_to_outer(Vec3 point, Vec3 origin) const;

  Columns inward_{};
  Columns outward_{};
  Vec3 origin_;
  Quaternion rotation_;
};

}  // namespace footfall
