#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "json_reader.hpp"
#include "json_writer.hpp"
#include "scenario.hpp"

namespace footfall {

inline constexpr std::string_view kScenarioFormat = "footfall.scenario/1";

/// The host's way of fetching the world that a scenario names by a path. It throws an InputError if it cannot.
using WorldLoader = std::function<std::shared_ptr<const WorldDescription>(const std::string& path)>;

/// Reads and validates a scenario. `text` is UTF-8: see decode_text. One that names a place comes back with no world.
Scenario read_scenario(std::string_view text, const std::string& file, const WorldLoader& load_world);
Scenario read_scenario(const JsonValue& json, const WorldLoader& load_world);

/// A place is written instead of the world. The world is written as `world_path` if there is one, and otherwise in
/// full.
std::string write_scenario(const Scenario& scenario);
void write_scenario(JsonWriter& out, const Scenario& scenario);

/// The members of an input, but for `ticks`. The writer leaves the braces to its caller.
Controls read_controls(const JsonValue& json);
void write_controls(JsonWriter& out, const Controls& controls, bool takes_moves = true);

Keys read_keys(const JsonValue& json);
void write_keys(JsonWriter& out, Keys keys);
Character read_character(const JsonValue& json);
void write_character(JsonWriter& out, const Character& character);

Rules read_rules(const JsonValue& json);
void write_rules(JsonWriter& out, const Rules& rules);
Mover read_mover(const JsonValue& json);
void write_mover(JsonWriter& out, const Mover& mover);

}  // namespace footfall
