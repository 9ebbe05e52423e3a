#pragma once

#include "body.hpp"

namespace footfall {

/// Retail: CPhysicsObj::set_velocity.
Vec3 capped(Vec3 velocity, const Rules& rules);

/// Advances the body's velocity by `dt`, and gives where that carries `origin`.
/// Retail: CPhysicsObj::UpdatePhysicsInternal, 0x00510700.
Vec3 integrate(Body& body, Vec3 origin, float dt, const Rules& rules, bool sledding = false);
/// The same from an origin of zero.
Vec3 integrate(Body& body, float dt, const Rules& rules);

/// `normal` is used as it was stored, at whatever length. Retail: CPhysicsObj::handle_all_collisions, 0x00514780.
Vec3 bounced(Vec3 velocity, Vec3 normal, const Rules& rules);

}  // namespace footfall
