#pragma once

#include "location.hpp"
#include "scenario.hpp"

// Something to watch in a world that came without a scenario. These scenarios have no world of their own.

namespace footfall {

/// In through the first doorway from outside and back. Failing that, through the first doorway indoors, across the
/// first object, or standing in the first cell.
Scenario first_walk(const World& world);

/// Stands at a location for a moment, then runs the way it faces.
Scenario walk_from(const Location& location, const World& world, const std::string& source);

}  // namespace footfall
