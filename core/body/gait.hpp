#pragma once

#include "character.hpp"
#include "keys.hpp"
#include "vec3.hpp"

namespace footfall {

/// What held keys ask of a character. Vectors are in m/s in the mover's own frame: +Y is ahead and +X to the right.
struct Gait {
  /// On walkable ground. It stands in for the steady state of the game's animations.
  Vec3 ground;
  /// Radians a second, anticlockwise. It applies in the air too.
  float spin = 0;
  /// The level velocity on leaving the ground, which the game works out from constants of its own.
  Vec3 takeoff;
};

Gait gait_for(Keys keys, const Character& character, const Rules& rules);

}  // namespace footfall
