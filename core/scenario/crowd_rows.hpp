#pragma once

#include "cast.hpp"
#include "play_state.hpp"
#include "trace.hpp"

namespace footfall {

/// Adds to the keys of the mover's row what it did among the others, the others themselves, and the camera.
void add_crowd_keys(AddedKeys& keys, const Cast& cast, const PlayState& now);

}  // namespace footfall
