#pragma once

#include "run.hpp"

namespace footfall {

/// Works out why the scenario's start cannot be placed, by placing it again under observation.
PlacementError explain_placement_failure(const Scenario& scenario, Resolver& resolver);

/// For a start in a cell that the world lacks.
PlacementError unknown_start_cell(const Scenario& scenario, const World& world);

}  // namespace footfall
