#include "collide/slide.hpp"

namespace footfall {

std::optional<Outcome> slide_along_crease(SweepState& state, Vec3 normal, Vec3 travel) {
  const Vec3 crease = cross(normal, state.found.ground_normal());
  if (!(squared(crease) >= kEpsilon)) {
    return std::nullopt;
  }
  const Vec3 along = (crease * dot(crease, travel)) * (1.0F / squared(crease));
  // A squared length against the bare tolerance: any slide under 14 mm is stopped.
  if (squared(along) < kEpsilon) {
    return Outcome::collided;
  }
  state.path.nudge(along - travel);
  return Outcome::slid;
}

Outcome slide_sphere(SweepState& state, Vec3& normal, std::size_t sphere) {
  Path& path = state.path;
  if (normal == Vec3{}) {
    path.nudge((path.accepted_center(sphere) - path.center(sphere)) * 0.5F);
    return Outcome::adjusted;
  }
  state.set_collision_normal(normal);
  const Vec3 travel = path.travel(sphere);
  if (const std::optional<Outcome> outcome = slide_along_crease(state, normal, travel)) {
    return *outcome;
  }
  if (dot(normal, state.found.ground_normal()) >= 0) {
    path.nudge(-normal * dot(normal, travel));
    return Outcome::slid;
  }
  const std::optional<Vec3> back = unit(-travel);
  normal = back.value_or(-travel);
  if (back) {
    state.set_collision_normal(*back);
  }
  return state.rules.opposed_surfaces == OpposedSurfaces::block ? Outcome::collided : Outcome::ok;
}

}  // namespace footfall
