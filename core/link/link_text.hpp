#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "json_reader.hpp"
#include "json_writer.hpp"

// A link leaves out a text that is empty, so a link that doesn't use a later key has the bytes that it always had.

namespace footfall {

inline void write_text(JsonWriter& out, std::string_view key, const std::string& text) {
  if (!text.empty()) {
    out.key(key).string(text);
  }
}

inline std::string read_text(const JsonValue& object, std::string_view key) {
  const std::optional<JsonValue> text = object.find(key);
  return text ? text->string() : "";
}

}  // namespace footfall
