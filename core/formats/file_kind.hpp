#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace footfall {

enum class FileKind : std::uint8_t {
  unknown,
  dump,
  capture,
  cell_log,
  /// A console log that has both changes of cell and `[resolve]` lines.
  mixed_log,
  scenario,
  world,
  trace,
  /// The game's two data files.
  cell_data,
  portal_data,
  /// A packet capture, a message list or a position log.
  recording,
  /// SQL of ACE's world database.
  spawns,
};

/// The enumerator's name.
std::string_view file_kind_name(FileKind kind);

/// Which reader a file is for. Its content decides, and is not parsed. A file that is too damaged for that is known by
/// its name, so that it gets its own reader's error. If `bytes` is not the `whole` file, the answer is nothing when the
/// rest could change it.
std::optional<FileKind> kind_of_file(const std::string& name, std::string_view bytes, bool whole = true);

/// Throws an InputError that says as well as it can why a file is of no known kind. `bytes` are those that showed it.
[[noreturn]] void refuse_unknown_file(const std::string& name, std::string_view bytes);

/// The same for UTF-8 text, among OpenAC's files and debuggers' logs only. A mixed log counts as a cell log.
FileKind kind_of_text(std::string_view text);

}  // namespace footfall
