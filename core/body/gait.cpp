#include "gait.hpp"

#include <algorithm>

namespace footfall {
namespace {

// The speeds, in m/s, that the game takes its animations to have when a mover leaves the ground.
constexpr float kTakeoffWalk = 3.12F;
constexpr float kTakeoffRun = 4;
constexpr float kTakeoffStrafe = 1.25F;

/// How fast the animation of each axis is played.
struct Rates {
  float ahead;
  float aside;
  float turning;
  /// Only `forward` has an animation of its own for running.
  bool is_run;
};

/// Retail: CMotionInterp::adjust_motion, 0x00528010, and apply_run_to_command, 0x00527be0.
Rates rates_for(Keys keys, float rate) {
  constexpr float kBackward = -0.65F;
  constexpr float kStrafe = 0.5F * (kTakeoffWalk / kTakeoffStrafe);
  constexpr float kMostStrafe = 3;
  constexpr float kRunningTurn = 1.5F;
  const bool running = !keys.holds(Key::walk);
  const float pace = running ? rate : 1;
  const int ahead = keys.ahead();
  return {.ahead = (ahead < 0 ? kBackward : static_cast<float>(ahead)) * pace,
          .aside = static_cast<float>(keys.aside()) * std::min(kStrafe * pace, kMostStrafe),
          .turning = static_cast<float>(keys.turning()) * (running ? kRunningTurn : 1),
          .is_run = running && ahead > 0};
}

/// Unlike a diagonal on the ground, this is held to the speed of a run.
/// Retail: CMotionInterp::get_state_velocity, 0x00527d50.
Vec3 takeoff_for(const Rates& rates, float rate) {
  const Vec3 velocity{kTakeoffStrafe * rates.aside, (rates.is_run ? kTakeoffRun : kTakeoffWalk) * rates.ahead, 0};
  const float speed = length(velocity);
  const float most = kTakeoffRun * rate;
  return speed > most ? (velocity / speed) * most : velocity;
}

}  // namespace

Gait gait_for(Keys keys, const Character& character, const Rules& rules) {
  const float rate = run_rate(character, rules);
  const Rates rates = rates_for(keys, rate);
  return {.ground = {rules.strafe_speed * rates.aside,
                     (rates.is_run ? rules.run_speed : rules.walk_speed) * rates.ahead, 0},
          .spin = -rules.turn_speed * rates.turning,
          .takeoff = takeoff_for(rates, rate)};
}

}  // namespace footfall
