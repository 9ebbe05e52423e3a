#pragma once

#include <array>
#include <memory>
#include <vector>

#include "convert.hpp"
#include "loaded_world.hpp"
#include "side.hpp"

namespace footfall::wasm {

/// One document's scenario and what both sides made of it, kept so that the page can ask about any tick.
class Session {
 public:
  /// `go_on(ticks done)` is called now and then. If it answers false, the run is given up with an InputError.
  Session(const LoadedWorld& world, const val& document, const val& go_on);

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const Runs& runs() const { return *runs_; }
  /// Side 0 is A, and side 1 is B.
  [[nodiscard]] const SideRun& run(std::size_t side) const;

  /// The side must have a world, and a row for `tick` unless that is 0.
  EventLog inspect(std::size_t side, std::int64_t tick);

 private:
  Scenario scenario_;
  /// Shared, because Embind copies a Session on its way to JavaScript.
  std::shared_ptr<Runs> runs_ = std::make_shared<Runs>();
  /// For each side, the body at every kTicksBetweenSaves-th tick that has been replayed so far.
  std::array<std::vector<Body>, 2> saves_;
};

/// All that the page shows without being asked. web/src/engine/comparison.ts declares its shape.
val summary_of(const Session& session);

}  // namespace footfall::wasm
