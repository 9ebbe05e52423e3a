#pragma once

#include <cstdint>
#include <string_view>

#include "cell_id.hpp"
#include "plane.hpp"

namespace footfall {

/// The answer of a collision test. Retail: TransitionState, whose Invalid no real cell gives.
enum class Outcome : std::uint8_t {
  /// The trial position is acceptable.
  ok,
  /// It is blocked, and no correction is offered.
  collided,
  /// It was corrected, and should be tested again.
  adjusted,
  /// It was moved along an obstacle, and should be tested again.
  slid,
};

constexpr std::string_view outcome_name(Outcome outcome) {
  switch (outcome) {
    case Outcome::ok:
      return "ok";
    case Outcome::collided:
      return "collided";
    case Outcome::adjusted:
      return "adjusted";
    default:
      return "slid";
  }
}

/// A surface under the mover.
struct Contact {
  /// In the frame of `cell`'s landblock.
  Plane plane;
  CellId cell = 0;
  /// Also set on every sphere and cylinder, where it keeps the push-out idle.
  bool water = false;

  bool operator==(const Contact&) const = default;
};

}  // namespace footfall
