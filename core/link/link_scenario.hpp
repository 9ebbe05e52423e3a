#pragma once

#include "json_reader.hpp"
#include "json_writer.hpp"
#include "link.hpp"

// The part of a payload that holds the scenario: the keys `g`, `l`, `p`, `s` and `i`.

namespace footfall {

void write_link_scenario(JsonWriter& out, const Link& link);
/// Sets the link's scenario, origin and place.
void read_link_scenario(const JsonValue& payload, Link& link, std::size_t most_bytes = limits::kLinkBytes);

}  // namespace footfall
