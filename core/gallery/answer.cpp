#include "answer.hpp"

#include <algorithm>
#include <array>

namespace footfall {
namespace {

float path_length(const Trace& trace) {
  double total = 0;
  for (std::size_t i = 1; i < trace.size(); ++i) {
    total += static_cast<double>(length_xy(offset_between(trace[i - 1].position, trace[i].position)));
  }
  return static_cast<float>(total);
}

float highest_point(const Trace& trace) {
  float highest = 0;
  for (const TraceRow& row : trace) {
    highest = std::max(highest, offset_between(trace.front().position, row.position).z);
  }
  return highest;
}

float ticks_in_air(const Trace& trace) {
  return static_cast<float>(
      std::count_if(trace.begin() + 1, trace.end(), [](const TraceRow& row) { return !row.contact; }));
}

std::vector<float> cell_change_ticks(const Trace& trace) {
  std::vector<float> ticks;
  for (std::size_t i = 1; i < trace.size(); ++i) {
    if (trace[i].position.cell != trace[i - 1].position.cell) {
      ticks.push_back(static_cast<float>(trace[i].tick));
    }
  }
  return ticks;
}

float widest_gap(const Trace& a, const Trace& b) {
  float widest = 0;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    widest = std::max(widest, length(offset_between(a[i].position, b[i].position)));
  }
  return widest;
}

}  // namespace

std::string_view measure_name(Measure measure) {
  constexpr std::array<std::string_view, 9> kNames{"ground_covered", "ground_gained",     "highest_point",
                                                   "ticks_in_air",   "first_cell_change", "last_cell_change",
                                                   "cell_changes",   "placed_east",       "widest_gap"};
  return kNames.at(static_cast<std::size_t>(measure));
}

std::optional<float> measure_run(Measure measure, const Scenario& scenario, const Trace& trace, const Trace& other) {
  const std::vector<float> changes = cell_change_ticks(trace);
  switch (measure) {
    case Measure::ground_covered:
      return path_length(trace);
    case Measure::ground_gained:
      return length_xy(offset_between(trace.front().position, trace.back().position));
    case Measure::highest_point:
      return highest_point(trace);
    case Measure::ticks_in_air:
      return ticks_in_air(trace);
    case Measure::first_cell_change:
      return changes.empty() ? std::nullopt : std::optional(changes.front());
    case Measure::last_cell_change:
      return changes.empty() ? std::nullopt : std::optional(changes.back());
    case Measure::cell_changes:
      return static_cast<float>(changes.size());
    case Measure::placed_east:
      return offset_between(scenario.start, trace.front().position).x;
    case Measure::widest_gap:
      return widest_gap(trace, other);
  }
  return std::nullopt;
}

}  // namespace footfall
