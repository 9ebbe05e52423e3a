#pragma once

#include <filesystem>

#include "dat/game_data.hpp"

namespace footfall::cli {

/// Opens the pair in a folder, or in the folder of the file that is named, without reading more than their headers,
/// their root nodes and the Region.
GameData open_game_data(const std::filesystem::path& folder);

}  // namespace footfall::cli
