#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "json_reader.hpp"
#include "json_writer.hpp"

// A link leaves out an empty text and a false flag, so one that doesn't use a later key has the bytes that it always
// had.

namespace footfall {

inline void write_text(JsonWriter& out, std::string_view key, const std::string& text) {
  if (!text.empty()) {
    out.key(key).string(text);
  }
}

inline void write_flag(JsonWriter& out, std::string_view key, bool flag) {
  if (flag) {
    out.key(key).boolean(true);
  }
}

inline std::string read_text(const JsonValue& object, std::string_view key) {
  const std::optional<JsonValue> text = object.find(key);
  return text ? text->string() : "";
}

}  // namespace footfall
