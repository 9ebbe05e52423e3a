#pragma once

#include "cast.hpp"
#include "play_state.hpp"
#include "scenario.hpp"
#include "trace.hpp"

// Where a scenario and its trace meet the crowd.
namespace footfall {

/// The scenario has been validated.
Cast cast_of(const Scenario& scenario, std::shared_ptr<const World> world);

/// Adds to the keys of the mover's row what it did among the others, the others themselves, and the camera.
void add_crowd_keys(AddedKeys& keys, const Cast& cast, const PlayState& now);

}  // namespace footfall
