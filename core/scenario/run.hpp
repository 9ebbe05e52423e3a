#pragma once

#include <memory>

#include "input_error.hpp"
#include "scenario.hpp"
#include "trace.hpp"

namespace footfall {

/// A start that cannot be placed. The cause says what is in its way.
class PlacementError : public InputError {
 public:
  using InputError::InputError;
};

/// The scenario's world under its `registration` rule. Runs that agree on both can share it.
std::shared_ptr<const World> build_world(const Scenario& scenario);

/// A scenario being played, one tick at a time and in constant memory. The scenario must outlive it.
class Run {
 public:
  /// Validates the scenario and places the mover. `log` gets the placement's events, even if that then throws.
  Run(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log = nullptr);

  [[nodiscard]] bool finished() const { return tick_ == total_ticks_; }
  /// Plays one tick. The run must not be finished.
  void advance(EventLog* log = nullptr);

  [[nodiscard]] std::int64_t tick() const { return tick_; }
  [[nodiscard]] const Body& body() const { return body_; }
  [[nodiscard]] TraceRow row() const { return trace_row(tick_, body_); }

  /// Goes on from a body that was saved after `tick`.
  void resume(std::int64_t tick, const Body& body);

 private:
  const Scenario* scenario_;
  Resolver resolver_;
  Body body_;
  std::int64_t total_ticks_;
  std::int64_t tick_ = 0;
  /// The input in force, and how many of its ticks have been played.
  std::size_t input_ = 0;
  std::int64_t played_ = 0;
};

Trace run_scenario(const Scenario& scenario, std::shared_ptr<const World> world);
Trace run_scenario(const Scenario& scenario);

/// The events of one tick. Tick 0 gives the placement's, even when it fails.
EventLog inspect_tick(const Scenario& scenario, std::shared_ptr<const World> world, std::int64_t tick);

}  // namespace footfall
