#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>

#include "json_reader.hpp"
#include "safe_files.hpp"
#include "scenario.hpp"

// Everything here throws an InputError that names the file.

namespace footfall::cli {

/// In any letter case: ".json".
bool has_extension(const std::filesystem::path& path, std::string_view extension);

/// For a file of any size. `-` is standard input.
std::unique_ptr<std::istream> open_stream(const std::filesystem::path& path);
/// Refuses a file past the size limit before reading it. `-` is standard input.
std::string read_bytes(const std::filesystem::path& path);
/// Its first bytes, which can still be read afterwards, or none if it cannot be opened.
std::string read_head(const std::filesystem::path& path, std::size_t most_bytes);
/// As UTF-8, however it was saved.
std::string read_text(const std::filesystem::path& path);

/// The world file that a scenario file names by `world_path`.
std::filesystem::path world_file_of(const std::filesystem::path& scenario, std::string world_path);
std::shared_ptr<const WorldDescription> load_world(const std::filesystem::path& path);
/// A world that it names is read from beside `path`. One at a place is left with no world.
Scenario scenario_in_file(const JsonValue& json, const std::filesystem::path& path);
/// From a file, or from a link under the rules of its side A.
Scenario load_scenario(const std::filesystem::path& path);
/// The same, but a file that names a place is left with no world, so the game's files are not needed.
Scenario load_scenario_without_place(const std::filesystem::path& path);

}  // namespace footfall::cli
