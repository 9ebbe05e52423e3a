// What the stage draws of a scenario's bodies, and what the editor needs to make more.

#include <algorithm>
#include <map>

#include "body_plan.hpp"
#include "document.hpp"
#include "lookout.hpp"

namespace footfall::wasm {
namespace {

/// In its own frame, and unscaled. Only the kind of part that collides is given.
auto met_shape_value(const Shape* shape) {
  const auto corners = [](const Polygon& polygon) {
    return each(polygon.edges, [](const Polygon::Edge& edge) { return edge.start; });
  };
  const auto cylinders = std::span(shape->cylinders).first(shape->polygons.empty() ? shape->cylinders.size() : 0);
  return Object{"polygons"_k = each(shape->polygons, corners), "cylinders"_k = each(cylinders, cylinder_value)};
}

/// The mover first, and then the scenario's bodies. `shape` is an index into `shapes`, for a body that others meet as
/// polygons or cylinders. `spheres` are unscaled: those that it is swept with, or that a fixture is met as.
auto body_roles(const LoadedWorld& world, const Document& document) {
  const Scenario scenario = played_by_a(world, document);
  const Cast cast(world.builds().under(scenario.rules), scenario.rules.arithmetic, scenario.body(kMover),
                  scenario.bodies, Place());
  std::vector<const BodyShape*> given;
  std::vector<const Shape*> shapes;
  const auto shape_index = [&](const BodyRole& role) {
    const auto same = std::ranges::find_if(given, [&](const BodyShape* other) { return *other == role.shape; });
    const auto index = static_cast<int>(same - given.begin());
    if (same == given.end()) {
      given.push_back(&role.shape);
      shapes.push_back(role.met_as.get());
    }
    return index;
  };
  std::map<std::string, std::vector<std::int64_t>> teleports;
  for (const BodyEvent& event : scenario.events) {
    if (event.action == BodyAction::teleport) {
      teleports[event.body].push_back(event.tick);
    }
  }
  const auto role_value = [&](const BodyRole& role) {
    const bool is_round = role.met_as->polygons.empty() && role.met_as->cylinders.empty();
    const auto met = std::span(role.met_as->spheres).first(is_round ? role.met_as->spheres.size() : 0);
    const auto [w, x, y, z] = role.rotation.value_or(Quaternion{});
    return Object{"name"_k = role.name,
                  "kind"_k = BodyKindName(role.kind()),
                  "scale"_k = role.mover.scale,
                  "shape"_k = is_round ? std::nullopt : std::optional(shape_index(role)),
                  "spheres"_k = each(role.kind() == BodyKind::fixture ? met : role.mover.spheres(), sphere_value),
                  "eyeHeight"_k = eyes_of(role, {}).origin.z,
                  "falls"_k = role.mover.nature.gravity,
                  "teleportTicks"_k = teleports[role.name],
                  "start"_k = role.start.origin + block_offset(scenario.start.cell, role.start.cell),
                  "rotation"_k = std::array{w, x, y, z}};
  };
  List<decltype(role_value(cast[kMover]))> roles;
  for (BodyIndex body = 0; body < cast.size(); ++body) {
    roles.push(role_value(cast[body]));
  }
  return Object{"roles"_k = roles, "shapes"_k = each(shapes, met_shape_value),
                "pivot"_k = scenario.camera.value_or(GameCamera{}).pivot};
}

BodyJson door_for(const LoadedWorld& world, CellId id, std::size_t portal) {
  const InteriorCell* cell = world.builds().under(Rules{})->interior_cell(id);
  if (cell == nullptr || portal >= cell->portals.size()) {
    throw InputError("", "", "the world has no such doorway");
  }
  return BodyJson((*scenario_json({.bodies = {door_in(*cell, cell->portals[portal])}})["bodies"_k]).js[0]);
}

float gravity_under(const std::string& rules, bool falls) { return falls ? parse_side(rules).rules.gravity : 0; }

auto shot_aim(const std::string& rules, bool falls, Vec3 way, float speed) {
  const Flight flight = aim_flight(way, speed, gravity_under(rules, falls));
  return Object{"velocity"_k = flight.velocity, "seconds"_k = flight.seconds};
}

std::vector<Vec3> shot_path(const std::string& rules, bool falls, Vec3 velocity, float seconds) {
  return flight_path({velocity, seconds}, gravity_under(rules, falls));
}

auto body_limits() {
  return Object{"cameraOffset"_k = limits::kCameraOffset,
                "usualCamera"_k = *scenario_json({.camera = kUsualCamera})["camera"_k],
                "usualShotSpeed"_k = kUsualShotSpeed};
}

}  // namespace

EMSCRIPTEN_BINDINGS(bodies) {
  bind<body_roles>("bodyRoles(world, document)");
  bind<door_for>("doorFor(world, cell, portal)");
  bind<shot_aim>("aimShot(rules, falls, way, speed)");
  bind<shot_path>("shotPath(rules, falls, velocity, seconds)");
  bind<body_limits>("bodyLimits");
}

}  // namespace footfall::wasm
