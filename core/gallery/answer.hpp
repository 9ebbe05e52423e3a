#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "scenario.hpp"
#include "trace.hpp"

namespace footfall {

/// One figure of a run that bears on a gallery entry's question, for programs. The page's answer is the verdict.
enum class Measure : std::uint8_t {
  /// The length of the path, seen from above.
  ground_covered,
  /// From the first row to the last, seen from above.
  ground_gained,
  highest_point,
  ticks_in_air,
  first_cell_change,
  last_cell_change,
  cell_changes,
  /// How far east of the start, or west if negative, the mover is placed.
  placed_east,
  /// Between the two sides, so the same for both.
  widest_gap,
};

/// "ground_covered".
std::string_view measure_name(Measure measure);

/// In metres, or a tick or a count. Nothing for an event that never comes. Neither trace is empty.
std::optional<float> measure_run(Measure measure, const Scenario& scenario, const Trace& trace, const Trace& other);

}  // namespace footfall
