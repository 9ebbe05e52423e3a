#include "json_reader.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "cell_id.hpp"
#include "input_error.hpp"
#include "input_limits.hpp"
#include "text.hpp"

namespace footfall {
namespace {

/// Reading a fraction as a double first would round twice.
using Json = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

const Json& json_of(const void* node) { return *static_cast<const Json*>(node); }

std::string member_path(const std::string& above, const std::string& key) {
  return above.empty() ? key : above + '.' + key;
}

/// A first pass that keeps nothing, so that broken or bottomless text is refused before it costs any memory.
class SyntaxCheck final : public nlohmann::json_sax<Json> {
 public:
  SyntaxCheck(std::string_view text, const std::string& file, std::size_t line)
      : text_(text), file_(file), line_(line) {}

  bool null() override { return count_item(); }
  bool boolean(bool /*value*/) override { return count_item(); }
  bool number_integer(std::int64_t /*value*/) override { return count_item(); }
  bool number_unsigned(std::uint64_t /*value*/) override { return count_item(); }
  bool number_float(float /*value*/, const std::string& /*text*/) override { return count_item(); }
  bool string(std::string& /*value*/) override { return count_item(); }
  bool binary(Json::binary_t& /*value*/) override { return count_item(); }
  bool start_object(std::size_t /*size*/) override { return open(true); }
  bool start_array(std::size_t /*size*/) override { return open(false); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    levels_.back().key = name;
    if (!levels_.back().keys.insert(name).second) {
      throw InputError(file_, path(), "the key " + in_quotes(name) + " is given twice");
    }
    return true;
  }

  bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) override {
    constexpr int kNumberOverflow = 406;
    constexpr std::size_t kLongestCause = 200;
    const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
    const auto lines = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
    const std::string place = "line " + std::to_string(std::max<std::size_t>(line_, 1) + lines) + ", column " +
                              std::to_string(before.size() - (before.rfind('\n') + 1) + 1);
    if (error.id == kNumberOverflow) {
      throw InputError(file_, place, "the number " + in_quotes(token) + " in " + path() + " is not finite in binary32");
    }
    if (const std::string_view rest = text_.substr(std::min(before.size(), text_.size()));
        rest.starts_with("NaN") || rest.starts_with("Infinity")) {
      throw InputError(file_, place, "the number in " + path() + " is not finite");
    }
    const std::string_view message = error.what();
    throw InputError(file_, place,
                     "broken JSON: " + std::string(message.substr(message.find(" - ") + 3, kLongestCause)));
  }

 private:
  struct Level {
    bool is_object;
    std::size_t items = 0;
    std::string key;
    std::set<std::string> keys;
  };

  bool count_item() {
    if (!levels_.empty()) {
      ++levels_.back().items;
    }
    return true;
  }

  bool open(bool is_object) {
    if (levels_.size() == limits::kNesting) {
      levels_.resize(std::min<std::size_t>(levels_.size(), 4));
      throw InputError(file_, path() + "...", "nested more than " + std::to_string(limits::kNesting) + " levels deep");
    }
    levels_.push_back({is_object});
    return true;
  }

  bool close() {
    levels_.pop_back();
    return count_item();
  }

  [[nodiscard]] std::string path() const {
    std::string text;
    for (const Level& level : levels_) {
      text = level.is_object ? member_path(text, level.key) : text.append('[' + std::to_string(level.items) + ']');
    }
    return line_ > 0 ? "line " + std::to_string(line_) + ", " + text : text;
  }

  std::string_view text_;
  const std::string& file_;
  std::size_t line_;
  std::vector<Level> levels_;
};

/// The steps from `from` down to `target`, last first.
bool find_steps(const Json& from, const Json& target, std::vector<std::string>& steps) {
  if (&from == &target || !from.is_structured()) {
    return &from == &target;
  }
  for (auto item = from.begin(); item != from.end(); ++item) {
    if (find_steps(*item, target, steps)) {
      steps.push_back(from.is_object() ? '.' + item.key() : '[' + std::to_string(item - from.begin()) + ']');
      return true;
    }
  }
  return false;
}

}  // namespace

struct JsonValue::Document {
  Json root;
  std::string file;
  std::size_t line;
};

JsonValue JsonValue::parse(std::string_view text, const std::string& file, std::size_t line) {
  if (text.size() > limits::kFileBytes) {
    throw InputError(file, "", "it is larger than the limit of 512 MB");
  }
  if (trimmed(text).empty()) {
    throw InputError(file, "", "it is empty");
  }
  SyntaxCheck check(text, file, line);
  Json::sax_parse(text.begin(), text.end(), &check);
  auto document = std::make_shared<const Document>(Document{Json::parse(text.begin(), text.end()), file, line});
  return {document, &document->root};
}

