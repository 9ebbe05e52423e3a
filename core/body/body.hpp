#pragma once

#include <optional>

#include "controls.hpp"
#include "frame_clock.hpp"
#include "jump_charge.hpp"
#include "transition.hpp"

namespace footfall {

/// Where a mover stands in time. Only a keyed mover, or one under a frame clock, has any use for it.
struct Timing {
  FrameClock clock;
  /// The clock before the last tick's drawn frames, from which that tick's updates can be listed again.
  FrameClock before;
  /// Tick k ends at k·dt plus this, which is 0 unless the length of a tick has been changed on the way.
  double shift = 0;
  /// Controls that no frame has read yet. Their jump and heading wait for as long as the rest is held.
  std::optional<Controls> unread;

  bool operator==(const Timing&) const = default;
};

/// In place of a body, as what ended a missile's flight: the world.
inline constexpr BodyIndex kEnvironment = -2;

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
  Quaternion rotation;
  /// It has jumped, and no update has followed yet.
  bool just_jumped = false;
  JumpCharge charge;
  Timing timing;
  /// An item that has come to rest, or a missile whose flight has ended, takes no more updates. Retail: ACTIVE_TS.
  bool active = true;
  /// What ended a missile's flight.
  std::optional<BodyIndex> hit;

  bool operator==(const Body&) const = default;
};

/// A body at rest at or near `start`, or nothing if there is no room. Retail: CPhysicsObj::enter_world, 0x00516170.
std::optional<Body> enter_world(Resolver& resolver, const Position& start, EventLog* log = nullptr);

/// The same for a body that is turned, or already moving. Meeting the ground may bounce it.
std::optional<Body> enter_world(Resolver& resolver, const Position& start, Quaternion rotation, Vec3 velocity,
                                EventLog* log = nullptr);

/// One update of `dt` seconds, by the move and the jump, or the offset, of `controls`. Without a log it allocates
/// nothing. It gives whether a sweep was committed.
bool update_by_move(Resolver& resolver, Body& body, const Controls& controls, float dt, EventLog* log);

/// The same, with no answer.
inline void update_object(Resolver& resolver, Body& body, const Controls& controls, float dt, EventLog* log = nullptr) {
  update_by_move(resolver, body, controls, dt, log);
}

}  // namespace footfall
