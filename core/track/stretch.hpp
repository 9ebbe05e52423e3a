#pragma once

#include <vector>

#include "scenario.hpp"
#include "track/legs.hpp"

// A stretch of a track as a keyed scenario. It drifts from the recording by a metre or so in three seconds, since our
// gait has no starts and stops, so it is a way to look and not a test.

namespace footfall::tracks {

/// From one fix to a later one, or the same.
struct Stretch {
  std::size_t first = 0;
  std::size_t last = 0;
};

/// The tick at which something happens, in a scenario that starts at `start`.
std::int64_t tick_of(double time, double start);

/// Its character, start, heading and inputs, for `ticks` ticks. It has no world yet. A client's own keys are held, and
/// each input faces as its fix does. Where the keys are not known, the mover runs straight at the next fix.
Scenario keyed_scenario(const Track& track, Stretch stretch, std::int64_t ticks);

}  // namespace footfall::tracks
