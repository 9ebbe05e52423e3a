#include "scenario_json.hpp"

#include <algorithm>

#include "input_error.hpp"
#include "json_parts.hpp"
#include "rules_text.hpp"
#include "text.hpp"
#include "world_json.hpp"

namespace footfall {
namespace {

/// Runs `work`, and gives `json`'s file and place to an error that has neither.
template <class Work>
auto located_at(const JsonValue& json, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    json.fail(error.what());
  }
}

Rules read_preset(const JsonValue& json) {
  const std::string& name = json.string();
  return located_at(json, [&] { return Rules(parse_preset(name)); });
}

Input read_input(const JsonValue& json) {
  const Controls controls = read_controls(json);
  return {json["ticks"].integer(0, limits::kTicks), controls};
}

void write_input(JsonWriter& out, const Input& input) {
  out.line_break().begin_object().key("ticks").integer(input.ticks);
  write_controls(out, input.controls);
  out.end_object();
}

Position read_start(const JsonValue& json) {
  json.allow_only({"cell", "position"});
  return {json["cell"].hex(8), json["position"].vec3()};
}

std::vector<LandblockId> read_place(const JsonValue& json, CellId start) {
  std::vector<LandblockId> place = json.map([](const JsonValue& id) { return static_cast<LandblockId>(id.hex(4)); });
  std::sort(place.begin(), place.end());
  place.erase(std::unique(place.begin(), place.end()), place.end());
  if (!std::binary_search(place.begin(), place.end(), landblock_of(start))) {
    json.fail("it must have the landblock of the start, " + hex_text(landblock_of(start), 4));
  }
  return place;
}

}  // namespace

Controls read_controls(const JsonValue& json) {
  json.allow_only({"ticks", "move", "jump"});
  Controls controls{.jump = read_number_or(json, "jump", 0)};
  if (const std::optional<JsonValue> move = json.find("move")) {
    const std::vector<JsonValue> parts = move->items(2);
    controls.move_x = parts[0].number();
    controls.move_y = parts[1].number();
  }
  return controls;
}

void write_controls(JsonWriter& out, const Controls& controls) {
  out.key("move").begin_array().number(controls.move_x).number(controls.move_y).end_array();
  if (controls.jump != 0) {
    out.key("jump").number(controls.jump);
  }
}

Rules read_rules(const JsonValue& json) {
  if (!json.is_object()) {
    const std::string& text = json.string();
    return located_at(json, [&] { return parse_rules(text); });
  }
  const std::optional<JsonValue> base = json.find("base");
  Rules rules = base ? read_preset(*base) : Rules();
  for (const auto& member : json.members()) {
    const JsonValue& value = member.second;
    if (member.first != "base") {
      const std::string text = value.is_number() ? number_text(value.number()) : value.string();
      located_at(value, [&] { set_rule(rules, member.first, text); });
    }
  }
  return rules;
}

void write_rules(JsonWriter& out, const Rules& rules) {
  const std::vector<std::string_view> changed = differing_rules(rules, Rules(rules.base));
  if (changed.empty()) {
    out.string(preset_name(rules.base));
    return;
  }
  out.begin_object().key("base").string(preset_name(rules.base));
  for (const std::string_view name : changed) {
    const std::string value = rule_value(rules, name);
    out.key(name).raw(parse_number(value) ? value : json_string(value));
  }
  out.end_object();
}

Mover read_mover(const JsonValue& json) {
  json.allow_only({"spheres", "step_up", "step_down", "edge_slide"});
  Mover mover;
  if (const std::optional<JsonValue> listed = json.find("spheres")) {
    const std::vector<Sphere> spheres = read_list(json, "spheres", read_sphere);
    if (spheres.empty() || spheres.size() > mover.sphere_slots.size()) {
      listed->fail("a mover has one or two spheres, not " + std::to_string(spheres.size()));
    }
    std::copy(spheres.begin(), spheres.end(), mover.sphere_slots.begin());
    mover.sphere_count = spheres.size();
  }
  mover.step_up = read_number_or(json, "step_up", mover.step_up);
  mover.step_down = read_number_or(json, "step_down", mover.step_down);
  mover.edge_slide = read_flag_or(json, "edge_slide", mover.edge_slide);
  validate_mover(mover, json.file());
  return mover;
}

void write_mover(JsonWriter& out, const Mover& mover) {
  out.begin_object().key("spheres").array(mover.spheres(), [&](const Sphere& sphere) { write_sphere(out, sphere); });
  out.key("step_up").number(mover.step_up).key("step_down").number(mover.step_down);
  out.key("edge_slide").boolean(mover.edge_slide).end_object();
}

Scenario read_scenario(const JsonValue& json, const WorldLoader& load_world) {
  require_format(json, kScenarioFormat);
  json.allow_only({"format", "name", "world", "place", "rules", "mover", "start", "dt", "inputs", "$schema"});
  Scenario scenario;
  scenario.source = json.file();
  if (const std::optional<JsonValue> name = json.find("name")) {
    scenario.name = name->string();
  }
  if (const std::optional<JsonValue> rules = json.find("rules")) {
    scenario.rules = read_rules(*rules);
  }
  if (const std::optional<JsonValue> mover = json.find("mover")) {
    scenario.mover = read_mover(*mover);
  }
  scenario.start = read_start(json["start"]);
  scenario.dt = read_number_or(json, "dt", scenario.dt);
  scenario.inputs = read_list(json, "inputs", read_input);
  validate_scenario(scenario);

  if (const std::optional<JsonValue> place = json.find("place")) {
    if (json.find("world")) {
      place->fail("a scenario has either a world or a place, and not both");
    }
    scenario.place = read_place(*place, scenario.start.cell);
    return scenario;
  }
  const JsonValue world = json["world"];
  if (world.is_string()) {
    scenario.world_path = world.string();
    scenario.world = located_at(world, [&] { return load_world(scenario.world_path); });
  } else {
    scenario.world = std::make_shared<const WorldDescription>(read_world(world));
  }
  return scenario;
}

Scenario read_scenario(std::string_view text, const std::string& file, const WorldLoader& load_world) {
  return read_scenario(JsonValue::parse(text, file), load_world);
}

void write_scenario(JsonWriter& out, const Scenario& scenario) {
  out.begin_object().key("format").string(kScenarioFormat);
  out.line_break().key("name").string(scenario.name);
  write_rules(out.line_break().key("rules"), scenario.rules);
  write_mover(out.line_break().key("mover"), scenario.mover);
  out.line_break().key("start").begin_object().key("cell").hex(scenario.start.cell);
  out.key("position").vec3(scenario.start.origin).end_object();
  out.line_break().key("dt").number(scenario.dt);
  out.line_break().key("inputs").array(scenario.inputs, [&](const Input& input) { write_input(out, input); });
  out.line_break().key(scenario.place.empty() ? "world" : "place");
  if (!scenario.place.empty()) {
    out.array(scenario.place, [&](LandblockId id) { out.hex(id, 4); });
  } else if (scenario.world_path.empty() && scenario.world) {
    write_world(out, *scenario.world);
  } else {
    out.string(scenario.world_path);
  }
  out.end_object();
}

std::string write_scenario(const Scenario& scenario) {
  JsonWriter out;
  write_scenario(out, scenario);
  return out.text() + '\n';
}

}  // namespace footfall
