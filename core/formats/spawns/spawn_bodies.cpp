#include "spawn_bodies.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "body_checks.hpp"
#include "dat/landblock_import.hpp"
#include "input_limits.hpp"
#include "joined.hpp"

namespace footfall {
namespace {

Quaternion unit_rotation(Quaternion given) {
  const auto [w, x, y, z] = given;
  const float size = std::sqrt(w * w + x * x + y * y + z * z);
  return size == 0 ? Quaternion{} : Quaternion{w / size, x / size, y / size, z / size};
}

bool is_never_met(const Spawn& spawn) {
  constexpr std::uint32_t kAbsent = Spawn::kEthereal | Spawn::kIgnoresCollisions;
  return spawn.is_servers_alone || (spawn.state & kAbsent) == kAbsent || (spawn.state & Spawn::kMissile) != 0;
}

BodyDescription body_for(const Spawn& spawn, BodyKind kind, Vec3 origin, Quaternion rotation, float scale) {
  BodyDescription body{.name = spawn.name, .mover = Mover::of_kind(kind), .start = {spawn.position.cell, origin}};
  body.rotation = rotation == Quaternion{} ? std::nullopt : std::optional(rotation);
  body.mover.scale = scale;
  body.mover.nature.ethereal = (spawn.state & Spawn::kEthereal) != 0;
  body.mover.nature.ignore_collisions = (spawn.state & Spawn::kIgnoresCollisions) != 0;
  return body;
}

/// Without its polygons of no area, which a scenario may not have.
ShapeDescription sound_shape(const dat::NamedShape& given) {
  ImportedWorld holder;
  add_shape(holder, given.name, given.shape);
  return std::move(holder.world.shapes.at(given.name));
}

/// Gathers what became of each spawn, and says it.
struct Census {
  /// In the order of Embodied::Result.
  std::array<std::size_t, 4> results{};
  std::set<std::uint32_t> missing_weenies;
  std::set<std::uint32_t> missing_setups;

  void count(const Spawn& spawn, const Embodied& made, Populated& into) {
    ++into.spawns;
    ++results.at(static_cast<std::size_t>(made.result));
    if (made.result == Embodied::Result::marker) {
      (spawn.has_weenie ? missing_setups : missing_weenies).insert(spawn.has_weenie ? spawn.setup : spawn.weenie);
      into.markers.push_back(spawn);
    }
    if (!made.cause.empty()) {
      const char* what = made.bodies.empty() ? "Left out " : "Left out a part of ";
      into.notes.push_back({ImportNote::Kind::warning, what + spawn.name + ": " + made.cause + "."});
    }
  }

