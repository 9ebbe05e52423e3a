#include "refusals.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "body_view.hpp"
#include "degrees.hpp"
#include "doorway.hpp"
#include "surface_names.hpp"
#include "sweep_state.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// Heights within this many metres of each other are told as one.
constexpr float kSameHeight = 0.0005F;
constexpr int kMostDecimals = 4;

struct Figures {
  std::string measured;
  std::string limit;
};

/// With as many decimals as tell the two apart.
Figures told_apart(float measured, float limit, int decimals, std::string_view unit) {
  while (decimals < kMostDecimals && fixed_text(measured, decimals) == fixed_text(limit, decimals)) {
    ++decimals;
  }
  return {fixed_text(measured, decimals).append(unit), fixed_text(limit, decimals).append(unit)};
}

Figures lengths(float measured, float limit) {
  const Figures usual{length_text(measured), length_text(limit)};
  const bool read_alike = usual.measured == usual.limit && measured != limit;
  return read_alike ? told_apart(measured * 1000, limit * 1000, 0, " mm") : usual;
}

/// A setting's value needs no unit when the length before it was in millimetres too: "650 mm" and "600".
std::string setting_text(const Figures& figures) {
  const bool repeats = figures.measured.ends_with(" mm") && figures.limit.ends_with(" mm");
  return figures.limit.substr(0, figures.limit.size() - (repeats ? 3 : 0));
}

float slope_degrees(float level, float up) {
  return static_cast<float>(degrees_of(static_cast<double>(up), static_cast<double>(level)));
}

float mover_height(const Mover& mover) {
  float top = 0;
  for (const Sphere& sphere : mover.spheres()) {
    top = std::max(top, sphere.center.z + sphere.radius - (mover.foot().center.z - mover.foot().radius));
  }
  return top;
}

/// How far a point is outside a square, seen from above. It is negative inside.
float outside_square(Vec3 point, Vec3 corner, float size) {
  return std::max({corner.x - point.x, point.x - (corner.x + size), corner.y - point.y, point.y - (corner.y + size)});
}

Vec3 corner_of(CellId land) {
  const MapCell at = map_cell_of(land);
  return Vec3{static_cast<float>(at.x % kCellsPerSide), static_cast<float>(at.y % kCellsPerSide), 0} * kLandCellSize;
}

/// `words` follow the subject, which starts with a small letter.
StopReason told(StopReason reason, float measured, float limit, const std::string& words) {
  reason.measured = measured;
  reason.limit = limit;
  reason.sentence = with_capital(reason.subject + words + '.');
  return reason;
}

}  // namespace

std::string_view cause_name(StopCause cause) {
  constexpr std::array kNames{"too_tall",
                              "top_not_reached",
                              "too_steep",
                              "head_room",
                              "overlap",
                              "ledge",
                              "floor_missed",
                              "sea",
                              "landing",
                              "no_cell",
                              "sliding_normal",
                              "step_length",
                              "no_room_at_start",
                              "creature",
                              "hit"};
  return kNames.at(static_cast<std::size_t>(cause));
}

Scenario posed_scenario(const Scenario& scenario, Quaternion rotation) {
  Scenario posed{.rules = scenario.rules, .mover = scenario.mover.scaled(), .start = scenario.start};
  for (Sphere& sphere : posed.mover.sphere_slots) {
    sphere.center = rotated_out(rotation, sphere.center);
  }
  return posed;
}

StopReason Refusals::about(const SurfaceTested& test, StopCause cause, std::string_view by) const {
  const Instance* instance = instance_of(scene_, test);
  return {.cause = cause,
          .test = by,
          .cell = instance != nullptr ? instance->home : test.cell,
          .instance = test.instance,
          .part = test.part,
          .subject = located_text(scene_, test, scenario_.start.cell),
          .body = test.body};
}

