#include "c_values.hpp"

#include <algorithm>
#include <span>

#include "body_checks.hpp"
#include "orientation.hpp"

namespace footfall::capi {
namespace {

/// Whatever the engine writes must be accepted back. A body can fall a long way, and a normal can be stored at any
/// length, so state is held only to a range in which the arithmetic cannot overflow.
constexpr Range kState{-1e9F, 1e9F};
constexpr Range kStalls{0, 3};
const Place kRoot;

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
static_assert(FOOTFALL_ARM_PROJECTED == static_cast<int>(OffsetArm::projected));
static_assert(FOOTFALL_KIND_SPELL == static_cast<int>(BodyKind::spell) &&
              FOOTFALL_PK_IMPENETRABLE == static_cast<int>(Pk::impenetrable) &&
              FOOTFALL_PRESENCE_LEFT == static_cast<int>(Presence::left) &&
              FOOTFALL_INCIDENT_DID_NOT_SEE == static_cast<int>(Incident::What::did_not_see));
static_assert(FOOTFALL_ID_ACTOR == kMover && FOOTFALL_ID_NONE == kNoBody && FOOTFALL_ID_ENVIRONMENT == kEnvironment);

template <class Choice>
Choice checked_choice(std::int32_t number, std::int32_t last, const char* names, const Place& place) {
  if (number < 0 || number > last) {
    place.fail(std::string("must be one of ") + names + ", not " + std::to_string(number));
  }
  return static_cast<Choice>(number);
}

Vec3 unchecked(const footfall_vec3& vector) { return {vector.x, vector.y, vector.z}; }

std::optional<float> unchecked(const footfall_number& number) {
  return number.valid != 0 ? std::optional(number.value) : std::nullopt;
}

/// Nothing for the identity.
std::optional<Quaternion> unchecked(const footfall_quaternion& given) {
  const Quaternion rotation{given.w, given.x, given.y, given.z};
  return rotation != Quaternion{} ? std::optional(rotation) : std::nullopt;
}

/// As a file refuses a key that is not for a body's kind.
void check_unused_fields(const Mover& mover, const Place& place) {
  const Nature& nature = mover.nature;
  const BodyKind kind = nature.kind;
  const auto keep = [&](std::string_view field, bool is_for_kind, bool is_usual) {
    if (!is_for_kind && !is_usual) {
      (place / field).fail("it is not for " + a_kind(kind) + ", so it must keep its default");
    }
  };
  const bool moves = kind != BodyKind::fixture;
  keep("ignore_collisions", !is_missile(kind), !nature.ignore_collisions);
  keep("pk", kind == BodyKind::player, nature.pk == Pk::no);
  keep("friction", moves, !nature.friction);
  keep("elasticity", moves, !nature.elasticity);
  keep("inelastic", moves, !nature.inelastic);
  keep("gravity", moves && !is_walker(kind), nature.gravity);
  keep("align_path", is_missile(kind), !nature.align_path);
  keep("shape", moves, mover == Mover{.scale = mover.scale, .nature = nature});
}

Keys checked_keys(std::span<const std::int32_t> numbers, const Place& place) {
  Keys keys;
  each(numbers, place, [&](std::int32_t number, const Place& at) {
    if (checked_choice<int>(number, FOOTFALL_KEY_JUMP, "FOOTFALL_KEY_*", at) != FOOTFALL_KEY_NONE) {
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
footfall_quaternion to_c(Quaternion rotation) { return {rotation.w, rotation.x, rotation.y, rotation.z}; }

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

}  // namespace

Vec3 offset_from_c(const footfall_vec3& offset) { return checked(offset, limits::kCoordinate, kRoot / "offset"); }

Position start_from_c(const footfall_position& start, const World& world) {
  return checked(start, limits::kCoordinate, world, kRoot / "start");
}

float tick_length(float dt) { return checked(dt, limits::kTickLength, kRoot / "dt"); }

Mover from_c(const footfall_shape& shape) {
  Mover mover;
  mover.sphere_count = shape.has_head != 0 ? 2 : 1;
  mover.sphere_slots[0] = checked(shape.foot, limits::kCoordinate, limits::kMoverRadius, kRoot / "shape.foot");
  if (mover.has_head()) {
    mover.sphere_slots[1] = checked(shape.head, limits::kCoordinate, limits::kMoverRadius, kRoot / "shape.head");
  }
  mover.step_up = checked(shape.step_up, limits::kStepHeight, kRoot / "shape.step_up");
  mover.step_down = checked(shape.step_down, limits::kStepHeight, kRoot / "shape.step_down");
  mover.edge_slide = shape.edge_slide != 0;
  return mover;
}

Controls from_c(const footfall_controls& controls) {
  return {.move_x = checked(controls.move_x, limits::kSpeed, kRoot / "controls.move_x"),
          .move_y = checked(controls.move_y, limits::kSpeed, kRoot / "controls.move_y"),
          .jump = checked(controls.jump, limits::kSpeed, kRoot / "controls.jump")};
}

Footing from_c(const footfall_footing& footing) {
  const Sphere foot = checked(footing.foot, kState, kState, kRoot / "footing.foot");
  return {.contact = checked(footing.contact, kRoot / "footing.contact"),
          .sliding_normal = checked(footing.sliding_normal, kRoot / "footing.sliding_normal"),
          .cell = footing.cell,
          .foot_center = foot.center,
          .foot_radius = foot.radius};
}

Body from_c(const footfall_body& body, const World& world) {
  return {.position = checked(body.position, kState, world, kRoot / "body.position"),
          .velocity = checked(body.velocity, kState, kRoot / "body.velocity"),
          .contact = checked(body.contact, kRoot / "body.contact"),
          .walkable = body.walkable != 0,
          .sliding_normal = checked(body.sliding_normal, kRoot / "body.sliding_normal"),
          .stalls = checked_stalls(body.stalls, kRoot / "body.stalls")};
}

SweepRequest from_c(const footfall_sweep& sweep, const World& world) {
  return {.start = checked(sweep.start, limits::kCoordinate, world, kRoot / "sweep.start"),
          .goal = checked(sweep.goal, limits::kCoordinate, kRoot / "sweep.goal"),
          .contact = checked(sweep.contact, kRoot / "sweep.contact"),
          .leaving = sweep.leaving != 0,
          .grounded = sweep.grounded != 0,
          .on_walkable = sweep.on_walkable != 0,
          .sliding_normal = checked(sweep.sliding_normal, kRoot / "sweep.sliding_normal"),
          .stalls = checked_stalls(sweep.stalls, kRoot / "sweep.stalls")};
}

Character from_c(const footfall_character& character) {
  const Character sheet{character.run, character.jump, character.burden, character.exhausted != 0};
  validate_character(sheet, "");
  return sheet;
}

Scenario from_c(const footfall_actor_setup& setup, const Rules& rules, const World& world) {
  Scenario scenario{.rules = rules,
                    .mover = from_c(setup.shape),
                    .start = start_from_c(setup.start.position, world),
                    .start_heading = checked(setup.heading, kRoot / "heading"),
                    .start_velocity = checked(setup.start.velocity, limits::kSpeed, kRoot / "start.velocity")};
  scenario.mover.scale = setup.scale;
  scenario.mover.free_heading = setup.free_heading != 0;
  scenario.mover.sledding = setup.sledding != 0;
  if (setup.keyed != 0) {
    scenario.character = from_c(setup.character);
  } else if (scenario.start_heading) {
    (kRoot / "heading").fail("it is for an actor that is keyed; give any other a rotation");
  }
  scenario.start_rotation = unchecked(setup.rotation);
  if (setup.as_given != 0) {
    scenario.start_state = start_state_of(from_c(setup.start, world));
  }
  validate_scenario(scenario);
  return scenario;
}

Controls from_c(const footfall_input& input, const Scenario& setup) {
  const Place place = kRoot / "input";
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

BodyDescription from_c(const footfall_body_setup& setup) {
  const Place place = kRoot / "body";
  const auto kind = checked_choice<BodyKind>(setup.kind, FOOTFALL_KIND_SPELL, "FOOTFALL_KIND_*", place / "kind");
  BodyDescription body{.mover = from_c(setup.shape),
                       .start = from_c(setup.start),
                       .rotation = unchecked(setup.rotation),
                       .velocity = unchecked(setup.velocity)};
  body.mover.scale = setup.scale;
  body.mover.nature = {.kind = kind,
                       .pk = checked_choice<Pk>(setup.pk, FOOTFALL_PK_IMPENETRABLE, "FOOTFALL_PK_*", place / "pk"),
                       .ethereal = setup.ethereal != 0,
                       .ignore_collisions = setup.ignore_collisions != 0,
                       .inelastic = setup.inelastic != 0,
                       .gravity = setup.gravity != 0,
                       .align_path = setup.align_path != 0,
                       .friction = unchecked(setup.friction),
                       .elasticity = unchecked(setup.elasticity)};
  check_unused_fields(body.mover, place);
  return body;
}

GameCamera from_c(const footfall_camera& camera) { return {unchecked(camera.offset), unchecked(camera.pivot)}; }

Position from_c(const footfall_position& position) { return {position.cell, unchecked(position.origin)}; }

footfall_position to_c(const Position& position) { return {position.cell, to_c(position.origin)}; }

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

footfall_body_state to_c(const Body& body, const BodyStatus& status) {
  return {.presence = static_cast<std::int32_t>(status.presence),
          .body = to_c(body),
          .rotation = to_c(body.rotation),
          .ethereal = flag(status.ethereal),
          .waiting = flag(status.waiting),
          .hit = body.hit.value_or(kNoBody)};
}

footfall_incident to_c(const Incident& incident) {
  return {incident.body, static_cast<std::int32_t>(incident.what), incident.other};
}

footfall_body_setup usual_body_setup(std::int32_t kind) {
  // A number that is no kind is kept, to be refused when the body is added.
  const Mover usual = Mover::of_kind(static_cast<BodyKind>(std::clamp<std::int32_t>(kind, 0, FOOTFALL_KIND_SPELL)));
  return {.kind = kind,
          .rotation = to_c(Quaternion{}),
          .scale = usual.scale,
          .shape = to_c(usual),
          .inelastic = flag(usual.nature.inelastic),
          .gravity = flag(usual.nature.gravity),
          .align_path = flag(usual.nature.align_path),
          .target = FOOTFALL_ID_NONE};
}

footfall_actor_state actor_state_of(const Body& body) {
  return {.body = to_c(body),
          .rotation = to_c(body.rotation),
          .heading = heading_of(body.rotation),
          .power = body.charge.power,
          .jump = static_cast<std::int32_t>(body.charge.state())};
}

footfall_abilities abilities_of(const Character& character, const Rules& rules, float extent) {
  check_range(extent, limits::kExtent, kRoot / "extent");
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
          .arm = static_cast<std::int32_t>(adjusted.arm)};
}

}  // namespace footfall::capi
