#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "run.hpp"
#include "tick_scene.hpp"

namespace footfall {

/// Plays any tick of a scenario again, with one body under the observer. It saves the run's state as it goes, so that
/// the next question about a long run is quick.
class TickReplay {
 public:
  TickReplay(Scenario scenario, std::shared_ptr<const World> world, BodyIndex watched = kMover);

  [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
  /// The scenario_about the watched body.
  [[nodiscard]] const Scenario& own_scenario() const { return own_ ? *own_ : *scenario_; }
  [[nodiscard]] const std::shared_ptr<const World>& world() const { return world_; }
  [[nodiscard]] BodyIndex watched() const { return watched_; }

  /// Tick 0 gives the placement's events, even when it fails. Any other must be a tick of the run.
  EventLog events(std::int64_t tick);
  /// What those events met.
  TickScene scene(std::int64_t tick);

  /// The run between two ticks.
  struct State {
    /// The watched body.
    Body body;
    /// The last tick that moved the body or changed its sliding normal, and so the tick that gave it that normal.
    std::int64_t steered_at = 0;
    /// The last tick that gave it contact after it had none, or 0 if it has moved since.
    std::int64_t landed_at = 0;
    PlayState all;
  };

  State before(std::int64_t tick);

 private:
  /// Shared, so that the run of a copy still has its scenario.
  std::shared_ptr<const Scenario> scenario_;
  std::optional<Scenario> own_;
  std::shared_ptr<const World> world_;
  BodyIndex watched_;
  /// These two are made when first needed.
  std::optional<Run> run_;
  std::optional<TickScene> at_start_;
  std::vector<State> saves_;
  /// The last that was asked for. Playback asks for the next.
  State latest_;
};

}  // namespace footfall