std::optional<StopReason> Refusals::creature_met(const SurfaceTested& test) const {
  const SceneBody* body = scene_.body_of(test);
  if (body == nullptr || !is_creature_spheres(body->instance)) {
    return std::nullopt;
  }
  const Encounter met = encounter(test);
  const float depth = std::max(met.depth(met.touched_sphere()), 0.0F);
  return told(
      about(test, StopCause::creature, "intersects_sphere"), depth, 0,
      " is " + length_text(depth) + " in the way, and intersects_sphere lets no one step or land on a creature");
}

StopReason Refusals::ended_flight(const SurfaceTested& test) const {
  return told(about(test, StopCause::hit, "handle_all_collisions"), 0, 0,
              " meets the mover, and handle_all_collisions ends the flight there");
}

std::string Refusals::step_up_text(float measured, float reach) const {
  const Figures figures = lengths(measured, reach);
  return reach == scenario_.mover.step_up ? "step_up is " + setting_text(figures)
                                          : "off walkable ground step_up reaches only " + figures.limit;
}

StopReason Refusals::too_tall(const SurfaceTested& test, float height, float bottom, float reach) const {
  const std::string figure = lengths(height, reach).measured;
  const std::string size =
      std::abs(bottom) < kSameHeight ? " is " + figure + " tall" : " rises " + figure + " above the mover's feet";
  return told(about(test, StopCause::too_tall, "step_up"), height, reach,
              size + ", and " + step_up_text(height, reach));
}

StopReason Refusals::not_climbed(const SurfaceTested& test, const ClimbLimits& limits) const {
  if (const std::optional<StopReason> reason = creature_met(test)) {
    return *reason;
  }
  const PartKind kind = part_kind(scene_, test);
  if (kind == PartKind::polygon) {
    return polygon_not_climbed(test, limits);
  }
  const Encounter met = encounter(test);
  if (met.touched_sphere() == 1) {
    return head_hit(test);
  }
  // A round shape is first held against step_up itself, wherever the mover stands.
  const float reach = met.top() > scenario_.mover.step_up ? scenario_.mover.step_up : limits.reach;
  if (met.top() > reach) {
    return too_tall(test, met.top(), met.bottom(), reach);
  }
  if (kind == PartKind::sphere && met.resting_normal().z <= limits.least_z) {
    return too_steep(test, met.resting_normal(), limits.least_z);
  }
  return overlapped(test, "step_up", "finds no ground on it");
}

StopReason Refusals::polygon_not_climbed(const SurfaceTested& test, const ClimbLimits& limits) const {
  const Encounter met = encounter(test);
  const float up = test.normal.z;
  if (up > kLandingZ && up <= limits.least_z) {
    return too_steep(test, test.normal, limits.least_z);
  }
  const std::optional<Encounter::Tread> tread = met.tread(limits.least_z);
  const float height = tread ? tread->height : met.top();
  const float foot_height = 2 * scenario_.mover.foot().radius;
  if (up < -kLandingZ) {
    return overlapped(test, "step_up", "finds no ground on a face that looks down");
  }
  if (tread && tread->gap <= 0 && tread->lift > limits.reach) {
    StopReason reason = too_tall(test, height, met.bottom(), limits.reach);
    if (!(height > limits.reach) || up > limits.least_z) {
      reason = told(reason, tread->lift, limits.reach,
                    " takes a lift of " + lengths(tread->lift, limits.reach).measured + " to step onto, and " +
                        step_up_text(tread->lift, limits.reach));
    }
    reason.note = "A step up onto a polygon may overshoot that by half, and no more.";
    return reason;
  }
  if (height > limits.reach && (!tread || height > foot_height)) {
    StopReason reason = too_tall(test, height, met.bottom(), limits.reach);
    reason.note = "A polygon is climbed only if the foot sphere, which is " + length_text(foot_height) +
                  " tall, touches walkable ground on top of it.";
    return reason;
  }
  const std::string start = " rises " + length_text(height) + " above the mover's feet, and step_up (" +
                            length_text(limits.reach) + ") needs ";
  const StopReason reason = about(test, StopCause::top_not_reached, "step_up");
  if (tread && tread->gap > 0) {
    return told(reason, tread->gap, 0,
                start + "the foot sphere to touch its top, which it misses by " + length_text(tread->gap));
  }
  return tread || height < kSameHeight
             ? overlapped(test, "step_up", "finds no ground on it")
             : told(reason, height, limits.reach, start + "a walkable top to stand on, which it lacks");
}

