#pragma once

#include <vector>

#include "scenario.hpp"

// What an editor needs to make a door, and to aim a shot.

namespace footfall {

/// Behind a mover that turns, and a little above its head.
inline constexpr GameCamera kUsualCamera{.offset = {0, -2.5F, 0.75F}};
/// In m/s.
inline constexpr float kUsualShotSpeed = 25;

/// A fixture with no name: an upright, solid slab that fills one of a cell's portals. The portal must not lie flat.
BodyDescription door_in(const InteriorCell& cell, const Portal& portal);

/// A flight through empty air.
struct Flight {
  Vec3 velocity;
  float seconds = 0;
};

/// The flatter of the two flights at `speed` that end at `way` from the start. If there is none, it is the one that
/// carries furthest towards it. `gravity` is along Z, as Rules::gravity is, and `speed` must be above 0.
Flight aim_flight(Vec3 way, float speed, float gravity);

/// Enough points to draw its curve, from the start. The last is where it ends.
std::vector<Vec3> flight_path(const Flight& flight, float gravity);

}  // namespace footfall
