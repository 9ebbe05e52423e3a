#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "hunt/hunt_report.hpp"

// The folder of a hunt's findings. It is a WrittenFolder, so a later hunt replaces only what an earlier one left.

namespace footfall::cli {

/// "001-stuck.scenario.json", for index 0.
std::string finding_file_name(std::size_t index, Oddity oddity);

/// Throws an InputError if a hunt could not write into the folder without losing something: a file with one of a
/// hunt's names that is not as a hunt left it, a finding that is listed as a recording, or one of the hunt's `inputs`.
void require_room_for_hunt(const std::filesystem::path& folder, const std::vector<std::filesystem::path>& inputs);

/// Puts the findings and their two lists in place of an earlier hunt's, after the same check. `world` is the one that
/// was hunted.
void write_hunt(const std::filesystem::path& folder, const std::vector<std::filesystem::path>& inputs,
                const std::vector<WrittenFinding>& findings, const WorldDescription& world, const std::string& markdown,
                const std::string& json);

}  // namespace footfall::cli
