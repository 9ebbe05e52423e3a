#include "body.hpp"

#include "company.hpp"
#include "locomotion.hpp"
#include "sled.hpp"
#include "velocity.hpp"

namespace footfall {
namespace {

/// Leaving the ground turns the walk into a velocity. Retail: CMotionInterp::LeaveGround, 0x00528b00.
void leave_ground(Body& body, const Locomotion& locomotion, const Rules& rules) {
  body.walkable = false;
  body.charge.standing = false;
  const bool keeps = nearly_zero(locomotion.takeoff);
  Vec3 velocity = keeps ? body.velocity : locomotion.takeoff;
  if (locomotion.keyed) {
    const Frame frame({}, body.rotation);
    velocity = frame.rotate_out(keeps ? frame.rotate_in(velocity) : velocity);
  }
  if (velocity != body.velocity) {
    body.velocity = capped(velocity, rules);
  }
}

/// Retail: CPhysicsObj::transition, 0x00512dc0, and check_contact, 0x0050f5b0.
SweepRequest request_for(const Body& body, Vec3 goal, const Turn& turn) {
  const bool leaving = body.contact && dot(body.velocity, body.contact->plane.normal) > kEpsilon;
  const bool grounded = body.contact && !leaving;
  return {.start = body.position,
          .goal = goal,
          .contact = body.contact,
          .leaving = leaving,
          .grounded = grounded,
          .on_walkable = grounded && body.walkable,
          .sliding_normal = body.sliding_normal,
          .stalls = body.stalls,
          .turn = turn};
}

/// Retail: CPhysicsObj::handle_all_collisions, 0x00514780.
void respond(Body& body, const TransitionResult& result, bool stayed_walkable, const Resolver& resolver) {
  const Mover& mover = resolver.mover();
  if (result.stalls >= 2) {
    body.velocity = {};
  } else if (result.collision_normal && (!stayed_walkable || mover.sledding)) {
    body.velocity =
        mover.nature.inelastic ? Vec3{} : bounced(body.velocity, *result.collision_normal, resolver.rules());
  }
  // The count goes on into the next tick, unless the mover has moved (0) or has been given a floor to walk out on (3).
  // It never falls from two to one: a body that stalled twice, moved, and stalled once more still counts two.
  body.stalls = result.stalls == 1 || result.stalls == 2 ? std::max(result.stalls, body.stalls) : 0;
}

/// ACE also ends the flight of an inelastic missile that was stopped by a body that it does not count as hit.
[[gnu::always_inline]] inline void end_flight_if_hit(Body& body, const TransitionResult& result,
                                                     const Resolver& resolver) {
  const Company* company = resolver.company();
  const bool stopped_dead = resolver.mover().nature.inelastic && result.stalls < 2 && result.collision_normal;
  if (const std::optional<BodyIndex> struck = company != nullptr ? company->first_struck() : std::nullopt) {
    end_flight(body, *struck);
  } else if (result.hit_environment || stopped_dead) {
    end_flight(body, kEnvironment);
  }
}

/// All but the orientation, which only a sweep changes. Retail: CPhysicsObj::SetPositionInternal, 0x00515330.
[[gnu::always_inline]] inline void commit(Body& body, const TransitionResult& result, const Locomotion& locomotion,
                                          const Resolver& resolver) {
  const Rules& rules = resolver.rules();
  const bool was_walkable = body.walkable;
  body.position = result.position;
  body.contact = result.contact;
  body.sliding_normal = result.sliding_normal;
  body.walkable = result.contact && !(result.contact->plane.normal.z < rules.floor_z);
  if (was_walkable && !body.walkable) {
    leave_ground(body, locomotion, rules);
  }
  respond(body, result, was_walkable && body.walkable, resolver);
  if (is_missile(resolver.mover().nature.kind)) {
    end_flight_if_hit(body, result, resolver);
  }
}

/// With `kPlain` it is compiled for the commonest update, so that all else drops out: see is_plain.
template <bool kPlain>
[[gnu::always_inline, gnu::flatten]] inline bool update(Resolver& resolver, Body& body, const Locomotion& locomotion,
                                                        float dt, EventLog* log) {
  const Rules& rules = resolver.rules();
  const Nature& nature = resolver.mover().nature;
  if (!kPlain && !is_walker(nature.kind)) {
    if (!body.active) {
      return false;
    }
    body.active = !body.walkable || squared(body.velocity) > 0;
  }
  const bool sledding = !kPlain && resolver.mover().sledding;
  const Vec3 origin = body.position.origin;
  Vec3 walk = locomotion.offset * resolver.scale();
  Vec3 walked = origin + walk;
  Turn turn = kPlain ? Turn{} : Turn{body.rotation, body.rotation};
  if (!kPlain && (!is_identity(body.rotation) || locomotion.turn != 0)) {
    // The step goes along the old heading.
    const Frame frame(origin, body.rotation);
    walked = frame.to_outer(walk, rules.arithmetic);
    walk = frame.rotate_out(walk);
    turn.to = spun(body.rotation, locomotion.turn, rules.arithmetic);
  }
  // There is no control in the air or on steep ground. Retail: CPhysicsObj::UpdatePositionInternal, 0x00512c30.
  const Vec3 goal = integrate(body, body.walkable ? walked : origin, dt, rules, sledding);
  const bool stays = same_place(goal, origin);
  if (sledding && !stays) {
    turn.to = sled_facing(body.velocity, rules).value_or(turn.to);
  }
  if (!kPlain && nature.align_path && !stays) {
    turn.to = rotation_along(goal - origin, rules.pitch, rules.arithmetic).value_or(turn.to);
  }
  if (log != nullptr) {
    log->emplace_back(GoalSet{body.position, goal, body.velocity, body.just_jumped, dt, walk, turn});
  }
  body.just_jumped = false;
  if (!kPlain) {
    // Unless a sweep succeeds, the turn is taken whole and untested, so it can swing a sphere into a wall.
    body.rotation = turn.to;
  }
  if (stays) {
    body.position.origin = goal;
    return false;
  }

  // A failed sweep leaves all but the velocity and the orientation as it was.
  const TransitionResult result = resolver.sweep(request_for(body, goal, turn), log);
  if (result.stopped) {
    body.velocity = {};
  }
  if (result.ok) {
    if (!kPlain) {
      body.rotation = result.rotation;
    }
    commit(body, result, locomotion, resolver);
  }
  if (log != nullptr) {
    log->emplace_back(SweepEnded{result.ok, body.velocity});
  }
  return result.ok;
}

/// A walker that has never turned.
bool is_plain(const Mover& mover, const Body& body) {
  return is_walker(mover.nature.kind) && !mover.sledding && is_identity(body.rotation);
}

[[gnu::noinline]] bool update_any_by_move(Resolver& resolver, Body& body, const Controls& controls, float dt,
                                          EventLog* log) {
  take_jump(body, controls, resolver.rules());
  return update_body(resolver, body, locomotion_of_move(controls, dt), dt, log);
}

}  // namespace

std::optional<Body> enter_world(Resolver& resolver, const Position& start, EventLog* log) {
  return enter_world(resolver, start, {}, {}, log);
}

std::optional<Body> enter_world(Resolver& resolver, const Position& start, Quaternion rotation, Vec3 velocity,
                                EventLog* log) {
  const std::optional<Position> wanted = is_interior(start.cell) ? start : adjust_to_outside(start);
  const TransitionResult result = wanted ? resolver.place_turned(*wanted, rotation, log) : TransitionResult{};
  if (!result.ok) {
    return std::nullopt;
  }
  Body body{.velocity = velocity, .rotation = rotation};
  commit(body, result, {}, resolver);
  return body;
}

bool teleport(Resolver& resolver, Body& body, const Position& to, const Locomotion& locomotion, EventLog* log) {
  const TransitionResult result = resolver.place_turned(to, body.rotation, log, Placing::teleport);
  if (result.ok) {
    commit(body, result, locomotion, resolver);
  } else {
    respond(body, result, false, resolver);
  }
  return result.ok;
}

void launch(Body& body, Locomotion locomotion, float speed, const Rules& rules) {
  locomotion.takeoff.z = speed;
  leave_ground(body, locomotion, rules);
  body.just_jumped = true;
}

[[gnu::noinline]] bool update_body(Resolver& resolver, Body& body, const Locomotion& locomotion, float dt,
                                   EventLog* log) {
  return update<false>(resolver, body, locomotion, dt, log);
}

[[gnu::flatten]] bool update_by_move(Resolver& resolver, Body& body, const Controls& controls, float dt,
                                     EventLog* log) {
  if (log != nullptr || controls.jump > 0 || controls.offset || !is_plain(resolver.mover(), body)) {
    return update_any_by_move(resolver, body, controls, dt, log);
  }
  const Vec3 move{controls.move_x, controls.move_y, 0};
  return update<true>(resolver, body, {.offset = move * dt, .takeoff = move}, dt, nullptr);
}

}  // namespace footfall
