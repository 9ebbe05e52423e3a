#include "velocity.hpp"

#include "elementary.hpp"
#include "sled.hpp"

namespace footfall {
namespace {

/// A slower body is stopped, in the air too.
constexpr float kCrawlSpeed = 0.25F;
/// A body that leaves the ground at this speed feels no friction.
constexpr float kLiftOffSpeed = 0.25F;

/// Slows a skid, and never a walk. Retail: CPhysicsObj::calc_friction, 0x0050ee70.
template <class Real>
Vec3 after_friction(Vec3 velocity, Vec3 ground, float friction, float dt) {
  const Real outward = dot<Real>(velocity, ground);
  if (outward >= load<Real>(kLiftOffSpeed)) {
    return velocity;
  }
  const double kept = elementary::pow(static_cast<double>(1 - load<Real>(friction)), static_cast<double>(dt));
  return store(load<Real>(less_normal_part(velocity, ground, outward)) * static_cast<Real>(kept));
}

/// Where `origin` is carried to in `dt` seconds, with gravity's pull of `fall` along Z.
template <class Real>
Vec3 carried(Vec3 origin, Vec3 velocity, Real fall, Real dt) {
  const Loaded<Real> way = load<Real>(velocity) * dt;
  return store(load<Real>(origin) +
               Loaded<Real>{rounded(way.x), way.y, rounded(((fall / 2) * dt) * dt + rounded(way.z))});
}

Vec3 at_top_speed(Vec3 velocity, const Rules& rules) { return (velocity / length(velocity)) * rules.max_speed; }

}  // namespace

Vec3 capped(Vec3 velocity, const Rules& rules) {
  return length(velocity) > rules.max_speed ? at_top_speed(velocity, rules) : velocity;
}

Vec3 integrate(Body& body, Vec3 origin, float dt, const Rules& rules, bool sledding) {
  // Retail: CPhysicsObj::calc_acceleration, 0x00510950.
  const bool held_up = body.walkable && !(sledding && rules.sled == SledRule::client);
  const Vec3 acceleration{0, 0, held_up ? 0 : rules.gravity};
  Vec3 velocity = body.velocity;
  // On a tick that starts at rest, gravity only starts the velocity.
  if (float speed_squared = squared(velocity); speed_squared > 0) {
    if (speed_squared > squared(rules.max_speed)) {
      velocity = at_top_speed(velocity, rules);
      speed_squared = squared(rules.max_speed);
    }
    at_width(rules.arithmetic, [&]<class Real> {
      if (body.walkable && body.contact) {
        const Vec3 ground = body.contact->plane.normal;
        const float friction = sledding ? sled_friction(speed_squared, ground, rules) : rules.friction;
        velocity = after_friction<Real>(velocity, ground, friction, dt);
      }
      if (speed_squared - squared(kCrawlSpeed) < kEpsilon) {
        velocity = {};
      }
      origin = carried(origin, velocity, load<Real>(acceleration.z), load<Real>(dt));
    });
  }
  body.velocity = velocity + acceleration * dt;
  return origin;
}

Vec3 integrate(Body& body, float dt, const Rules& rules) { return integrate(body, {}, dt, rules); }

Vec3 bounced(Vec3 velocity, Vec3 normal, const Rules& rules) {
  return at_width(rules.arithmetic, [&]<class Real> {
    const Real closing = dot<Real>(velocity, normal);
    return closing < 0 ? plus_normal_part(velocity, normal, -(closing * (load<Real>(rules.elasticity) + 1))) : velocity;
  });
}

}  // namespace footfall
