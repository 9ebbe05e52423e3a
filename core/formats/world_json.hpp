#pragma once

#include <string>
#include <string_view>

#include "description.hpp"
#include "json_reader.hpp"
#include "json_writer.hpp"

namespace footfall {

inline constexpr std::string_view kWorldFormat = "footfall.world/1";

/// Reads and validates a world. `text` is UTF-8: see decode_text.
WorldDescription read_world(std::string_view text, const std::string& file);
WorldDescription read_world(const JsonValue& json);

std::string write_world(const WorldDescription& world);
void write_world(JsonWriter& out, const WorldDescription& world);

}  // namespace footfall
