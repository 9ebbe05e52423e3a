#pragma once

#include "body.hpp"

namespace footfall {

/// What a player's hands are doing during one tick, on keys or on a stick.
struct Steering {
  /// How hard the mover is pushed away from the camera and to the camera's right. A full push is 1.
  double forward = 0;
  double right = 0;
  /// Where the camera looks, in radians anticlockwise from +X.
  double camera_turn = 0;
  /// The game's keys that are held.
  Keys keys;
  /// The jump key went down in this tick.
  bool jump = false;
};

/// For a keyed mover. A push faces it that way and holds `forward`, with `walk` if the push is light. Directions come
/// in coarse steps, so that a trembling stick gives one long input and a link stays short.
Controls keys_for(const Steering& steering);

/// For a mover that takes a velocity and a launch speed. Of the keys, only `walk` counts. Speeds come in steps too.
Controls move_for(const Steering& steering);

}  // namespace footfall
