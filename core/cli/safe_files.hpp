#pragma once

#include <filesystem>
#include <mutex>
#include <string_view>
#include <vector>

// The one way in which the command writes a user's files. A file is written beside its place and then renamed, so it
// is whole or absent however the command ends. Everything here makes the folders that it needs, and throws an
// InputError that names the file.

namespace footfall::cli {

/// Whether nothing at all has this name, not even a broken symbolic link.
bool is_vacant(const std::filesystem::path& path);

/// The file that a symbolic link leads to in the end, whether or not it exists. Any other path comes back as it is.
std::filesystem::path link_target(const std::filesystem::path& path);

/// All that a folder holds, its subfolders too, sorted.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// Whether the path is a pipe, a device or an open stream such as /dev/stdout, which can only be written in place.
bool is_stream(const std::filesystem::path& path);

/// Writes a file, or replaces one that the caller knows to be replaceable. A symbolic link stays a link, and a file
/// keeps its permissions. A read-only file is refused.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Writes a new file, and refuses if anything has taken its name.
void create_file(const std::filesystem::path& path, std::string_view bytes);

/// While this lives, no other Footfall thread or process holds the folder's lock. Hold it from looking at a folder's
/// files until changing them, and hold one at a time. Taking it clears away what a killed command left in the folder.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  std::unique_lock<std::mutex> among_threads_;
  std::filesystem::path claim_;
};

}  // namespace footfall::cli
