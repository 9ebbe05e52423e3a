#include "hunt/place.hpp"

#include "degrees.hpp"

namespace footfall {
namespace {

/// How near a solid's box a mover must be, in metres, to be at it.
constexpr float kBeside = 1;

const Solid* nearest(const std::vector<const Solid*>& solids, InstanceKind kind, const Position& position) {
  const Solid* best = nullptr;
  float best_distance = kBeside;
  for (const Solid* solid : solids) {
    const Vec3 point = seen_from(solid->instance->home, position);
    const float away = length(point - least_of(most_of(point, solid->box.low), solid->box.high));
    if (solid->instance->kind == kind && away < best_distance) {
      best = solid;
      best_distance = away;
    }
  }
  return best;
}

Site at_solid(const Solid& solid) { return {solid.instance->home, static_cast<int>(solid.instance->index)}; }

}  // namespace

Site place_of(const World& world, const std::vector<const Solid*>& solids, const Position& position) {
  if (const Solid* object = nearest(solids, InstanceKind::object, position)) {
    return at_solid(*object);
  }
  if (is_interior(position.cell)) {
    return {position.cell};
  }
  if (const Solid* building = nearest(solids, InstanceKind::building, position)) {
    return at_solid(*building);
  }
  const Vec3 normal = terrain_at(world, position).value_or(Ground{0, kUp}).normal;
  const double degrees = degrees_of(static_cast<double>(normal.z), static_cast<double>(length_xy(normal)));
  return {.cell = cell_id(landblock_of(position.cell), 0), .slope = 10 * static_cast<int>(std::round(degrees / 10))};
}

std::string place_text(const World& world, const Site& place) {
  if (place.instance >= 0) {
    const Instance& instance = world.instances()[static_cast<std::size_t>(place.instance)];
    return "at " + instance.shape->name + " in " + hex_text(place.cell);
  }
  if (is_interior(place.cell)) {
    return "in cell " + hex_text(place.cell);
  }
  const std::string terrain =
      place.slope == 0 ? "level terrain" : "terrain of about " + std::to_string(place.slope) + "°";
  return "on " + terrain + " in " + hex_text(landblock_of(place.cell), 4);
}

}  // namespace footfall
