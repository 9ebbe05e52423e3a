#pragma once

#include <optional>

#include "transition.hpp"

namespace footfall {

/// All that lasts from tick to tick. Copy it to save a run, and assign it to resume one. Retail: CPhysicsObj.
struct Body {
  Position position;
  /// From jumps, falls and bounces. Walking is no part of it.
  Vec3 velocity;
  /// The surface that it touches, however steep.
  std::optional<Contact> contact;
  bool walkable = false;
  std::optional<Vec3> sliding_normal;
  /// On how many sub-steps in a row it has failed to move, from 0 to 2. The next sweep counts on from this.
  int stalls = 0;

  bool operator==(const Body&) const = default;
};

/// What the player asks for in one tick.
struct Controls {
  /// The wanted ground velocity along the landblock's axes, in m/s.
  float move_x = 0;
  float move_y = 0;
  /// A launch speed. It is dropped unless the body is on walkable ground.
  float jump = 0;

  bool operator==(const Controls&) const = default;
};

/// A body at rest at or near `start`, or nothing if there is no room. Retail: CPhysicsObj::enter_world, 0x00516170.
std::optional<Body> enter_world(Resolver& resolver, const Position& start, EventLog* log = nullptr);

/// One tick of `dt` seconds. Without a log it allocates nothing. Retail: CPhysicsObj::UpdateObjectInternal, 0x005156b0.
void update_object(Resolver& resolver, Body& body, const Controls& controls, float dt, EventLog* log = nullptr);

}  // namespace footfall
