#include "engine_lines.hpp"

#include <cstdint>
#include <optional>
#include <utility>

#include "input_error.hpp"
#include "scenario_json.hpp"

namespace footfall {

Scenario without_ticks(Scenario scenario) {
  scenario.character = scenario.keyed_character();
  const bool walks_by_offsets = scenario.is_turned_replay() && !scenario.mover.sledding;
  scenario.inputs.clear();
  if (walks_by_offsets) {
    scenario.inputs.push_back({0, {.offset = Vec3{}}});
  }
  return scenario;
}

Scenario for_reading_inputs(Scenario scenario) {
  // One body or one event rules out a replay's inputs as well as many do.
  if (!scenario.bodies.empty()) {
    scenario.bodies = {{.name = "any", .start = scenario.start}};
    scenario.events.clear();
  } else if (!scenario.events.empty()) {
    scenario.events.resize(1);
  }
  scenario.mover_target.clear();
  return without_ticks(std::move(scenario));
}

std::string write_scenario_line(Scenario scenario) {
  scenario.world_path.clear();
  std::string line = write_scenario(without_ticks(std::move(scenario)));
  std::erase(line, '\n');
  return line + '\n';
}

std::string write_input_line(const Controls& controls, bool takes_moves) {
  JsonWriter out;
  write_controls(out.begin_object(), controls, takes_moves);
  return out.end_object().text() + '\n';
}

void each_input_line(const Scenario& scenario, const std::function<bool(const std::string&)>& take) {
  const bool takes_moves = scenario.takes_moves();
  FrameClock clock;
  std::int64_t ticks = 0;
  for (const Input& input : scenario.inputs) {
    ticks += input.ticks;
    // An engine cannot tell where an input ends, so it would keep the jump or the heading of one that gets no frame.
    bool is_read = scenario.rules.fps == 0;
    while (scenario.rules.fps != 0 &&
           clock.next_frame(static_cast<double>(ticks) * static_cast<double>(scenario.dt), scenario.rules)) {
      is_read = true;
    }
    for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
      if (!take(write_input_line(is_read ? input.controls_on(tick) : input.controls.held(), takes_moves))) {
        return;
      }
    }
  }
}

Controls read_input_line(const JsonValue& json, Scenario scenario) {
  const Controls controls = read_controls(json);
  if (const std::optional<JsonValue> ticks = json.find("ticks")) {
    ticks->fail("a line is one tick, so send one line for each");
  }
  if (!scenario.is_keyed() && (!controls.keys.empty() || controls.heading)) {
    json[controls.heading ? "heading" : "keys"].fail("keys and a heading need a scenario with a \"character\"");
  }
  const std::string in_file = "inputs[" + std::to_string(scenario.inputs.size()) + "].";
  scenario.inputs.push_back({1, controls});
  try {
    validate_scenario(scenario);
  } catch (const InputError& error) {
    const std::string key = error.place().substr(error.place().starts_with(in_file) ? in_file.size() : 0);
    throw InputError(json.file(), json.place().empty() ? key : json.place() + ", " + key, error.cause());
  }
  return controls;
}

}  // namespace footfall
