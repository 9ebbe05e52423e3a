#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "command.hpp"
#include "hunt/traps.hpp"

namespace footfall::cli {

struct NearOptions {
  TrapSearch search;
  /// Empty if nothing is to be written.
  std::string folder;
  /// The files that were read, which are never written over.
  std::vector<std::filesystem::path> inputs;
  std::string base_url;
  /// The landblocks that links name in place of the geometry, if the world is the game's.
  std::vector<LandblockId> place;
};

/// `hunt --near`.
Exit hunt_near(const Scenario& base, const Location& location, const NearOptions& options);

}  // namespace footfall::cli