StopReason Refusals::too_steep(const SurfaceTested& test, Vec3 normal, float least_z) const {
  const float slope = slope_degrees(length_xy(normal), normal.z);
  const float most = slope_degrees(std::sqrt(1 - squared(least_z)), least_z);
  const Figures figures = told_apart(slope, most, 1, "°");
  const bool walks = least_z == scenario_.rules.floor_z;
  const bool is_round = part_kind(scene_, test) >= PartKind::cylinder;
  return told(about(test, StopCause::too_steep, walks ? "floor_z" : "walkable_allowance"), slope, most,
              " slopes at " + figures.measured + (is_round ? " where the foot meets it" : "") + ", and " +
                  (walks ? "floor_z allows " : "walkable_allowance allows a landing on at most ") + figures.limit);
}

StopReason Refusals::head_hit(const SurfaceTested& test) const {
  if (const std::optional<StopReason> reason = creature_met(test)) {
    return *reason;
  }
  const bool is_polygon = part_kind(scene_, test) == PartKind::polygon;
  const std::string_view in_air = is_polygon ? "sphere_intersects_poly" : "collide_with_point";
  const std::string_view function = test.question == Question::airborne ? in_air : "slide_sphere";
  const float room = encounter(test).underside(1);
  const float height = mover_height(scenario_.mover);
  if (room < kSameHeight || room >= height) {
    return overlapped(test, function, "stops the mover");
  }
  const Figures figures = lengths(room, height);
  return told(about(test, StopCause::head_room, function), room, height,
              " is " + figures.measured + " above the mover's feet, and the mover is " + figures.limit + " tall, so " +
                  std::string(function) + " stops its head");
}

StopReason Refusals::overlapped(const SurfaceTested& test, std::string_view by, std::string_view deed) const {
  std::size_t sphere = 0;
  float depth = 0;
  if (is_of_terrain(test)) {
    const TerrainPatch& patch = scene_.world().cell(test.cell)->as_land()->terrain;
    const Sphere& foot = scenario_.mover.foot();
    const Vec3 lowest = seen_from(test.cell, test.before) + foot.center - kUp * foot.radius;
    depth = -distance(patch.triangles().at(static_cast<std::size_t>(test.part)).plane, lowest);
  } else {
    const Encounter met = encounter(test);
    sphere = met.touched_sphere();
    depth = met.depth(sphere);
  }
  depth = std::max(depth, 0.0F);
  return told(about(test, StopCause::overlap, by), depth, 0,
              " cuts " + length_text(depth) + " into the mover's " + (sphere == 0 ? "foot" : "head") + " sphere, and " +
                  std::string(by) + ' ' + std::string(deed));
}

StopReason Refusals::ledge(const SurfaceTested* floor, const Position& at, std::string_view by, float reach) const {
  StopReason reason{.cause = StopCause::ledge, .test = by, .cell = at.cell};
  std::string place = "In " + cell_text(at.cell, scenario_.start.cell);
  if (floor != nullptr) {
    reason = about(*floor, StopCause::ledge, by);
    const bool is_edge = !is_of_terrain(*floor) && !Encounter(scene_, scenario_.mover, *floor, at).is_over();
    place = (is_edge ? "Past the edge of " : "A step further along ") + reason.subject;
  }
  const std::optional<Drop> drop = drop_under(scene_, scenario_.mover, at);
  reason.measured = std::max(drop ? drop->depth : 0, reach);
  reason.limit = reach;
  const Figures figures = lengths(reason.measured, reach);
  const bool is_setting = by == "step_down" && reach == scenario_.mover.step_down;
  const std::string limit = is_setting ? " is " + setting_text(figures) : " looks only " + figures.limit + " down";
  reason.sentence = reason.measured > reach
                        ? place + ", the ground is " + figures.measured + " below the mover's feet, and " +
                              std::string(by) + limit + '.'
                        : place + ", " + std::string(by) + " finds no ground to stand on within " + figures.limit + '.';
  return reason;
}

