#include "scenario.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "checks.hpp"
#include "rule_table.hpp"

namespace footfall {
namespace {

void check_inputs(const Scenario& scenario, const Place& place) {
  const bool takes_moves = scenario.takes_moves();
  std::int64_t total = 0;
  each(scenario.inputs, place, [&](const Input& input, const Place& at) {
    if (input.ticks < 0 || input.ticks > limits::kTicks - total) {
      (at / "ticks").fail("ticks cannot be negative, nor add up to more than " + std::to_string(limits::kTicks));
    }
    total += input.ticks;
    check_range(input.controls.move_x, limits::kSpeed, (at / "move")[0]);
    check_range(input.controls.move_y, limits::kSpeed, (at / "move")[1]);
    check_range(input.controls.jump, limits::kSpeed, at / "jump");
    check_range(input.controls.heading.value_or(0), limits::kHeading, at / "heading");
    const bool moves = input.controls.move_x != 0 || input.controls.move_y != 0;
    if (!takes_moves && (moves || input.controls.jump != 0)) {
      (at / (moves ? "move" : "jump")).fail(why_no_moves(scenario));
    }
  });
}

void check_frame_rate(const Scenario& scenario, const Place& place) {
  const float fps = scenario.rules.fps;
  if (fps > 0 && fps < 1) {
    place.fail("must be 0, or from 1 to 1000, not " + number_text(fps));
  }
  const double frames =
      static_cast<double>(scenario.total_ticks()) * static_cast<double>(scenario.dt) * static_cast<double>(fps);
  if (frames > limits::kFrames) {
    place.fail("at " + number_text(fps) + " frames a second this run has " +
               std::to_string(static_cast<std::int64_t>(std::ceil(frames))) + " frames, and the most is " +
               std::to_string(limits::kFrames));
  }
}

void check_start_motion(const Scenario& scenario, const Place& place) {
  check_range(scenario.start_heading.value_or(0), limits::kHeading, place / "heading");
  check_range(scenario.start_velocity.x, limits::kSpeed, (place / "velocity")[0]);
  check_range(scenario.start_velocity.y, limits::kSpeed, (place / "velocity")[1]);
  check_range(scenario.start_velocity.z, limits::kSpeed, (place / "velocity")[2]);
  if (scenario.start_rotation) {
    check_rotation(*scenario.start_rotation, place / "rotation");
    if (scenario.is_keyed()) {
      (place / "rotation").fail("a mover that is driven by keys stays upright, so give start.heading instead");
    }
  }
}

void check_scaled(float value, Range range, const std::string& what, const Place& place) {
  if (!range.holds(value)) {
    place.fail("it makes " + what + ' ' + number_text(value) + ", which must be from " + number_text(range.least) +
               " to " + number_text(range.most));
  }
}

void check_scale(const Mover& mover, const Place& place) {
  check_range(mover.scale, limits::kScale, place);
  const Mover scaled = mover.scaled();
  for (const Sphere& sphere : scaled.spheres()) {
    check_scaled(sphere.radius, limits::kMoverRadius, "a sphere's radius", place);
    for (const float part : {sphere.center.x, sphere.center.y, sphere.center.z}) {
      check_scaled(part, limits::kCoordinate, "a coordinate of a sphere's centre", place);
    }
  }
  check_scaled(scaled.step_up, limits::kStepHeight, "step_up", place);
  check_scaled(scaled.step_down, limits::kStepHeight, "step_down", place);
}

void check_start(const Position& start, const Place& place) {
  if (!is_land_cell(start.cell) && !(is_interior(start.cell) && index_of(start.cell) <= kLastInterior)) {
    (place / "cell")
        .fail("unknown cell " + hex_text(start.cell) +
              ": an id ends in 0001 to 0040 outdoors, and in 0100 to FFFD indoors");
  }
  check_point(start.origin, place / "position");
}

}  // namespace

void append_tick(std::vector<Input>& inputs, const Controls& controls) {
  if (inputs.empty() || inputs.back().controls_on(inputs.back().ticks) != controls) {
    inputs.push_back({0, controls});
  }
  ++inputs.back().ticks;
}

std::int64_t Scenario::total_ticks() const {
  std::int64_t total = 0;
  for (const Input& input : inputs) {
    total += input.ticks;
  }
  return total;
}

bool Scenario::is_keyed() const {
  const auto has_keys = [](const Input& input) { return !input.controls.keys.empty() || input.controls.heading; };
  return character || start_heading || std::any_of(inputs.begin(), inputs.end(), has_keys);
}

std::optional<Character> Scenario::keyed_character() const {
  return is_keyed() ? std::optional(character.value_or(Character{})) : std::nullopt;
}

Quaternion Scenario::start_orientation() const {
  return start_heading ? rotation_for_heading(*start_heading) : start_rotation.value_or(Quaternion{});
}

bool Scenario::heeds(RuleScope scope) const {
  return scope == RuleScope::any || (scope == RuleScope::keys ? is_keyed() : rules.fps != 0);
}

std::string why_no_moves(const Scenario& scenario) {
  return scenario.is_keyed() ? "a scenario with a character, a heading or keys is driven by keys alone, so use "
                               "\"keys\" in place of \"move\" and \"jump\""
                             : "a mover with start.rotation takes no \"move\" or \"jump\"; to steer one that is "
                               "turned, use start.heading and \"keys\"";
}

void validate_character(const Character& character, const std::string& file) {
  const Place root(file);
  const Place place = root / "character";
  for (const auto& [name, skill] : {std::pair("run", character.run), std::pair("jump", character.jump)}) {
    if (skill < 0 || skill > limits::kSkill) {
      (place / name).fail("must be from 0 to " + std::to_string(limits::kSkill) + ", not " + std::to_string(skill));
    }
  }
  if (!limits::kBurden.holds(character.burden)) {
    (place / "burden").fail("must be from 0 to 10, where 1 is the game's 100%, not " + number_text(character.burden));
  }
}

void validate_mover(const Mover& mover, const std::string& file) {
  const Place root(file);
  const Place place = root / "mover";
  if (mover.sphere_count < 1 || mover.sphere_count > 2) {
    (place / "spheres").fail("a mover has one or two spheres");
  }
  each(mover.spheres(), place / "spheres", [](const Sphere& sphere, const Place& at) {
    check_point(sphere.center, at / "center");
    check_range(sphere.radius, limits::kMoverRadius, at / "radius");
  });
  check_range(mover.step_up, limits::kStepHeight, place / "step_up");
  check_range(mover.step_down, limits::kStepHeight, place / "step_down");
  check_scale(mover, place / "scale");
}

void validate_scenario(const Scenario& scenario) {
  const Place root(scenario.source);
  for (const ConstantInfo& constant : constant_table()) {
    check_range(scenario.rules.*constant.member, constant.range, root / "rules" / constant.name);
  }
  validate_mover(scenario.mover, scenario.source);
  check_start(scenario.start, root / "start");
  check_start_motion(scenario, root / "start");
  validate_character(scenario.character.value_or(Character{}), scenario.source);
  check_range(scenario.dt, limits::kTickLength, root / "dt");
  check_inputs(scenario, root / "inputs");
  check_frame_rate(scenario, root / "rules" / "fps");
}

}  // namespace footfall
