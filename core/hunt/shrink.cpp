#include "hunt/shrink.hpp"

#include <cmath>
#include <utility>

namespace footfall {
namespace {

/// From the latest row on which a mover that is placed afresh does the same.
std::optional<Showing> start_later(const Showing& showing, const Trial& trial) {
  const std::vector<Controls>& ticks = showing.walk.ticks;
  for (std::size_t row = ticks.size() - 1; row > 0; --row) {
    const Position& exact = showing.trace[row].position;
    const float heading = showing.trace[row].added->heading.value_or(0);
    const std::vector<Controls> rest(ticks.begin() + static_cast<std::ptrdiff_t>(row), ticks.end());
    const Position tidy{exact.cell, to_millimetres(exact.origin)};
    for (const auto& [start, facing] : {std::pair{tidy, std::round(heading * 10) / 10}, std::pair{exact, heading}}) {
      Walk later{start, rest, showing.walk.character, facing, showing.walk.door, showing.walk.shot};
      if (later.shot) {
        later.shot->velocity = showing.trace[row].velocity;
      }
      if (std::optional<Showing> shorter = trial(later)) {
        return shorter;
      }
    }
  }
  return std::nullopt;
}

/// Without one stretch of its ticks, trying long stretches first.
std::optional<Showing> leave_out_ticks(const Showing& showing, const Trial& trial) {
  const auto count = std::ssize(showing.walk.ticks);
  for (auto stretch = count / 2; stretch > 0; stretch /= 2) {
    for (std::ptrdiff_t first = 0; first + stretch <= count; first += stretch) {
      Walk walk = showing.walk;
      walk.ticks.erase(walk.ticks.begin() + first, walk.ticks.begin() + first + stretch);
      if (std::optional<Showing> shorter = trial(walk)) {
        return shorter;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Showing shrink_walk(Showing showing, const Trial& trial) {
  while (true) {
    std::optional<Showing> shorter = start_later(showing, trial);
    if (!shorter) {
      shorter = leave_out_ticks(showing, trial);
    }
    if (!shorter) {
      return showing;
    }
    showing = std::move(*shorter);
  }
}

}  // namespace footfall
