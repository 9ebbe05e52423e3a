#include "simulation.hpp"

#include "placement_failure.hpp"
#include "play_tick.hpp"

namespace footfall {
namespace {

Resolver resolver_for(const Scenario& scenario, std::shared_ptr<const World> world) {
  validate_scenario(scenario);
  return {std::move(world), scenario.rules, scenario.mover};
}

Body body_as_given(const Scenario& scenario, const StartState& state) {
  return {
      .position = scenario.start,
      .velocity = scenario.start_velocity,
      .contact = state.plane ? std::optional(Contact{*state.plane, scenario.start.cell, state.water}) : std::nullopt,
      .walkable = state.walkable,
      .sliding_normal = state.sliding_normal,
      .stalls = state.stalls,
      .rotation = scenario.start_orientation()};
}

}  // namespace

Simulation::Simulation(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log)
    : Simulation(resolver_for(scenario, std::move(world)), scenario.dt, scenario.keyed_character()) {
  is_turned_replay_ = scenario.is_turned_replay();
  if (scenario.start_state) {
    if (resolver_.world().cell(scenario.start.cell) == nullptr) {
      throw unknown_start_cell(scenario, resolver_.world());
    }
    state_.body = body_as_given(scenario, *scenario.start_state);
  } else if (!place(scenario.start, scenario.start_orientation(), scenario.start_velocity, log)) {
    throw explain_placement_failure(scenario, resolver_);
  }
}

bool Simulation::place(const Position& start, EventLog* log) { return place(start, {}, {}, log); }

bool Simulation::place(const Position& start, Quaternion rotation, Vec3 velocity, EventLog* log) {
  const std::optional<Body> body = enter_world(resolver_, start, rotation, velocity, log);
  if (body) {
    state_ = {.body = *body};
  }
  return body.has_value();
}

void Simulation::step_in_time(const Controls& controls, EventLog* log) {
  const double end = static_cast<double>(state_.tick) * static_cast<double>(dt_) + state_.body.timing.shift;
  play_tick(resolver_, state_.body, character_, controls, {end, dt_}, log);
}

void Simulation::set_dt(float dt) {
  if (keeps_time()) {
    state_.body.timing.shift += static_cast<double>(state_.tick) * (static_cast<double>(dt_) - static_cast<double>(dt));
  }
  dt_ = dt;
}

TraceRow Simulation::row() const {
  const Body& body = state_.body;
  TraceRow row = trace_row(state_.tick, body);
  if (keeps_time()) {
    AddedKeys keys;
    if (character_) {
      keys = {body.rotation, heading_of(body.rotation), body.charge.power, body.charge.state()};
    }
    if (resolver_.rules().fps != 0) {
      keys.quanta = last_quanta(body, resolver_.rules());
    }
    row.added = RowAdditions(std::move(keys));
  } else if (is_turned_replay_) {
    row.added = RowAdditions({.rotation = body.rotation});
  }
  return row;
}

}  // namespace footfall
