#pragma once

#include <vector>

#include "json_reader.hpp"
#include "json_writer.hpp"
#include "scenario.hpp"

// Keyed inputs as the three columns of a link's `k`. A drive with a mouse has a new input in most ticks, and columns of
// small turns deflate far better than a list of objects does. See docs/links.md.

namespace footfall {

/// Whether it has nothing but keys, a hitch, and a heading in whole hundredths of a degree.
bool fits_key_columns(const Input& input);

void write_key_columns(JsonWriter& out, const std::vector<Input>& inputs);
std::vector<Input> read_key_columns(const JsonValue& json);

}  // namespace footfall
