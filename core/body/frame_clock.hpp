#pragma once

#include <cstdint>

#include "rules.hpp"

// The game draws frames at one rate and updates its physics at another, never over 30 times a second. Times here are
// in seconds since the mover was placed.

namespace footfall {

struct FrameClock {
  /// How many frames have come, drawn or not.
  std::int64_t frames = 0;
  /// The time up to which the body has been updated. Retail: CPhysicsObj::update_time.
  double updated = 0;
  /// When the client's gate last let a frame through.
  double gate = 0;

  /// Counts the next frame if it comes by the time `end`, and gives whether it does. `fps` must not be 0.
  bool next_frame(double end, const Rules& rules) {
    const bool comes = time_of(frames + 1, rules) <= end;
    frames += comes ? 1 : 0;
    return comes;
  }

  /// The time of the last frame.
  [[nodiscard]] double now(const Rules& rules) const { return time_of(frames, rules); }

  /// Calls `update(seconds)` for each update that the last frame brings: none, one, or several after a long wait.
  /// Retail: CPhysics::UseTime, 0x00509950, and CPhysicsObj::update_object, 0x00515d10.
  template <class Update>
  void pace(const Rules& rules, Update update) {
    // ACE's thresholds are binary32, so a frame of exactly 1/30 s is not quite enough for it.
    const bool client = rules.pacing == Pacing::client;
    const double least = client ? 1.0 / 30 : static_cast<double>(1.0F / 30);
    const double slice = client ? 0.2 : static_cast<double>(0.1F);
    constexpr double kLongestWait = 2;

    const double time = now(rules);
    if (time - (client ? gate : updated) < least) {
      return;
    }
    gate = time;
    double left = time - updated;
    if (left > kLongestWait) {
      updated = time;
      return;
    }
    const bool is_whole = !(left > slice);
    while (left > slice) {
      update(static_cast<float>(slice));
      updated += slice;
      left -= slice;
    }
    if (left > least || (client && is_whole)) {
      update(static_cast<float>(left));
      updated += left;
    }
  }

  bool operator==(const FrameClock&) const = default;

 private:
  static double time_of(std::int64_t frame, const Rules& rules) {
    return static_cast<double>(frame) * static_cast<double>(1 / rules.fps);
  }
};

}  // namespace footfall
