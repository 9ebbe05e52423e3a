#pragma once

#include "json_reader.hpp"
#include "json_writer.hpp"
#include "side.hpp"

// A side in a link's payload: its rules as text, or an object that holds a recording.

namespace footfall {

void write_link_side(JsonWriter& out, const Side& side);
Side read_link_side(const JsonValue& json);

}  // namespace footfall
