#include "file_kind.hpp"

#include <array>
#include <utility>

#include "dat/archive.hpp"
#include "input_error.hpp"
#include "json_reader.hpp"
#include "recording/datagrams.hpp"
#include "recording/read_tracks.hpp"
#include "spawns/spawn_tables.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"

namespace footfall {
namespace {

bool is_json_object(std::string_view text) { return trimmed(text).starts_with('{'); }

bool is_binary(std::string_view bytes) {
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  return !is_utf16 && bytes.substr(0, dat::kHeaderBytes).find('\0') != std::string_view::npos;
}

FileKind kind_by_content(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  // Footfall's own come first, since a scenario may hold a world, and its name may quote anything.
  const std::array<std::pair<std::string_view, FileKind>, 4> marks{{{"\"footfall.scenario", FileKind::scenario},
                                                                    {"\"footfall.world", FileKind::world},
                                                                    {"\"CellId\"", FileKind::dump},
                                                                    {"\"GfxObjId\"", FileKind::dump}}};
  for (const auto& [mark, kind] : marks) {
    if (is_json_object(text) && has(mark)) {
      return kind;
    }
  }
  if (has("\"currentPos\"")) {
    return FileKind::capture;
  }
  if (has("[fcl]") || has("[FCL]") || has("[cell-transit]")) {
    return has("[resolve]") ? FileKind::mixed_log : FileKind::cell_log;
  }
  if (has("[resolve]")) {
    return FileKind::capture;
  }
  return has("\"tick\"") && has("\"pos\"") ? FileKind::trace : FileKind::unknown;
}

FileKind kind_by_name(const std::string& name) {
  constexpr std::array<std::pair<std::string_view, FileKind>, 5> kEndings{{{".sql", FileKind::spawns},
                                                                           {".scenario.json", FileKind::scenario},
                                                                           {".world.json", FileKind::world},
                                                                           {".trace.jsonl", FileKind::trace},
                                                                           {kClientRecordingEnding, FileKind::trace}}};
  for (const auto& [ending, kind] : kEndings) {
    if (lower_case(name).ends_with(ending)) {
      return kind;
    }
  }
  return FileKind::unknown;
}

}  // namespace

std::string_view file_kind_name(FileKind kind) {
  return std::array{"unknown", "dump",  "capture",   "cell_log",    "mixed_log", "scenario",
                    "world",   "trace", "cell_data", "portal_data", "recording", "spawns"}
      .at(static_cast<std::size_t>(kind));
}

std::optional<FileKind> kind_of_file(const std::string& name, std::string_view bytes, bool whole) {
  if (tracks::capture_format(bytes)) {
    return FileKind::recording;
  }
  if (!tracks::why_packed(bytes).empty()) {
    return FileKind::unknown;
  }
  if (is_binary(bytes)) {
    constexpr std::array kByArchiveKind{FileKind::cell_data, FileKind::portal_data, FileKind::unknown};
    return kByArchiveKind.at(static_cast<std::size_t>(dat::archive_kind(bytes).value_or(dat::ArchiveKind::other)));
  }
  const std::string text = decode_text(std::string(bytes), name);
  const FileKind kind = kind_by_content(text);
  if (kind == FileKind::unknown && tracks::shows_tracks(text)) {
    return FileKind::recording;
  }
  if (kind == FileKind::unknown && !is_json_object(text) && names_spawn_tables(text)) {
    return FileKind::spawns;
  }
  // A world may turn out to be inside a scenario, and a console's log may have any line anywhere.
  const bool is_settled =
      kind == FileKind::mixed_log || (is_json_object(text) && kind != FileKind::world && kind != FileKind::unknown);
  if (!whole && !is_settled) {
    return std::nullopt;
  }
  return kind == FileKind::unknown ? kind_by_name(name) : kind;
}

void refuse_unknown_file(const std::string& name, std::string_view bytes) {
  const bool is_named_dat = lower_case(name).ends_with(".dat");
  if (bytes.empty()) {
    throw InputError(name, is_named_dat ? "header" : "", "the file is empty");
  }
  if (dat::archive_kind(bytes)) {
    throw InputError(name, "", "it is a data file of another kind, such as the language or high-res file");
  }
  if (is_named_dat) {
    throw InputError(name, "header", "it is not one of the game's data files, or its start is damaged");
  }
  if (const std::string why = tracks::why_no_tracks(bytes); !why.empty()) {
    throw InputError(name, "", why);
  }
  const std::string text = is_binary(bytes) ? "" : decode_text(std::string(bytes), name);
  if (!text.empty() && lower_case(name).ends_with(".json")) {
    JsonValue::parse(text, name);
  }
  throw InputError(name, "", "it is not a scenario, a world, a trace, a game data file, a dump, a capture or a log");
}

FileKind kind_of_text(std::string_view text) {
  const FileKind kind = kind_by_content(text);
  if (kind == FileKind::mixed_log) {
    return FileKind::cell_log;
  }
  return kind <= FileKind::cell_log ? kind : FileKind::unknown;
}

}  // namespace footfall
