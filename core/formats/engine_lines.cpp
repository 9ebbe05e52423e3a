#include "engine_lines.hpp"

#include <optional>
#include <string_view>

#include "input_error.hpp"
#include "scenario_json.hpp"

namespace footfall {

std::string write_scenario_line(Scenario scenario) {
  scenario.world_path.clear();
  scenario.character = scenario.keyed_character();
  scenario.inputs.clear();
  std::string line = write_scenario(scenario);
  std::erase(line, '\n');
  return line + '\n';
}

std::string write_input_line(const Controls& controls) {
  JsonWriter out;
  write_controls(out.begin_object(), controls);
  return out.end_object().text() + '\n';
}

Controls read_input_line(const JsonValue& json, Scenario scenario) {
  const Controls controls = read_controls(json);
  if (const std::optional<JsonValue> ticks = json.find("ticks")) {
    ticks->fail("a line is one tick, so send one line for each");
  }
  if (!scenario.is_keyed() && (!controls.keys.empty() || controls.heading)) {
    json.fail("keys and a heading need a scenario with a \"character\"");
  }
  scenario.inputs = {{1, controls}};
  try {
    validate_scenario(scenario);
  } catch (const InputError& error) {
    constexpr std::string_view kInFile = "inputs[0].";
    const std::string key = error.place().substr(error.place().starts_with(kInFile) ? kInFile.size() : 0);
    throw InputError(json.file(), json.place() + ", " + key, error.cause());
  }
  return controls;
}

}  // namespace footfall
