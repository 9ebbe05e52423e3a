#include "stall.hpp"

#include <algorithm>

#include "asked.hpp"

namespace footfall {
namespace {

/// The share of its stride under which a walker counts as stopped.
constexpr float kLeastShare = 0.01F;
/// A recording that lacks one of these cannot show whether the mover had somewhere to go.
constexpr RowKeys kKeysOfAStall = key_bit(RowKey::pos) | key_bit(RowKey::contact) | key_bit(RowKey::walkable);

bool tick_stalls(const TraceRow& before, const TraceRow& after, const Controls& controls, const Asked& asked,
                 bool was_stalled) {
  const std::optional<float> seconds = asked.seconds(controls, after);
  if (!seconds || after.added->dealings.hit || ((before.lacks | after.lacks) & kKeysOfAStall) != 0) {
    return false;
  }
  const Vec3 walk = asked.walk(controls, before, after);
  if (*seconds == 0) {
    return was_stalled && (!before.walkable || walk != Vec3{});
  }
  const bool stays = before.position == after.position;
  if (before.walkable) {
    const bool jumps = controls.jump != 0 || after.added->jump == JumpState::launched;
    return falls_short(before, after, length_xy(walk) * *seconds) || (stays && (jumps || walk != Vec3{}));
  }
  if (!before.has(RowKey::vel) || !after.has(RowKey::sliding)) {
    return false;
  }
  // Two ticks of a fall may be spent in one place, and are no stall: the first from rest, and a clean landing.
  const bool lands = !before.contact && after.contact && !after.sliding;
  return stays && (was_stalled || (before.velocity != Vec3{} && !lands));
}

}  // namespace

bool falls_short(const TraceRow& before, const TraceRow& after, float stride) {
  return before.walkable && after.contact &&
         length_xy(offset_between(before.position, after.position)) < stride * kLeastShare;
}

std::vector<Stall> stalls_of(const Scenario& scenario, const Trace& trace) {
  std::vector<Stall> stalls;
  const Asked asked(scenario);
  std::size_t row = 1;
  for (const Input& input : scenario.inputs) {
    for (std::int64_t played = 0; played < input.ticks && row < trace.size(); ++played, ++row) {
      const auto tick = static_cast<std::int64_t>(row);
      const bool was_stalled = !stalls.empty() && stalls.back().last == tick - 1;
      if (tick_stalls(trace[row - 1], trace[row], input.controls_on(played), asked, was_stalled)) {
        (was_stalled ? stalls.back() : stalls.emplace_back(Stall{.first = tick})).last = tick;
      }
    }
  }
  return stalls;
}

std::vector<Stall> stops_of(const Scenario& scenario, const Trace& trace) {
  if (trace.empty()) {
    return std::vector<Stall>(1);
  }
  std::vector<Stall> stops = stalls_of(scenario, trace);
  const auto end = std::ranges::find_if(trace, [](const TraceRow& row) {
    return row.added->dealings.hit || (row.added->dealings.refused && !row.has(RowKey::pos));
  });
  if (end != trace.end()) {
    std::erase_if(stops, [&](const Stall& stall) { return stall.last >= end->tick; });
    stops.push_back({end->tick, end->tick});
  }
  return stops;
}

std::optional<Stall> stall_at(const std::vector<Stall>& stalls, std::int64_t tick) {
  const auto stall = std::partition_point(stalls.begin(), stalls.end(), [&](Stall one) { return one.last < tick; });
  return stall != stalls.end() && stall->first <= tick ? std::optional(*stall) : std::nullopt;
}

}  // namespace footfall
