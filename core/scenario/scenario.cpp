#include "scenario.hpp"

#include <algorithm>

#include "checks.hpp"
#include "rule_table.hpp"

namespace footfall {
namespace {

void check_inputs(const std::vector<Input>& inputs, const Place& place) {
  std::int64_t total = 0;
  each(inputs, place, [&](const Input& input, const Place& at) {
    if (input.ticks < 0 || input.ticks > limits::kTicks - total) {
      (at / "ticks").fail("ticks cannot be negative, nor add up to more than " + std::to_string(limits::kTicks));
    }
    total += input.ticks;
    check_range(input.controls.move_x, limits::kSpeed, (at / "move")[0]);
    check_range(input.controls.move_y, limits::kSpeed, (at / "move")[1]);
    check_range(input.controls.jump, limits::kSpeed, at / "jump");
  });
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
}

void validate_scenario(const Scenario& scenario) {
  const Place root(scenario.source);
  for (const ConstantInfo& constant : constant_table()) {
    check_range(scenario.rules.*constant.member, constant.range, root / "rules" / constant.name);
  }
  validate_mover(scenario.mover, scenario.source);
  check_start(scenario.start, root / "start");
  check_range(scenario.dt, limits::kTickLength, root / "dt");
  check_inputs(scenario.inputs, root / "inputs");
}

}  // namespace footfall
