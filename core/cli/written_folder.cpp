#include "written_folder.hpp"

#include <algorithm>
#include <cstdint>

#include "files.hpp"
#include "goldens.hpp"
#include "input_error.hpp"
#include "text.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

/// A line of the list: the 64-bit FNV-1a hash of the bytes, and the file's name.
std::string written_line(const fs::path& path, std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : bytes) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  }
  return std::to_string(hash) + " " + path.filename().string() + "\n";
}

/// Git on Windows checks text out with CRLF, which is no edit.
std::string without_returns(std::string text) {
  std::erase(text, '\r');
  return text;
}

std::string read_list(const WrittenFolder& folder) {
  const fs::path list = folder.path / folder.list_name;
  return is_there(list) ? without_returns(read_text(list)) : "";
}

/// Empty if the file may be replaced.
std::string reason_to_spare(const fs::path& path, const std::string& written, const WrittenFolder& folder) {
  std::error_code unanswered;
  if (std::any_of(folder.inputs.begin(), folder.inputs.end(),
                  [&](const fs::path& input) { return fs::equivalent(input, path, unanswered); })) {
    return "it is this " + folder.command + "'s input";
  }
  if (written.find(" " + path.filename().string() + "\n") == std::string::npos) {
    return "no " + folder.command + " in this folder has a record of writing it";
  }
  if (!fs::is_regular_file(fs::symlink_status(path, unanswered)) ||
      written.find(written_line(path, without_returns(read_bytes(path)))) == std::string::npos) {
    return "it has been changed since a " + folder.command + " wrote it";
  }
  const std::string source = has_ending(path, kGoldenEnding) ? source_to_keep_golden(path, read_text(path)) : "";
  return source.empty() ? "" : "it is listed as coming from " + source;
}

}  // namespace

std::vector<fs::path> WrittenFolder::earlier_files(const FolderLock& /*lock*/) const {
  std::vector<fs::path> files = files_in(path);
  // Letter case is ignored, as Windows ignores it.
  std::erase_if(files, [&](const fs::path& file) { return !is_its_name(lower_case(file.filename().string())); });
  if (!files.empty()) {
    require_sound_listing(path);
  }
  const std::string written = read_list(*this);
  for (const fs::path& file : files) {
    if (const std::string reason = reason_to_spare(file, written, *this); !reason.empty()) {
      const std::string advice = written.empty() && files.size() > 1
                                     ? "Empty the folder if it holds only an older release's findings"
                                     : "Move it";
      std::string cause = "a " + command + " would replace this file, but ";
      cause.append(reason).append(". ").append(advice).append(", or give --out another folder");
      throw InputError(file.string(), "", cause);
    }
  }
  return files;
}

void WrittenFolder::replace(const FolderLock& /*lock*/, const std::vector<fs::path>& earlier,
                            const NewFiles& files) const {
  // The list has a file before the folder does and until after it is gone, so the next run can always clear up.
  std::string written;
  for (const auto& [file, bytes] : files) {
    written += written_line(file, bytes);
  }
  write_file(path / list_name, read_list(*this) + written);
  for (const fs::path& file : earlier) {
    fs::remove(file);
  }
  for (const auto& [file, bytes] : files) {
    create_file(file, bytes);
  }
  write_file(path / list_name, written);
}

}  // namespace footfall::cli
