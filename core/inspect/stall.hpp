#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "stop_reason.hpp"
#include "tick_replay.hpp"

// A stall is a tick on which the mover has somewhere to go and does not get there:
// - On walkable ground, it is asked to walk and covers under a hundredth of its stride, or to jump and does not move.
// - In the air or on steep ground, it is falling and neither moves nor lands cleanly. It stays stalled until it moves
// again. Only the trace and the inputs are read, so a recording has stalls too.
// Under a frame clock, a tick with no update starts no stall, and ends none while the mover still has somewhere to go.

namespace footfall {

/// Consecutive ticks that are all stalls.
struct Stall {
  std::int64_t first = 0;
  std::int64_t last = 0;

  [[nodiscard]] std::int64_t ticks() const { return last - first + 1; }
  bool operator==(const Stall&) const = default;
};

/// Whether a mover on walkable ground kept contact, and covered under a hundredth of a stride of this many metres.
bool falls_short(const TraceRow& before, const TraceRow& after, float stride);

/// In the order of their ticks. The scenario gives the inputs, the tick length and the gait.
std::vector<Stall> stalls_of(const Scenario& scenario, const Trace& trace);

/// The same, but an empty trace, whose start could not be placed, has one at tick 0. The tick on which a
/// flight ends is one too, and so is that on which a body is refused entry.
std::vector<Stall> stops_of(const Scenario& scenario, const Trace& trace);

/// The one of `stalls` that the tick is part of.
std::optional<Stall> stall_at(const std::vector<Stall>& stalls, std::int64_t tick);

/// Why the watched body did not move on a tick that is one of its stops. Tick 0 explains a start that cannot be placed.
StopReason explain_stall(TickReplay& replay, std::int64_t tick);

}  // namespace footfall
