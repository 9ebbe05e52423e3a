#pragma once

#include "lanes.hpp"
#include "vec3.hpp"

namespace footfall {

/// Four vectors, worked on at once with the rounding of Vec3.
struct Vec3Lanes {
  Lanes x{};
  Lanes y{};
  Lanes z{};

  void set(std::size_t lane, Vec3 value) {
    x[lane] = value.x;
    y[lane] = value.y;
    z[lane] = value.z;
  }
};

inline Vec3Lanes operator-(Vec3 a, const Vec3Lanes& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Lanes dot(const Vec3Lanes& a, const Vec3Lanes& b) { return (a.x * b.x + a.y * b.y) + a.z * b.z; }

/// Where a point in a polygon's plane lies by four of its edges. Each field has a bit for each edge.
struct EdgeFindings {
  /// Neither of these holds for NaN.
  unsigned inside;
  unsigned outside;
  /// The edge's line is beyond the reach, on either side.
  unsigned far;
  /// The point is between the edge's ends.
  unsigned abreast;
  /// The edge's start is within reach.
  unsigned near_corner;
};

/// Four of a polygon's edges, tested at once.
struct EdgeQuad {
  static constexpr unsigned kAll = 0xF;

  Vec3Lanes start;
  Vec3Lanes inward;
  Vec3Lanes along;
  Lanes inward_squared{};
  Lanes along_squared{};

  [[nodiscard]] EdgeFindings find(Vec3 point, float reach_squared) const {
    const Vec3Lanes offset = point - start;
    const Lanes depth = dot(offset, inward);
    const Lanes progress = dot(offset, along);
    return {.inside = lane_bits(depth >= 0),
            .outside = lane_bits(depth < 0),
            .far = lane_bits(inward_squared * reach_squared < depth * depth),
            .abreast = lane_bits((progress >= 0) & (progress <= along_squared)),
            .near_corner = lane_bits(dot(offset, offset) <= reach_squared)};
  }
};

}  // namespace footfall