  void sum_up(Populated& into, bool has_models) const {
    constexpr std::array kFates{" with a body", " that no mover can meet", " of unknown shape", " left out"};
    into.summary = "This world has " + counted(into.spawns, "spawn");
    const char* joint = ": ";
    for (std::size_t i = 0; i < results.size(); ++i) {
      into.summary +=
          results.at(i) == 0 ? "" : std::exchange(joint, ", ") + std::to_string(results.at(i)) + kFates.at(i);
    }
    into.summary += '.';
    if (!missing_weenies.empty()) {
      const std::string classes = joined(missing_weenies, [](std::uint32_t weenie) { return std::to_string(weenie); });
      into.notes.push_back({ImportNote::Kind::missing,
                            "No weenie was given for these classes, so their spawns have no bodies: " + classes + "."});
    }
    if (!missing_setups.empty()) {
      const std::string ids = id_list({missing_setups.begin(), missing_setups.end()});
      into.notes.push_back({ImportNote::Kind::missing,
                            has_models
                                ? "The portal file lacks these models, so their spawns have no bodies: " + ids + "."
                                : "Shapes come from the game's portal file, so without it no spawn has a body."});
    }
  }
};

}  // namespace

BodyMaker::BodyMaker(GameData* game, std::shared_ptr<const World> world, const Rules& rules)
    : game_(game), trial_(std::move(world), rules.arithmetic, {.mover = Mover()}, {}, Place()) {}

std::vector<BodyDescription> BodyMaker::bodies_of(const Spawn& spawn) {
  const Quaternion rotation = unit_rotation(spawn.rotation);
  const bool walks = spawn.kind == Spawn::Kind::creature || spawn.kind == Spawn::Kind::player;
  const bool is_setup = spawn.setup >> 24U == 0x02;
  if (const auto setup = walks && is_setup ? game_->models().setup(spawn.setup) : std::nullopt;
      setup && !setup->spheres.empty()) {
    const BodyKind kind = spawn.kind == Spawn::Kind::player ? BodyKind::player : BodyKind::creature;
    BodyDescription body = body_for(spawn, kind, spawn.position.origin, rotation, spawn.scale);
    body.mover.sphere_count = std::min<std::size_t>(setup->spheres.size(), 2);
    std::copy_n(setup->spheres.begin(), body.mover.sphere_count, body.mover.sphere_slots.begin());
    body.mover.step_up = setup->step_up;
    body.mover.step_down = setup->step_down;
    if (!setup->cylinders.empty()) {
      body.shape.own = {.cylinders = setup->cylinders};
    }
    return {body};
  }
  const std::vector<dat::Model::Part>& parts = game_->models().model(spawn.setup).parts;
  std::vector<BodyDescription> fixtures;
  for (const dat::Model::Part& part : parts) {
    const ObjectDescription object =
        dat::object_of(part, {.model = spawn.setup, .pose = {spawn.position.origin, rotation}, .scale = spawn.scale});
    BodyDescription& body =
        fixtures.emplace_back(body_for(spawn, BodyKind::fixture, object.position, object.rotation, object.scale));
    body.name += parts.size() > 1 ? " part " + std::to_string(fixtures.size()) : "";
    body.shape.own = sound_shape(*part.shape);
  }
  return fixtures;
}

std::string BodyMaker::fault_of(const BodyDescription& body) {
  try {
    check_body(
        body, [](const std::string& /*name*/) { return std::nullopt; }, Place());
    trial_.add_body(body, Place());
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

bool BodyMaker::has_cell_for(BodyDescription body, const Position& position) {
  body.start = position;
  return fault_of(body).empty();
}

Embodied BodyMaker::make(const Spawn& spawn) {
  using Result = Embodied::Result;
  if (spawn.has_weenie && (is_never_met(spawn) || spawn.setup == 0)) {
    return {};
  }
  if (!spawn.has_weenie || game_ == nullptr) {
    return {Result::marker};
  }
  Embodied made;
  try {
    for (BodyDescription& body : bodies_of(spawn)) {
      if (std::string fault = fault_of(body); fault.empty()) {
        made.bodies.push_back(std::move(body));
      } else {
        made.cause = std::move(fault);
      }
    }
    if (made.bodies.empty() && made.cause.empty()) {
      return {game_->models().model(spawn.setup).absent.empty() ? Result::nothing : Result::marker};
    }
  } catch (const dat::RecordError& error) {
    made.cause = error.place() + ": " + error.cause();
  }
  made.result = made.bodies.empty() ? Result::left_out : Result::bodies;
  return made;
}

Populated populate(Scenario& scenario, const std::shared_ptr<const World>& world, const SpawnTables& tables,
                   GameData* game) {
  BodyMaker maker(game, world, scenario.rules);
  Populated done;
  Census census;
  std::vector<BodyDescription> bodies;
  for (const Landblock& block : world->landblocks()) {
    for (const Spawn& spawn : tables.spawns_in(block.id)) {
      Embodied made = maker.make(spawn);
      census.count(spawn, made, done);
      std::ranges::move(made.bodies, std::back_inserter(bodies));
    }
  }
  census.sum_up(done, game != nullptr);
  if (done.spawns == 0) {
    const std::vector<LandblockId> elsewhere = tables.landblocks();
    done.summary =
        "No spawn is in this world. The SQL has them in " + id_list({elsewhere.begin(), elsewhere.end()}, 4) + ".";
  }
  std::erase_if(bodies, [&](const BodyDescription& body) { return scenario.body_index(body.name) != kNoBody; });
  if (const std::size_t room = limits::kBodies - std::min(scenario.bodies.size(), limits::kBodies);
      bodies.size() > room) {
    done.notes.push_back({ImportNote::Kind::warning, "A scenario has room for " + std::to_string(limits::kBodies) +
                                                         " bodies, so the " + std::to_string(bodies.size() - room) +
                                                         " that are furthest from the start were left out."});
    std::ranges::stable_sort(bodies, {},
                             [&](const auto& body) { return length(offset_between(scenario.start, body.start)); });
    bodies.resize(room);
  }
  done.added = bodies.size();
  std::ranges::move(bodies, std::back_inserter(scenario.bodies));
  return done;
}

bool has_game_shape(const BodyDescription& body) {
  const std::size_t id = body.name.rfind(" 0x");
  return body.shape.own && id != std::string::npos && parse_hex(body.name.substr(id + 1, 10));
}

}  // namespace footfall
