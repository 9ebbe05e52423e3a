#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "adjust_offset.hpp"
#include "orientation.hpp"
#include "position.hpp"

// What an observer sees, in the order in which it happens. Positions are the mover's origin.

namespace footfall {

/// Opens an update: its walk and fall were summed into a goal. No sweep follows if the goal is within the tolerance.
struct GoalSet {
  Position from;
  Vec3 goal;
  Vec3 velocity;
  /// The mover has jumped since the last update.
  bool jumped = false;
  /// The update's length, in seconds. Under a frame clock a tick may have no update, or several.
  float duration = 0;
  /// The walk that was asked for, in metres along the landblock's axes. Off walkable ground it is not taken.
  Vec3 walk;
  /// The body's orientation, and the goal's.
  Turn turn;
};

/// Opens a sub-step. In a placement it opens a spot of the search instead, and `count` is 0.
struct OffsetAdjusted {
  int step = 0;
  int count = 0;
  Vec3 wanted;
  /// Before the push-out.
  Footing footing;
  AdjustedOffset result;
  /// What each value of `away_from_plane` would have given.
  Vec3 if_snapped;
  Vec3 if_projected;
  /// What each value of `push_out` would have done.
  PushOut if_bare;
  PushOut if_tilted;
  /// After the push-out, before the offset is added.
  Position from;
  /// The offset is too short to take. It ends the sweep, and no SubStepSettled follows.
  bool too_small = false;
};

enum class Stage : std::uint8_t {
  /// Climbing the obstacle with `normal`, by at most `reach`.
  step_up,
  /// Seeking ground within `reach`. Inside a step up, it is the probe that lifts.
  step_down,
  /// Checking that the ground is under the mover and not just under its rim.
  support_probe,
  /// Checking that the mover overlaps nothing.
  fit_test,
  /// Finishing a landing on the surface with `normal`.
  landing,
  /// Deciding what to do at a ledge or at ground that is too steep.
  edge,
  /// Placement: pushing the mover out of terrain, rooms and buildings.
  push_clear,
  /// Placement: trying one spot.
  spot,
};

/// Stages nest. Each is closed by a StageLeft.
struct StageEntered {
  Stage stage{};
  Position trial;
  /// The height of the step or the probe, in metres.
  float reach = 0;
  Vec3 normal;
};

struct StageLeft {
  Stage stage{};
  bool worked = false;
  Position trial;
};

/// The kind of question that a collision test was answering.
enum class Question : std::uint8_t { push_clear, overlap, support, step_down, landing, walking, airborne };

/// One test of the trial position against one piece of the world. Tests that found nothing are reported too, but an
/// object that is far from the mover is not tested.
struct SurfaceTested {
  CellId cell = 0;
  /// An index into World::instances(), or -1 for the cell's terrain or a body.
  int instance = -1;
  /// The polygon, cylinder, sphere or terrain triangle that was touched, or -1 for none.
  int part = -1;
  Question question{};
  /// With `climbs`, a step up follows and decides the outcome.
  Outcome outcome{};
  bool climbs = false;
  /// The normal of what was touched, in the landblock's axes, or zero. Not always of length 1.
  Vec3 normal;
  Position before;
  Position after;
  /// The body that was tested, as a BodyIndex, or -1. If either is ethereal, the mover goes on whatever the outcome.
  int body = -1;
};

enum class SlideKind : std::uint8_t { failed_step_up, graze, cliff, precipice };

/// A slide that the transition chose. Those that a shape makes at once are a SurfaceTested.
struct SlideTried {
  SlideKind kind{};
  Vec3 normal;
  Outcome outcome{};
  Position before;
  Position after;
};

/// The cell set was rebuilt and the holder of the trial position picked.
struct CellPicked {
  struct Candidate {
    CellId cell = 0;
    bool holds_center = false;
  };

  /// `trial.cell` is the cell that the search started from.
  Position trial;
  Vec3 foot_center;
  /// In pick order, before pruning.
  std::vector<Candidate> candidates;
  /// 0 for none.
  CellId pick = 0;
};

/// Closes a sub-step.
struct SubStepSettled {
  /// What the insertion gave, and where it left the trial position.
  Outcome outcome{};
  Position trial;
  Position accepted;
  std::optional<Plane> plane;
  std::optional<Vec3> collision_normal;
  std::optional<Vec3> sliding_normal;
  int stalls = 0;
};

/// The body took over the sweep's result, or threw it away.
struct SweepEnded {
  bool committed = false;
  Vec3 velocity;
};

using Event = std::variant<GoalSet, OffsetAdjusted, StageEntered, StageLeft, SurfaceTested, SlideTried, CellPicked,
                           SubStepSettled, SweepEnded>;
using EventLog = std::vector<Event>;

}  // namespace footfall
