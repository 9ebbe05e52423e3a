#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "plane.hpp"

namespace footfall {

/// Writes compact JSON in the order given, with floats in their shortest exact form. Commas look after themselves.
class JsonWriter {
 public:
  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  JsonWriter& null() { return raw("null"); }
  JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
  JsonWriter& integer(std::int64_t value) { return raw(std::to_string(value)); }
  /// `null` if it is not finite.
  JsonWriter& number(float value);
  JsonWriter& string(std::string_view value);
  JsonWriter& hex(std::uint32_t value, int digits = 8);
  JsonWriter& vec3(Vec3 value);
  JsonWriter& plane(const Plane& value);
  /// A value that is JSON already.
  JsonWriter& raw(std::string_view json);
  /// Starts the next key or item on a new line.
  JsonWriter& line_break();

  /// An array, by calling `write(item)` for each.
  template <class Items, class Write>
  JsonWriter& array(const Items& items, Write write) {
    begin_array();
    for (const auto& item : items) {
      write(item);
    }
    return end_array();
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  void separate();

  std::string text_;
  std::size_t depth_ = 0;
  bool needs_comma_ = false;
  bool needs_break_ = false;
};

}  // namespace footfall
