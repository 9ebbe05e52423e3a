#pragma once

#include <cstdint>
#include <optional>

#include "input_limits.hpp"
#include "scenario.hpp"

namespace footfall {

inline constexpr Range kSlopeAngle{0.0F, 60.0F};
inline constexpr Range kSlopeHeading{-360.0F, 360.0F};

/// A straight run on a landblock whose terrain is one plane, falling to the east. Links hold these numbers in place
/// of the world, so what is built from them must never change. Each counts to the nearest thousandth.
struct Slope {
  /// Degrees from level.
  float angle = 30;
  /// Degrees anticlockwise from straight downhill: 90 is across and 180 is straight up.
  float heading = 0;
  /// The ground speed asked for, in m/s.
  float speed = 4;
  std::int64_t ticks = 60;

  bool operator==(const Slope&) const = default;
};

/// `base` with the slope's world, start and inputs. Its name, rules, mover and tick length stay.
/// Throws an InputError if a number is out of range.
Scenario slope_scenario(const Slope& slope, Scenario base = {});

/// The slope from which exactly this world, start and inputs are built, if any. Its heading is from 0 up to 360.
std::optional<Slope> slope_of(const Scenario& scenario);

struct SlopeSpeed {
  /// Level distance from the first row to the last, over the time taken, in m/s.
  float ground_speed = 0;
  /// False if the mover was ever off walkable ground: the speed is then that of a slide.
  bool walkable = false;
};

/// Runs the slope with the rules, mover and tick length of `base`.
SlopeSpeed measure_slope(const Slope& slope, const Scenario& base);

/// What is left of a ground speed straight up or down a slope, if each stride is projected onto it: cos² of the angle.
float projected_speed(float speed, float degrees);

}  // namespace footfall
