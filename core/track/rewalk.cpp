#include "track/rewalk.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include "stall.hpp"
#include "surface_names.hpp"
#include "track/legs.hpp"
#include "wording.hpp"

namespace footfall::tracks {
namespace {

constexpr float kRewalkSpeed = 4;
/// The level distance at which a walker has arrived, and the least that counts as headway.
constexpr float kArrived = 0.01F;
constexpr int kPatientTicks = 15;
/// How near a walker must end, both level and in height.
constexpr float kReached = 0.25F;

/// `inputs`, if it is given, gets each tick's controls.
void steer(Simulation& simulation, const Position& to, std::vector<Input>* inputs = nullptr) {
  Vec3 left = offset_between(simulation.body().position, to);
  float nearest = length_xy(left);
  for (int idle = 0; idle < kPatientTicks && length_xy(left) > kArrived;) {
    const float share = std::min(kRewalkSpeed / length_xy(left), 1 / simulation.dt());
    const Controls controls{left.x * share, left.y * share};
    simulation.step(controls);
    if (inputs != nullptr) {
      append_tick(*inputs, controls);
    }
    left = offset_between(simulation.body().position, to);
    const bool gains = length_xy(left) <= nearest - kArrived;
    nearest = gains ? length_xy(left) : nearest;
    idle = gains ? 0 : idle + 1;
  }
}

/// A walker that creeps along a wall never stalls, so the wall is taken from its last tick's events.
std::string what_stopped(const Scenario& scenario, const Ground& ground, const Trace& trace) {
  TickReplay replay(scenario, ground.world);
  const std::int64_t last = scenario.total_ticks();
  if (const std::vector<Stall> stalls = stalls_of(scenario, trace);
      !stalls.empty() && stalls.back().last > last - kPatientTicks) {
    return explain_stall(replay, stalls.back().last).sentence;
  }
  for (const auto& event : replay.events(last)) {
    const auto* test = std::get_if<SurfaceTested>(&event);
    if (test != nullptr && test->part >= 0 && test->normal != Vec3{} &&
        test->normal.z < scenario.rules.floor_z * length(test->normal)) {
      return "It is held by " + located_text(*ground.world, *test, scenario.start.cell) + ".";
    }
  }
  return "It makes no more headway.";
}

}  // namespace

bool place_at_fix(Simulation& simulation, Position at, Quaternion rotation) {
  constexpr Vec3 kLift{0, 0, 0.02F};
  return simulation.place(at, rotation, {}) || simulation.place({at.cell, at.origin + kLift}, rotation, {});
}

Rewalk Rewalker::walk(const Position& from, const Position& to) {
  const std::optional<Body> carried = std::exchange(body_, std::nullopt);
  const Ground& ground = grounds_.along(from, to);
  if (!ground.has(from) || !ground.has(to)) {
    return {};
  }
  if (world_ != ground.world) {
    world_ = ground.world;
    simulation_.emplace(Resolver(world_, grounds_.rules(), Mover()), Scenario().dt);
  }
  if (carried && ground.has(carried->position)) {
    Body body = *carried;
    body.timing = {};
    simulation_->restore({.body = body});
  } else if (!place_at_fix(*simulation_, from)) {
    return {};
  }
  Rewalk walked{.result = Rewalk::Result::blocked, .start = simulation_->body()};
  steer(*simulation_, to);
  const Position end = simulation_->body().position;
  if (const Vec3 left = offset_between(end, to); length_xy(left) <= kReached && std::abs(left.z) <= kReached) {
    walked.result = Rewalk::Result::reached;
    walked.misses_a_shell = is_interior(end.cell) != is_interior(to.cell);
    body_ = simulation_->body();
  }
  return walked;
}

Scenario rewalk_scenario(const Ground& ground, const Rules& rules, const Body& start, const Position& to) {
  Scenario scenario{
      .world = ground.description,
      .rules = rules,
      .start = start.position,
      .place = ground.place,
      .start_velocity = start.velocity,
      .start_state = StartState{.plane = start.contact ? std::optional(start.contact->plane) : std::nullopt,
                                .walkable = start.contact && start.walkable,
                                .water = start.contact && start.contact->water,
                                .sliding_normal = start.sliding_normal,
                                .stalls = start.stalls},
      .scenery_pitch = ground.scenery_pitch};
  // A plain start is easier to edit and to give to another engine, so it is used wherever it comes to the same.
  Simulation simulation(Resolver(ground.world, rules, scenario.mover), scenario.dt);
  if (simulation.place(start.position) && simulation.body().position == start.position && simulation.body().walkable &&
      start.walkable && !start.sliding_normal) {
    scenario.start_velocity = {};
    scenario.start_state.reset();
  } else {
    simulation = Simulation(scenario, ground.world);
  }
  steer(simulation, to, &scenario.inputs);
  if (scenario.inputs.empty()) {
    scenario.inputs.push_back({.ticks = 1});
  }
  return scenario;
}

std::string why_blocked(const Scenario& scenario, const Ground& ground, const Position& to) {
  const Trace trace = run_scenario(scenario, ground.world);
  const Position& end = trace.back().position;
  const Vec3 left = offset_between(end, to);
  const std::string where = place_text(end);
  if (length_xy(left) <= kReached) {
    return "A walk straight there ends " + length_text(std::abs(left.z)) + (left.z > 0 ? " below" : " above") +
           " it, at " + where + ".";
  }
  return "A walk straight there stops " + length_text(length_xy(left)) + " short, at " + where + ". " +
         what_stopped(scenario, ground, trace);
}

}  // namespace footfall::tracks
