#include "scenario_json.hpp"

#include <algorithm>
#include <optional>

#include "body_json.hpp"
#include "input_error.hpp"
#include "json_optional.hpp"
#include "json_parts.hpp"
#include "location_json.hpp"
#include "rules_text.hpp"
#include "run.hpp"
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

StartState read_start_state(const JsonValue& json) {
  json.allow_only({"plane", "walkable", "water", "sliding_normal", "stalls"});
  StartState state{.walkable = read_flag_or(json, "walkable", false), .water = read_flag_or(json, "water", false)};
  read_if_given(json, "plane", state.plane, &JsonValue::plane);
  read_if_given(json, "sliding_normal", state.sliding_normal, &JsonValue::vec3);
  state.stalls = read_integer_or(json, "stalls", 0, 2, state.stalls);
  return state;
}

void write_start_state(JsonWriter& out, const StartState& state) {
  out.begin_object();
  if (state.plane) {
    out.key("plane").plane(*state.plane).key("walkable").boolean(state.walkable).key("water").boolean(state.water);
  }
  write_if_given(out, "sliding_normal", state.sliding_normal, &JsonWriter::vec3);
  write_unless(out, "stalls", state.stalls, 0, &JsonWriter::integer);
  out.end_object();
}

void read_start(const JsonValue& json, Scenario& scenario) {
  json.allow_only({"cell", "position", "heading", "rotation", "velocity", "state"});
  scenario.start = {json["cell"].hex(8), json["position"].vec3()};
  read_if_given(json, "heading", scenario.start_heading, &JsonValue::number);
  read_if_given(json, "rotation", scenario.start_rotation, read_rotation);
  read_if_given(json, "velocity", scenario.start_velocity, &JsonValue::vec3);
  read_if_given(json, "state", scenario.start_state, read_start_state);
}

void write_start(JsonWriter& out, const Scenario& scenario) {
  out.begin_object().key("cell").hex(scenario.start.cell).key("position").vec3(scenario.start.origin);
  write_if_given(out, "heading", scenario.start_heading, &JsonWriter::number);
  write_if_given(out, "rotation", scenario.start_rotation, write_rotation);
  write_unless(out, "velocity", scenario.start_velocity, Vec3{}, &JsonWriter::vec3);
  write_if_given(out, "state", scenario.start_state, write_start_state);
  out.end_object();
}

/// A keyed scenario is given its character, so that it stays keyed whatever is done to its inputs.
void read_inputs(const JsonValue& json, Scenario& scenario) {
  bool has_keys = false;
  std::optional<JsonValue> first_move;
  scenario.inputs = read_list(json, "inputs", [&](const JsonValue& item) {
    const Input input = read_input(item);
    has_keys = has_keys || item.find("keys");
    if (!first_move) {
      first_move = item.find("move") ? item.find("move") : item.find("jump");
    }
    return input;
  });
  if (has_keys || scenario.is_keyed()) {
    scenario.character = scenario.character.value_or(Character{});
  }
  if (first_move && !scenario.takes_moves()) {
    first_move->fail(why_no_moves(scenario));
  }
}

void write_inputs(JsonWriter& out, const Scenario& scenario) {
  const bool takes_moves = scenario.takes_moves();
  out.array(scenario.inputs, [&](const Input& input) {
    out.line_break().begin_object().key("ticks").integer(input.ticks);
    write_controls(out, input.controls, takes_moves);
    out.end_object();
  });
}

/// The scenario's `world` or its `place`.
void read_setting(const JsonValue& json, const WorldLoader& load_world, Scenario& scenario) {
  if (const std::optional<JsonValue> place = json.find("place")) {
    if (json.find("world")) {
      place->fail("a scenario has either a world or a place, and not both");
    }
    std::vector<LandblockId>& ids = scenario.place;
    ids = place->map([](const JsonValue& id) { return static_cast<LandblockId>(id.hex(4)); });
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    scenario.scenery_pitch = Pitch::own;
    return;
  }
  const JsonValue world = json["world"];
  if (world.is_string()) {
    scenario.world_path = world.string();
    scenario.world = located_at(world, [&] { return load_world(scenario.world_path); });
  } else {
    scenario.world = std::make_shared<const WorldDescription>(read_world(world));
  }
}

}  // namespace

Keys read_keys(const JsonValue& json) {
  Keys keys;
  for (std::size_t i = 0; i < json.size(); ++i) {
    const JsonValue item = json.item(i);
    const Key key = read_choice<Key>(item, kKeyNames, "key");
    if (keys.holds(key)) {
      item.fail("the key " + in_quotes(item.string()) + " is listed twice");
    }
    keys.press(key);
  }
  return keys;
}

void write_keys(JsonWriter& out, Keys keys) {
  out.begin_array();
  for (std::size_t i = 0; i < keys.size(); ++i) {
    out.string(kKeyNames.at(static_cast<std::size_t>(keys[i])));
  }
  out.end_array();
}

