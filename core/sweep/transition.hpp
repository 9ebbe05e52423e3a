#pragma once

#include <memory>
#include <optional>

#include "events.hpp"
#include "mover.hpp"
#include "orientation.hpp"
#include "world.hpp"

namespace footfall {

struct Spot;

/// The state that a sweep starts from.
struct SweepRequest {
  Position start;
  /// In the frame of `start`.
  Vec3 goal;
  /// The surface that the mover was touching, if any.
  std::optional<Contact> contact;
  /// It is leaving that surface, so the plane is only remembered and the mover is not grounded.
  bool leaving = false;
  /// A body is grounded when it has contact and is not leaving. A capture may say so without giving the plane.
  bool grounded = false;
  bool on_walkable = false;
  std::optional<Vec3> sliding_normal;
  int stalls = 0;
  /// The orientation at the start, and the one wanted at the goal.
  Turn turn;
};

struct TransitionResult {
  /// It succeeded and ended in a cell. If not, the mover stays where it was, and only `stopped` applies.
  bool ok = false;
  Position position;
  std::optional<Contact> contact;
  std::optional<Vec3> collision_normal;
  std::optional<Vec3> sliding_normal;
  /// On how many sub-steps in a row the mover has failed to move, from 0 to 3.
  int stalls = 0;
  /// The body's velocity is to be zeroed. Retail: OBJECTINFO::kill_velocity, 0x0050cfe0.
  bool stopped = false;
  Quaternion rotation;
};

/// Runs transitions for one mover in one world. It holds their scratch space, so that they allocate nothing, and
/// belongs to one thread. With a `log`, a call also appends its events there.
class Resolver {
 public:
  Resolver(std::shared_ptr<const World> world, const Rules& rules, const Mover& mover);
  /// A copy has scratch space of its own.
  Resolver(const Resolver& other) : Resolver(other.world_, other.rules_, other.mover_) { scale_ = other.scale_; }
  Resolver& operator=(const Resolver& other) { return *this = Resolver(other); }
  Resolver(Resolver&& other) noexcept;
  Resolver& operator=(Resolver&& other) noexcept;
  ~Resolver();

  /// Carries the mover as far towards the goal as it can go, by find_transitional_position.
  TransitionResult sweep(const SweepRequest& request, EventLog* log = nullptr);

  /// Finds room for the mover at or near `wanted`, after correcting its cell.
  /// Retail: CPhysicsObj::SetPosition, 0x005160c0.
  TransitionResult place(const Position& wanted, EventLog* log = nullptr);
  /// The same for a mover that is turned, and stays so.
  TransitionResult place_turned(const Position& wanted, Quaternion rotation, EventLog* log = nullptr);

  /// The cell that a mover standing at `position` belongs to, searching from `position.cell` by find_cell_list; 0 for
  /// none.
  CellId pick_cell(const Position& position, EventLog* log = nullptr);

  [[nodiscard]] const World& world() const { return *world_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  /// As it collides: its scale has been applied, and is 1.
  [[nodiscard]] const Mover& mover() const { return mover_; }
  /// The scale of the mover that was given.
  [[nodiscard]] float scale() const { return scale_; }

 private:
  struct Scratch;

  template <class Work>
  auto run(const Spot& start, bool swings, EventLog* log, Work work);

  std::shared_ptr<const World> world_;
  Rules rules_;
  Mover mover_;
  float scale_;
  std::unique_ptr<Scratch> scratch_;
};

}  // namespace footfall
