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
  bool walk = false;
  bool jump = false;
};

/// Speed and direction come in coarse steps, so that a trembling stick gives one long input and a link stays short.
Controls controls_for(const Steering& steering);

}  // namespace footfall
