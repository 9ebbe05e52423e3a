#include "leap.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "account.hpp"
#include "motion.hpp"

namespace footfall {
namespace {

/// The walker who tries to do without the jump goes at this speed, in m/s, and has this many seconds to spare.
constexpr float kWalkerSpeed = 2.0F;
constexpr float kWalkerPatience = 5.0F;
/// A mover is free if a key that is held for this long moves it this many metres.
constexpr float kTrialSeconds = 1.0F;
constexpr float kFreeDistance = 0.05F;

bool is_attempt(const TraceRow& row) { return row.added->jump.value_or(JumpState::none) >= JumpState::launched; }

/// A hard landing is on walkable ground for one update, and leaves it again with an upward velocity.
bool has_settled(const TraceRow& row) {
  return row.walkable && (!row.plane || dot(row.velocity, row.plane->normal) < kSamePath);
}

bool is_stuck_at(const Scenario& scenario, const std::shared_ptr<const World>& world, std::int64_t landing) {
  Run run(scenario, world);
  while (run.tick() < landing) {
    run.advance();
  }
  Simulation trial(scenario, world);
  const auto ticks = static_cast<int>(std::ceil(kTrialSeconds / scenario.dt));
  const auto frees = [&](Key key) {
    trial.restore(run.state());
    for (int tick = 0; tick < ticks; ++tick) {
      trial.step({.keys = {key}});
    }
    return length(displacement(run.body().position, trial.body().position)) > kFreeDistance;
  };
  return std::ranges::none_of(std::array{Key::forward, Key::backward, Key::strafe_left, Key::strafe_right}, frees);
}

/// The leap must have come down.
bool is_beyond_a_walk(const Scenario& scenario, const std::shared_ptr<const World>& world, const Trace& trace,
                      const Leap& leap) {
  const Position& goal = trace[static_cast<std::size_t>(*leap.landing)].position;
  Mover mover = scenario.mover.scaled();
  mover.edge_slide = false;
  Rules rules = scenario.rules;
  rules.fps = 0;
  const float dt = Scenario{}.dt;
  Simulation walker(Resolver(world, rules, mover), dt);
  const TraceRow& from = trace[static_cast<std::size_t>(leap.tick - 1)];
  // A chest or a shut door bars a walk as a wall does. Whatever moves may be waited out.
  for (BodyDescription body : scenario.bodies) {
    if (const TraceRow* row = find_body(from, body.name); row != nullptr && body.kind() == BodyKind::fixture) {
      body.enters = 0;
      body.mover.nature.ethereal = row->added->dealings.ethereal;
      walker.add_body(std::move(body));
    }
  }
  if (!walker.place(from.position)) {
    return false;
  }
  const float near = mover.foot().radius;
  const auto ticks = static_cast<std::int64_t>((leap.length / kWalkerSpeed + kWalkerPatience) / dt);
  for (std::int64_t tick = 0; tick < ticks; ++tick) {
    const Vec3 to_go = displacement(walker.body().position, goal);
    if (length(to_go) < near && walker.body().walkable) {
      return false;
    }
    const Vec3 move = to_go * std::min(kWalkerSpeed / std::max(length_xy(to_go), kSamePath), 1 / dt);
    walker.step({.move_x = move.x, .move_y = move.y});
  }
  return true;
}

}  // namespace

std::vector<Leap> leaps_of(const Trace& trace) {
  std::vector<Leap> leaps;
  for (auto row = trace.begin(); row != trace.end(); ++row) {
    if (row == trace.begin() || !is_attempt(*row)) {
      continue;
    }
    Leap& leap = leaps.emplace_back(Leap{.tick = row - trace.begin(), .outcome = row->added->jump.value()});
    if (!leap.is_launched()) {
      continue;
    }
    // A hop from the top of a bounce has landed, in the row before it is launched.
    const auto ends = [&](const TraceRow& later) {
      return has_settled(later) || (&later != &*row && later.added->jump == JumpState::launched);
    };
    auto end = std::find_if(row, trace.end(), ends);
    if (end != trace.end()) {
      end -= has_settled(*end) ? 0 : 1;
      leap.landing = end - trace.begin();
      leap.length = length_xy(displacement(std::prev(row)->position, end->position));
    }
    const Peak peak = peak_of(trace, leap.tick - 1, leap.landing.value_or(std::ssize(trace) - 1));
    leap.height = peak.height;
    leap.peak = peak.tick;
  }
  return leaps;
}

Arrival arrival_of(const Scenario& scenario, const std::shared_ptr<const World>& world, const Trace& trace,
                   const Leap& leap) {
  if (!leap.landing) {
    return Arrival::misses;
  }
  if (is_stuck_at(scenario, world, *leap.landing)) {
    return Arrival::strands;
  }
  return is_beyond_a_walk(scenario, world, trace, leap) ? Arrival::lands : Arrival::misses;
}

}  // namespace footfall
