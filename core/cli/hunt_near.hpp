#pragma once

#include <vector>

#include "command.hpp"
#include "hunt/traps.hpp"
#include "written_folder.hpp"

namespace footfall::cli {

/// `hunt --near`. Nothing is written if the folder's path is empty. `place` has the landblocks that links name in place
/// of the geometry, if the world is the game's.
Exit hunt_near(const Scenario& base, const std::vector<LandblockId>& place, const Location& location,
               const TrapSearch& search, const WrittenFolder& folder);

}  // namespace footfall::cli
