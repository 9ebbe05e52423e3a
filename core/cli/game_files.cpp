#include "game_files.hpp"

#include <algorithm>
#include <fstream>

#include "files.hpp"
#include "input_error.hpp"

namespace footfall::cli {
namespace {

class FileSource : public ByteSource {
 public:
  explicit FileSource(const std::filesystem::path& path) : ByteSource(path.string(), std::filesystem::file_size(path)) {
    stream_.rdbuf()->pubsetbuf(nullptr, 0);  // A chain's blocks are scattered, so reading ahead is waste.
    stream_.open(path, std::ios::binary);
  }

 private:
  void fetch(std::uint64_t offset, std::span<char> into) override {
    stream_.seekg(static_cast<std::streamoff>(offset));
    if (!stream_.read(into.data(), static_cast<std::streamsize>(into.size()))) {
      throw InputError(name(), "byte " + std::to_string(offset), "it cannot be read. Is the game still running?");
    }
  }

  std::ifstream stream_;
};

}  // namespace

GameData open_game_data(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::is_regular_file(folder, error)) {
    return open_game_data(folder.has_parent_path() ? folder.parent_path() : ".");
  }
  std::vector<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    std::error_code unreadable;
    if (has_extension(entry.path(), ".dat") && entry.is_regular_file(unreadable)) {
      paths.push_back(entry.path());
    }
  }
  if (error) {
    throw InputError(folder.string(), "", "the folder cannot be read: " + error.message());
  }
  std::sort(paths.begin(), paths.end());
  std::vector<std::shared_ptr<ByteSource>> files;
  files.reserve(paths.size());
  for (const auto& path : paths) {
    files.push_back(std::make_shared<FileSource>(path));
  }
  return GameData::open(files, folder.string());
}

}  // namespace footfall::cli
