#include "retiming.hpp"

#include <cstdint>
#include <cstdlib>
#include <utility>

#include "comparison.hpp"
#include "motion.hpp"

namespace footfall {
namespace {

/// By time, the widest gap must be under this share of the widest row by row.
constexpr float kMuchNearer = 0.25F;
/// A few rows more or fewer are a miscount, and no tick length. This is the share from which they are one.
constexpr double kOtherCount = 0.1;

}  // namespace

std::optional<Retimed> retimed(const Scenario& scenario, const Trace& recorded, const Trace& ours) {
  const std::int64_t theirs = std::ssize(recorded) - 1;
  const std::int64_t ticks = std::ssize(ours) - 1;
  const auto apart = static_cast<double>(std::abs(theirs - ticks));
  if (theirs < 2 || ticks < 2 || apart < 2 || apart < kOtherCount * static_cast<double>(ticks)) {
    return std::nullopt;
  }
  Trace trace;
  for (std::int64_t tick = 0; tick <= ticks; ++tick) {
    const auto row = static_cast<std::size_t>(tick * theirs / ticks);
    const std::int64_t part = tick * theirs % ticks;
    const TraceRow& before = recorded[row];
    const TraceRow& after = recorded[part == 0 ? row : row + 1];
    const Vec3 on =
        displacement(before.position, after.position) * (static_cast<float>(part) / static_cast<float>(ticks));
    const bool is_known = before.has(RowKey::pos) && after.has(RowKey::pos);
    trace.push_back({.tick = tick,
                     .position = {cell_id(landblock_of(before.position.cell), 0), before.position.origin + on},
                     .lacks = static_cast<RowKeys>(kAllRowKeys & ~(is_known ? key_bit(RowKey::pos) : 0))});
  }
  if (!(compare_traces(ours, trace).widest_gap < kMuchNearer * compare_traces(ours, recorded).widest_gap)) {
    return std::nullopt;
  }
  return Retimed{std::move(trace), scenario.dt * static_cast<float>(ticks) / static_cast<float>(theirs)};
}

}  // namespace footfall
