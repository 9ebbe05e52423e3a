#pragma once

#include <cstdint>

#include "input_error.hpp"
#include "scenario.hpp"

namespace footfall {

/// A trace that is held in memory has a row for each body on each tick, and may have this many of those.
inline constexpr std::int64_t kMostBodyRows = 2'000'000;

inline void require_room_for_trace(const Scenario& scenario) {
  const std::int64_t ticks = scenario.total_ticks();
  if (std::ssize(scenario.bodies) * ticks > kMostBodyRows) {
    throw InputError(scenario.source, "bodies",
                     "the number of bodies (" + std::to_string(scenario.bodies.size()) + ") times that of ticks (" +
                         std::to_string(ticks) +
                         ") is past the limit of 2,000,000 for a trace that is held in memory. Shorten the run, or "
                         "print its trace with `footfall run`, which has no such limit");
  }
}

}  // namespace footfall
