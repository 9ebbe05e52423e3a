#pragma once

#include "collide/answer.hpp"

namespace footfall {

/// Rests the foot sphere's lowest point, not its nearest, on a terrain plane that it is `height` above.
/// Retail: OBJECTINFO::validate_walkable, 0x0050d010.
[[gnu::always_inline]] inline Outcome validate_walkable(SweepState& state, const Contact& ground, float height) {
  Probe& probe = state.probe;
  const bool sunk = !(height >= -kEpsilon);
  if (sunk && probe.seeking_support) {
    return Outcome::collided;
  }
  const Vec3 normal = ground.plane.normal;
  const bool usable = probe.stepping_down || !state.on_walkable || normal.z >= state.rules.floor_z;
  if (usable) {
    state.found.contact.set(ground);
  }
  if (usable && sunk) {
    const float depth = height / normal.z;
    if (probe.stepping_down) {
      const float fraction = (1 - (-1 / (probe.step_height * probe.fraction)) * depth) * probe.fraction;
      if (overruns(probe, fraction)) {
        return Outcome::collided;
      }
      probe.fraction = fraction;
    }
    state.path.nudge({0, 0, -depth});
  }
  if (!state.grounded && !probe.stepping_down) {
    state.set_collision_normal(normal);
  }
  // Under `stop`, steep ground asks for a retry with nothing changed until every attempt is spent.
  return sunk && (usable || state.rules.steep_terrain == SteepTerrain::stop) ? Outcome::adjusted : Outcome::ok;
}

/// Terrain is the one endless plane under the foot centre. Retail: CLandCell::find_env_collisions, 0x00532f20.
[[gnu::always_inline]] inline Answer test_terrain(SweepState& state, const LandCell& cell) {
  if (cell.terrain.is_far_below(state.path.center(0).z - state.radius()) && !cell.in_sea) {
    return {};
  }
  const Vec3 center = rebased(state.path.center(0), state.path.trial_id(), cell.id);
  const Vec3 low_point = rebased(state.path.low_point(), state.path.trial_id(), cell.id);
  const int triangle = cell.terrain.triangle_under(low_point);
  if (triangle < 0) {
    return {};
  }
  if (cell.in_sea) {
    return {.outcome = Outcome::collided, .part = triangle};
  }
  const Plane& plane = cell.terrain.triangles()[static_cast<std::size_t>(triangle)].plane;
  float height = distance(plane, {center.x, center.y, center.z - state.radius()});
  if (cell.terrain.has_water()) {
    height += cell.terrain.water_depth(low_point);
  }
  if (height > kEpsilon) {
    return {};
  }
  const Outcome outcome = validate_walkable(state, {plane, cell.id, cell.terrain.has_water()}, height);
  return {.outcome = outcome, .part = triangle, .normal = plane.normal};
}

}  // namespace footfall
