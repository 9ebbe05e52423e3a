#include "velocity.hpp"

#include "elementary.hpp"

namespace footfall {
namespace {

/// A slower body is stopped, in the air too.
constexpr float kCrawlSpeed = 0.25F;
/// A body that leaves the ground at this speed feels no friction.
constexpr float kLiftOffSpeed = 0.25F;

/// Slows a skid, and never a walk. Retail: CPhysicsObj::calc_friction, 0x0050ee70.
Vec3 after_friction(Vec3 velocity, Vec3 ground, float dt, const Rules& rules) {
  const float outward = dot(velocity, ground);
  if (outward >= kLiftOffSpeed) {
    return velocity;
  }
  const double kept = elementary::pow(static_cast<double>(1 - rules.friction), static_cast<double>(dt));
  return (velocity - ground * outward) * static_cast<float>(kept);
}

Vec3 at_top_speed(Vec3 velocity, const Rules& rules) { return (velocity / length(velocity)) * rules.max_speed; }

}  // namespace

Vec3 capped(Vec3 velocity, const Rules& rules) {
  return length(velocity) > rules.max_speed ? at_top_speed(velocity, rules) : velocity;
}

Vec3 integrate(Body& body, float dt, const Rules& rules) {
  // Retail: CPhysicsObj::calc_acceleration, 0x00510950.
  const Vec3 acceleration{0, 0, body.walkable ? 0 : rules.gravity};
  Vec3 velocity = body.velocity;
  Vec3 carried;
  // On a tick that starts at rest, gravity only starts the velocity.
  if (float speed_squared = squared(velocity); speed_squared > 0) {
    if (speed_squared > squared(rules.max_speed)) {
      velocity = at_top_speed(velocity, rules);
      speed_squared = squared(rules.max_speed);
    }
    if (body.walkable && body.contact) {
      velocity = after_friction(velocity, body.contact->plane.normal, dt, rules);
    }
    if (speed_squared - squared(kCrawlSpeed) < kEpsilon) {
      velocity = {};
    }
    carried = ((acceleration * 0.5F) * dt) * dt + velocity * dt;
  }
  body.velocity = velocity + acceleration * dt;
  return carried;
}

Vec3 bounced(Vec3 velocity, Vec3 normal, const Rules& rules) {
  const float closing = dot(velocity, normal);
  return closing < 0 ? velocity + normal * -(closing * (rules.elasticity + 1)) : velocity;
}

}  // namespace footfall
