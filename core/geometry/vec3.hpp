#pragma once

#include <cmath>
#include <optional>

// The shape of every expression in this folder is behaviour: each operation rounds once, in the order written.

namespace footfall {

/// The physics' one tolerance, 0.2 mm.
inline constexpr float kEpsilon = 0.0002F;

/// Metres, Z up, right-handed.
struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  bool operator==(const Vec3&) const = default;
};

inline constexpr Vec3 kUp{0, 0, 1};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator*(Vec3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
constexpr Vec3 operator/(Vec3 a, float k) { return {a.x / k, a.y / k, a.z / k}; }

constexpr float dot(Vec3 a, Vec3 b) { return (a.x * b.x + a.y * b.y) + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr float squared(float a) { return a * a; }
constexpr float squared(Vec3 a) { return dot(a, a); }
constexpr float squared_xy(Vec3 a) { return a.x * a.x + a.y * a.y; }
inline float length(Vec3 a) { return std::sqrt(squared(a)); }
inline float length_xy(Vec3 a) { return std::sqrt(squared_xy(a)); }
inline bool is_finite(Vec3 a) { return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z); }

/// `a` at length 1, or nothing if it is too short to have a direction. It is worked out in `Real` (registers.hpp).
/// Retail: Vector3::normalize_check_small, 0x00452460.
template <class Real = float>
std::optional<Vec3> unit(Vec3 a) {
  const auto x = static_cast<Real>(a.x);
  const auto y = static_cast<Real>(a.y);
  const auto z = static_cast<Real>(a.z);
  const Real size = std::sqrt((x * x + y * y) + z * z);
  if (size < static_cast<Real>(kEpsilon)) {
    return std::nullopt;
  }
  const Real shrink = 1 / size;
  return Vec3{static_cast<float>(x * shrink), static_cast<float>(y * shrink), static_cast<float>(z * shrink)};
}

/// Retail: Vector3::is_zero.
inline bool nearly_zero(Vec3 a) {
  return std::abs(a.x) < kEpsilon && std::abs(a.y) < kEpsilon && std::abs(a.z) < kEpsilon;
}

/// Whether two origins count as one place. Retail: Frame::is_equal, 0x00424c30.
inline bool same_place(Vec3 a, Vec3 b) {
  return std::abs(a.x - b.x) <= kEpsilon && std::abs(a.y - b.y) <= kEpsilon && std::abs(a.z - b.z) <= kEpsilon;
}

}  // namespace footfall
