#pragma once

#include "events.hpp"
#include "sweep_state.hpp"

namespace footfall {

/// What one test of the trial position found.
struct Answer {
  Outcome outcome = Outcome::ok;
  /// The obstacle is to be stepped onto. The driver does that, and it decides the outcome.
  bool climbs = false;
  /// The polygon, cylinder, sphere or triangle that was touched, and its normal.
  int part = -1;
  Vec3 normal;
};

inline constexpr Answer kBlocked{Outcome::collided};

/// The question that the modes put to a tree. Retail: the head of BSPTREE::find_collisions.
inline Question question_for_tree(const SweepState& state) {
  const Probe& probe = state.probe;
  if (probe.mode != Mode::sweep) {
    return probe.mode == Mode::placement ? Question::overlap : Question::push_clear;
  }
  if (probe.seeking_support) {
    return Question::support;
  }
  if (probe.stepping_down) {
    return Question::step_down;
  }
  if (probe.landing) {
    return Question::landing;
  }
  return state.grounded ? Question::walking : Question::airborne;
}

/// Spheres and cylinders put a step down ahead of a search for support, and take either flag for being on the ground.
inline Question question_for_round_shape(const SweepState& state) {
  const Question question = question_for_tree(state);
  if (question == Question::support && state.probe.stepping_down) {
    return Question::step_down;
  }
  return question == Question::airborne && state.on_walkable ? Question::walking : question;
}

/// The mover is not moved: the next test of each shape backs it up. Retail: SPHEREPATH::set_collide, 0x005378a0.
inline Answer begin_landing(SweepState& state, Vec3 normal) {
  state.path.save();
  state.probe.landing = true;
  state.probe.obstacle_normal = normal;
  state.probe.fraction = 1;
  state.probe.least_ground_z = kLandingZ;
  return {.outcome = Outcome::adjusted, .normal = normal};
}

/// Spheres and cylinders never test the upper sphere of a missile in flight.
inline bool ignores_head(const SweepState& state, Question question) {
  return question == Question::airborne && is_missile(state.kind());
}

/// Stops the mover where it was. A missile's foot meets everything in this way.
inline Answer bump_head(SweepState& state, Vec3 normal) {
  state.set_collision_normal(normal);
  return {.outcome = Outcome::collided, .normal = normal};
}

/// Whether a probe may be cut back to `fraction`: it must get shorter, and may overshoot its start by a tenth.
inline bool overruns(const Probe& probe, float fraction) { return fraction >= probe.fraction || fraction < -0.1F; }

}  // namespace footfall
