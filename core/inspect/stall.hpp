#pragma once

#include <cstdint>
#include <vector>

#include "scenario.hpp"
#include "trace.hpp"

// A stall is a tick on which the mover has somewhere to go and does not get there:
// - On walkable ground, it is asked to walk and covers under a hundredth of its stride, or to jump and does not move.
// - In the air or on steep ground, it is falling and does not move. It stays stalled until it moves again.
// Only the trace and the inputs are read, so a recording has stalls too.

namespace footfall {

/// Consecutive ticks that are all stalls.
struct Stall {
  std::int64_t first = 0;
  std::int64_t last = 0;

  [[nodiscard]] std::int64_t ticks() const { return last - first + 1; }
  bool operator==(const Stall&) const = default;
};

/// Whether a mover on walkable ground, asked to walk, kept contact and covered under a hundredth of its stride.
bool walk_stalls(const TraceRow& before, const TraceRow& after, const Controls& controls, float dt);

/// In the order of their ticks. The scenario gives the inputs and the tick length.
std::vector<Stall> stalls_of(const Scenario& scenario, const Trace& trace);

}  // namespace footfall
