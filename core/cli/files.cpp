#include "files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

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

fs::path world_file_of(const fs::path& scenario, std::string world_path) {
  std::replace(world_path.begin(), world_path.end(), '\\', '/');  // As a path is typed on Windows.
  return scenario.parent_path() / world_path;
}

std::shared_ptr<const WorldDescription> load_world(const fs::path& path) {
  return std::make_shared<const WorldDescription>(read_world(read_text(path), path.string()));
}

Scenario load_scenario(const fs::path& path) {
  if (is_link(path.string())) {
    return open_link(path.string()).scenario;
  }
  return read_scenario(read_text(path), path.string(),
                       [&](const std::string& world) { return load_world(world_file_of(path, world)); });
}

}  // namespace footfall::cli
