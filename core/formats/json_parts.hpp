#pragma once

#include <span>
#include <type_traits>

#include "frame.hpp"
#include "json_reader.hpp"
#include "json_writer.hpp"
#include "sphere.hpp"

// What the world and scenario formats share.

namespace footfall {

/// `read(item)` for each item of an optional array member.
template <class Read>
auto read_list(const JsonValue& json, std::string_view key, Read read) {
  const std::optional<JsonValue> list = json.find(key);
  return list ? list->map(read) : std::vector<std::invoke_result_t<Read, const JsonValue&>>();
}

/// A member that is left out when the list is empty.
template <class Items, class Write>
void write_list(JsonWriter& out, std::string_view key, const Items& items, Write write) {
  if (!items.empty()) {
    out.key(key).array(items, write);
  }
}

inline float read_number_or(const JsonValue& json, std::string_view key, float otherwise) {
  const std::optional<JsonValue> value = json.find(key);
  return value ? value->number() : otherwise;
}

inline bool read_flag_or(const JsonValue& json, std::string_view key, bool otherwise) {
  const std::optional<JsonValue> value = json.find(key);
  return value ? value->boolean() : otherwise;
}

/// Where a string is among `names`, in any letter case. `what` is the word for one of them, such as "key".
std::size_t read_place_among(const JsonValue& json, std::span<const std::string_view> names, const std::string& what);

template <class Choice>
Choice read_choice(const JsonValue& json, std::span<const std::string_view> names, const std::string& what) {
  return static_cast<Choice>(read_place_among(json, names, what));
}

/// `[w, x, y, z]`.
Quaternion read_rotation(const JsonValue& json);
void write_rotation(JsonWriter& out, Quaternion rotation);

Sphere read_sphere(const JsonValue& json);
void write_sphere(JsonWriter& out, const Sphere& sphere);

/// Refuses a document whose `format` is not `wanted`, saying whether it is another kind of file or a newer version.
void require_format(const JsonValue& json, std::string_view wanted);

}  // namespace footfall