bool JsonValue::is_null() const { return json_of(node_).is_null(); }
bool JsonValue::is_number() const { return json_of(node_).is_number(); }
bool JsonValue::is_string() const { return json_of(node_).is_string(); }
bool JsonValue::is_array() const { return json_of(node_).is_array(); }
bool JsonValue::is_object() const { return json_of(node_).is_object(); }

void JsonValue::require(bool is_wanted_type, std::string_view wanted) const {
  if (is_wanted_type) {
    return;
  }
  const Json& json = json_of(node_);
  std::string found = json.is_array() ? "an array of " + std::to_string(json.size()) : "an object";
  if (json.is_primitive()) {
    found = json.is_string() ? in_quotes(string()) : text();
  }
  fail("expected " + std::string(wanted) + ", but found " + found);
}

bool JsonValue::boolean() const {
  require(json_of(node_).is_boolean(), "true or false");
  return json_of(node_).get<bool>();
}

float JsonValue::number() const {
  require(is_number(), "a finite number");
  return json_of(node_).get<float>();
}

std::int64_t JsonValue::integer(std::int64_t least, std::int64_t most) const {
  constexpr float kLargestExact = 16777216;
  const Json& json = json_of(node_);
  // Some writers give every number a fraction: 60.0 is whole too.
  const bool whole = json.is_number_float() ? std::abs(number()) <= kLargestExact && number() == std::floor(number())
                                            : json.is_number() && std::abs(number()) < 9e18F;
  const std::int64_t value = whole ? json.get<std::int64_t>() : 0;
  if (!whole || value < least || value > most) {
    require(false, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return value;
}

const std::string& JsonValue::string() const {
  require(is_string(), "a string");
  return json_of(node_).get_ref<const std::string&>();
}

std::uint32_t JsonValue::hex(int digits) const {
  const std::optional<std::uint32_t> value = is_string() ? parse_hex(trimmed(string())) : std::nullopt;
  require(value && (digits >= 8 || *value >> (4 * digits) == 0),
          digits >= 8 ? "a hex id such as \"0xA9B40031\"" : "a hex id of four digits, such as \"0xA9B4\"");
  return value.value_or(0);
}

Vec3 JsonValue::vec3() const {
  const std::vector<JsonValue> parts = items(3);
  return {parts[0].number(), parts[1].number(), parts[2].number()};
}

Plane JsonValue::plane() const {
  const std::vector<JsonValue> parts = items(4);
  return {{parts[0].number(), parts[1].number(), parts[2].number()}, parts[3].number()};
}

std::vector<JsonValue> JsonValue::items() const {
  require(is_array(), "an array");
  std::vector<JsonValue> values;
  values.reserve(json_of(node_).size());
  for (const Json& item : json_of(node_)) {
    values.push_back({document_, &item});
  }
  return values;
}

std::vector<JsonValue> JsonValue::items(std::size_t count) const {
  if (!is_array() || json_of(node_).size() != count) {
    require(false, "an array of " + std::to_string(count));
  }
  return items();
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
  require(is_object(), "an object");
  std::vector<std::pair<std::string, JsonValue>> values;
  for (const auto& [key, value] : json_of(node_).get_ref<const Json::object_t&>()) {
    values.emplace_back(key, JsonValue(document_, &value));
  }
  return values;
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  require(is_object(), "an object");
  const auto found = json_of(node_).find(key);
  return found == json_of(node_).end() ? std::nullopt : std::optional(JsonValue(document_, &*found));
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
  for (const auto& [key, value] : json_of(node_).get_ref<const Json::object_t&>()) {
    if (std::find(keys.begin(), keys.end(), key) == keys.end()) {
      std::string known;
      for (const std::string_view allowed : keys) {
        known.append(known.empty() ? "" : ", ").append(allowed);
      }
      JsonValue(document_, &value).fail("unknown key " + in_quotes(key) + "; the keys here are " + known);
    }
  }
}

std::string JsonValue::text() const { return json_of(node_).dump(); }

const std::string& JsonValue::file() const { return document_->file; }

std::string JsonValue::place() const {
  std::vector<std::string> steps;
  find_steps(document_->root, json_of(node_), steps);
  std::string path;
  std::for_each(steps.rbegin(), steps.rend(), [&](const std::string& step) { path += step; });
  path.erase(0, path.starts_with('.') ? 1 : 0);
  if (document_->line == 0) {
    return path;
  }
  return "line " + std::to_string(document_->line) + (path.empty() ? "" : ", " + path);
}

void JsonValue::fail(const std::string& cause) const { throw InputError(file(), place(), cause); }

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace footfall
