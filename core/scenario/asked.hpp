#pragma once

#include <optional>

#include "scenario.hpp"
#include "trace.hpp"

namespace footfall {

/// What a scenario's controls asked of the mover in a tick. It reads the rows on either side of the tick and plays
/// nothing, so it serves for a recording too.
class Asked {
 public:
  explicit Asked(const Scenario& scenario);

  /// The time that the tick's updates covered, in seconds. Under a frame clock it may be 0 or several ticks' worth,
  /// and a recording without `quanta` does not tell it.
  [[nodiscard]] std::optional<float> seconds(const Controls& controls, const TraceRow& after) const;

  /// The ground velocity, in m/s along the landblock's axes: the move, the offset or the keys' gait, times the scale.
  [[nodiscard]] Vec3 walk(const Controls& controls, const TraceRow& before, const TraceRow& after) const;

 private:
  std::optional<Character> character_;
  Rules rules_;
  float scale_;
  float dt_;
};

}  // namespace footfall
