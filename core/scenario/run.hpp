#pragma once

#include <memory>

#include "simulation.hpp"

namespace footfall {

/// The scenario's world under its rules. Runs that agree on their BuildRules can share it.
std::shared_ptr<const World> build_world(const Scenario& scenario);

/// Feeds a scenario's inputs to a Simulation, one tick at a time and in constant memory. The scenario must outlive it.
class Run {
 public:
  /// Validates the scenario and places the mover. `log` gets the placement's events, even if that then throws.
  Run(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log = nullptr);
  /// The same, but every log gets the events of this body in place of the mover's.
  Run(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log, BodyIndex watched);

  [[nodiscard]] bool finished() const { return tick() == total_ticks_; }
  /// Plays one tick. The run must not be finished.
  void advance(EventLog* log = nullptr) {
    if (played_ < held_until_) {
      ++played_;
      simulation_.step(held_, log);
    } else {
      advance_to_input(log);
    }
  }

  [[nodiscard]] std::int64_t tick() const { return simulation_.state().tick; }
  [[nodiscard]] const Body& body() const { return simulation_.body(); }
  [[nodiscard]] TraceRow row() const { return simulation_.row(); }

  [[nodiscard]] const Simulation::State& state() const { return simulation_.state(); }
  /// Goes on from a state that a run of the same scenario has had.
  void resume(const Simulation::State& state);
  /// Goes on from a mover that was saved after `tick`. Any other bodies are played to that tick again, unless they are
  /// at it already.
  void resume(std::int64_t tick, const Body& body);

 private:
  /// Finds the input in force, and plays one of its ticks.
  void advance_to_input(EventLog* log);

  const Scenario* scenario_;
  Simulation simulation_;
  std::int64_t total_ticks_;
  /// The input in force, and how many of its ticks have been played.
  std::size_t input_ = 0;
  std::int64_t played_ = 0;
  /// The controls of its later ticks, which are in force until this many have been played.
  Controls held_;
  std::int64_t held_until_ = 0;
};

Trace run_scenario(const Scenario& scenario, std::shared_ptr<const World> world);
Trace run_scenario(const Scenario& scenario);
/// `progress` is told the tick reached, every 256 ticks, or more often with bodies. It may throw, to give the run up.
Trace run_scenario(const Scenario& scenario, std::shared_ptr<const World> world,
                   const std::function<void(std::int64_t tick)>& progress);

/// The events of one tick. Tick 0 gives the placement's, even when it fails.
EventLog inspect_tick(const Scenario& scenario, std::shared_ptr<const World> world, std::int64_t tick);

}  // namespace footfall
