#include "motion.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "comparison.hpp"
#include "stall.hpp"

namespace footfall {
namespace {

/// A mover that has had no update for longer than this, in seconds, is at rest: the game throws that time away.
constexpr float kLongestWait = 2;

float axis_between(float from, float block_offset, float to) {
  return static_cast<float>(static_cast<double>(block_offset) + static_cast<double>(to) - static_cast<double>(from));
}

bool returns_quickly(const std::vector<CellChange>& earlier, std::int64_t tick, CellId to) {
  for (auto change = earlier.rbegin(); change != earlier.rend() && tick - change->tick <= kPingPongTicks; ++change) {
    if (change->from == to) {
      return true;
    }
  }
  return false;
}

std::vector<std::int64_t> stalled_ticks(const Scenario& scenario, const Trace& trace) {
  std::vector<std::int64_t> ticks;
  for (const Stall& stall : stalls_of(scenario, trace)) {
    for (std::int64_t tick = stall.first; tick <= stall.last; ++tick) {
      ticks.push_back(tick);
    }
  }
  return ticks;
}

}  // namespace

Vec3 displacement(const Position& from, const Position& to) {
  const Vec3 blocks = block_offset(from.cell, to.cell);
  return {axis_between(from.origin.x, blocks.x, to.origin.x), axis_between(from.origin.y, blocks.y, to.origin.y),
          to.origin.z - from.origin.z};
}

float ground_speed(const Trace& trace, std::int64_t tick, float dt) {
  if (tick < 1 || tick >= std::ssize(trace)) {
    return 0;
  }
  const std::int64_t earliest = std::max<std::int64_t>(1, tick - static_cast<std::int64_t>(kLongestWait / dt));
  for (; tick >= earliest; --tick) {
    const auto row = static_cast<std::size_t>(tick);
    const auto& quanta = trace[row].added->quanta;
    if (const float seconds = quanta ? std::accumulate(quanta->begin(), quanta->end(), 0.0F) : dt; seconds > 0) {
      return level_gap_between(trace[row - 1], trace[row]) / seconds;
    }
  }
  return 0;
}

float ground_covered(const Trace& trace, std::int64_t from_tick) {
  double total = 0;
  for (auto row = static_cast<std::size_t>(std::max<std::int64_t>(from_tick, 1)); row < trace.size(); ++row) {
    total += static_cast<double>(level_gap_between(trace[row - 1], trace[row]));
  }
  return static_cast<float>(total);
}

bool is_stall(const TraceRow& before, const TraceRow& after, const Controls& controls, float dt) {
  return falls_short(before, after, length_xy({controls.move_x, controls.move_y, 0}) * dt);
}

Motion measure_motion(const Scenario& scenario, const Trace& trace) {
  Motion motion{.distance = ground_covered(trace), .stalls = stalled_ticks(scenario, trace)};
  // Each row is held against the last that had the key, so a change in a skipped tick is dated by when it was seen.
  bool had_contact = false;
  std::optional<CellId> from;
  for (std::int64_t tick = 0; tick < std::ssize(trace); ++tick) {
    const TraceRow& row = trace[static_cast<std::size_t>(tick)];
    if (row.has(RowKey::contact)) {
      if (had_contact && !row.contact) {
        motion.contact_losses.push_back(tick);
      }
      had_contact = row.contact;
    }
    if (row.has(RowKey::cell)) {
      const CellId to = row.position.cell;
      if (from && *from != to) {
        motion.cell_changes.push_back({tick, *from, to, returns_quickly(motion.cell_changes, tick, to)});
      }
      from = to;
    }
  }
  return motion;
}

}  // namespace footfall
