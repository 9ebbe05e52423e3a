#pragma once

#include "body.hpp"

namespace footfall {

/// What a mover's legs do in one update. Vectors are in its own frame.
struct Locomotion {
  /// In metres, before the mover's scale. It is taken only on walkable ground.
  Vec3 offset;
  /// In radians, anticlockwise.
  float turn = 0;
  /// The velocity that it takes if it leaves the ground. If this is nearly zero, it keeps the one that it has.
  Vec3 takeoff;
  /// A keyed mover takes even a kept velocity into its own frame and out again, which can change the last bit.
  bool keyed = false;
};

/// Retail: CPhysicsObj::UpdateObjectInternal, 0x005156b0.
void update_body(Resolver& resolver, Body& body, const Locomotion& locomotion, float dt, EventLog* log);

/// Leaves walkable ground with this upward speed. Retail: CMotionInterp::jump, 0x00528780.
void launch(Body& body, Locomotion locomotion, float speed, const Rules& rules);

/// For a mover without keys. An offset is no velocity, so on leaving the ground such a mover keeps the one that it has.
inline Locomotion locomotion_of_move(const Controls& controls, float dt) {
  const Vec3 move{controls.move_x, controls.move_y, 0};
  return {.offset = controls.offset ? *controls.offset : move * dt, .takeoff = move};
}

inline void take_jump(Body& body, const Controls& controls, const Rules& rules) {
  if (controls.jump > 0 && body.walkable) {
    launch(body, locomotion_of_move(controls, 0), controls.jump, rules);
  }
}

}  // namespace footfall
