#pragma once

#include "side.hpp"

namespace footfall {

/// The scenario with only the surroundings of the runs' paths, or as it is if a side would then run otherwise.
Scenario with_nearby_world(const Scenario& scenario, const Runs& runs);

}  // namespace footfall
