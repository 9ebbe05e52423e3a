#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "coverage.hpp"

// Plays rules along a recording. After a miss our side starts again from the recorded row, so that each miss is seen
// by itself and an early one does not hide the rest.

namespace footfall {

/// Called before each set of rules is tried. It may throw, to give the search up.
using TrialProgress = std::function<void()>;

/// A recording to be followed. All that it refers to must outlive it.
struct Course {
  const Scenario& scenario;
  /// Laid out, and not empty.
  const Trace& trace;
  Worlds& worlds;
  /// In metres.
  float tolerance = 0;
  /// How far the rounding of its numbers may have moved a position, in metres.
  float rounding = 0;
  TrialProgress progress;

  [[nodiscard]] std::int64_t last_tick() const;
};

/// Recorded rows on which our side strays in one way, with at most a tick or two between them.
struct Miss {
  std::int64_t first = 0;
  std::int64_t last = 0;
  std::int64_t rows = 0;
  Stray stray = Stray::position;
  /// The gap grew past the tolerance no faster than rounding makes it grow, as between floats and doubles.
  bool is_drift = false;
  /// The widest gap on any of its rows, in metres.
  float widest_gap = 0;
  /// The tick of the recorded row before `first`, or 0.
  std::int64_t since = 0;
  /// Our rows at the tick before `first` and at `first`, and the recorded row there.
  TraceRow before;
  TraceRow ours;
  TraceRow theirs;
  /// What strays, if it is not the mover's own motion. `ours` and `theirs` are then rows of `body`, which is empty for
  /// the camera.
  std::optional<Mismatch> in_crowd;
  std::string body;

  /// Whether rules are judged by it. They are fitted by distance, by cells, and by what bodies do to each other.
  [[nodiscard]] bool counts() const {
    return !is_drift && (stray == Stray::position || stray == Stray::cell || stray == Stray::dealings);
  }
};

/// A part of a course to follow, and how.
struct Leg {
  /// Nothing to begin by placing the mover.
  std::optional<PlayState> from;
  std::int64_t to = 0;
  /// Our side does not start again on any tick after this one.
  std::optional<std::int64_t> last_restart;
  bool stops_at_a_miss = false;
};

/// What came of following a leg.
struct Following {
  /// False if these rules find no room for the start, or cannot play the scenario. All else is then empty.
  bool ran = false;
  std::vector<Miss> misses;
  /// The ticks of the rows of the misses that count.
  std::vector<std::int64_t> missed_ticks;
  /// How many rows differ only in contact, walkable or sliding.
  std::int64_t flag_rows = 0;
  /// Of all rows, in metres.
  float widest_gap = 0;
  /// The sum of the square roots of the gaps, so that a few wide gaps do not outweigh many narrow ones.
  double error = 0;
  /// Our side at some ticks, before it is held against that tick's row.
  std::vector<PlayState> waypoints;

  [[nodiscard]] bool fits() const { return ran && missed_ticks.empty(); }
  /// The leg that leads up to a miss and goes `ticks_after` past its first row.
  [[nodiscard]] Leg leg_round(const Miss& miss, std::int64_t ticks_after) const;
};

Following follow(const Course& course, const Rules& rules, const Leg& leg);
Following follow(const Course& course, const Rules& rules);

}  // namespace footfall
