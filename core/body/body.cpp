#include "body.hpp"

#include "velocity.hpp"

namespace footfall {
namespace {

/// Leaving the ground turns the walk into a velocity. Retail: CMotionInterp::LeaveGround.
void leave_ground(Body& body, Vec3 launch, const Rules& rules) {
  body.walkable = false;
  if (!nearly_zero(launch) && launch != body.velocity) {
    body.velocity = capped(launch, rules);
  }
}

/// Where the body would like to be. There is no control in the air or on steep ground.
/// Retail: CPhysicsObj::UpdatePositionInternal, 0x00512c30.
Vec3 find_goal(Body& body, Vec3 move, float dt, const Rules& rules) {
  const Vec3 walked = body.walkable ? body.position.origin + move * dt : body.position.origin;
  return walked + integrate(body, dt, rules);
}

/// Retail: CPhysicsObj::transition, 0x00512dc0, and check_contact, 0x0050f5b0.
SweepRequest request_for(const Body& body, Vec3 goal) {
  const bool leaving = body.contact && dot(body.velocity, body.contact->plane.normal) > kEpsilon;
  const bool grounded = body.contact && !leaving;
  return {.start = body.position,
          .goal = goal,
          .contact = body.contact,
          .leaving = leaving,
          .grounded = grounded,
          .on_walkable = grounded && body.walkable,
          .sliding_normal = body.sliding_normal,
          .stalls = body.stalls};
}

/// Retail: CPhysicsObj::SetPositionInternal, 0x00515330, and handle_all_collisions.
void commit(Body& body, const TransitionResult& result, Vec3 move, const Rules& rules) {
  const bool was_walkable = body.walkable;
  body.position = result.position;
  body.contact = result.contact;
  body.sliding_normal = result.sliding_normal;
  body.walkable = result.contact && !(result.contact->plane.normal.z < rules.floor_z);
  if (was_walkable && !body.walkable) {
    leave_ground(body, move, rules);
  }

  if (result.stalls >= 2) {
    body.velocity = {};
  } else if (result.collision_normal && !(was_walkable && body.walkable)) {
    body.velocity = bounced(body.velocity, *result.collision_normal, rules);
  }
  // The count goes on into the next tick, unless the mover has moved (0) or has been given a floor to walk out on (3).
  // It never falls from two to one: a body that stalled twice, moved, and stalled once more still counts two.
  body.stalls = result.stalls == 1 || result.stalls == 2 ? std::max(result.stalls, body.stalls) : 0;
}

}  // namespace

std::optional<Body> enter_world(Resolver& resolver, const Position& start, EventLog* log) {
  const std::optional<Position> wanted = is_interior(start.cell) ? start : adjust_to_outside(start);
  const TransitionResult result = wanted ? resolver.place(*wanted, log) : TransitionResult{};
  if (!result.ok) {
    return std::nullopt;
  }
  Body body;
  commit(body, result, {}, resolver.rules());
  return body;
}

void update_object(Resolver& resolver, Body& body, const Controls& controls, float dt, EventLog* log) {
  const Rules& rules = resolver.rules();
  const Vec3 move{controls.move_x, controls.move_y, 0};
  const bool jumps = controls.jump > 0 && body.walkable;
  if (jumps) {
    leave_ground(body, {move.x, move.y, controls.jump}, rules);
  }
  const Vec3 goal = find_goal(body, move, dt, rules);
  if (log != nullptr) {
    log->emplace_back(GoalSet{body.position, goal, body.velocity, jumps});
  }
  if (same_place(goal, body.position.origin)) {
    body.position.origin = goal;
    return;
  }

  // A failed sweep leaves all but the velocity as it was.
  const TransitionResult result = resolver.sweep(request_for(body, goal), log);
  if (result.stopped) {
    body.velocity = {};
  }
  if (result.ok) {
    commit(body, result, move, rules);
  }
  if (log != nullptr) {
    log->emplace_back(SweepEnded{result.ok, body.velocity});
  }
}

}  // namespace footfall
