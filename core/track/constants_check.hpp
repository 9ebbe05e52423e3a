#pragma once

#include <optional>
#include <vector>

#include "track/key_check.hpp"
#include "track/legs.hpp"

// What a capture shows of the game's constants, with no world. Each figure stands beside the model's.

namespace footfall::tracks {

/// The middle one of some values of a constant.
struct Measured {
  std::size_t count = 0;
  float median = 0;
  float model = 0;
};

struct Launch {
  double time = 0;
  float extent = 0;
  /// In the mover's own frame, where +Y is ahead.
  Vec3 velocity;
  /// The speed ahead that our controls launch with, if its keys and the run rate are known.
  std::optional<float> model_ahead;
  /// A whole number, if the formula for a jump's height is right and the character has no burden.
  std::optional<double> skill;
};

struct Constants {
  /// In degrees a second, while running.
  Measured turn_rate;
  /// These two are from the server's positions in the air, so they are of the server's own physics.
  Measured gravity;
  Measured elasticity;
  std::vector<Launch> launches;
};

/// Of a client's track, and the server's track of the same player.
Constants measure_constants(const TrackFile& file, const Track& track, const std::vector<Leg>& legs,
                            KeyChecker& checker, const Rules& rules);

/// The value that `share` of them are below. There must be at least one.
float quantile(std::vector<float>& values, double share);

}  // namespace footfall::tracks
