#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "scenario.hpp"

// Everything here throws an InputError that names the file.

namespace footfall::cli {

/// Refuses a file past the size limit before reading it.
std::string read_bytes(const std::filesystem::path& path);
/// As UTF-8, however it was saved.
std::string read_text(const std::filesystem::path& path);
/// Through a temporary file and a rename, so that a reader never sees half. Makes the folders that it needs.
void write_file(const std::filesystem::path& path, std::string_view bytes);

std::shared_ptr<const WorldDescription> load_world(const std::filesystem::path& path);
/// From a file, or from a link under the rules of its side A.
Scenario load_scenario(const std::filesystem::path& path);

}  // namespace footfall::cli
