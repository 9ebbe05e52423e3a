#pragma once

#include <vector>

#include "json_reader.hpp"
#include "json_writer.hpp"
#include "link.hpp"

// The part of a payload that holds a cell log or a capture: the keys `log` and `capture`.

namespace footfall {

void write_client_files(JsonWriter& out, const std::vector<ClientRows>& files);
std::vector<ClientRows> read_client_files(const JsonValue& payload);

}  // namespace footfall
