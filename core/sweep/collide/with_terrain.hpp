#pragma once

#include "collide/answer.hpp"

namespace footfall {

/// How far a sphere's lowest point is from a plane.
template <class Real>
Real height_over(const Plane& plane, const Sphere& sphere) {
  const Loaded<Real> center = load<Real>(sphere.center);
  return distance(plane, Loaded<Real>{center.x, center.y, center.z - load<Real>(sphere.radius)});
}

/// Rests the foot sphere's lowest point, not its nearest, on a terrain plane that it is `height` above.
/// Retail: OBJECTINFO::validate_walkable, 0x0050d010.
template <class Real>
[[gnu::always_inline]] inline Outcome validate_walkable(SweepState& state, const Plane& plane, CellId cell, bool water,
                                                        Real height) {
  Probe& probe = state.probe;
  const bool sunk = !(height >= -load<Real>(kEpsilon));
  if (sunk && probe.seeking_support) {
    return Outcome::collided;
  }
  const Vec3 normal = plane.normal;
  const bool usable = probe.stepping_down || !state.on_walkable || normal.z >= state.rules.floor_z;
  if (usable) {
    state.found.contact.set(plane, cell, water);
  }
  if (usable && sunk) {
    const float depth = store(height / load<Real>(normal.z));
    if (probe.stepping_down) {
      const float fraction = (1 - (-1 / (probe.step_height * probe.fraction)) * depth) * probe.fraction;
      if (overruns(probe, fraction)) {
        return Outcome::collided;
      }
      probe.fraction = fraction;
    }
    state.path.lift(-depth);
  }
  if (!state.grounded && !probe.stepping_down) {
    state.set_collision_normal(normal);
    state.found.hit_environment = true;
  }
  // Under `stop`, steep ground asks for a retry with nothing changed until every attempt is spent.
  return sunk && (usable || state.rules.steep_terrain == SteepTerrain::stop) ? Outcome::adjusted : Outcome::ok;
}

inline Outcome validate_walkable(SweepState& state, const Contact& ground, float height) {
  return validate_walkable(state, ground.plane, ground.cell, ground.water, height);
}

/// What the camera's viewer does instead: it backs up until its nearest point is on the plane.
[[gnu::cold]] Answer clip_to_terrain(SweepState& state, const Plane& plane, Vec3 center);

/// Terrain is the one endless plane under the foot's lowest point. `swings` is the path's, and is true for the camera's
/// viewer. Retail: CLandCell::find_env_collisions, 0x00532f20.
template <class Real>
[[gnu::always_inline]] inline Answer find_env_collisions(SweepState& state, const LandCell& cell, bool swings) {
  // A foot that is tilted is judged by a plane that its centre may not be over.
  if (!swings && cell.terrain.is_far_below(state.path.center(0).z - state.radius()) && !cell.in_sea) {
    return {};
  }
  const Vec3 center = rebased(state.path.center(0), state.path.trial_id(), cell.id);
  const Vec3 low_point = swings ? rebased(state.path.low_point(), state.path.trial_id(), cell.id) : center;
  const int triangle = cell.terrain.triangle_under(low_point);
  if (triangle < 0) {
    return {};
  }
  if (cell.in_sea && !is_path_clipped(state.kind())) {
    return {.outcome = Outcome::collided, .part = triangle};
  }
  const Plane& plane = cell.terrain.triangles()[static_cast<std::size_t>(triangle)].plane;
  if (swings && state.kind() == BodyKind::viewer) {
    return clip_to_terrain(state, plane, center);
  }
  const bool water = cell.terrain.has_water();
  Real height = height_over<Real>(plane, {center, state.radius()});
  if (water) {
    height += load<Real>(cell.terrain.water_depth(low_point));
  }
  if (height > load<Real>(kEpsilon)) {
    return {};
  }
  return {.outcome = validate_walkable(state, plane, cell.id, water, height), .part = triangle, .normal = plane.normal};
}

[[gnu::noinline]] inline Answer test_terrain_in_general(SweepState& state, const LandCell& cell) {
  return at_width(state.rules.arithmetic,
                  [&]<class Real> { return find_env_collisions<Real>(state, cell, state.path.swings()); });
}

/// The commonest case is compiled by itself.
[[gnu::always_inline]] inline Answer test_terrain(SweepState& state, const LandCell& cell) {
  if (state.path.swings() || state.rules.arithmetic == Arithmetic::wide) [[unlikely]] {
    return test_terrain_in_general(state, cell);
  }
  return find_env_collisions<float>(state, cell, false);
}

}  // namespace footfall
