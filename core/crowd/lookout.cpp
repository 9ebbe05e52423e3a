#include "lookout.hpp"

#include <algorithm>
#include <cstdlib>

#include "adjust_position.hpp"

namespace footfall {
namespace {

constexpr float kProbeRadius = 0.1F;
constexpr float kViewerRadius = 0.3F;
/// How far a walker's eyes are below the top of its head.
constexpr float kBrow = 0.2F;

Mover ball(BodyKind kind, float radius) {
  return {.sphere_slots = {Sphere{{}, radius}},
          .sphere_count = 1,
          .step_up = 0,
          .step_down = 0,
          .nature = {.kind = kind, .gravity = kind == BodyKind::probe}};
}

/// ACE takes this and a walker's height from the game's data. Here they come from the body's shape.
float girth_of(const BodyRole& role) {
  const Shape& shape = *role.met_as;
  if (shape.tree) {
    return 0;
  }
  return (shape.cylinders.empty() ? role.mover.foot().radius : shape.cylinders[0].radius) * role.mover.scale;
}

}  // namespace

Position eyes_of(const BodyRole& role, Position position) {
  float height = -kInfinity;
  for (const Sphere& sphere : role.mover.spheres()) {
    height = std::max(height, sphere.center.z + sphere.radius);
  }
  position.origin.z += height * role.mover.scale - kBrow;
  return position;
}

Lookout::Lookout(const std::shared_ptr<const World>& world, const Rules& rules, Company& company)
    : company_(company),
      probe_(world, rules, ball(BodyKind::probe, kProbeRadius), &company),
      viewer_(world, rules, ball(BodyKind::viewer, kViewerRadius), &company) {}

bool Lookout::sees(const BodyRole& looker, const Body& from, BodyIndex target, const BodyRole& seen, const Body& to) {
  Position start = eyes_of(looker, from.position);
  const Position goal = eyes_of(seen, to.position);
  // No block offset is applied, so across a landblock's edge the start is moved the wrong way.
  const Vec3 way = goal.origin - start.origin;
  if (std::abs(block_x(start.cell) - block_x(goal.cell)) > 1 ||
      std::abs(block_y(start.cell) - block_y(goal.cell)) > 1 || !(length(way) > 0)) {
    return false;
  }
  start.origin = start.origin + (way / length(way)) * (girth_of(looker) + kProbeRadius);

  company_.begin({.kind = BodyKind::probe, .target = target});
  probe_.sweep(
      {.start = start, .goal = rebased(goal.origin, goal.cell, start.cell), .turn = {from.rotation, to.rotation}});
  const std::span<const BodyIndex> hits = company_.hits();
  return std::ranges::find(hits, target) != hits.end();
}

Position Lookout::find_eye(const GameCamera& camera, const Body& mover) {
  Position start{mover.position.cell, Frame(mover.position.origin, mover.rotation).to_outer(camera.pivot)};
  if (is_interior(start.cell)) {
    const Spot found = adjust_position(viewer_.world(), start, {});
    start = found.cell != nullptr ? found.position : start;
  }
  const Vec3 goal = Frame(start.origin, mover.rotation).to_outer(camera.offset);
  company_.begin({.body = kMover, .kind = BodyKind::viewer, .ethereal = company_.obstacle(kMover).collider.ethereal});
  return viewer_.sweep_viewer(start, mover.rotation, goal).value_or(start);
}

}  // namespace footfall
