#include "body_checks.hpp"

#include <algorithm>
#include <map>

namespace footfall {
namespace {

void check_scaled(float value, Range range, const std::string& what, const Place& place) {
  if (!range.holds(value)) {
    place.fail("it makes " + what + ' ' + number_text(value) + ", which must be from " + number_text(range.least) +
               " to " + number_text(range.most));
  }
}

void check_scale(const Mover& mover, const Place& place) {
  check_range(mover.scale, limits::kScale, place);
  const Mover scaled = mover.scaled();
  for (const Sphere& sphere : scaled.spheres()) {
    check_scaled(sphere.radius, limits::kMoverRadius, "a sphere's radius", place);
    for (const float part : {sphere.center.x, sphere.center.y, sphere.center.z}) {
      check_scaled(part, limits::kCoordinate, "a coordinate of a sphere's centre", place);
    }
  }
  check_scaled(scaled.step_up, limits::kStepHeight, "step_up", place);
  check_scaled(scaled.step_down, limits::kStepHeight, "step_down", place);
}

void check_own_constant(std::optional<float> value, float Rules::*member, const Place& place) {
  const ConstantInfo& constant = *std::ranges::find(constant_table(), member, &ConstantInfo::member);
  check_range(value.value_or(constant.usual), constant.range, place / constant.name);
}

BodyKind kind_named(const std::string& name, const KindOf& kind_of, const Place& place) {
  const std::optional<BodyKind> kind = kind_of(name);
  if (!kind) {
    place.fail("no body has the name " + in_quotes(name));
  }
  return *kind;
}

void require_walker(const std::string& name, const KindOf& kind_of, const Place& place) {
  if (const BodyKind kind = kind_named(name, kind_of, place); !is_walker(kind)) {
    place.fail("it must be a player or a creature, and " + in_quotes(name) + " is " + a_kind(kind));
  }
}

void check_shape_and_target(BodyKind kind, const BodyShape& shape, const std::string& target, const KindOf& kind_of,
                            const Place& place) {
  if (kind == BodyKind::fixture && shape.empty()) {
    place.fail("a fixture needs a \"shape\"");
  }
  if (is_missile(kind) && !shape.empty()) {
    (place / "shape").fail("a missile has no shape but its spheres");
  }
  if (shape.own) {
    check_shape(*shape.own, place / "shape");
  }
  if (!target.empty()) {
    if (!is_missile(kind)) {
      (place / "target").fail("only an arrow or a spell has a target");
    }
    require_walker(target, kind_of, place / "target");
  }
}

void check_body_inputs(const BodyDescription& body, const Place& place) {
  check_inputs(body.inputs, body.takes_moves() ? "" : why_no_moves(body), place);
  each(body.inputs, place, [](const Input& input, const Place& at) {
    const Controls& controls = input.controls;
    if (controls != Controls{controls.move_x, controls.move_y, controls.jump}) {
      at.fail(R"(only the mover takes more than "ticks", "move" and "jump")");
    }
  });
}

}  // namespace

std::string a_kind(BodyKind kind) {
  const std::string name(kBodyKindNames.at(static_cast<std::size_t>(kind)));
  return (kind == BodyKind::item || kind == BodyKind::arrow ? "an " : "a ") + name;
}

void check_mover(const Mover& mover, const Place& place) {
  if (static_cast<std::size_t>(mover.nature.kind) >= kBodyKindNames.size()) {
    (place / "kind").fail("that is no kind of body");
  }
  if (mover.nature.kind == BodyKind::fixture) {
    check_range(mover.scale, limits::kScale, place / "scale");
    return;
  }
  if (mover.sphere_count < 1 || mover.sphere_count > 2) {
    (place / "spheres").fail("a mover has one or two spheres");
  }
  each(mover.spheres(), place / "spheres", [](const Sphere& sphere, const Place& at) {
    check_point(sphere.center, at / "center");
    check_range(sphere.radius, limits::kMoverRadius, at / "radius");
  });
  check_range(mover.step_up, limits::kStepHeight, place / "step_up");
  check_range(mover.step_down, limits::kStepHeight, place / "step_down");
  check_scale(mover, place / "scale");
  check_own_constant(mover.nature.friction, &Rules::friction, place);
  check_own_constant(mover.nature.elasticity, &Rules::elasticity, place);
}

void check_start(const Position& start, const Place& place) {
  if (!is_land_cell(start.cell) && !(is_interior(start.cell) && index_of(start.cell) <= kLastInterior)) {
    (place / "cell")
        .fail("unknown cell " + hex_text(start.cell) +
              ": an id ends in 0001 to 0040 outdoors, and in 0100 to FFFD indoors");
  }
  check_point(start.origin, place / "position");
}

void check_inputs(const std::vector<Input>& inputs, const std::string& no_moves, const Place& place) {
  std::int64_t total = 0;
  each(inputs, place, [&](const Input& input, const Place& at) {
    if (input.ticks < 0 || input.ticks > limits::kTicks - total) {
      (at / "ticks").fail("ticks cannot be negative, nor add up to more than " + std::to_string(limits::kTicks));
    }
    total += input.ticks;
    check_range(input.controls.move_x, limits::kSpeed, (at / "move")[0]);
    check_range(input.controls.move_y, limits::kSpeed, (at / "move")[1]);
    check_range(input.controls.jump, limits::kSpeed, at / "jump");
    check_range(input.controls.heading.value_or(0), limits::kHeading, at / "heading");
    check_range(input.controls.dt.value_or(1), limits::kTickLength, at / "dt");
    check_parts(input.controls.offset.value_or(Vec3{}), limits::kOffset, at / "offset");
    const bool moves = input.controls.move_x != 0 || input.controls.move_y != 0;
    if (!no_moves.empty() && (moves || input.controls.jump != 0)) {
      (at / (moves ? "move" : "jump")).fail(no_moves);
    }
  });
}

std::string why_no_moves(const BodyDescription& body) {
  if (is_walker(body.kind())) {
    return R"(a body with start.rotation takes no "move" or "jump")";
  }
  return R"(only a player or a creature takes "move" or "jump"; )" + a_kind(body.kind()) +
         (body.kind() == BodyKind::fixture ? " never moves" : " moves by its start.velocity");
}

void check_newcomer(const std::string& name, const KindOf& kind_of, std::size_t count, const Place& place) {
  if (count >= limits::kBodies) {
    place.fail("there can be at most " + std::to_string(limits::kBodies) + " bodies");
  }
  if (name.empty()) {
    (place / "name").fail("a body needs a name");
  }
  if (name == kMoverName || name == kEnvironmentName) {
    (place / "name").fail("the name " + in_quotes(name) + " is reserved");
  }
  if (kind_of(name)) {
    (place / "name").fail("another body is already named " + in_quotes(name));
  }
}

void check_body(const BodyDescription& body, const KindOf& kind_of, const Place& place) {
  check_mover(body.mover, place);
  if (body.mover.sledding || body.mover.free_heading) {
    place.fail("only the mover can be sledding, or have a free heading");
  }
  check_shape_and_target(body.kind(), body.shape, body.target, kind_of, place);
  const Place start = place / "start";
  check_start(body.start, start);
  check_rotation(body.rotation.value_or(Quaternion{}), start / "rotation");
  check_parts(body.velocity, limits::kSpeed, start / "velocity");
  if (body.kind() == BodyKind::fixture && body.velocity != Vec3{}) {
    (start / "velocity").fail("a fixture never moves");
  }
  if (body.enters < 0) {
    (place / "enters").fail("it cannot be negative");
  }
  check_body_inputs(body, place / "inputs");
}

void check_event(const BodyEvent& event, const KindOf& kind_of, const Place& place) {
  if (event.tick < 1) {
    (place / "tick").fail("the first tick that can have an event is 1");
  }
  const BodyKind kind = kind_named(event.body, kind_of, place / "body");
  if (event.action == BodyAction::remove) {
    if (event.body == kMoverName) {
      (place / "body").fail("the mover cannot be removed");
    }
  } else if (event.action == BodyAction::teleport) {
    require_walker(event.body, kind_of, place / "body");
    check_start(event.to, place / "teleport");
  } else if (event.action == BodyAction::look) {
    require_walker(event.body, kind_of, place / "body");
    require_walker(event.other, kind_of, place / "look");
    if (event.other == event.body) {
      (place / "look").fail("a body cannot look at itself");
    }
  } else if (!is_walker(kind) && kind != BodyKind::fixture) {
    (place / "body")
        .fail("only a fixture, a player or a creature can open or shut, and " + in_quotes(event.body) + " is " +
              a_kind(kind));
  }
}

void check_camera(const GameCamera& camera, const Place& place) {
  check_parts(camera.offset, limits::kCameraOffset, place / "offset");
  check_parts(camera.pivot, limits::kCameraOffset, place / "pivot");
}

void check_no_frame_clock(const Rules& rules, const Place& root) {
  if (rules.fps != 0) {
    (root / "rules" / "fps").fail("must be 0 in a scenario with bodies, since they take one update in each tick");
  }
}

void check_crowd(const Scenario& scenario, const Place& root) {
  const BodyKind kind = scenario.mover.nature.kind;
  if (scenario.is_keyed() && !is_walker(kind)) {
    (root / "mover" / "kind").fail("a mover that is driven by keys must be a player or a creature");
  }
  std::map<std::string_view, BodyKind> kinds{{kMoverName, kind}};
  const KindOf kind_of = [&](const std::string& name) {
    const auto found = kinds.find(name);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
  };
  each(scenario.bodies, root / "bodies", [&](const BodyDescription& body, const Place& place) {
    check_no_frame_clock(scenario.rules, root);
    check_newcomer(body.name, kind_of, kinds.size() - 1, place);
    kinds.emplace(body.name, body.kind());
  });
  check_shape_and_target(kind, scenario.mover_shape, scenario.mover_target, kind_of, root / "mover");
  each(scenario.bodies, root / "bodies",
       [&](const auto& body, const Place& place) { check_body(body, kind_of, place); });
  if (scenario.events.size() > limits::kEvents) {
    (root / "events").fail("there can be at most " + std::to_string(limits::kEvents) + " events");
  }
  each(scenario.events, root / "events",
       [&](const auto& one, const Place& place) { check_event(one, kind_of, place); });
  check_camera(scenario.camera.value_or(GameCamera{}), root / "camera");
}

}  // namespace footfall
