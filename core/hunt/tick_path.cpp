#include "hunt/tick_path.hpp"

#include "comparison.hpp"

namespace footfall {

std::vector<Position> foot_path(Simulation& simulation, const Walk& walk, const Played& played, std::size_t row) {
  const Sphere foot = simulation.resolver().mover().foot();
  std::vector<Position> path{played.trace[row - 1].position};
  // A sub-step is at most a radius long, so a shorter move has no room for a detour and need not be played again.
  if (gap_between(played.trace[row - 1], played.trace[row]) > foot.radius) {
    EventLog events;
    simulation.restore(played.state_at(row - 1));
    simulation.step(walk.ticks[row - 1], &events);
    for (const Event& event : events) {
      if (const auto* settled = std::get_if<SubStepSettled>(&event)) {
        path.push_back(settled->accepted);
      }
    }
  }
  path.push_back(played.trace[row].position);
  const Vec3 center = rotated_out(played.bodies[row].rotation, foot.center);
  for (Position& point : path) {
    point.origin = point.origin + center;
  }
  return path;
}

bool is_within_outline(std::span<const Vec3> outline, Vec3 normal, Vec3 point) {
  Vec3 last = outline.back();
  for (const Vec3 vertex : outline) {
    const Vec3 inward = cross(normal, vertex - last);
    if (dot(inward, point - last) < kPlainly * length(inward)) {
      return false;
    }
    last = vertex;
  }
  return true;
}

}  // namespace footfall
