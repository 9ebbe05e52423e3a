#pragma once

#include <optional>
#include <string>

#include "recording/track_file.hpp"
#include "simulation.hpp"
#include "track/grounds.hpp"

// A re-walk asks whether geometry should have stopped a leg. It needs a world, and no keys or speeds.

namespace footfall::tracks {

struct Rewalk {
  enum class Result : std::uint8_t { reached, blocked, not_checkable };

  Result result = Result::not_checkable;
  /// As it set out.
  Body start;
  /// It was reached outdoors where the fix is indoors, or the reverse.
  bool misses_a_shell = false;
};

/// Walks the default mover straight from fix to fix.
class Rewalker {
 public:
  explicit Rewalker(Grounds& grounds) : grounds_(grounds) {}

  /// After a leg that was reached it goes on with the same body, since on stairs a placement can move a mover far.
  Rewalk walk(const Position& from, const Position& to);
  /// The next leg does not follow on from the last.
  void lift() { body_.reset(); }

 private:
  Grounds& grounds_;
  /// What `simulation_` plays in.
  std::shared_ptr<const World> world_;
  std::optional<Simulation> simulation_;
  std::optional<Body> body_;
};

/// A log may round a height down into the floor, so a start that has no room is tried again a little higher.
[[nodiscard]] bool place_at_fix(Simulation& simulation, Position at, Quaternion rotation = {});

/// The same walk as a scenario.
Scenario rewalk_scenario(const Ground& ground, const Rules& rules, const Body& start, const Position& to);

/// Sentences that say where that scenario ends, how far from `to`, and what stopped it.
std::string why_blocked(const Scenario& scenario, const Ground& ground, const Position& to);

}  // namespace footfall::tracks
