#include "c_values.hpp"

#include <span>

#include "checks.hpp"
#include "orientation.hpp"

namespace footfall::capi {
namespace {

/// Whatever the engine writes must be accepted back. A body can fall a long way, and a normal can be stored at any
/// length, so state is held only to a range in which the arithmetic cannot overflow.
constexpr Range kState{-1e9F, 1e9F};
constexpr Range kStalls{0, 3};

float checked(float value, Range range, const Place& place) {
  check_range(value, range, place);
  return value;
}

Vec3 checked(const footfall_vec3& vector, Range range, const Place& place) {
  return {checked(vector.x, range, place / "x"), checked(vector.y, range, place / "y"),
          checked(vector.z, range, place / "z")};
}

Sphere checked(const footfall_sphere& sphere, Range center, Range radius, const Place& place) {
  return {checked(sphere.center, center, place / "center"), checked(sphere.radius, radius, place / "radius")};
}

Position checked(const footfall_position& position, Range range, const World& world, const Place& place) {
  if (world.cell(position.cell) == nullptr) {
    (place / "cell").fail("the world has no cell " + hex_text(position.cell));
  }
  return {position.cell, checked(position.origin, range, place / "origin")};
}

std::optional<Contact> checked(const footfall_contact& contact, const Place& place) {
  if (contact.valid == 0) {
    return std::nullopt;
  }
  const Plane plane{checked(contact.plane.normal, kState, place / "plane.normal"),
                    checked(contact.plane.d, kState, place / "plane.d")};
  return Contact{.plane = plane, .cell = contact.cell, .water = contact.water != 0};
}

std::optional<Vec3> checked(const footfall_normal& normal, const Place& place) {
  if (normal.valid == 0) {
    return std::nullopt;
  }
  return checked(normal.direction, kState, place / "direction");
}

int checked_stalls(std::int32_t stalls, const Place& place) {
  check_range(static_cast<float>(stalls), kStalls, place);
  return stalls;
}

std::optional<float> checked(const footfall_heading& heading, const Place& place) {
  if (heading.valid == 0) {
    return std::nullopt;
  }
  return checked(heading.degrees, limits::kHeading, place / "degrees");
}

// The published numbers are those of the enumerations, which therefore may only grow.
static_assert(FOOTFALL_KEY_FORWARD == static_cast<int>(Key::forward) + 1 &&
              FOOTFALL_KEY_JUMP == static_cast<int>(Key::jump) + 1);
static_assert(FOOTFALL_JUMP_OVERLOADED == static_cast<int>(JumpState::overloaded));

Keys checked_keys(std::span<const std::int32_t> numbers, const Place& place) {
  Keys keys;
  each(numbers, place, [&](std::int32_t number, const Place& at) {
    if (number < FOOTFALL_KEY_NONE || number > FOOTFALL_KEY_JUMP) {
      at.fail("must be one of FOOTFALL_KEY_*, not " + std::to_string(number));
    }
    if (number != FOOTFALL_KEY_NONE) {
      const auto key = static_cast<Key>(number - 1);
      if (keys.holds(key)) {
        at.fail("this key is listed twice");
      }
      keys.press(key);
    }
  });
  return keys;
}

StartState start_state_of(const Body& body) {
  return {.plane = body.contact ? std::optional(body.contact->plane) : std::nullopt,
          .walkable = body.walkable,
          .water = body.contact && body.contact->water,
          .sliding_normal = body.sliding_normal,
          .stalls = body.stalls};
}

std::int32_t flag(bool value) { return value ? 1 : 0; }

footfall_vec3 to_c(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
footfall_sphere to_c(const Sphere& sphere) { return {to_c(sphere.center), sphere.radius}; }
footfall_position to_c(const Position& position) { return {position.cell, to_c(position.origin)}; }

footfall_normal to_c(const std::optional<Vec3>& normal) {
  return normal ? footfall_normal{.valid = 1, .direction = to_c(*normal)} : footfall_normal{};
}

footfall_contact to_c(const std::optional<Contact>& contact) {
  if (!contact) {
    return {};
  }
  return {.valid = 1,
          .plane = {to_c(contact->plane.normal), contact->plane.d},
          .cell = contact->cell,
          .water = flag(contact->water)};
}

/// Spelled out, so that the published numbers stay put whatever happens to the enumeration.
std::int32_t to_c(OffsetArm arm) {
  switch (arm) {
    case OffsetArm::free:
      break;
    case OffsetArm::along_obstacle:
      return FOOTFALL_ARM_ALONG_OBSTACLE;
    case OffsetArm::crease:
      return FOOTFALL_ARM_CREASE;
    case OffsetArm::no_crease:
      return FOOTFALL_ARM_NO_CREASE;
    case OffsetArm::into_plane:
      return FOOTFALL_ARM_INTO_PLANE;
    case OffsetArm::snapped:
      return FOOTFALL_ARM_SNAPPED;
    case OffsetArm::too_steep_to_snap:
      return FOOTFALL_ARM_TOO_STEEP_TO_SNAP;
    case OffsetArm::projected:
      return FOOTFALL_ARM_PROJECTED;
  }
  return FOOTFALL_ARM_FREE;
}

}  // namespace

Vec3 offset_from_c(const footfall_vec3& offset) { return checked(offset, limits::kCoordinate, Place() / "offset"); }

Position start_from_c(const footfall_position& start, const World& world) {
  return checked(start, limits::kCoordinate, world, Place() / "start");
}

float tick_length(float dt) { return checked(dt, limits::kTickLength, Place() / "dt"); }

Mover from_c(const footfall_shape& shape) {
  const Place root;
  Mover mover;
  mover.sphere_count = shape.has_head != 0 ? 2 : 1;
  mover.sphere_slots[0] = checked(shape.foot, limits::kCoordinate, limits::kMoverRadius, root / "shape.foot");
  if (mover.has_head()) {
    mover.sphere_slots[1] = checked(shape.head, limits::kCoordinate, limits::kMoverRadius, root / "shape.head");
  }
  mover.step_up = checked(shape.step_up, limits::kStepHeight, root / "shape.step_up");
  mover.step_down = checked(shape.step_down, limits::kStepHeight, root / "shape.step_down");
  mover.edge_slide = shape.edge_slide != 0;
  return mover;
}

Controls from_c(const footfall_controls& controls) {
  const Place root;
  return {.move_x = checked(controls.move_x, limits::kSpeed, root / "controls.move_x"),
          .move_y = checked(controls.move_y, limits::kSpeed, root / "controls.move_y"),
          .jump = checked(controls.jump, limits::kSpeed, root / "controls.jump")};
}

Footing from_c(const footfall_footing& footing) {
  const Place root;
  const Sphere foot = checked(footing.foot, kState, kState, root / "footing.foot");
  return {.contact = checked(footing.contact, root / "footing.contact"),
          .sliding_normal = checked(footing.sliding_normal, root / "footing.sliding_normal"),
          .cell = footing.cell,
          .foot_center = foot.center,
          .foot_radius = foot.radius};
}

Body from_c(const footfall_body& body, const World& world) {
  const Place root;
  return {.position = checked(body.position, kState, world, root / "body.position"),
          .velocity = checked(body.velocity, kState, root / "body.velocity"),
          .contact = checked(body.contact, root / "body.contact"),
          .walkable = body.walkable != 0,
          .sliding_normal = checked(body.sliding_normal, root / "body.sliding_normal"),
          .stalls = checked_stalls(body.stalls, root / "body.stalls")};
}

SweepRequest from_c(const footfall_sweep& sweep, const World& world) {
  const Place root;
  return {.start = checked(sweep.start, limits::kCoordinate, world, root / "sweep.start"),
          .goal = checked(sweep.goal, limits::kCoordinate, root / "sweep.goal"),
          .contact = checked(sweep.contact, root / "sweep.contact"),
          .leaving = sweep.leaving != 0,
          .grounded = sweep.grounded != 0,
          .on_walkable = sweep.on_walkable != 0,
          .sliding_normal = checked(sweep.sliding_normal, root / "sweep.sliding_normal"),
          .stalls = checked_stalls(sweep.stalls, root / "sweep.stalls")};
}

Character from_c(const footfall_character& character) {
  const Character sheet{character.run, character.jump, character.burden, character.exhausted != 0};
  validate_character(sheet, "");
  return sheet;
}

Scenario from_c(const footfall_actor_setup& setup, const Rules& rules, const World& world) {
  const Place root;
  Scenario scenario{.rules = rules,
                    .mover = from_c(setup.shape),
                    .start = start_from_c(setup.start.position, world),
                    .start_heading = checked(setup.heading, root / "heading"),
                    .start_velocity = checked(setup.start.velocity, limits::kSpeed, root / "start.velocity")};
  scenario.mover.scale = setup.scale;
  scenario.mover.free_heading = setup.free_heading != 0;
  scenario.mover.sledding = setup.sledding != 0;
  if (setup.keyed != 0) {
    scenario.character = from_c(setup.character);
  } else if (scenario.start_heading) {
    (root / "heading").fail("it is for an actor that is keyed; give any other a rotation");
  }
  if (const Quaternion rotation{setup.rotation.w, setup.rotation.x, setup.rotation.y, setup.rotation.z};
      rotation != Quaternion{}) {
    scenario.start_rotation = rotation;
  }
  if (setup.as_given != 0) {
    scenario.start_state = start_state_of(from_c(setup.start, world));
  }
  validate_scenario(scenario);
  return scenario;
}

Controls from_c(const footfall_input& input, const Scenario& setup) {
  const Place root;
  const Place place = root / "input";
  Controls controls = from_c(input.controls);
  if (controls != Controls{} && (!setup.takes_moves() || input.has_offset != 0)) {
    (place / "controls").fail("must be zero beside an offset, and for an actor that is keyed, turned or a sled");
  }
  controls.keys = checked_keys(input.keys, place / "keys");
  controls.heading = checked(input.heading, place / "heading");
  if (!setup.is_keyed() && (!controls.keys.empty() || controls.heading)) {
    (place / (controls.heading ? "heading" : "keys")).fail("the actor is not keyed");
  }
  controls.hitch = input.hitch != 0;
  if (input.has_offset != 0) {
    if (setup.is_keyed() || setup.rules.fps != 0) {
      (place / "offset").fail("it is for a replay, which is not keyed and has no frame clock");
    }
    controls.offset = checked(input.offset, limits::kOffset, place / "offset");
  }
  return controls;
}

footfall_shape to_c(const Mover& mover) {
  return {.foot = to_c(mover.foot()),
          .head = to_c(mover.head()),
          .has_head = flag(mover.has_head()),
          .step_up = mover.step_up,
          .step_down = mover.step_down,
          .edge_slide = flag(mover.edge_slide)};
}

footfall_body to_c(const Body& body) {
  return {.position = to_c(body.position),
          .velocity = to_c(body.velocity),
          .contact = to_c(body.contact),
          .walkable = flag(body.walkable),
          .sliding_normal = to_c(body.sliding_normal),
          .stalls = body.stalls};
}

footfall_actor_state actor_state_of(const Body& body) {
  return {.body = to_c(body),
          .rotation = {body.rotation.w, body.rotation.x, body.rotation.y, body.rotation.z},
          .heading = heading_of(body.rotation),
          .power = body.charge.power,
          .jump = static_cast<std::int32_t>(body.charge.state())};
}

footfall_abilities abilities_of(const Character& character, const Rules& rules, float extent) {
  check_range(extent, limits::kExtent, Place() / "extent");
  return {.run_speed = run_speed(character, rules),
          .jump_height = jump_height(character, extent),
          .launch_speed = launch_speed(character, extent),
          .jump_cost = jump_cost(character, extent),
          .can_jump = flag(can_jump(character, rules))};
}

footfall_transition to_c(const TransitionResult& result) {
  return {.ok = flag(result.ok),
          .position = to_c(result.position),
          .contact = to_c(result.contact),
          .collision_normal = to_c(result.collision_normal),
          .sliding_normal = to_c(result.sliding_normal),
          .stalls = result.stalls,
          .stopped = flag(result.stopped)};
}

footfall_adjustment to_c(const AdjustedOffset& adjusted) {
  return {.offset = to_c(adjusted.offset),
          .lift = adjusted.push_out.arm == PushOutArm::lifted ? adjusted.push_out.lift : 0.0F,
          .sliding = flag(adjusted.pressing),
          .arm = to_c(adjusted.arm)};
}

}  // namespace footfall::capi
