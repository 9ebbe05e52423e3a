#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "hunt/hunt_report.hpp"
#include "written_folder.hpp"

// The folder of a hunt's findings. It is a WrittenFolder, so a later hunt replaces only what an earlier one left.

namespace footfall::cli {

/// `inputs` are the files that the hunt reads, which are never written over.
WrittenFolder hunt_folder(const std::filesystem::path& folder, const std::vector<std::filesystem::path>& inputs);

/// Its scenario holds the world near its walk, so that it can be moved anywhere. Its file is
/// "001-stuck.scenario.json", for index 0.
WrittenFinding standing_alone(Finding finding, std::size_t index);

/// Puts the findings and their two lists in place of an earlier hunt's. `world` is the one that was hunted.
void write_hunt(const WrittenFolder& folder, const std::vector<WrittenFinding>& findings, const WorldDescription& world,
                const std::string& markdown, const std::string& json);

}  // namespace footfall::cli
