#include "sled.hpp"

#include "orientation.hpp"

namespace footfall {
namespace {

/// Below the first speed a sled grips. From the second it glides, if the ground is slick.
constexpr float kGripSpeed = 1.25F;
constexpr float kGlideSpeed = 2.5F;
constexpr float kGlideFriction = 0.2F;

/// The client's sled glides on slopes of over 10°. ACE's glides only on the level.
bool is_slick(Vec3 ground, SledRule rule) {
  return rule == SledRule::client ? ground.z < 0.9848078F : ground.z > 0.99999536F;
}

}  // namespace

float sled_friction(float speed_squared, Vec3 ground, const Rules& rules) {
  if (speed_squared < squared(kGripSpeed)) {
    return 1;
  }
  return speed_squared >= squared(kGlideSpeed) && is_slick(ground, rules.sled) ? kGlideFriction : rules.friction;
}

std::optional<Quaternion> sled_facing(Vec3 velocity, const Rules& rules) {
  if (rules.sled == SledRule::server) {
    // This tips the mover, spheres and all.
    return rotation_along(velocity, rules.pitch, rules.arithmetic);
  }
  if (nearly_zero(velocity)) {
    return std::nullopt;
  }
  constexpr Vec3 kNorth{0, 1, 0};
  return rotation_facing(unit({velocity.x, velocity.y, 0}).value_or(kNorth));
}

}  // namespace footfall
