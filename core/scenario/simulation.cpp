#include "simulation.hpp"

#include "placement_failure.hpp"

namespace footfall {
namespace {

Resolver resolver_for(const Scenario& scenario, std::shared_ptr<const World> world) {
  validate_scenario(scenario);
  return {std::move(world), scenario.rules, scenario.mover};
}

}  // namespace

Simulation::Simulation(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log)
    : Simulation(resolver_for(scenario, std::move(world)), scenario.dt) {
  if (!place(scenario.start, log)) {
    throw explain_placement_failure(scenario, resolver_);
  }
}

bool Simulation::place(const Position& start, EventLog* log) {
  const std::optional<Body> body = enter_world(resolver_, start, log);
  if (body) {
    state_ = {.body = *body};
  }
  return body.has_value();
}

}  // namespace footfall
