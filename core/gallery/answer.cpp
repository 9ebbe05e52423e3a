#include "answer.hpp"

#include <algorithm>
#include <array>

#include "account.hpp"

namespace footfall {
namespace {

float ticks_in_air(const Trace& trace) {
  return static_cast<float>(
      std::count_if(trace.begin() + 1, trace.end(), [](const TraceRow& row) { return !row.contact; }));
}

}  // namespace

std::string_view measure_name(Measure measure) {
  constexpr std::array<std::string_view, 9> kNames{"ground_covered", "ground_gained",     "highest_point",
                                                   "ticks_in_air",   "first_cell_change", "last_cell_change",
                                                   "cell_changes",   "placed_east",       "widest_gap"};
  return kNames.at(static_cast<std::size_t>(measure));
}

std::optional<float> measure_run(Measure measure, const Scenario& scenario, const Trace& trace, const Trace& other) {
  const Motion motion = measure_motion(scenario, trace);
  const std::vector<CellChange>& changes = motion.cell_changes;
  switch (measure) {
    case Measure::ground_covered:
      return motion.distance;
    case Measure::ground_gained:
      return length_xy(offset_between(trace.front().position, trace.back().position));
    case Measure::highest_point:
      return peak_of(trace, 0, std::ssize(trace) - 1).height;
    case Measure::ticks_in_air:
      return ticks_in_air(trace);
    case Measure::first_cell_change:
      return changes.empty() ? std::nullopt : std::optional(static_cast<float>(changes.front().tick));
    case Measure::last_cell_change:
      return changes.empty() ? std::nullopt : std::optional(static_cast<float>(changes.back().tick));
    case Measure::cell_changes:
      return static_cast<float>(changes.size());
    case Measure::placed_east:
      return offset_between(scenario.start, trace.front().position).x;
    case Measure::widest_gap:
      return compare_traces(trace, other).widest_gap;
  }
  return std::nullopt;
}

}  // namespace footfall
