#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "run.hpp"

// The jumps of a keyed run, and whether each gets anywhere.

namespace footfall {

/// A jump that was launched or refused.
struct Leap {
  std::int64_t tick = 0;
  JumpState outcome = JumpState::launched;
  /// The first row from which it stays on walkable ground, so after any bounce. Nothing if the run ends first.
  std::optional<std::int64_t> landing;
  /// How far it rises, in metres, and the row on which it is highest.
  float height = 0;
  std::int64_t peak = 0;
  /// From where it takes off to where it lands, in metres, seen from above.
  float length = 0;

  [[nodiscard]] bool is_launched() const { return outcome == JumpState::launched; }
};

std::vector<Leap> leaps_of(const Trace& trace);

/// What a jump comes to.
enum class Arrival : std::uint8_t {
  /// It comes down, free to go on, where the mover could not get by walking straight there and dropping off any edge:
  /// across a gap, over a wall or up on a ledge.
  lands,
  /// No key moves the mover from where it comes down, as when it hangs on the lip of a ledge.
  strands,
  /// It comes down anywhere else, or is not seen to come down.
  misses,
};

/// The trace is of the scenario, and the world is built under its rules.
Arrival arrival_of(const Scenario& scenario, const std::shared_ptr<const World>& world, const Trace& trace,
                   const Leap& leap);

}  // namespace footfall
