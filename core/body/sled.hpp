#pragma once

#include <optional>

#include "frame.hpp"
#include "rules.hpp"

// What a sledding mover does differently. It also bounces between walkable surfaces, which body.cpp sees to.

namespace footfall {

/// A sled's friction on `ground`, at the speed that it had before friction.
/// Retail: CPhysicsObj::calc_friction, 0x0050ee70.
float sled_friction(float speed_squared, Vec3 ground, const Rules& rules);

/// The orientation of a sled that has this velocity, or nothing if it is too slow to be turned.
/// Retail: CPhysicsObj::UpdateObjectInternal, 0x005156b0.
std::optional<Quaternion> sled_facing(Vec3 velocity, const Rules& rules);

}  // namespace footfall
