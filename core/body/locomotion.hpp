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

/// Gives whether it committed a sweep. Retail: CPhysicsObj::UpdateObjectInternal, 0x005156b0.
bool update_body(Resolver& resolver, Body& body, const Locomotion& locomotion, float dt, EventLog* log);

/// Puts the body at or near `to`, with the velocity that it has. If there is no room it gives false, and the body stays
/// where it was, but still bounces off what the attempt met. Retail: CPhysicsObj::SetPosition, 0x005160c0.
bool teleport(Resolver& resolver, Body& body, const Position& to, const Locomotion& locomotion, EventLog* log);

inline void end_flight(Body& missile, BodyIndex hit) {
  missile.hit = hit;
  missile.velocity = {};
  missile.active = false;
}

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
