#pragma once

#include <memory>
#include <optional>

#include "events.hpp"
#include "mover.hpp"
#include "orientation.hpp"
#include "world.hpp"

namespace footfall {

class Company;
struct Setting;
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
  /// It met the world while it was off the ground.
  bool hit_environment = false;
};

/// A body that enters the world may not be put aside into another landblock. One that teleports may.
enum class Placing : std::uint8_t { entry, teleport };

/// Runs transitions for one mover in one world. It holds their scratch space, so that they allocate nothing, and
/// belongs to one thread. With a `log`, a call also appends its events there.
class Resolver {
 public:
  Resolver(std::shared_ptr<const World> world, const Rules& rules, const Mover& mover);
  /// One that meets a company's bodies, and shares its scratch space. The company must outlive it.
  Resolver(std::shared_ptr<const World> world, const Rules& rules, const Mover& mover, Company* company);
  /// A copy has scratch space of its own, and meets no other body.
  Resolver(const Resolver& other);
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
  TransitionResult place_turned(const Position& wanted, Quaternion rotation, EventLog* log = nullptr,
                                Placing placing = Placing::entry);

  /// For a mover whose kind is `viewer`: where it stops on its way to the goal, or nothing if that is in no cell.
  std::optional<Position> sweep_viewer(const Position& start, Quaternion rotation, Vec3 goal);

  /// Whether one of the company's bodies would block the mover where it stands.
  /// Retail: CPhysicsObj::check_collision, 0x00512ed0.
  bool is_blocked_by(BodyIndex body, const Position& position, Quaternion rotation);

  /// The cell that a mover standing at `position` belongs to, searching from `position.cell` by find_cell_list; 0 for
  /// none.
  CellId pick_cell(const Position& position, EventLog* log = nullptr);

  [[nodiscard]] const World& world() const { return *world_; }
  [[nodiscard]] const Company* company() const { return company_; }
  /// With the mover's own friction, elasticity and gravity.
  [[nodiscard]] const Rules& rules() const { return rules_; }

  /// What it was made from.
  struct Origin {
    std::shared_ptr<const World> world;
    Rules rules;
    Mover mover;
  };
  [[nodiscard]] const Origin& origin() const;

  /// As it collides: its scale has been applied, and is 1.
  [[nodiscard]] const Mover& mover() const { return mover_; }
  /// The scale of the mover that was given.
  [[nodiscard]] float scale() const { return scale_; }

 private:
  struct Scratch;

  [[nodiscard]] Setting setting(bool swings) const;
  template <class Work>
  auto run(const Spot& start, bool swings, EventLog* log, Work work);

  const World* world_;
  Rules rules_;
  Mover mover_;
  float scale_;
  Company* company_;
  std::unique_ptr<Scratch> scratch_;
};

}  // namespace footfall
