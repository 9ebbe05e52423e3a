#include "first_walk.hpp"

#include <algorithm>
#include <cmath>

#include "ground.hpp"
#include "human_size.hpp"
#include "input_error.hpp"
#include "survey.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

constexpr float kRunningSpeed = 4;

Box box_round(const Frame& frame, std::span<const Vec3> corners) {
  Box box = kNowhere;
  for (const Vec3 corner : corners) {
    box.grow(frame.to_outer(corner));
  }
  return box;
}

Vec3 middle_of_foot(const Box& box) {
  return {(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2, box.low.z + kRestingGap};
}

Input run(Vec3 way, std::int64_t ticks) { return {ticks, {way.x * kRunningSpeed, way.y * kRunningSpeed}}; }

Position on_the_ground(const World& world, const Position& position) {
  const std::optional<Position> outdoors = adjust_to_outside(position);
  const std::optional<GroundPoint> ground = ground_under(world, position);
  return outdoors && ground ? Position{outdoors->cell, ground->point + kUp * kRestingGap} : position;
}

/// Nothing for a hatch, or for a window, whose sill is too high to step over.
std::optional<Scenario> walk_through(const World& world, const InteriorCell& cell, const Portal& portal) {
  const Vec3 normal = cell.frame.rotate_out(portal.plane.normal);
  const Box opening = box_round(cell.frame, portal.outline);
  if (std::abs(normal.z) > 0.5F || opening.high.z - opening.low.z < kHeadroom) {
    return std::nullopt;
  }
  const Vec3 inward = Vec3{normal.x, normal.y, 0} / length_xy(normal);
  const Vec3 threshold = middle_of_foot(opening);
  const std::string name = "Through the doorway of " + short_cell_text(cell.id) + ", and back";
  if (portal.to != kOutside) {
    return Scenario{.name = name,
                    .start = {cell.id, threshold + inward * 0.6F},
                    .inputs = {run(-inward, 15), {15}, run(inward, 15), {15}}};
  }
  const Position start = on_the_ground(world, {cell.id, threshold - inward * 2});
  if (std::abs(start.origin.z - threshold.z) > Mover{}.step_up) {
    return std::nullopt;
  }
  return Scenario{.name = name, .start = start, .inputs = {run(inward, 40), run(-inward, 32)}};
}

std::optional<Scenario> first_doorway(const World& world, bool from_outside) {
  for (const Landblock& block : world.landblocks()) {
    for (const InteriorCell& cell : block.interior) {
      for (const Portal& portal : cell.portals) {
        if (auto walk = (portal.to == kOutside) == from_outside ? walk_through(world, cell, portal) : std::nullopt) {
          return walk;
        }
      }
    }
  }
  return std::nullopt;
}

Scenario visit(const World& world, const Solid& solid) {
  const Instance& instance = *solid.instance;
  const Box& box = solid.box;
  const Vec3 middle = middle_of_foot(box);
  if (is_interior(instance.home)) {
    return {
        .name = "Standing in " + short_cell_text(instance.home), .start = {instance.home, middle}, .inputs = {{30}}};
  }
  const auto ticks = static_cast<std::int64_t>(std::min(box.high.x - box.low.x + 4, 40.0F) / kRunningSpeed * 30);
  return {.name = "Across " + instance.shape->name,
          .start = on_the_ground(world, {instance.home, {box.low.x - 2, middle.y, 0}}),
          .inputs = {run({1, 0, 0}, ticks)}};
}

}  // namespace

Scenario first_walk(const World& world) {
  for (const bool from_outside : {true, false}) {
    if (std::optional<Scenario> walk = first_doorway(world, from_outside)) {
      return *walk;
    }
  }
  if (const std::vector<Solid> solids = survey_solids(world); !solids.empty()) {
    return visit(world, solids.front());
  }
  if (world.landblocks().empty()) {
    throw InputError("", "landblocks", "there is no landblock to stand in");
  }
  const CellId corner = cell_id(world.landblocks().front().id, 1);
  return walk_from({.position = on_the_ground(world, {corner, {84, 84, 0}})}, world, "");
}

Scenario walk_from(const Location& location, const World& world, const std::string& source) {
  const Position start = locate(location, world, source);
  const std::string place = is_interior(start.cell) ? "" : map_coordinates_text(start).value_or("");
  return {.name = "At " + hex_text(start.cell) + (place.empty() ? "" : ", " + place),
          .start = start,
          .inputs = {{5}, run(unit(location.facing()).value_or(Vec3{0, 1, 0}), 55)}};
}

}  // namespace footfall
