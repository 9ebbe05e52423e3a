#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "scenario.hpp"

// Where a keyed scenario's inputs lead on open, level ground. Keys say nothing of distance until they are played, so
// this plays them. Points are level offsets from the start, along the landblock's axes.

namespace footfall {

/// What one input does.
struct RouteLeg {
  /// The way that the mover faces as it begins, in degrees clockwise from north.
  float heading = 0;
  /// Enough points to draw its curve. The last is where it ends.
  std::vector<Vec3> path;
};

/// A leg for each input that ends within the first 100,000 ticks, which is nearly an hour of play.
std::vector<RouteLeg> plan_route(const Scenario& scenario);

struct Aim {
  std::int64_t ticks = 1;
  float heading = 0;
};

/// The length and the heading that bring an input's end nearest to `target`, with the keys that it has. Nothing for an
/// input that has no leg.
std::optional<Aim> aim_input(const Scenario& scenario, std::size_t index, Vec3 target);

}  // namespace footfall
