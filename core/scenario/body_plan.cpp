#include "body_plan.hpp"

#include <cmath>
#include <numeric>

#include "orientation.hpp"
#include "shape_builder.hpp"

namespace footfall {
namespace {

constexpr float kHalfDoorThickness = 0.04F;
/// A door's origin is this far inside its cell, which then holds it. Its slab still reaches into the next cell.
constexpr float kDoorInset = 0.01F;
constexpr int kFlightPoints = 16;

float to_millimetres(float metres) { return std::round(metres * 1000) / 1000 + 0.0F; }
Vec3 to_millimetres(Vec3 point) { return {to_millimetres(point.x), to_millimetres(point.y), to_millimetres(point.z)}; }

}  // namespace

BodyDescription door_in(const InteriorCell& cell, const Portal& portal) {
  const Vec3 normal = cell.frame.rotate_out(portal.plane.normal);
  const Vec3 inward = Vec3{normal.x, normal.y, 0} / length(Vec3{normal.x, normal.y, 0});
  const Frame upright(cell.frame.to_outer(portal.outline.front()), rotation_facing(inward));
  Box opening;
  for (const Vec3 corner : portal.outline) {
    opening.grow(upright.to_inner(cell.frame.to_outer(corner)));
  }
  const Vec3 size = opening.high - opening.low;
  const Vec3 sill{std::midpoint(opening.low.x, opening.high.x), opening.high.y + kDoorInset, opening.low.z};
  const Vec3 reach = to_millimetres({size.x / 2, kHalfDoorThickness, size.z});
  const std::vector<Outline> faces = BoxFaces({{-reach.x, -reach.y, 0}, reach}).all();
  ShapeBuilder builder;
  const Subtree tree = convex_solid(faces, builder.add(faces));
  return {.mover = Mover::of_kind(BodyKind::fixture),
          .shape = {.own = builder.finish(tree)},
          .start = {cell.id, to_millimetres(upright.to_outer(sill))},
          .rotation = upright.rotation()};
}

Flight aim_flight(Vec3 way, float speed, float gravity) {
  // The velocity is way / t - gravity t / 2, and to ask that it has this speed gives a quadratic in t squared.
  const float middle = speed * speed + gravity * way.z;
  const float distance = std::max(length(way), 0.001F);
  const float spare = middle * middle - gravity * gravity * distance * distance;
  const bool is_in_range = middle > 0 && spare >= 0;
  const float seconds =
      is_in_range ? distance * std::sqrt(2 / (middle + std::sqrt(spare))) : std::sqrt(2 * distance / std::abs(gravity));
  const Vec3 wanted = way / seconds - kUp * (gravity * seconds / 2);
  return {to_millimetres(length(wanted) > 0 ? wanted * (speed / length(wanted)) : kUp * speed), seconds};
}

std::vector<Vec3> flight_path(const Flight& flight, float gravity) {
  std::vector<Vec3> path;
  for (int point = 0; point <= kFlightPoints; ++point) {
    const float time = flight.seconds * static_cast<float>(point) / kFlightPoints;
    path.push_back(flight.velocity * time + kUp * (gravity * time * time / 2));
  }
  return path;
}

}  // namespace footfall
