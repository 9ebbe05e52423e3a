#pragma once

#include <optional>

#include "contact.hpp"
#include "rules.hpp"

namespace footfall {

/// The value or nothing. Made in this order it stays in registers. Made in the usual way, or copied whole from one
/// whose flag has just been written, it goes through memory in pieces of unlike sizes, which stalls the processor.
template <class Value>
std::optional<Value> kept_if(bool valid, const Value& value) {
  std::optional<Value> kept(value);
  if (!valid) {
    kept.reset();
  }
  return kept;
}

/// A contact that keeps its value when it stops being valid, since some rules read the stale one.
struct HeldContact : Contact {
  bool valid = false;

  void set(const Plane& surface, CellId owner, bool is_water) {
    plane = surface;
    cell = owner;
    water = is_water;
    valid = true;
  }
  void set(const Contact& contact) { set(contact.plane, contact.cell, contact.water); }
  void drop() { valid = false; }
  [[nodiscard]] std::optional<Contact> if_valid() const { return kept_if<Contact>(valid, *this); }
};

/// A mover that has failed to move on this many sub-steps in a row is taken to be wedged.
inline constexpr int kWedgedStalls = 3;

/// What a transition has met. Retail: COLLISIONINFO.
struct Findings {
  /// The surface under the trial position.
  HeldContact contact;
  /// The previous sub-step's. Retail: last_known_contact_plane.
  HeldContact remembered;
  /// The last obstacle met. Only touching something ethereal clears it, so it outlives an attempt that was abandoned.
  std::optional<Vec3> collision_normal;
  /// The obstacle that steers the next sub-step.
  std::optional<Vec3> sliding_normal;
  /// On how many sub-steps in a row the mover has failed to move. Retail: frames_stationary_fall.
  int stalls = 0;
  /// The body's velocity is zeroed, even if the transition then fails.
  bool stopped = false;
  /// It met the world while it was off the ground, which ends a missile's flight. Retail: collided_with_environment.
  bool hit_environment = false;

  /// What a slide takes for the ground. It is zero if the mover has had none in this transition.
  [[nodiscard]] Vec3 ground_normal() const { return (contact.valid ? contact : remembered).plane.normal; }

  void set_collision_normal(Vec3 normal, Normals rule) { set_collision_normal(normal, rule, Arithmetic::single); }
  void set_sliding_normal(Vec3 normal, Normals rule) { set_sliding_normal(normal, rule, Arithmetic::single); }

  /// Retail: COLLISIONINFO::set_collision_normal, 0x0050a000.
  void set_collision_normal(Vec3 normal, Normals rule, Arithmetic arithmetic) {
    if (rule == Normals::unit) {
      collision_normal = unit(normal, arithmetic).value_or(Vec3{});
    } else {
      collision_normal = length(normal) < kEpsilon ? Vec3{} : normal;
    }
  }

  /// Always level, so one taken from a floor is zero and yet valid.
  /// Retail: COLLISIONINFO::set_sliding_normal, 0x0050a060.
  void set_sliding_normal(Vec3 normal, Normals rule, Arithmetic arithmetic) {
    const Vec3 level{normal.x, normal.y, 0};
    if (rule == Normals::unit) {
      sliding_normal = unit(level, arithmetic).value_or(Vec3{});
    } else {
      sliding_normal = length(normal) < kEpsilon ? Vec3{} : level;
    }
  }

  /// Forgets all that was met, though the planes keep their stale values.
  void forget() {
    contact.drop();
    remembered.drop();
    collision_normal.reset();
    sliding_normal.reset();
    contact.cell = 0;
    stalls = 0;
    hit_environment = false;
  }
};

}  // namespace footfall
