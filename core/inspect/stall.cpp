#include "stall.hpp"

#include <algorithm>

namespace footfall {
namespace {

/// The share of its stride under which a walker counts as stopped.
constexpr float kLeastShare = 0.01F;
/// A recording that lacks one of these cannot show whether the mover had somewhere to go.
constexpr RowKeys kKeysOfAStall = key_bit(RowKey::pos) | key_bit(RowKey::contact) | key_bit(RowKey::walkable);

bool tick_stalls(const TraceRow& before, const TraceRow& after, const Controls& controls, float dt, bool was_stalled) {
  if (((before.lacks | after.lacks) & kKeysOfAStall) != 0) {
    return false;
  }
  const bool stays = before.position == after.position;
  if (before.walkable) {
    return walk_stalls(before, after, controls, dt) || (stays && controls != Controls{});
  }
  if (!before.has(RowKey::vel) || !after.has(RowKey::sliding)) {
    return false;
  }
  // Two ticks of a fall may be spent in one place, and are no stall: the first from rest, and a clean landing.
  const bool lands = !before.contact && after.contact && !after.sliding;
  return stays && (was_stalled || (before.velocity != Vec3{} && !lands));
}

}  // namespace

bool walk_stalls(const TraceRow& before, const TraceRow& after, const Controls& controls, float dt) {
  const float asked = length_xy({controls.move_x, controls.move_y, 0}) * dt;
  return before.walkable && after.contact &&
         length_xy(offset_between(before.position, after.position)) < asked * kLeastShare;
}

std::vector<Stall> stalls_of(const Scenario& scenario, const Trace& trace) {
  std::vector<Stall> stalls;
  std::size_t row = 1;
  for (const Input& input : scenario.inputs) {
    Controls controls = input.controls;
    for (std::int64_t played = 0; played < input.ticks && row < trace.size(); ++played, ++row) {
      const auto tick = static_cast<std::int64_t>(row);
      const bool was_stalled = !stalls.empty() && stalls.back().last == tick - 1;
      if (tick_stalls(trace[row - 1], trace[row], controls, scenario.dt, was_stalled)) {
        (was_stalled ? stalls.back() : stalls.emplace_back(Stall{.first = tick})).last = tick;
      }
      controls.jump = 0;
    }
  }
  return stalls;
}

std::vector<Stall> stops_of(const Scenario& scenario, const Trace& trace) {
  return trace.empty() ? std::vector<Stall>(1) : stalls_of(scenario, trace);
}

std::optional<Stall> stall_at(const std::vector<Stall>& stalls, std::int64_t tick) {
  const auto stall = std::partition_point(stalls.begin(), stalls.end(), [&](Stall one) { return one.last < tick; });
  return stall != stalls.end() && stall->first <= tick ? std::optional(*stall) : std::nullopt;
}

}  // namespace footfall
