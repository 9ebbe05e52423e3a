#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "run.hpp"

namespace footfall {

/// Plays any tick of a scenario again under the observer. It saves the body as it goes, so that the next question
/// about a long run is quick.
class TickReplay {
 public:
  TickReplay(Scenario scenario, std::shared_ptr<const World> world);

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const std::shared_ptr<const World>& world() const { return world_; }

  /// Tick 0 gives the placement's events, even when it fails. Any other must be a tick of the run.
  EventLog events(std::int64_t tick);

  /// The mover between two ticks.
  struct State {
    Body body;
    /// The last tick that moved the body or changed its sliding normal, and so the tick that gave it that normal.
    std::int64_t steered_at = 0;
  };

  State before(std::int64_t tick);

 private:
  Scenario scenario_;
  std::shared_ptr<const World> world_;
  std::vector<State> saves_;
};

}  // namespace footfall
