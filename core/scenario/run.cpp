#include "run.hpp"

#include "build_world.hpp"
#include "placement_failure.hpp"

namespace footfall {
namespace {

const Scenario* validated(const Scenario* scenario) {
  validate_scenario(*scenario);
  return scenario;
}

}  // namespace

std::shared_ptr<const World> build_world(const Scenario& scenario) {
  if (!scenario.world) {
    throw InputError(scenario.source, "world", "the scenario has no world");
  }
  try {
    return build_world(*scenario.world, scenario.rules.registration);
  } catch (const InputError& error) {
    throw InputError(scenario.source, "world." + error.place(), error.cause());
  }
}

Run::Run(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log)
    : scenario_(validated(&scenario)),
      resolver_(std::move(world), scenario.rules, scenario.mover),
      total_ticks_(scenario.total_ticks()) {
  const std::optional<Body> body = enter_world(resolver_, scenario.start, log);
  if (!body) {
    throw explain_placement_failure(scenario, resolver_);
  }
  body_ = *body;
}

void Run::advance(EventLog* log) {
  const std::vector<Input>& inputs = scenario_->inputs;
  while (played_ >= inputs[input_].ticks) {
    played_ -= inputs[input_++].ticks;
  }
  Controls controls = inputs[input_].controls;
  if (played_ > 0) {
    controls.jump = 0;
  }
  update_object(resolver_, body_, controls, scenario_->dt, log);
  ++played_;
  ++tick_;
}

void Run::resume(std::int64_t tick, const Body& body) {
  body_ = body;
  tick_ = tick;
  input_ = 0;
  played_ = tick;
}

Trace run_scenario(const Scenario& scenario, std::shared_ptr<const World> world) {
  Run run(scenario, std::move(world));
  Trace trace;
  trace.reserve(static_cast<std::size_t>(scenario.total_ticks()) + 1);
  trace.push_back(run.row());
  while (!run.finished()) {
    run.advance();
    trace.push_back(run.row());
  }
  return trace;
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
