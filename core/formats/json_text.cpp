#include "json_text.hpp"

#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>
#include <utility>

#include "input_error.hpp"
#include "json_builder.hpp"
#include "json_fields.hpp"

namespace footfall {
namespace {

/// Reading a fraction as a double first would round twice.
using Json = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;
using Kind = JsonDocument::Kind;

/// Hands the library's events to a builder. True tells the library to go on.
struct Events {
  JsonBuilder& out;
  std::string_view text;
  const std::string& file;
  std::size_t line;

  bool null() { return add({}); }
  bool boolean(bool value) { return add({Kind::boolean, value ? 1U : 0U}); }
  bool number_integer(std::int64_t value) { return add_integer(value); }
  bool number_unsigned(std::uint64_t value) { return add_integer(value); }
  bool number_float(float value, const std::string& /*text*/) {
    return add({Kind::fraction, std::bit_cast<std::uint32_t>(value)});
  }
  bool string(const std::string& value) { return tell(&JsonBuilder::add_string, value); }
  bool start_array(std::size_t /*size*/) { return tell(&JsonBuilder::begin_array); }
  bool end_array() { return tell(&JsonBuilder::end_array); }
  bool start_object(std::size_t /*size*/) { return tell(&JsonBuilder::begin_object); }
  bool key(const std::string& name) { return tell(&JsonBuilder::key, name); }
  bool end_object() { return tell(&JsonBuilder::end_object); }
  static bool binary(Json::binary_t& /*value*/) { return false; }

  template <class Method, class... Arguments>
  bool tell(Method method, const Arguments&... arguments) {
    (out.*method)(arguments...);
    return true;
  }

  bool add(JsonDocument::Node node) { return tell(&JsonBuilder::add, node); }

  template <class Integer>
  bool add_integer(Integer value) {
    return std::in_range<std::int32_t>(value) ? add({Kind::integer, static_cast<std::uint32_t>(value)})
                                              : tell(&JsonBuilder::add_long_integer, std::to_string(value));
  }

  [[nodiscard]] bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) const {
    constexpr int kNumberOverflow = 406;
    constexpr std::size_t kLongestCause = 200;
    const std::string_view before = text.substr(0, position > 0 ? position - 1 : 0);
    const auto lines = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
    const std::string place = "line " + std::to_string(std::max<std::size_t>(line, 1) + lines) + ", column " +
                              std::to_string(before.size() - (before.rfind('\n') + 1) + 1);
    if (error.id == kNumberOverflow) {
      throw InputError(file, place,
                       "the number " + in_quotes(token) + " in " + out.place() + " is not finite in binary32");
    }
    if (const std::string_view rest = text.substr(std::min(before.size(), text.size()));
        rest.starts_with("NaN") || rest.starts_with("Infinity")) {
      throw InputError(file, place, "the number in " + out.place() + " is not finite");
    }
    if (position > text.size()) {
      throw InputError(file, place, "broken JSON: it is cut short, and ends before all that it opens is closed");
    }
    const std::string_view message = error.what();
    throw InputError(file, place,
                     "broken JSON: " + std::string(message.substr(message.find(" - ") + 3, kLongestCause)));
  }
};

/// Gathers the library's events into RowFields.
struct FieldEvents {
  RowFields fields;
  std::string name;
  /// The brackets that are open.
  std::string open;

  static bool null() { return true; }
  bool boolean(bool value) { return string(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return string(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return string(std::to_string(value)); }
  bool number_float(float /*value*/, const std::string& digits) { return string(digits); }
  bool string(const std::string& value) {
    if (open == "{" || open == "{[") {
      std::string& field = fields[name];
      field.resize(open == "{" ? 0 : field.size());
      field.append(field.empty() ? "" : ",").append(value);
    }
    return true;
  }
  bool start_array(std::size_t /*size*/) { return enter('['); }
  bool start_object(std::size_t /*size*/) { return enter('{'); }
  bool end_array() { return end_object(); }
  bool end_object() {
    open.pop_back();
    return true;
  }
  bool key(const std::string& given) {
    name = open == "{" ? given : name;
    return true;
  }
  bool enter(char bracket) {
    open += bracket;
    return true;
  }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  static bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) {
    return false;
  }
};

std::string scalar_text(const JsonDocument& document, const JsonDocument::Node& node) {
  switch (node.kind()) {
    case Kind::boolean:
      return node.word() != 0 ? "true" : "false";
    case Kind::integer:
      return std::to_string(static_cast<std::int32_t>(node.word()));
    case Kind::long_integer:
      return std::string(document.digits(node));
    case Kind::fraction:
      return Json(std::bit_cast<float>(node.word())).dump();
    case Kind::string:
      return json_string(document.string(node));
    default:
      return "null";
  }
}

}  // namespace

JsonDocument parse_json(std::string_view text, const std::string& file, std::size_t line) {
  JsonBuilder builder(file, line);
  Events events{builder, text, file, line};
  Json::sax_parse(text.begin(), text.end(), &events);
  return std::move(builder).finish();
}

std::optional<RowFields> json_fields(std::string_view text) {
  FieldEvents events;
  const bool is_object = text.starts_with('{') && Json::sax_parse(text.begin(), text.end(), &events);
  return is_object ? std::optional(std::move(events.fields)) : std::nullopt;
}

void write_json(const JsonDocument& document, const JsonDocument::Node& node, std::string& text) {
  const bool is_object = node.kind() == Kind::object;
  if (!is_object && node.kind() != Kind::array) {
    text += scalar_text(document, node);
    return;
  }
  text += is_object ? '{' : '[';
  for (std::size_t i = 0; i < node.size(); ++i) {
    if (i > 0) {
      text += ',';
    }
    if (is_object) {
      text.append(json_string(document.key(document.member(node, i)))) += ':';
    }
    write_json(document, is_object ? document.member(node, i).value : document.item(node, i), text);
  }
  text += is_object ? '}' : ']';
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace footfall
