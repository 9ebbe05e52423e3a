#include "hunt/walk.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "body_plan.hpp"
#include "degrees.hpp"
#include "doorway.hpp"
#include "gait.hpp"

namespace footfall {
namespace {

/// From a creep to a sprint, in m/s.
constexpr std::array kSpeeds{1.0F, 2.5F, 4.0F, 4.0F, 6.0F, 12.0F};
constexpr std::array kJumps{3.0F, 5.0F, 7.0F};
constexpr std::array kSkills{0, 60, 100, 100, 300, 500};
/// From a tap to most of the power bar, in seconds.
constexpr std::array kCharges{0.0F, 0.15F, 0.4F, 0.8F};
/// Square on, and just off it, are where ties and thresholds lie.
constexpr std::array kSlants{90.0F, 90.0F, 88.0F, 45.0F, 135.0F, 10.0F, 170.0F};
/// A start is this far above what it was aimed to stand on, and placement settles it.
constexpr float kStartLift = 0.005F;
constexpr float kFootHeight = 0.5F;
constexpr std::size_t kLongestApproach = 45;
constexpr std::size_t kLongestCharge = 30;
constexpr int kWhims = 3;
constexpr std::array kShotSpeeds{5.0F, 15.0F, 25.0F, 40.0F};
constexpr std::size_t kFlightTicks = 30;

float rounded(float value, float per_unit) { return std::round(value * per_unit) / per_unit; }

/// Controls for `speed` at `degrees` anticlockwise from +X, to the cm/s.
Controls move_at(float degrees, float speed) {
  const Direction way = direction_at(static_cast<double>(degrees));
  return {rounded(static_cast<float>(way.x) * speed, 100), rounded(static_cast<float>(way.y) * speed, 100), 0};
}

float approach_angle(const Target& target, Dice& dice) {
  if (dice.one_in(2)) {
    return dice.between(0, 360);
  }
  const Vec3 along = target.to - target.from;
  const auto line = static_cast<float>(degrees_of(static_cast<double>(along.x), static_cast<double>(along.y)));
  const float slant = dice.pick(kSlants);
  return dice.one_in(2) ? line + slant : line - slant;
}

/// In the room that holds the point; otherwise outdoors, and never under the terrain.
std::optional<Position> start_at(const World& world, Position point, bool on_terrain) {
  const std::vector<CellId> holders = cells_holding(world, {point.cell, point.origin + kUp * kFootHeight});
  if (!holders.empty() && is_interior(holders.front())) {
    return Position{holders.front(), to_millimetres(point.origin + kUp * kStartLift)};
  }
  const std::optional<Ground> ground = terrain_at(world, point);
  std::optional<Position> start = adjust_to_outside(point);
  if (!ground || !start) {
    return std::nullopt;
  }
  start->origin.z = on_terrain ? ground->height : std::max(point.origin.z, ground->height);
  start->origin = to_millimetres(start->origin + kUp * kStartLift);
  return start;
}

void add_leg(Walk& walk, Controls controls, std::size_t ticks) {
  for (std::size_t tick = 0; tick < ticks; ++tick) {
    walk.ticks.push_back(controls);
    controls.jump = 0;
  }
}

/// Gives the new angle.
float add_whim(Walk& walk, float angle, float speed, Dice& dice) {
  const std::size_t ticks = 4 + dice.below(14);
  switch (dice.below(6)) {
    case 0:
      add_leg(walk, {}, ticks / 2);
      return angle;
    case 1: {
      Controls leap = move_at(angle, speed);
      leap.jump = dice.pick(kJumps);
      add_leg(walk, leap, ticks + 20);
      return angle;
    }
    case 2:
      angle += 180.0F;
      break;
    default:
      angle += dice.between(-120, 120);
  }
  add_leg(walk, move_at(angle, speed), ticks);
  return angle;
}

/// `onward` are the keys that take the walk straight ahead.
void add_keyed_whim(Walk& walk, Keys onward, float dt, Dice& dice) {
  const std::size_t ticks = 4 + dice.below(14);
  const auto either = [&](Key one, Key other) { return dice.one_in(2) ? one : other; };
  Keys keys = onward;
  switch (dice.below(8)) {
    case 0:
      add_leg(walk, {}, ticks / 2);
      return;
    case 1: {
      // A charge that begins with no other key is a standing long jump.
      if (dice.one_in(3)) {
        add_leg(walk, {.keys = {Key::jump}}, 1);
      }
      keys.press(Key::jump);
      add_leg(walk, {.keys = keys}, 1 + std::min(static_cast<std::size_t>(dice.pick(kCharges) / dt), kLongestCharge));
      add_leg(walk, {.keys = onward}, ticks + 20);
      return;
    }
    case 2:
      keys.release(Key::forward);
      keys.press(Key::backward);
      break;
    case 3:
      keys.release(Key::forward);
      [[fallthrough]];
    case 4:
      keys.press(either(Key::strafe_left, Key::strafe_right));
      break;
    case 5:
      add_leg(walk, {.keys = {either(Key::turn_left, Key::turn_right)}}, 2 * ticks);
      break;
    default:
      keys.press(either(Key::turn_left, Key::turn_right));
  }
  add_leg(walk, {.keys = keys}, ticks);
}

/// Where a walk begins, and the way to its target.
struct Approach {
  Position start;
  /// Degrees anticlockwise from +X.
  float angle = 0;
  float distance = 0;

