#include "steering.hpp"

#include <algorithm>
#include <cmath>

#include "degrees.hpp"

namespace footfall {
namespace {

// These four are in m/s.
constexpr double kRunSpeed = 4;
constexpr double kWalkSpeed = 2;
constexpr float kJumpSpeed = 5;
constexpr double kSpeedStep = 0.5;
constexpr double kDegreesStep = 5;

/// A value that is halfway goes up.
double nearest_whole(double value) { return std::floor(value + 0.5); }
double to_step(double value, double step) { return nearest_whole(value / step) * step; }
float to_hundredths(double value) { return static_cast<float>(nearest_whole(value * 100) / 100); }

}  // namespace

Controls controls_for(const Steering& steering) {
  const auto [forward, right, camera_turn, walk, jump] = steering;
  const double push = std::min(1.0, std::sqrt(forward * forward + right * right));
  const double speed = to_step(push * (walk ? kWalkSpeed : kRunSpeed), kSpeedStep);
  const double degrees = (camera_turn - elementary::atan2(right, forward)) * 180 / elementary::kPi;
  const Direction way = direction_at(to_step(degrees, kDegreesStep));
  return {to_hundredths(speed * way.x), to_hundredths(speed * way.y), jump ? kJumpSpeed : 0};
}

}  // namespace footfall
