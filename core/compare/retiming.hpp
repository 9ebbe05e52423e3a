#pragma once

#include <optional>

#include "scenario.hpp"
#include "trace.hpp"

namespace footfall {

/// A recording that was made with another tick length, laid on the scenario's ticks.
struct Retimed {
  /// Positions alone, each on the line between the two recorded rows nearest to the end of its tick.
  Trace trace;
  /// The recording's own, in seconds.
  float tick_length = 0;
};

/// A trace does not state its tick length. One with more or fewer rows than `ours`, a run of the scenario, is taken to
/// span the same time if it then stays several times nearer to `ours` than it does row by row. Both are laid out.
std::optional<Retimed> retimed(const Scenario& scenario, const Trace& recorded, const Trace& ours);

}  // namespace footfall
