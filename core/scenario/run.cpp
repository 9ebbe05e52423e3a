#include "run.hpp"

#include <algorithm>

#include "build_world.hpp"

namespace footfall {

/// A trace that is held in memory has a row for each body on each tick, and may have this many of those.
constexpr std::int64_t kMostBodyRows = 2'000'000;

std::shared_ptr<const World> build_world(const Scenario& scenario) {
  if (!scenario.world && !scenario.place.empty()) {
    throw InputError(scenario.source, "place", "its world is in the game's data files, which have not been read");
  }
  if (!scenario.world) {
    throw InputError(scenario.source, "world", "the scenario has no world");
  }
  try {
    return build_world(*scenario.world, scenario.rules.for_build());
  } catch (const InputError& error) {
    throw InputError(scenario.source, "world." + error.place(), error.cause());
  }
}

Run::Run(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log)
    : Run(scenario, std::move(world), log, kMover) {}

Run::Run(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log, BodyIndex watched)
    : scenario_(&scenario),
      simulation_(scenario, std::move(world), log, watched),
      total_ticks_(scenario.total_ticks()) {}

void Run::advance_to_input(EventLog* log) {
  const std::vector<Input>& inputs = scenario_->inputs;
  while (played_ >= inputs[input_].ticks) {
    played_ -= inputs[input_++].ticks;
  }
  const Input& input = inputs[input_];
  held_ = input.controls_on(1);
  held_until_ = input.ticks;
  if (played_ == 0) {
    simulation_.drop_unread();
  }
  simulation_.step(input.controls_on(played_++), log);
}

void Run::resume(const Simulation::State& state) {
  simulation_.restore(state);
  input_ = 0;
  played_ = state.tick;
  held_until_ = 0;
}

void Run::resume(std::int64_t tick, const Body& body) {
  if (!scenario_->bodies.empty() || !scenario_->events.empty()) {
    if (tick < this->tick()) {
      resume(Run(*scenario_, simulation_.resolver().origin().world).state());
    }
    while (this->tick() < tick && !finished()) {
      advance();
    }
  }
  resume({tick, body});
}

Trace run_scenario(const Scenario& scenario, std::shared_ptr<const World> world,
                   const std::function<void(std::int64_t tick)>& progress) {
  Run run(scenario, std::move(world));
  const std::int64_t ticks = scenario.total_ticks();
  if (std::ssize(scenario.bodies) * ticks > kMostBodyRows) {
    throw InputError(scenario.source, "bodies",
                     "the number of bodies (" + std::to_string(scenario.bodies.size()) + ") times that of ticks (" +
                         std::to_string(ticks) +
                         ") is past the limit of 2,000,000 for a trace that is held in memory. Shorten the run, or "
                         "print its trace with `footfall run`, which has no such limit");
  }
  const auto ticks_between_reports = std::max<std::int64_t>(256 / (std::ssize(scenario.bodies) + 1), 1);
  // Grown by doubling, the longest traces would not fit in a WASM module's memory.
  Trace trace;
  trace.reserve(static_cast<std::size_t>(ticks) + 1);
  trace.push_back(run.row());
  while (!run.finished()) {
    run.advance();
    trace.push_back(run.row());
    if (progress && run.tick() % ticks_between_reports == 0) {
      progress(run.tick());
    }
  }
  return trace;
}

Trace run_scenario(const Scenario& scenario, std::shared_ptr<const World> world) {
  return run_scenario(scenario, std::move(world), {});
}

Trace run_scenario(const Scenario& scenario) { return run_scenario(scenario, build_world(scenario)); }

EventLog inspect_tick(const Scenario& scenario, std::shared_ptr<const World> world, std::int64_t tick) {
  EventLog events;
  try {
    Run run(scenario, std::move(world), tick == 0 ? &events : nullptr);
    while (run.tick() < tick && !run.finished()) {
      run.advance(run.tick() + 1 == tick ? &events : nullptr);
    }
  } catch (const PlacementError&) {
    return events;  // The trials that failed are what there is to see.
  }
  return events;
}

}  // namespace footfall
