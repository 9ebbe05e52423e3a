#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "safe_files.hpp"

namespace footfall::cli {

/// Paths with their bytes.
using NewFiles = std::vector<std::pair<std::filesystem::path, std::string>>;

/// A folder that a command fills, and may fill again. The command keeps a list there of each file that it wrote, with a
/// hash of its bytes, and later replaces only the files that still match.
struct WrittenFolder {
  std::filesystem::path path;
  /// For messages: "hunt".
  std::string command;
  /// The name of the list's file.
  std::string list_name;
  /// Whether some run of the command could write a file of this name, which is given in lower case.
  std::function<bool(const std::string&)> is_its_name;
  /// The files that this run reads.
  std::vector<std::filesystem::path> inputs;

  /// What earlier runs left, sorted so that a scenario comes before its golden. Throws an InputError if the folder
  /// cannot be filled without losing something: a file with one of the command's names that is not as it was left, a
  /// golden that is listed as a recording, or one of the inputs.
  [[nodiscard]] std::vector<std::filesystem::path> earlier_files(const FolderLock& lock) const;

  /// Throws as that does, before any work is spent.
  void require_room() const { static_cast<void>(earlier_files(FolderLock(path))); }

  /// Puts the files, in their order, in place of the earlier ones.
  void replace(const FolderLock& lock, const std::vector<std::filesystem::path>& earlier, const NewFiles& files) const;
};

}  // namespace footfall::cli
