#pragma once

#include "description.hpp"
#include "json_parts.hpp"

namespace footfall {

ShapeDescription read_shape(const JsonValue& json);
void write_shape(JsonWriter& out, const ShapeDescription& shape);

}  // namespace footfall
