#include "files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>
#include <map>
#include <mutex>

#include "input_error.hpp"
#include "input_limits.hpp"
#include "links.hpp"
#include "places.hpp"
#include "recording/read_tracks.hpp"
#include "scenario_json.hpp"
#include "text.hpp"
#include "world_json.hpp"

namespace footfall::cli {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view kStandardInput = "-";

[[noreturn]] void fail_to_read(const fs::path& path) {
  throw InputError(path.string(), "", std::string("cannot be read: ") + std::strerror(errno));
}

void check_size(std::uintmax_t size, const fs::path& path) {
  if (size > limits::kFileBytes) {
    throw InputError(path.string(), "", "it is larger than the limit of 512 MB");
  }
}

std::string read_to_end(std::istream& file, const fs::path& path, std::size_t expected = 0) {
  std::string bytes;
  bytes.reserve(expected);
  std::array<char, 16384> chunk{};
  while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
    check_size(bytes.size() + static_cast<std::size_t>(file.gcount()), path);
    bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file.eof()) {
    fail_to_read(path);
  }
  return bytes;
}

/// A pipe can be read only once, so what it gave is kept.
const std::string& piped_bytes(const fs::path& path) {
  static std::map<fs::path, std::string> piped;
  static std::mutex piped_in_use;
  const std::scoped_lock lock(piped_in_use);
  if (!piped.contains(path)) {
    piped.emplace(path, read_to_end(*open_stream(path), path));
  }
  return piped.at(path);
}

bool is_piped(const fs::path& path) {
  std::error_code absent;
  return path == kStandardInput ||
         (fs::exists(path, absent) && !fs::is_regular_file(path, absent) && !fs::is_directory(path, absent));
}

}  // namespace

bool has_extension(const fs::path& path, std::string_view extension) {
  return lower_case(path.extension().string()) == extension;
}

std::unique_ptr<std::istream> open_stream(const fs::path& path) {
  if (path == kStandardInput) {
    return std::make_unique<std::istream>(std::cin.rdbuf());
  }
  if (std::error_code absent; fs::is_directory(path, absent)) {
    throw InputError(path.string(), "", "it is a folder, not a file");
  }
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) {
    fail_to_read(path);
  }
  return file;
}

std::string read_bytes(const fs::path& path) {
  if (is_piped(path)) {
    return piped_bytes(path);
  }
  std::error_code absent;
  const std::uintmax_t size = fs::file_size(path, absent);
  check_size(absent ? 0 : size, path);
  return read_to_end(*open_stream(path), path, absent ? 0 : static_cast<std::size_t>(size));
}

std::string read_head(const fs::path& path, std::size_t most_bytes) {
  if (is_piped(path)) {
    return piped_bytes(path).substr(0, most_bytes);
  }
  std::string head(most_bytes, ' ');
  std::ifstream file(path, std::ios::binary);
  head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));
  return head;
}

std::string read_text(const fs::path& path) {
  std::string bytes = read_bytes(path);
  // Another reader's error might quote it, and it holds a password.
  if (tracks::shows_game_traffic(bytes)) {
    throw InputError(path.string(), "", "it is a packet capture or a message list. `footfall track` reads those");
  }
  return decode_text(std::move(bytes), path.string());
}

fs::path world_file_of(const fs::path& scenario, std::string world_path) {
  std::replace(world_path.begin(), world_path.end(), '\\', '/');  // As a path is typed on Windows.
  return scenario.parent_path() / world_path;
}

std::shared_ptr<const WorldDescription> load_world(const fs::path& path) {
  return std::make_shared<const WorldDescription>(read_world(read_text(path), path.string()));
}

Scenario scenario_in_file(const JsonValue& json, const fs::path& path) {
  const auto load_beside = [&](const std::string& world) { return load_world(world_file_of(path, world)); };
  return read_scenario(json, load_beside, location_host(path.string()));
}

Scenario load_scenario_without_place(const fs::path& path) {
  return is_link(path.string()) ? open_link(path.string()).scenario
                                : scenario_in_file(JsonValue::parse(read_text(path), path.string()), path);
}

Scenario load_scenario(const fs::path& path) {
  Scenario scenario = load_scenario_without_place(path);
  if (!scenario.world) {
    scenario.world = world_of_place(scenario.place, scenario.source);
  }
  return scenario;
}

}  // namespace footfall::cli
