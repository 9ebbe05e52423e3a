#pragma once

#include "side.hpp"

namespace footfall {

/// The scenario without the landblocks, objects, buildings and shapes that are far from the runs' paths, so that a link
/// from a town is short. If a side would then run otherwise, the scenario comes back as it is.
Scenario with_nearby_world(const Scenario& scenario, const Runs& runs);

}  // namespace footfall