std::optional<StopReason> Refusals::probed_through(const StageEntered& probe) const {
  const std::optional<Drop> drop = drop_under(scene_, scenario_.mover, probe.trial);
  const float foot_height = 2 * scenario_.mover.foot().radius;
  if (!drop || is_of_terrain(drop->surface) || probe.reach - drop->depth < foot_height - kEpsilon) {
    return std::nullopt;
  }
  const Figures figures = lengths(probe.reach, foot_height);
  return told(about(drop->surface, StopCause::floor_missed, "step_down"), probe.reach, foot_height,
              " is missed by step_down, which lowers the foot sphere " + figures.measured + " at once although it is " +
                  figures.limit + " tall");
}

StopReason Refusals::not_landed(const SurfaceTested& test) const {
  if (const std::optional<StopReason> reason = creature_met(test)) {
    return *reason;
  }
  if (test.normal != Vec3{} && test.normal.z <= kLandingZ) {
    return too_steep(test, test.normal, kLandingZ);
  }
  const PartKind kind = part_kind(scene_, test);
  const Encounter met = encounter(test);
  if (kind == PartKind::sphere && !scenario_.mover.has_head() && met.depth(0) < kEpsilon &&
      scenario_.rules.sphere_landing == SphereLanding::any) {
    const float gap = met.depth(0) < -kEpsilon ? -met.depth(0) : 0;
    return told(about(test, StopCause::overlap, "sphere_landing"), -gap, 0,
                " is " + length_text(gap) + " from the mover, and under sphere_landing=any it refuses the landing");
  }
  return overlapped(test, kind == PartKind::polygon ? "find_walkable" : "intersects_sphere",
                    "cannot back the mover up along its path to land on it");
}

StopReason Refusals::landed(const SurfaceTested& test) const {
  constexpr std::array kFunctions{"validate_walkable", "find_walkable", "intersects_sphere", "intersects_sphere"};
  const std::string_view by = kFunctions.at(static_cast<std::size_t>(part_kind(scene_, test)));
  const float back = length(offset_between(test.before, test.after));
  return told(
      about(test, StopCause::landing, by), back, 0,
      " is right under the mover, so " + std::string(by) + " moves it back " + length_text(back) + " to land on it");
}

StopReason Refusals::sea(const SurfaceTested& test) const {
  const Vec3 center = seen_from(test.cell, test.before) + scenario_.mover.foot().center;
  const float depth = std::max(0.0F, -outside_square(center, {}, kLandblockSize));
  return told(about(test, StopCause::sea, "find_env_collisions"), depth, 0,
              " is open sea, which find_env_collisions treats as a wall, and the foot centre is " + length_text(depth) +
                  " past the shore");
}

StopReason Refusals::no_cell(const CellPicked& pick) const {
  const CellId cell = pick.trial.cell;
  const InteriorCell* room = scene_.world().interior_cell(cell);
  const std::optional<Position> outside = adjust_to_outside({cell, pick.foot_center});
  const float past = room != nullptr ? -depth_in_hull(*room, pick.foot_center)
                                     : outside_square(pick.foot_center, corner_of(cell), kLandCellSize);
  std::string where;
  if (room == nullptr && !outside) {
    where = ", off the edge of the map";
  } else if (room == nullptr && scene_.world().landblock(landblock_of(outside->cell)) == nullptr) {
    where = ", into landblock " + hex_text(landblock_of(outside->cell), 4).substr(2) + ", which this world lacks";
  }
  return {.cause = StopCause::no_cell,
          .sentence = "The step takes the foot centre " + length_text(std::abs(past)) +
                      (past < 0 ? " inside " : " out of ") + cell_text(cell, scenario_.start.cell) + where +
                      ", and find_cell_list finds no cell to hold it.",
          .test = "find_cell_list",
          .measured = past,
          .cell = cell};
}

}  // namespace footfall
