#include "orientation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "elementary.hpp"
#include "registers.hpp"

namespace footfall {
namespace {

float sine_of(double radians) { return static_cast<float>(elementary::sin(radians)); }
float cosine_of(double radians) { return static_cast<float>(elementary::cos(radians)); }

Vec3 vector_part(Quaternion q) { return {q.x, q.y, q.z}; }

Quaternion product_of(Quaternion a, Quaternion b) {
  const Vec3 u = vector_part(a);
  const Vec3 v = vector_part(b);
  const Vec3 part = (u * b.w + v * a.w) + cross(u, v);
  return {a.w * b.w - dot(u, v), part.x, part.y, part.z};
}

/// Degrees clockwise from north.
float bearing_of(Vec3 level) {
  const auto radians =
      static_cast<float>(elementary::atan2(static_cast<double>(level.y), static_cast<double>(level.x)));
  return std::fmod(450 - static_cast<float>(180 / elementary::kPi * static_cast<double>(radians)), 360.0F);
}

float radians_of(float degrees) {
  return static_cast<float>(elementary::kRadiansPerDegree * static_cast<double>(degrees));
}

Quaternion about_z(float radians, Arithmetic arithmetic) {
  const double half = static_cast<double>(radians) * 0.5;
  return normalised({cosine_of(half), 0, 0, sine_of(half)}, arithmetic);
}

}  // namespace

Quaternion normalised(Quaternion rotation, Arithmetic arithmetic) {
  return at_width(arithmetic, [&]<class Real> {
    const Real w = load<Real>(rotation.w);
    const Loaded<Real> axis = load<Real>(vector_part(rotation));
    const Real size = std::sqrt(dot(axis, axis) + w * w);
    return Quaternion{store(w / size), store(axis.x / size), store(axis.y / size), store(axis.z / size)};
  });
}

Quaternion spun(Quaternion rotation, float radians, Arithmetic arithmetic) {
  return normalised(radians == 0 ? rotation : product_of(rotation, about_z(radians, arithmetic)), arithmetic);
}

Quaternion blended(Quaternion a, Quaternion b, float t, Arithmetic arithmetic) {
  const float of_a = 1 - t;
  const float of_b = dot(vector_part(a), vector_part(b)) + a.w * b.w < 0 ? -t : t;
  return normalised(
      {of_a * a.w + of_b * b.w, of_a * a.x + of_b * b.x, of_a * a.y + of_b * b.y, of_a * a.z + of_b * b.z}, arithmetic);
}

Quaternion rotation_facing(Vec3 level) { return about_z(-radians_of(bearing_of(level)), Arithmetic::single); }

Quaternion pitched(double yaw, double rise, Pitch axis, Arithmetic arithmetic) {
  const float level = cosine_of(rise * 0.5);
  const float raised = sine_of(rise * 0.5);
  const float north = cosine_of(yaw * 0.5);
  const float turned = sine_of(yaw * 0.5);
  Quaternion rotation{level * north, raised * north, raised * turned, level * turned};
  if (axis == Pitch::world) {
    std::swap(rotation.x, rotation.y);
  }
  return normalised(rotation, arithmetic);
}

std::optional<Quaternion> rotation_along(Vec3 path, Pitch axis, Arithmetic arithmetic) {
  const float size = length(path);
  const std::optional<Vec3> way = size > 0 ? unit(path / size) : std::nullopt;
  if (!way) {
    return std::nullopt;
  }
  const double up = std::clamp(static_cast<double>(way->z), -1.0, 1.0);
  const double rise = rounded(elementary::atan2(up, std::sqrt((1 - up) * (1 + up))));
  return pitched(static_cast<double>(-radians_of(bearing_of(*way))), rise, axis, arithmetic);
}

Quaternion rotation_for_heading(float degrees) {
  const auto radians = static_cast<double>(radians_of(degrees));
  return rotation_facing(unit({sine_of(radians), cosine_of(radians), 0}).value_or(Vec3{}));
}

float heading_of(Quaternion upright) { return bearing_of(facing_of(upright)); }

Vec3 rotated_out(Quaternion rotation, Vec3 vector) { return Frame({}, rotation).rotate_out(vector); }

}  // namespace footfall
