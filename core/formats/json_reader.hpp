#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "json_text.hpp"
#include "plane.hpp"

namespace footfall {

class JsonBuilder;

/// A value in a parsed JSON document, which it keeps alive. Each getter throws an InputError that names the file and
/// the value's path if the value is of another type. Fractions are read as the nearest binary32.
class JsonValue {
 public:
  /// `text` is UTF-8. `line` is for one line of a JSON Lines file: it is then part of every error's place.
  static JsonValue parse(std::string_view text, const std::string& file, std::size_t line = 0);
  /// The root of a document that was built.
  explicit JsonValue(JsonDocument document);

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

  /// Of an array.
  [[nodiscard]] std::size_t size() const;
  void require_size(std::size_t count) const;
  [[nodiscard]] JsonValue item(std::size_t index) const;
  /// `read(item)` for each item of an array.
  template <class Read>
  [[nodiscard]] auto map(Read read) const {
    std::vector<std::invoke_result_t<Read, const JsonValue&>> values;
    const std::size_t count = size();
    for (std::size_t i = 0; i < count; ++i) {
      // An item of two bytes may claim hundreds, so room is made only as far as the items prove sound.
      if (i == values.capacity()) {
        values.reserve(std::min(count, 16 * (i + 1)));
      }
      values.push_back(read(item(i)));
    }
    return values;
  }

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
  void copy_to(JsonBuilder& out) const;
  [[nodiscard]] const std::string& file() const;
  /// Its path, such as `inputs[2].move`. It is found by a search, so ask only when reporting.
  [[nodiscard]] std::string place() const;
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  JsonValue(std::shared_ptr<const JsonDocument> document, const JsonDocument::Node& node)
      : document_(std::move(document)), node_(&node) {}
  void require(bool is_wanted_type, std::string_view wanted) const;
  [[nodiscard]] std::optional<std::int64_t> whole_number() const;

  std::shared_ptr<const JsonDocument> document_;
  const JsonDocument::Node* node_;
};

}  // namespace footfall