Controls read_controls(const JsonValue& json) {
  json.allow_only({"ticks", "move", "jump", "keys", "heading", "hitch", "dt", "offset"});
  Controls controls{.jump = read_number_or(json, "jump", 0), .hitch = read_flag_or(json, "hitch", false)};
  if (const std::optional<JsonValue> move = json.find("move")) {
    const std::vector<JsonValue> parts = move->items(2);
    controls.move_x = parts[0].number();
    controls.move_y = parts[1].number();
  }
  read_if_given(json, "keys", controls.keys, read_keys);
  read_if_given(json, "heading", controls.heading, &JsonValue::number);
  read_if_given(json, "dt", controls.dt, &JsonValue::number);
  read_if_given(json, "offset", controls.offset, &JsonValue::vec3);
  return controls;
}

void write_controls(JsonWriter& out, const Controls& controls, bool takes_moves) {
  const bool has_keys = !controls.keys.empty();
  if ((takes_moves && !has_keys && !controls.heading && !controls.offset) || controls.move_x != 0 ||
      controls.move_y != 0) {
    out.key("move").begin_array().number(controls.move_x).number(controls.move_y).end_array();
  }
  write_unless(out, "jump", controls.jump, 0.0F, &JsonWriter::number);
  if (has_keys) {
    write_keys(out.key("keys"), controls.keys);
  }
  write_if_given(out, "heading", controls.heading, &JsonWriter::number);
  write_flag(out, "hitch", controls.hitch);
  write_if_given(out, "dt", controls.dt, &JsonWriter::number);
  write_if_given(out, "offset", controls.offset, &JsonWriter::vec3);
}

Character read_character(const JsonValue& json) {
  json.allow_only({"run", "jump", "burden", "exhausted"});
  const Character usual;
  const Character character{read_integer_or(json, "run", 0, limits::kSkill, usual.run),
                            read_integer_or(json, "jump", 0, limits::kSkill, usual.jump),
                            read_number_or(json, "burden", usual.burden),
                            read_flag_or(json, "exhausted", usual.exhausted)};
  validate_character(character, json.file());
  return character;
}

void write_character(JsonWriter& out, const Character& character) {
  out.begin_object().key("run").integer(character.run).key("jump").integer(character.jump);
  out.key("burden").number(character.burden).key("exhausted").boolean(character.exhausted).end_object();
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

Scenario read_scenario(const JsonValue& json, const WorldLoader& load_world, const LocationHost& host) {
  require_format(json, kScenarioFormat);
  json.allow_only({"format", "name", "world", "place", "rules", "mover", "character", "start", "dt", "inputs",
                   "$schema", "bodies", "events", "camera"});
  Scenario scenario;
  scenario.source = json.file();
  read_if_given(json, "name", scenario.name, &JsonValue::string);
  read_if_given(json, "rules", scenario.rules, read_rules);
  if (const std::optional<JsonValue> mover = json.find("mover")) {
    read_scenario_mover(*mover, scenario);
  }
  read_if_given(json, "character", scenario.character, read_character);
  // The world is read last, since it is the slowest part, unless a pasted location needs its ground.
  bool has_read_world = false;
  const auto ground = [&]() -> std::shared_ptr<const World> {
    read_setting(json, load_world, scenario);
    has_read_world = true;
    if (scenario.world) {
      return build_world(scenario);
    }
    return host.world ? host.world(scenario.place) : nullptr;
  };
  LocationReader locations(ground, host.tell);
  const JsonValue start = json["start"];
  if (!start.is_string()) {
    read_start(start, scenario);
  }
  scenario.dt = read_number_or(json, "dt", scenario.dt);
  read_inputs(json, scenario);
  if (start.is_string()) {
    Location location = locations.read(start);
    move_start(scenario, location);
  }
  read_crowd(json, scenario, locations);
  validate_scenario(scenario);

  if (!has_read_world) {
    read_setting(json, load_world, scenario);
  }
  const LandblockId home = landblock_of(scenario.start.cell);
  if (json.find("place") && !std::binary_search(scenario.place.begin(), scenario.place.end(), home)) {
    json["place"].fail("it must have the landblock of the start, " + hex_text(home, 4));
  }
  return scenario;
}

Scenario read_scenario(const JsonValue& json, const WorldLoader& load_world) {
  return read_scenario(json, load_world, {});
}

Scenario read_scenario(std::string_view text, const std::string& file, const WorldLoader& load_world) {
  return read_scenario(JsonValue::parse(text, file), load_world);
}

void write_scenario(JsonWriter& out, const Scenario& scenario) {
  out.begin_object().key("format").string(kScenarioFormat);
  out.line_break().key("name").string(scenario.name);
  write_rules(out.line_break().key("rules"), scenario.rules);
  write_scenario_mover(out.line_break().key("mover"), scenario);
  if (const std::optional<Character> character = scenario.keyed_character()) {
    write_character(out.line_break().key("character"), *character);
  }
  write_start(out.line_break().key("start"), scenario);
  out.line_break().key("dt").number(scenario.dt);
  write_inputs(out.line_break().key("inputs"), scenario);
  write_crowd(out, scenario);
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
