#include "files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>

#include "input_error.hpp"
#include "input_limits.hpp"
#include "links.hpp"
#include "scenario_json.hpp"
#include "text.hpp"
#include "world_json.hpp"

namespace footfall::cli {

namespace fs = std::filesystem;

std::string read_bytes(const fs::path& path) {
  std::error_code not_regular;
  if (fs::is_directory(path, not_regular)) {
    throw InputError(path.string(), "", "it is a folder, not a file");
  }
  const auto check_size = [&](std::uintmax_t size) {
    if (size > limits::kFileBytes) {
      throw InputError(path.string(), "", "it is larger than the limit of 512 MB");
    }
  };
  std::string bytes;
  // A pipe has no size until it has been read.
  if (const std::uintmax_t size = fs::file_size(path, not_regular); !not_regular) {
    check_size(size);
    bytes.reserve(static_cast<std::size_t>(size));
  }
  std::ifstream file(path, std::ios::binary);
  std::array<char, 16384> chunk{};
  while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
    check_size(bytes.size() + static_cast<std::size_t>(file.gcount()));
    bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file.eof()) {
    throw InputError(path.string(), "", std::string("cannot be read: ") + std::strerror(errno));
  }
  return bytes;
}

std::string read_text(const fs::path& path) { return decode_text(read_bytes(path), path.string()); }

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  if (path.has_parent_path()) {
    fs::create_directories(path.parent_path(), error);
  }
  // A rename would replace a device or a link such as /dev/stdout, so those are written through.
  const fs::file_status status = fs::symlink_status(path, error);
  const bool in_place = fs::exists(status) && !fs::is_regular_file(status);
  const fs::path written = in_place ? path : fs::path(path) += ".part" + hex_text(std::random_device()());
  std::ofstream file(written, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  error = file ? std::error_code() : std::error_code(errno, std::generic_category());
  if (!in_place) {
    if (!error) {
      fs::rename(written, path, error);
    }
    std::error_code already_gone;
    fs::remove(written, already_gone);
  }
  if (error) {
    throw InputError(path.string(), "", "cannot be written: " + error.message());
  }
}

std::shared_ptr<const WorldDescription> load_world(const fs::path& path) {
  return std::make_shared<const WorldDescription>(read_world(read_text(path), path.string()));
}

Scenario load_scenario(const fs::path& path) {
  if (is_link(path.string())) {
    return open_link(path.string()).scenario;
  }
  return read_scenario(read_text(path), path.string(), [&](std::string world) {
    std::replace(world.begin(), world.end(), '\\', '/');  // As a path is typed on Windows.
    return load_world(path.parent_path() / world);
  });
}

}  // namespace footfall::cli
