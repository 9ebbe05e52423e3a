#include "json_parts.hpp"

#include "input_error.hpp"
#include "joined.hpp"
#include "text.hpp"

namespace footfall {

std::size_t read_place_among(const JsonValue& json, std::span<const std::string_view> names, const std::string& what) {
  const auto found = std::ranges::find(names, lower_case(json.string()));
  if (found == names.end()) {
    json.fail("unknown " + what + ' ' + in_quotes(json.string()) + "; the " + what + "s are " + joined(names));
  }
  return static_cast<std::size_t>(found - names.begin());
}

Quaternion read_rotation(const JsonValue& json) {
  const std::vector<JsonValue> parts = json.items(4);
  return {parts[0].number(), parts[1].number(), parts[2].number(), parts[3].number()};
}

void write_rotation(JsonWriter& out, Quaternion rotation) {
  out.begin_array().number(rotation.w).number(rotation.x).number(rotation.y).number(rotation.z).end_array();
}

Sphere read_sphere(const JsonValue& json) {
  json.allow_only({"center", "radius"});
  return {json["center"].vec3(), json["radius"].number()};
}

void write_sphere(JsonWriter& out, const Sphere& sphere) {
  out.begin_object().key("center").vec3(sphere.center).key("radius").number(sphere.radius).end_object();
}

void require_format(const JsonValue& json, std::string_view wanted) {
  const std::optional<JsonValue> format = json.find("format");
  if (!format) {
    json.fail("the key \"format\" is missing; it should be " + in_quotes(wanted));
  }
  const std::string found = lower_case(format->string());
  if (found != wanted) {
    const bool same_kind = found.starts_with(wanted.substr(0, wanted.find('/') + 1));
    format->fail("expected " + in_quotes(wanted) + ", but found " + in_quotes(format->string()) +
                 (same_kind ? ", which needs a newer version of Footfall" : ""));
  }
}

}  // namespace footfall
