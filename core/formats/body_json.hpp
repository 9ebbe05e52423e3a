#pragma once

#include "json_reader.hpp"
#include "json_writer.hpp"
#include "location_json.hpp"
#include "scenario.hpp"

// The parts of a scenario's file that describe bodies. The readers check keys and types, and leave the rest to
// validate_scenario.

namespace footfall {

/// The value of `mover`, which may have a shape and a target besides what read_mover takes.
void read_scenario_mover(const JsonValue& json, Scenario& scenario);
void write_scenario_mover(JsonWriter& out, const Scenario& scenario);

BodyDescription read_body(const JsonValue& json);
/// One without a `tick` gets 0.
BodyEvent read_event(const JsonValue& json);
GameCamera read_camera(const JsonValue& json);

/// The members `bodies`, `events` and `camera` of a scenario's object. Each is written only if it has something to say.
void read_crowd(const JsonValue& json, Scenario& scenario, LocationReader& locations);
void write_crowd(JsonWriter& out, const Scenario& scenario);

}  // namespace footfall
