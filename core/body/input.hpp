#pragma once

#include <cstdint>

#include "controls.hpp"

namespace footfall {

/// The same controls for a number of ticks.
struct Input {
  std::int64_t ticks = 0;
  Controls controls;

  /// The controls on one of its ticks, counted from 0. The jump and the heading come with the first alone.
  [[nodiscard]] Controls controls_on(std::int64_t tick) const { return tick == 0 ? controls : controls.held(); }
  /// Whether it has a key of a replay.
  [[nodiscard]] bool is_recorded() const { return controls.dt || controls.offset; }

  bool operator==(const Input&) const = default;
};

}  // namespace footfall
