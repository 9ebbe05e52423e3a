#include "link_rows.hpp"

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "json_parts.hpp"
#include "link_text.hpp"

namespace footfall {
namespace {

std::string_view key_of(ClientRows::Kind kind) { return kind == ClientRows::Kind::capture ? "capture" : "log"; }

void write_count(JsonWriter& out, std::string_view key, std::int64_t count) {
  if (count != 0) {
    out.key(key).integer(count);
  }
}

std::int64_t read_count(const JsonValue& object, std::string_view key) {
  const std::optional<JsonValue> count = object.find(key);
  return count ? count->integer(0, std::numeric_limits<std::int32_t>::max()) : 0;
}

}  // namespace

void write_client_files(JsonWriter& out, const std::vector<ClientRows>& files) {
  for (const ClientRows& file : files) {
    out.key(key_of(file.kind)).begin_object().key("name").string(file.name);
    write_text(out, "result", file.result);
    write_count(out, "left_out", file.left_out);
    write_count(out, "line", file.line);
    write_flag(out, "shifted", file.shifted);
    write_flag(out, "default_mover", file.default_mover);
    out.key("text").string(file.text).end_object();
  }
}

std::vector<ClientRows> read_client_files(const JsonValue& payload) {
  std::vector<ClientRows> files;
  for (const ClientRows::Kind kind : {ClientRows::Kind::cell_log, ClientRows::Kind::capture}) {
    if (const std::optional<JsonValue> json = payload.find(key_of(kind))) {
      files.push_back({.kind = kind,
                       .name = (*json)["name"].string(),
                       .text = (*json)["text"].string(),
                       .result = read_text(*json, "result"),
                       .left_out = read_count(*json, "left_out"),
                       .line = read_count(*json, "line"),
                       .shifted = read_flag_or(*json, "shifted", false),
                       .default_mover = read_flag_or(*json, "default_mover", false)});
    }
  }
  return files;
}

}  // namespace footfall
