#include "json_writer.hpp"

#include <algorithm>

#include "cell_id.hpp"
#include "json_reader.hpp"
#include "text.hpp"

namespace footfall {

void JsonWriter::separate() {
  if (needs_comma_) {
    text_ += ',';
  }
  if (needs_break_) {
    text_.append(1, '\n').append(depth_, ' ');
  }
  needs_comma_ = needs_break_ = false;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  separate();
  text_ += json;
  needs_comma_ = true;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  separate();
  text_ += bracket;
  ++depth_;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  --depth_;
  needs_comma_ = false;
  return raw({&bracket, 1});
}

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  text_ += ':';
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::line_break() {
  needs_break_ = true;
  return *this;
}

JsonWriter& JsonWriter::number(float value) { return std::isfinite(value) ? raw(number_text(value)) : null(); }

JsonWriter& JsonWriter::string(std::string_view value) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (!std::all_of(value.begin(), value.end(), is_plain)) {
    return raw(json_string(value));
  }
  raw("\"");
  text_.append(value).push_back('"');
  return *this;
}

JsonWriter& JsonWriter::hex(std::uint32_t value, int digits) { return string(hex_text(value, digits)); }

JsonWriter& JsonWriter::vec3(Vec3 value) {
  return begin_array().number(value.x).number(value.y).number(value.z).end_array();
}

JsonWriter& JsonWriter::plane(const Plane& value) {
  const Vec3 normal = value.normal;
  return begin_array().number(normal.x).number(normal.y).number(normal.z).number(value.d).end_array();
}

}  // namespace footfall
