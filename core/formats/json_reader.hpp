#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "plane.hpp"

namespace footfall {

/// A value in a parsed JSON document, which it keeps alive. Each getter throws an InputError that names the file and
/// the value's path if the value is of another type. Fractions are read as the nearest binary32.
class JsonValue {
 public:
  /// `text` is UTF-8. `line` is for one line of a JSON Lines file: it is then part of every error's place.
  static JsonValue parse(std::string_view text, const std::string& file, std::size_t line = 0);

  [[nodiscard]] bool is_null() const;
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] bool is_string() const;
  [[nodiscard]] bool is_array() const;
  [[nodiscard]] bool is_object() const;

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] float number() const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] const std::string& string() const;
  /// A string of at most `digits` significant hex digits.
  [[nodiscard]] std::uint32_t hex(int digits) const;
  /// `[x, y, z]` and `[nx, ny, nz, d]`.
  [[nodiscard]] Vec3 vec3() const;
  [[nodiscard]] Plane plane() const;

  [[nodiscard]] std::vector<JsonValue> items() const;
  /// The items of an array that must have exactly `count`.
  [[nodiscard]] std::vector<JsonValue> items(std::size_t count) const;
  /// By rising key.
  [[nodiscard]] std::vector<std::pair<std::string, JsonValue>> members() const;

  /// A required member.
  [[nodiscard]] JsonValue operator[](std::string_view key) const;
  [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;
  /// The items of an optional array member.
  [[nodiscard]] std::vector<JsonValue> list(std::string_view key) const;
  /// Refuses any other key, since it is usually a typo.
  void allow_only(std::initializer_list<std::string_view> keys) const;

  /// The value as compact JSON.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] const std::string& file() const;
  /// Its path, such as `inputs[2].move`. It is found by a search, so ask only when reporting.
  [[nodiscard]] std::string place() const;
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  struct Document;
  JsonValue(std::shared_ptr<const Document> document, const void* node) : document_(std::move(document)), node_(node) {}
  void require(bool is_wanted_type, std::string_view wanted) const;

  std::shared_ptr<const Document> document_;
  /// The JSON library's type, kept out of this header because it takes seconds to compile.
  const void* node_;
};

/// `text` as a JSON string, with its quotes. Bytes that are not UTF-8 are replaced.
std::string json_string(std::string_view text);

}  // namespace footfall
