#include "json_reader.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "cell_id.hpp"
#include "input_error.hpp"
#include "input_limits.hpp"
#include "joined.hpp"
#include "json_builder.hpp"
#include "text.hpp"

namespace footfall {

using Kind = JsonDocument::Kind;

JsonValue JsonValue::parse(std::string_view text, const std::string& file, std::size_t line) {
  if (text.size() > limits::kFileBytes) {
    throw InputError(file, "", "it is larger than the limit of 512 MB");
  }
  if (trimmed(text).empty()) {
    throw InputError(file, "", "it is empty");
  }
  return JsonValue(parse_json(text, file, line));
}

JsonValue::JsonValue(JsonDocument document)
    : document_(std::make_shared<const JsonDocument>(std::move(document))), node_(&document_->root()) {}

bool JsonValue::is_null() const { return node_->kind() == Kind::null; }
bool JsonValue::is_number() const {
  return node_->kind() == Kind::integer || node_->kind() == Kind::long_integer || node_->kind() == Kind::fraction;
}
bool JsonValue::is_string() const { return node_->kind() == Kind::string; }
bool JsonValue::is_array() const { return node_->kind() == Kind::array; }
bool JsonValue::is_object() const { return node_->kind() == Kind::object; }

void JsonValue::require(bool is_wanted_type, std::string_view wanted) const {
  if (is_wanted_type) {
    return;
  }
  std::string found = is_array() ? "an array of " + std::to_string(node_->size()) : "an object";
  if (!is_array() && !is_object()) {
    found = is_string() ? in_quotes(string()) : text();
  }
  fail("expected " + std::string(wanted) + ", but found " + found);
}

void JsonValue::require_size(std::size_t count) const {
  if (!is_array() || node_->size() != count) {
    require(false, "an array of " + std::to_string(count));
  }
}

bool JsonValue::boolean() const {
  require(node_->kind() == Kind::boolean, "true or false");
  return node_->word() != 0;
}

float JsonValue::number() const {
  if (node_->kind() == Kind::long_integer) {
    return parse_number(document_->digits(*node_)).value_or(0);
  }
  require(is_number(), "a finite number");
  return node_->kind() == Kind::fraction ? std::bit_cast<float>(node_->word())
                                         : static_cast<float>(static_cast<std::int32_t>(node_->word()));
}

std::optional<std::int64_t> JsonValue::whole_number() const {
  constexpr float kLargestExact = 16777216;
  if (node_->kind() == Kind::integer) {
    return static_cast<std::int32_t>(node_->word());
  }
  if (node_->kind() == Kind::long_integer) {
    const std::string_view digits = document_->digits(*node_);
    std::int64_t value = 0;
    const bool fits = std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc();
    return fits ? std::optional(value) : std::nullopt;
  }
  // Some writers give every number a fraction: 60.0 is whole too.
  const bool whole = is_number() && std::abs(number()) <= kLargestExact && number() == std::floor(number());
  return whole ? std::optional(static_cast<std::int64_t>(number())) : std::nullopt;
}

std::int64_t JsonValue::integer(std::int64_t least, std::int64_t most) const {
  const std::optional<std::int64_t> value = whole_number();
  if (!value || *value < least || *value > most) {
    require(false, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return value.value_or(0);
}

const std::string& JsonValue::string() const {
  require(is_string(), "a string");
  return document_->string(*node_);
}

std::uint32_t JsonValue::hex(int digits) const {
  const std::optional<std::uint32_t> value = is_string() ? parse_hex(trimmed(string())) : std::nullopt;
  require(value && (digits >= 8 || *value >> (4 * digits) == 0),
          digits >= 8 ? "a hex id such as \"0xA9B40031\"" : "a hex id of four digits, such as \"0xA9B4\"");
  return value.value_or(0);
}

Vec3 JsonValue::vec3() const {
  require_size(3);
  return {item(0).number(), item(1).number(), item(2).number()};
}

Plane JsonValue::plane() const {
  require_size(4);
  return {{item(0).number(), item(1).number(), item(2).number()}, item(3).number()};
}

std::size_t JsonValue::size() const {
  require(is_array(), "an array");
  return node_->size();
}

JsonValue JsonValue::item(std::size_t index) const {
  if (index >= size()) {
    require(false, "an array of more than " + std::to_string(index));
  }
  return {document_, document_->item(*node_, index)};
}

std::vector<JsonValue> JsonValue::items() const {
  return map([](const JsonValue& value) { return value; });
}

std::vector<JsonValue> JsonValue::items(std::size_t count) const {
  require_size(count);
  return items();
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
  require(is_object(), "an object");
  std::vector<std::pair<std::string, JsonValue>> values;
  values.reserve(node_->size());
  for (std::size_t i = 0; i < node_->size(); ++i) {
    const JsonDocument::Member& member = document_->member(*node_, i);
    values.emplace_back(document_->key(member), JsonValue(document_, member.value));
  }
  return values;
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  require(is_object(), "an object");
  const JsonDocument::Node* found = document_->find(*node_, key);
  return found == nullptr ? std::nullopt : std::optional(JsonValue(document_, *found));
}

JsonValue JsonValue::operator[](std::string_view key) const {
  std::optional<JsonValue> value = find(key);
  if (!value) {
    fail("the key " + in_quotes(key) + " is missing");
  }
  return *std::move(value);
}

std::vector<JsonValue> JsonValue::list(std::string_view key) const {
  const std::optional<JsonValue> value = find(key);
  return value ? value->items() : std::vector<JsonValue>{};
}

void JsonValue::allow_only(std::initializer_list<std::string_view> keys) const {
  require(is_object(), "an object");
  for (std::size_t i = 0; i < node_->size(); ++i) {
    const JsonDocument::Member& member = document_->member(*node_, i);
    const std::string_view key = document_->key(member);
    if (std::find(keys.begin(), keys.end(), key) == keys.end()) {
      JsonValue(document_, member.value).fail("unknown key " + in_quotes(key) + "; the keys here are " + joined(keys));
    }
  }
}

std::string JsonValue::text() const {
  std::string text;
  write_json(*document_, *node_, text);
  return text;
}

void JsonValue::copy_to(JsonBuilder& out) const { out.add_copy(*document_, *node_); }

const std::string& JsonValue::file() const { return document_->file(); }

std::string JsonValue::place() const { return document_->place(*node_); }

void JsonValue::fail(const std::string& cause) const { throw InputError(file(), place(), cause); }

}  // namespace footfall
