#include "link_rows.hpp"

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "json_optional.hpp"
#include "json_parts.hpp"

namespace footfall {
namespace {

constexpr std::int64_t kMostCounted = std::numeric_limits<std::int32_t>::max();

std::string_view key_of(ClientRows::Kind kind) { return kind == ClientRows::Kind::capture ? "capture" : "log"; }

}  // namespace

void write_client_files(JsonWriter& out, const std::vector<ClientRows>& files) {
  for (const ClientRows& file : files) {
    out.key(key_of(file.kind)).begin_object().key("name").string(file.name);
    write_text(out, "result", file.result);
    write_unless(out, "left_out", file.left_out, {}, &JsonWriter::integer);
    write_unless(out, "line", file.line, {}, &JsonWriter::integer);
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
                       .left_out = read_integer_or<std::int64_t>(*json, "left_out", 0, kMostCounted, 0),
                       .line = read_integer_or<std::int64_t>(*json, "line", 0, kMostCounted, 0),
                       .shifted = read_flag_or(*json, "shifted", false),
                       .default_mover = read_flag_or(*json, "default_mover", false)});
    }
  }
  return files;
}

}  // namespace footfall
