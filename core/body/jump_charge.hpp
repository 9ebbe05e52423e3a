#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace footfall {

/// What a trace says of the jump key. The last three happen in one tick: a launch, and the two refusals.
enum class JumpState : std::uint8_t { none, charging, standing, launched, airborne, overloaded };

/// As a trace spells them, in the order of JumpState. It has null for the first.
inline constexpr std::array<std::string_view, 6> kJumpStateNames{"null",     "charging", "standing",
                                                                 "launched", "airborne", "overloaded"};

/// The jump key and its power bar. A jump charges while the key is held, and comes when it is let go.
struct JumpCharge {
  /// When the charge began, in seconds since the mover was placed.
  double since = 0;
  /// The bar as last read, from 0 to 1. In the tick of a release it is the jump's extent.
  float power = 0;
  /// The key was down at the last reading.
  bool held = false;
  bool charging = false;
  /// The charge began at a standstill, so the movement keys only aim the jump. Retail: standing_longjump.
  bool standing = false;
  /// The launch or refusal of the last tick, if it had one.
  JumpState outcome = JumpState::none;

  [[nodiscard]] JumpState state() const {
    if (outcome != JumpState::none || !charging) {
      return outcome;
    }
    return standing ? JumpState::standing : JumpState::charging;
  }

  bool operator==(const JumpCharge&) const = default;
};

}  // namespace footfall
