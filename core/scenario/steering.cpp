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
constexpr double kLeastPushToRun = 0.65;

/// A value that is halfway goes up.
double nearest_whole(double value) { return std::floor(value + 0.5); }
double to_step(double value, double step) { return nearest_whole(value / step) * step; }
float to_hundredths(double value) { return static_cast<float>(nearest_whole(value * 100) / 100); }

double push_of(const Steering& steering) {
  return std::min(1.0, std::sqrt(steering.forward * steering.forward + steering.right * steering.right));
}

/// In degrees anticlockwise from +X.
double way_of(const Steering& steering) {
  const double radians = steering.camera_turn - elementary::atan2(steering.right, steering.forward);
  return to_step(radians * 180 / elementary::kPi, kDegreesStep);
}

}  // namespace

Controls keys_for(const Steering& steering) {
  Controls controls{.keys = steering.keys};
  Keys& keys = controls.keys;
  if (const double push = push_of(steering); push > 0) {
    const double heading = 90 - way_of(steering);
    controls.heading = static_cast<float>(heading - 360 * std::floor(heading / 360));
    keys.press(Key::forward);
    if (push < kLeastPushToRun) {
      keys.press(Key::walk);
    }
  }
  // By itself it does nothing, and would only lengthen the link.
  if (keys.ahead() == 0 && keys.aside() == 0 && keys.turning() == 0) {
    keys.release(Key::walk);
  }
  return controls;
}

Controls move_for(const Steering& steering) {
  const double speed =
      to_step(push_of(steering) * (steering.keys.holds(Key::walk) ? kWalkSpeed : kRunSpeed), kSpeedStep);
  const Direction way = direction_at(way_of(steering));
  return {to_hundredths(speed * way.x), to_hundredths(speed * way.y), steering.jump ? kJumpSpeed : 0};
}

}  // namespace footfall
