#pragma once

#include <cmath>

#include "elementary.hpp"

namespace footfall {

/// A level unit vector, in binary64.
struct Direction {
  double x = 1;
  double y = 0;
};

/// The direction that is `degrees` anticlockwise from +X. Right angles give exact zeros and ones.
inline Direction direction_at(double degrees) {
  const double quarters = std::round(degrees / 90.0);
  const double rest = (degrees - 90.0 * quarters) * elementary::kRadiansPerDegree;
  Direction direction{elementary::cos(rest), elementary::sin(rest)};
  const int turns = static_cast<int>(quarters - 4.0 * std::floor(quarters / 4.0));
  for (int i = 0; i < turns; ++i) {
    direction = {0.0 - direction.y, direction.x};
  }
  return direction;
}

/// The inverse of direction_at, from -180 to 180.
inline double degrees_of(double x, double y) { return elementary::atan2(y, x) / elementary::kRadiansPerDegree; }

}  // namespace footfall
