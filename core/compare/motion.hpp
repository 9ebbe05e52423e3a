#pragma once

#include <cstdint>
#include <vector>

#include "scenario.hpp"
#include "trace.hpp"

// What one trace shows. A tick is an index into the trace, and distances hold across landblocks.

namespace footfall {

/// A return to a cell within this many ticks of leaving it is a ping-pong.
inline constexpr std::int64_t kPingPongTicks = 5;

/// `to` less `from`, rounded once, so that it is as fine across a seam as within a landblock.
Vec3 displacement(const Position& from, const Position& to);

/// Level speed over the tick that leads to row `tick`, in m/s. Zero at row 0. Under a frame clock it is over the time
/// that the tick's updates covered, and a tick without one has the speed of the last that had.
float ground_speed(const Trace& trace, std::int64_t tick, float dt);

/// The level length of the path, in metres, over the ticks from `from_tick` on.
float ground_covered(const Trace& trace, std::int64_t from_tick = 1);

/// Whether a mover on walkable ground, asked to walk, covered under a hundredth of its stride.
bool is_stall(const TraceRow& before, const TraceRow& after, const Controls& controls, float dt);

struct CellChange {
  /// The first row in the new cell.
  std::int64_t tick = 0;
  CellId from = 0;
  CellId to = 0;
  bool ping_pong = false;
};

struct Motion {
  /// The level length of the path, in metres.
  float distance = 0;
  /// Rising ticks. Stalls include a refused jump and a fall that hangs. A loss of contact is the first row without it,
  /// after a jump too.
  std::vector<std::int64_t> stalls;
  std::vector<std::int64_t> contact_losses;
  std::vector<CellChange> cell_changes;
};

/// The scenario gives the inputs and the tick length.
Motion measure_motion(const Scenario& scenario, const Trace& trace);

}  // namespace footfall
