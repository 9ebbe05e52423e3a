#pragma once

#include <optional>

#include "cell_set.hpp"
#include "findings.hpp"
#include "path.hpp"
#include "world.hpp"

namespace footfall {

class Company;

/// The least N.z on which a mover can land: 85°.
inline constexpr float kLandingZ = 0.0871557F;
/// How far a mover that is off walkable ground can step, in metres.
inline constexpr float kShortReach = 0.04F;

/// Retail: insert_type.
enum class Mode : std::uint8_t {
  sweep,
  /// Shapes only say whether they are overlapped.
  placement,
  /// Objects are ignored, and trees push the mover out.
  initial_placement,
};

/// The polygon last stood on, with the foot sphere and the up direction in its shape's space. Retail: walkable.
struct Support {
  const Polygon* polygon = nullptr;
  const Instance* instance = nullptr;
  Sphere foot;
  Vec3 up;
};

/// A polygon touched from behind or in passing. It is dealt with once nothing else objects. Retail: neg_poly_hit.
struct Graze {
  Vec3 normal;
  /// The foot sphere touched it, so a step up is tried before a slide.
  bool climbs = false;
};

/// What the shapes are being asked. These modes nest and overlap.
struct Probe {
  Mode mode = Mode::sweep;
  /// One slot, not a stack.
  Mode saved_mode = Mode::sweep;
  bool stepping_up = false;
  bool stepping_down = false;
  /// Retail: check_walkable.
  bool seeking_support = false;
  /// A shape has asked for a landing. Retail: collide.
  bool landing = false;
  /// With both of these set, a shell's solid leaves do not count, which lets a mover stand in a doorway.
  bool testing_building = false;
  bool hits_interior = false;
  /// A placement that finds its spot taken may look for another. Retail: placement_allows_sliding.
  bool may_search = true;

  /// A surface can be stood on when the Z of its normal is above this. Retail: walkable_allowance.
  union {
    float least_ground_z = 0;
    [[deprecated("use least_ground_z")]] float least_slope;
  };
  /// The height of the step that is being tried, up or down. Retail: step_down_amt.
  union {
    float step_height = 0;
    [[deprecated("use step_height")]] float reach;
  };
  /// The share of that step that is still in effect. Retail: walk_interp.
  float fraction = 0;
  /// Of what is being climbed or landed on. Retail: step_up_normal.
  Vec3 obstacle_normal;
  std::optional<Support> support;
  std::optional<Graze> graze;
};

/// A pick that left the cell set complete, so that asking again from the same place would change nothing.
struct SettledPick {
  const Cell* home = nullptr;
  const Cell* holder = nullptr;
  Vec3 foot;
  Vec3 head;
};

/// What outlasts a transition.
struct Setting {
  const World& world;
  const Rules& rules;
  const Mover& mover;
  CellSet& cells;
  /// Round the mover's origin, with room for rounding.
  const Box& mover_box;
  /// See Path.
  bool swings = false;
  /// Nothing for a mover that is alone.
  Company* company = nullptr;
};

/// The state of one transition. Leaf rules take this; the drivers, which recurse and report, take a Sweep.
struct SweepState {
  SweepState(const Setting& setting, const Spot& start)
      : world(setting.world),
        rules(setting.rules),
        mover(setting.mover),
        cells(setting.cells),
        mover_box(setting.mover_box),
        company(setting.company),
        path(setting.mover, start, setting.swings) {
    cells.clear();
    last_pick.home = nullptr;
  }

  const World& world;
  const Rules& rules;
  const Mover& mover;
  CellSet& cells;
  const Box& mover_box;
  Company* company;
  Path path;
  /// The whole wanted move. Zero in a placement.
  union {
    Vec3 displacement{};
    [[deprecated("use displacement")]] Vec3 heading;
  };

  /// Nothing if the sub-steps leave the orientation alone.
  const Turn* turn = nullptr;

  /// How the mover stood when this sub-step began. Retail: OBJECTINFO::state.
  bool grounded = false;
  bool on_walkable = false;
  bool edge_slide = false;
  /// Kept only for the camera's viewer.
  bool began_indoors = false;

  Findings found;
  Probe probe;

  /// Only the short cuts read these four. Climbs are counted because only a climb moves the trial and yet answers ok.
  /// The unions leave unwritten what is not read until a pointer has been set.
  union {
    SettledPick last_pick;
  };
  unsigned climbs = 0;
  const Instance* untouched = nullptr;
  union {
    Position untouched_from;
  };

  [[nodiscard]] BodyKind kind() const { return mover.nature.kind; }
  [[nodiscard]] float radius() const { return mover.foot().radius; }
  /// Off walkable ground a mover can step onto anything that it could land on, but only by a short step.
  [[nodiscard]] float ground_z_needed() const { return on_walkable ? rules.floor_z : kLandingZ; }
  [[nodiscard]] float step_allowed(float step_height) const { return on_walkable ? step_height : kShortReach; }
  void set_collision_normal(Vec3 normal) { found.set_collision_normal(normal, rules.normals, rules.arithmetic); }

  [[nodiscard, deprecated("use ground_z_needed")]] float least_slope() const { return ground_z_needed(); }
  [[nodiscard, deprecated("use step_allowed")]] float reach(float height) const { return step_allowed(height); }
};

}  // namespace footfall
