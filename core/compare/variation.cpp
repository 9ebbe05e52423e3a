#include "variation.hpp"

#include <algorithm>
#include <cmath>

#include "degrees.hpp"
#include "joined.hpp"
#include "rules_text.hpp"
#include "slope.hpp"
#include "survey.hpp"
#include "text.hpp"
#include "traits.hpp"

namespace footfall {
namespace {

Vec3 move_of(const Input& input) { return {input.controls.move_x, input.controls.move_y, 0}; }

void set_move(Input& input, Vec3 move) {
  input.controls.move_x = move.x;
  input.controls.move_y = move.y;
}

double heading_of(Vec3 way) { return degrees_of(static_cast<double>(way.x), static_cast<double>(way.y)); }

Vec3 turned(Vec3 way, double degrees) {
  const Direction turn = direction_at(degrees);
  const auto x = static_cast<double>(way.x);
  const auto y = static_cast<double>(way.y);
  return {static_cast<float>(x * turn.x - y * turn.y), static_cast<float>(x * turn.y + y * turn.x), way.z};
}

Scenario with_inputs_turned(Scenario scenario, double degrees) {
  // A compass heading goes the other way round.
  const auto faced = [degrees](float heading) {
    return static_cast<float>(std::fmod(static_cast<double>(heading) - degrees, 360.0));
  };
  if (scenario.is_keyed()) {
    scenario.start_heading = faced(scenario.start_heading.value_or(0));
  }
  for (Input& input : scenario.inputs) {
    if (input.controls.heading) {
      input.controls.heading = faced(*input.controls.heading);
    }
    set_move(input, turned(move_of(input), degrees));
  }
  return scenario;
}

/// Zero if it only stands. For a keyed scenario it is the way that the mover faces when a key first moves it.
Vec3 first_move(const Scenario& scenario) {
  float heading = scenario.start_heading.value_or(0);
  for (const Input& input : scenario.inputs) {
    heading = input.controls.heading.value_or(heading);
    if (input.controls.keys.ahead() != 0 || input.controls.keys.aside() != 0) {
      return turned({0, 1, 0}, static_cast<double>(-heading));
    }
    if (move_of(input) != Vec3{}) {
      return move_of(input);
    }
  }
  return {};
}

Scenario at_speed(Scenario scenario, float speed) {
  const float first = length(first_move(scenario));
  for (Input& input : scenario.inputs) {
    set_move(input, move_of(input) / first * speed);
  }
  return scenario;
}

/// Each input ends as near to the same moment as whole ticks allow, and so do entries and events.
Scenario at_tick_length(Scenario scenario, float dt) {
  if (!limits::kTickLength.holds(dt)) {
    throw InputError("", "dt", "must be from 0.001 to 2, not " + number_text(dt));
  }
  const double ratio = static_cast<double>(scenario.dt) / static_cast<double>(dt);
  const auto moment = [&](std::int64_t tick) {
    return static_cast<std::int64_t>(std::round(static_cast<double>(tick) * ratio));
  };
  const auto retime = [&](std::vector<Input>& inputs, std::int64_t old_end) {
    std::int64_t new_end = moment(old_end);
    for (Input& input : inputs) {
      old_end += input.ticks;
      input.ticks = std::max(moment(old_end) - new_end, std::min<std::int64_t>(input.ticks, 1));
      new_end += input.ticks;
    }
  };
  retime(scenario.inputs, 0);
  for (BodyDescription& body : scenario.bodies) {
    retime(body.inputs, body.enters);
    body.enters = moment(body.enters);
  }
  for (BodyEvent& event : scenario.events) {
    event.tick = std::max<std::int64_t>(moment(event.tick), 1);
  }
  scenario.dt = dt;
  return scenario;
}

/// The way that the first slope under the mover falls. East if it meets none.
double downhill_heading(const Scenario& scenario, const std::shared_ptr<const World>& world) {
  for (const TraceRow& row : run_scenario(scenario, world)) {
    if (row.plane && length_xy(row.plane->normal) > 0.01F) {
      return heading_of(row.plane->normal);
    }
  }
  return 0;
}

bool is_constant(const std::string& name) {
  return std::ranges::any_of(constant_table(), [&](const ConstantInfo& info) { return info.name == name; });
}

void require_known(const std::string& parameter) {
  const std::vector<std::string> known = parameter_names();
  if (std::ranges::find(known, parameter) == known.end()) {
    throw InputError("", "", "unknown parameter " + in_quotes(parameter) + "; the parameters are " + joined(known));
  }
}

}  // namespace

std::vector<std::string> parameter_names() {
  std::vector<std::string> names{"slope", "heading", "approach", "speed",   "dt",       "run",
                                 "jump",  "burden",  "scale",    "step_up", "step_down"};
  for (const ConstantInfo& info : constant_table()) {
    names.emplace_back(info.name);
  }
  return names;
}

Variation::Variation(Scenario scenario, const std::string& parameter, std::optional<Vec3> point)
    : scenario_(std::move(scenario)),
      parameter_(lower_case(parameter)),
      point_(point.value_or(Vec3{})),
      world_(build_world(scenario_)) {
  require_known(parameter_);
  if ((parameter_ == "approach") != point.has_value()) {
    throw InputError("", "", point ? "only approach takes a point" : "approach needs the point to close in on");
  }
  const bool steers = parameter_ == "heading" || parameter_ == "approach" || parameter_ == "speed";
  if (steers && first_move(scenario_) == Vec3{}) {
    throw InputError(scenario_.source, "inputs", "none of them moves, so there is no " + parameter_ + " to vary");
  }
  if (parameter_ == "dt" && std::ranges::any_of(scenario_.inputs, &Input::is_recorded)) {
    throw InputError(scenario_.source, "inputs", "some have their own dt or an offset, so dt cannot be varied");
  }
  if (parameter_ == "speed" && scenario_.is_keyed()) {
    throw InputError(scenario_.source, "inputs", "keys have no speed of their own, so vary run or run_speed");
  }
  if (const TraitInfo* trait = find_trait(parameter_); trait != nullptr && !scenario_.heeds(trait->scope)) {
    throw InputError(scenario_.source, "inputs",
                     "none of them has keys, so there is no character whose " + parameter_ + " to vary");
  }
  if (parameter_ == "slope" && !(scenario_.bodies.empty() && scenario_.events.empty())) {
    throw InputError(scenario_.source, scenario_.bodies.empty() ? "events" : "bodies",
                     "they belong to this world, so it cannot be replaced by a slope");
  }
  if (parameter_ == "slope") {
    downhill_ = downhill_heading(scenario_, world_);
  }
}

Scenario Variation::at(float value) const {
  Scenario scenario = varied(value);
  scenario.rules = rules_at(scenario.rules, value);
  validate_scenario(scenario);
  return scenario;
}

Rules Variation::rules_at(Rules rules, float value) const {
  if (is_constant(parameter_)) {
    set_rule(rules, parameter_, number_text(value));
  }
  return rules;
}

Side Variation::side_at(Side side, float value) const {
  side.rules = rules_at(side.rules, value);
  side.traits.erase(parameter_);
  return side;
}

Scenario Variation::varied(float value) const {
  if (find_trait(parameter_) != nullptr) {
    Side side{scenario_.rules};
    set_on_side(side, parameter_, number_text(value));
    return as_played(scenario_, side);
  }
  if (parameter_ == "slope") {
    return on_slope(value);
  }
  if (parameter_ == "heading") {
    return with_inputs_turned(scenario_, static_cast<double>(value) - heading_of(first_move(scenario_)));
  }
  if (parameter_ == "approach") {
    return approaching(value);
  }
  if (parameter_ == "speed") {
    return at_speed(scenario_, value);
  }
  return parameter_ == "dt" ? at_tick_length(scenario_, value) : scenario_;
}

Scenario Variation::on_slope(float angle) const {
  Scenario sloped = slope_scenario({.angle = angle}, scenario_);
  sloped.inputs = scenario_.inputs;
  return with_inputs_turned(sloped, -downhill_);
}

Scenario Variation::approaching(float heading) const {
  Scenario scenario = with_inputs_turned(scenario_, static_cast<double>(heading) - heading_of(first_move(scenario_)));
  const Position& old = scenario_.start;
  const Vec3 way = turned({length_xy(point_ - old.origin), 0, 0}, static_cast<double>(heading));
  Position& start = scenario.start;
  start.origin = {point_.x - way.x, point_.y - way.y, old.origin.z};
  if (!is_interior(start.cell)) {
    const std::optional<Ground> was = terrain_at(*world_, old);
    const std::optional<Ground> is = terrain_at(*world_, start);
    if (was && is) {
      start.origin.z += is->height - was->height;
      start = adjust_to_outside(start).value_or(start);
    }
  }
  return scenario;
}

}  // namespace footfall
