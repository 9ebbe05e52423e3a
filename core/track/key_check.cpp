#include "track/key_check.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "build_world.hpp"
#include "orientation.hpp"
#include "track/legs.hpp"
#include "track/rewalk.hpp"

namespace footfall::tracks {
namespace {

constexpr Position kFlatMiddle{0x7F7F0025, {100, 100, 0.005F}};

Simulation keyed_simulation(std::shared_ptr<const World> world, const Rules& rules) {
  return {Resolver(std::move(world), rules_for_keys(rules), Mover()), Scenario().dt, Character()};
}

float level_distance_to_line(Vec3 point, Vec3 from, Vec3 to) {
  const Vec3 along{to.x - from.x, to.y - from.y, 0};
  const float squared = dot(along, along);
  const float share = squared > 0 ? std::clamp(dot(point - from, along) / squared, 0.0F, 1.0F) : 0;
  return length_xy(point - (from + along * share));
}

}  // namespace

std::int64_t key_check_ticks(const Fix& from, const Fix& to) {
  return static_cast<std::int64_t>(std::ceil(kTicksASecond * (to.time - from.time + kTimeSlack)));
}

KeyChecker::KeyChecker(Grounds& grounds)
    : grounds_(grounds),
      flat_(keyed_simulation(
          build_world(*flat_world(std::array{landblock_of(kFlatMiddle.cell)}, 0), grounds.rules().for_build()),
          grounds.rules())) {}

Simulation& KeyChecker::on_flat(const Character& character, float heading) {
  flat_.set_character(character);
  if (!place_at_fix(flat_, kFlatMiddle, rotation_for_heading(heading))) {
    throw std::logic_error("there is no room on flat terrain");
  }
  return flat_;
}

Simulation* KeyChecker::in_world(const Fix& from, const Fix& to, const Character& character) {
  const Ground& ground = grounds_.along(from.position, to.position);
  if (!ground.has(from.position) || !ground.has(to.position)) {
    return nullptr;
  }
  if (world_ != ground.world) {
    world_ = ground.world;
    real_ = keyed_simulation(world_, grounds_.rules());
  }
  real_->set_character(character);
  return place_at_fix(*real_, from.position, rotation_for_heading(from.heading)) ? &*real_ : nullptr;
}

std::optional<KeyCheck> KeyChecker::check(const Track& track, std::size_t leg) {
  constexpr double kLongestLeg = 2;
  const Fix& from = track.fixes[leg];
  const Fix& to = track.fixes[leg + 1];
  const double seconds = to.time - from.time;
  const Controls controls{.keys = from.keys()};
  const std::optional<float> rate = run_rate_at(track, from.time);
  if (seconds > kLongestLeg || !rate || (controls.keys.ahead() == 0 && controls.keys.aside() == 0)) {
    return std::nullopt;
  }
  const Character character{.run = run_skill_for(*rate)};
  Simulation* real = in_world(from, to, character);
  if (real == nullptr && !is_level(from, to)) {
    return std::nullopt;
  }
  Simulation& simulation = real == nullptr ? on_flat(character, from.heading) : *real;
  const Position& start = real == nullptr ? kFlatMiddle : from.position;
  const Vec3 goal = step_between(from, to);
  KeyCheck check{.miss = INFINITY, .recorded = length_xy(goal), .on_flat = real == nullptr};
  Vec3 before = offset_between(start, simulation.body().position);
  for (std::int64_t tick = 1; tick <= key_check_ticks(from, to); ++tick) {
    simulation.step(controls);
    const Vec3 after = offset_between(start, simulation.body().position);
    if (static_cast<double>(tick) > std::floor(kTicksASecond * (seconds - kTimeSlack))) {
      check.miss = std::min(check.miss, level_distance_to_line(goal, before, after));
    }
    if (tick == std::llround(kTicksASecond * seconds)) {
      check.modelled = length_xy(after);
    }
    before = after;
  }
  return check;
}

}  // namespace footfall::tracks
