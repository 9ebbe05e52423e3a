#pragma once

#include "elementary.hpp"
#include "vec3.hpp"

namespace footfall {

/// About (sin h, cos h, 0) for a heading h in degrees, but reached by way of a quaternion, whose rounding it keeps.
/// Retail: Frame::set_heading, then Frame::get_vector_heading.
inline Vec3 compass_direction(float degrees) {
  const auto narrow = [](double value) { return static_cast<float>(value); };
  const auto wide = [](float value) { return static_cast<double>(value); };
  const float radians = narrow(elementary::kRadiansPerDegree * wide(degrees));
  const Vec3 facing =
      unit({narrow(elementary::sin(wide(radians))), narrow(elementary::cos(wide(radians))), 0}).value_or(Vec3{});
  const float bearing = narrow(elementary::atan2(wide(facing.y), wide(facing.x)));
  const float turn = 450 - narrow(180 / elementary::kPi * wide(bearing));
  const float angle = -narrow(elementary::kRadiansPerDegree * std::fmod(wide(turn), 360.0));
  const float sine = narrow(elementary::sin(wide(angle) * 0.5));
  const float cosine = narrow(elementary::cos(wide(angle) * 0.5));
  const float size = std::sqrt(sine * sine + cosine * cosine);
  const float z = sine / size;
  const float w = cosine / size;
  return {2 * (0 - z * w), 1 - 2 * (z * z), 0};
}

}  // namespace footfall