  /// How long to keep to it, which may stop short of the target or push on against it.
  std::size_t ticks_at(float stride, Dice& dice) const {
    const float arrival = std::min(distance / stride, static_cast<float>(kLongestApproach));
    return 1 + dice.below(static_cast<std::size_t>(arrival) * 3 / 2 + 8);
  }
};

std::optional<Approach> plan_approach(const World& world, const Target& target, Dice& dice) {
  // One in four goes for an end, which is a corner or a jamb.
  const float along = dice.one_in(4) ? static_cast<float>(dice.below(2)) : dice.between(0, 1);
  const Vec3 aim = target.from + (target.to - target.from) * along;
  const float angle = approach_angle(target, dice);
  const float reach = target.clearance + dice.between(0.7F, 2.5F);
  const Controls back = move_at(angle + dice.between(-8, 8), -reach);
  const Position point{target.cell, aim + Vec3{back.move_x, back.move_y, 0}};
  const std::optional<Position> start = start_at(world, point, dice.one_in(2));
  return start ? std::optional(Approach{*start, angle, reach - target.clearance}) : std::nullopt;
}

/// From 0 to 360, to a tenth of a degree.
float heading_for(float angle) { return rounded(std::fmod(810 - angle, 360.0F), 10); }

}  // namespace

std::optional<Walk> plan_walk(const World& world, const Target& target, float dt, Dice& dice) {
  const std::optional<Approach> approach = plan_approach(world, target, dice);
  if (!approach) {
    return std::nullopt;
  }
  Walk walk{approach->start};
  float angle = approach->angle;
  const float speed = dice.pick(kSpeeds);
  add_leg(walk, move_at(angle, speed), approach->ticks_at(speed * dt, dice));
  for (int whim = 0; whim < kWhims; ++whim) {
    angle = add_whim(walk, angle, speed, dice);
  }
  return walk;
}

std::optional<Walk> plan_keyed_walk(const World& world, const Target& target, const Scenario& base, Dice& dice) {
  const std::optional<Approach> approach = plan_approach(world, target, dice);
  if (!approach) {
    return std::nullopt;
  }
  const Character character = base.character.value_or(Character{dice.pick(kSkills), dice.pick(kSkills)});
  Walk walk{.start = approach->start, .character = character, .heading = heading_for(approach->angle)};
  const Keys onward = dice.one_in(3) ? Keys{Key::forward, Key::walk} : Keys{Key::forward};
  const float speed = gait_for(onward, character, base.rules).ground.y * base.mover.scale;
  add_leg(walk, {.keys = onward}, approach->ticks_at(speed * base.dt, dice));
  for (int whim = 0; whim < kWhims; ++whim) {
    add_keyed_whim(walk, onward, base.dt, dice);
  }
  return walk;
}

std::vector<ShutDoor> doors_for(const World& world) {
  std::vector<ShutDoor> doors;
  for (const Landblock& block : world.landblocks()) {
    for (const InteriorCell& cell : block.interior) {
      for (const Portal& portal : cell.portals) {
        const Vec3 normal = cell.frame.rotate_out(portal.plane.normal);
        if (std::abs(normal.z) > 0.001F || portal.outline.size() < 3) {
          continue;
        }
        ShutDoor& door = doors.emplace_back(ShutDoor{door_in(cell, portal)});
        door.body.name = "hunted-door";
        for (const Vec3 corner : portal.outline) {
          door.opening.box.grow(door.opening.vertices.emplace_back(cell.frame.to_outer(corner)));
        }
        door.opening.plane = {normal, -dot(normal, door.opening.vertices.front())};
      }
    }
  }
  return doors;
}

Target target_at(const ShutDoor& door) {
  const Vec3 sill = door.body.start.origin;
  const Vec3 half =
      cross(door.opening.plane.normal, kUp) * (length_xy(door.opening.box.high - door.opening.box.low) / 2);
  return {door.body.start.cell, sill - half, sill + half};
}

std::optional<Walk> plan_shot(const World& world, const Target& target, Dice& dice) {
  const std::optional<Approach> approach = plan_approach(world, target, dice);
  if (!approach) {
    return std::nullopt;
  }
  Walk walk{approach->start, std::vector<Controls>(kFlightTicks)};
  walk.start.origin = to_millimetres(walk.start.origin + kUp * dice.between(0.3F, 1.5F));
  const Direction rise = direction_at(static_cast<double>(dice.between(-40, 40)));
  const float speed = dice.pick(kShotSpeeds);
  const Controls level = move_at(approach->angle, speed * static_cast<float>(rise.x));
  walk.shot = {dice.one_in(2) ? BodyKind::arrow : BodyKind::spell,
               {level.move_x, level.move_y, rounded(speed * static_cast<float>(rise.y), 100)}};
  return walk;
}

Scenario ground_for_walks(Scenario base) {
  base.start_state.reset();
  base.mover.sledding = false;
  std::erase_if(base.events, [](const BodyEvent& event) { return event.body == kMoverName; });
  return base;
}

Scenario with_walk(Scenario base, const Walk& walk) {
  base.start = walk.start;
  base.inputs = inputs_of(walk);
  base.character = walk.character;
  base.start_heading = walk.character ? std::optional(walk.heading) : std::nullopt;
  base.start_rotation.reset();
  base.start_velocity = {};
  if (walk.door) {
    base.bodies.push_back(walk.door->body);
  }
  if (walk.shot) {
    base.mover = Mover::of_kind(walk.shot->kind);
    base.mover_shape = {};
    base.start_velocity = walk.shot->velocity;
    base.camera.reset();
    // Only a walker can be shot at or looked at.
    std::erase_if(base.events, [](const BodyEvent& event) { return event.other == kMoverName; });
    std::erase_if(base.bodies, [](const BodyDescription& body) { return body.target == kMoverName; });
    std::erase_if(base.events, [&](const BodyEvent& event) { return base.body_index(event.body) == kNoBody; });
  }
  return base;
}

std::vector<Input> inputs_of(const Walk& walk) {
  std::vector<Input> inputs;
  for (const Controls& tick : walk.ticks) {
    append_tick(inputs, tick);
  }
  return inputs;
}

Vec3 to_millimetres(Vec3 point) { return {rounded(point.x, 1000), rounded(point.y, 1000), rounded(point.z, 1000)}; }

Controls compass_move(int eighths) { return move_at(45.0F * static_cast<float>(eighths), 4); }

Controls compass_run(const Walk& walk, int eighths) {
  return walk.character
             ? Controls{.keys = {Key::forward}, .heading = heading_for(45.0F * static_cast<float>(eighths % 8))}
             : compass_move(eighths);
}

}  // namespace footfall
