#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "hunt/walk.hpp"
#include "simulation.hpp"

// Whether a mover can get away from where it is. Every answer is a list of ticks that was played.

namespace footfall {

using Ticks = std::vector<Controls>;
/// A box on the map, half a metre wide and a metre tall.
using Footprint = std::array<int, 3>;

Footprint footprint_of(const Position& position);

/// A run in one direction, until the mover is away or stops.
struct StraightRun {
  Ticks ticks;
  bool gets_away = false;
  float metres = 0;
};

/// What a search over routes with turns came to.
struct Roaming {
  /// A route that gets away.
  std::optional<Ticks> route;
  /// Every route was followed to its end, and none got away.
  bool is_shut_in = false;
  std::set<Footprint> reached;
  /// For each body that was run into, a route that does so.
  std::map<std::string, Ticks> bodies_met;
};

/// Tries ways out from the state that a simulation is in. Directions are in eighths of a turn from +X.
class WaysOut {
 public:
  /// `walk` says whether to go by keys. It must outlive this.
  WaysOut(Simulation simulation, const Walk& walk);

  StraightRun run(int eighths);
  /// A jump, and then a route on foot that gets away. `on_foot` is where the mover can get without one.
  std::optional<Ticks> leap(int eighths, const std::set<Footprint>& on_foot);
  Roaming roam(bool may_jump);

 private:
  Roaming roam_from(const Simulation::State& from, const Ticks& lead, bool may_jump);
  void stride(int eighths, bool jumps, Ticks& ticks);
  [[nodiscard]] float metres_from(const Position& position) const;
  [[nodiscard]] int ticks_in(float seconds) const;
  bool is_away();

  Simulation simulation_;
  const Walk& walk_;
  Simulation::State spot_;
};

}  // namespace footfall
