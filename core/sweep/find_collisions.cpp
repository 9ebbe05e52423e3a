#include <utility>

#include "collide/with_shapes.hpp"
#include "collide/with_terrain.hpp"
#include "short_cuts.hpp"
#include "sweep.hpp"

namespace footfall {
namespace {

/// Runs one test, reports it, and makes the climb that it asks for. `instance` is nothing for terrain.
template <class Observer, class Test>
Outcome ask(Sweep<Observer>& sweep, const Cell& cell, const Instance* instance, Test test) {
  const Position before = sweep.trial();
  const bool round = instance != nullptr && instance->shape->polygons.empty();
  const Question question = round ? question_for_round_shape(sweep) : question_for_tree(sweep);
  const Answer answer = test();
  sweep.observe([&] {
    const BodyIndex body = instance != nullptr ? instance->body : kNoBody;
    return SurfaceTested{.cell = cell.id,
                         .instance = instance != nullptr && body == kNoBody ? static_cast<int>(instance->index) : -1,
                         .part = answer.part,
                         .question = question,
                         .outcome = answer.outcome,
                         .climbs = answer.climbs,
                         .normal = answer.normal,
                         .before = before,
                         .after = sweep.trial(),
                         .body = body};
  });
  if (!answer.climbs) {
    return answer.outcome;
  }
  ++sweep.climbs;
  return climb(sweep, answer.normal);
}

/// Retail: CPhysicsPart::find_obj_collisions, 0x0050d8d0. Its own bounds test only repeats the tree's.
template <class Observer>
Outcome find_tree_collisions(Sweep<Observer>& sweep, const Cell& cell, const Instance* instance) {
  if (instance == nullptr || !instance->shape->tree) {
    return Outcome::ok;
  }
  return ask(sweep, cell, instance, [&] { return test_tree(sweep, *instance); });
}

/// A room's walls or a building's shell.
template <class Observer>
Outcome find_wall_collisions(Sweep<Observer>& sweep, const Cell& cell, const Instance* walls) {
  const Outcome outcome = find_tree_collisions(sweep, cell, walls);
  if (outcome != Outcome::ok && !sweep.grounded) {
    sweep.found.hit_environment = true;
  }
  return outcome;
}

template <class Observer, class Round>
Outcome find_round_collisions(Sweep<Observer>& sweep, const Cell& cell, const Instance& instance,
                              const std::vector<Round>& parts,
                              Answer (*test)(SweepState&, const Instance&, const Round&)) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Outcome outcome = ask(sweep, cell, &instance, [&] {
      Answer answer = test(sweep, instance, parts[i]);
      answer.part = answer.part < 0 ? -1 : static_cast<int>(i);
      return answer;
    });
    if (outcome != Outcome::ok) {
      return outcome;
    }
  }
  return Outcome::ok;
}

/// Retail: CPhysicsObj::FindObjCollisions, 0x0050f050.
template <class Observer>
Outcome find_object_collisions(Sweep<Observer>& sweep, const Cell& cell, const Instance& object) {
  const Shape& shape = *object.shape;
  if (shape.tree) {
    return find_tree_collisions(sweep, cell, &object);
  }
  return shape.cylinders.empty() ? find_round_collisions(sweep, cell, object, shape.spheres, test_sphere)
                                 : find_round_collisions(sweep, cell, object, shape.cylinders, test_cylinder);
}

/// Tests each static object in order, until one objects.
template <class Observer>
[[gnu::always_inline]] inline Outcome find_static_collisions(Sweep<Observer>& sweep, const Cell& cell) {
  short_cut::ObjectsInReach objects(sweep, cell, sweep.rules.object_order);
  while (const Instance* object = objects.next()) {
    const Outcome outcome = find_object_collisions(sweep, cell, *object);
    if (outcome != Outcome::ok) {
      sweep.found.hit_environment |= !sweep.grounded && !sweep.probe.stepping_down;
      return outcome;
    }
  }
  return Outcome::ok;
}

/// The same for the other bodies.
template <class Observer>
Outcome find_collisions_with_bodies(Sweep<Observer>& sweep, const Cell& cell) {
  short_cut::BodiesInReach bodies(sweep, cell, sweep.rules.object_order);
  for (BodyIndex body = bodies.next(); body != kNoBody; body = bodies.next()) {
    const Outcome outcome = find_body_collisions(sweep, cell, body);
    if (outcome != Outcome::ok) {
      return outcome;
    }
  }
  return Outcome::ok;
}

/// A cell lists its static objects, and then its bodies as they were registered. ACE reads the list backwards.
/// Retail: CObjCell::find_obj_collisions, 0x0052b750.
template <class Observer>
[[gnu::noinline]] Outcome find_obj_collisions(Sweep<Observer>& sweep, const Cell& cell) {
  const bool bodies_first = sweep.rules.object_order == ObjectOrder::newest;
  // ACE gives a line of sight the same id as static objects have, so it takes each of them for itself.
  const bool skips_statics = sweep.kind() == BodyKind::probe && sweep.rules.missiles == Missiles::server;
  Outcome outcome = bodies_first ? find_collisions_with_bodies(sweep, cell) : Outcome::ok;
  if (outcome == Outcome::ok && !skips_statics && !cell.objects.empty()) {
    outcome = find_static_collisions(sweep, cell);
  }
  return outcome == Outcome::ok && !bodies_first ? find_collisions_with_bodies(sweep, cell) : outcome;
}

/// Terrain, then the building. Retail: CLandCell::find_collisions, 0x00532d60.
template <class Observer>
Outcome find_land_collisions(Sweep<Observer>& sweep, const LandCell& land) {
  Outcome outcome = ask(sweep, land, nullptr, [&] { return test_terrain(sweep, land); });
  if (outcome == Outcome::ok && land.building != nullptr) {
    // Retail: CBuildingObj::find_building_collisions, 0x006b5300. A climb runs with the flag still up.
    sweep.probe.testing_building = true;
    outcome = find_wall_collisions(sweep, land, land.building->shell);
    sweep.probe.testing_building = false;
  }
  return outcome;
}

}  // namespace

/// The cell's own surfaces, then its objects. Retail: CEnvCell::find_collisions, 0x0052c100, and CLandCell's.
template <class Observer>
Outcome find_collisions(Sweep<Observer>& sweep, const Cell& cell) {
  const InteriorCell* room = cell.as_interior();
  const Outcome outcome =
      room != nullptr ? find_wall_collisions(sweep, cell, room->walls) : find_land_collisions(sweep, *cell.as_land());
  if (outcome != Outcome::ok || sweep.probe.mode == Mode::initial_placement) {
    return outcome;
  }
  if (sweep.company != nullptr) {
    return find_obj_collisions(sweep, cell);
  }
  return cell.objects.empty() ? Outcome::ok : find_static_collisions(sweep, cell);
}

/// Retail: CPhysicsObj::FindObjCollisions, 0x0050f050, for an object that is not static.
template <class Observer>
[[gnu::noinline]] Outcome find_body_collisions(Sweep<Observer>& sweep, const Cell& cell, BodyIndex body) {
  Company& company = *sweep.company;
  const Obstacle& obstacle = company.obstacle(body);
  if (passes_over(company.mover(), obstacle.collider, sweep.probe.stepping_down, sweep.rules.missiles)) {
    return Outcome::ok;
  }
  if (!company.mover().ethereal && !obstacle.collider.ethereal) {
    const Outcome outcome = find_object_collisions(sweep, cell, obstacle.instance);
    if (outcome != Outcome::ok && !sweep.probe.stepping_down) {
      company.add_hit(body);
    }
    return outcome;
  }
  // The shape only says whether it is overlapped, as in a placement. Retail: obstruction_ethereal.
  const Mode mode = std::exchange(sweep.probe.mode, Mode::placement);
  if (find_object_collisions(sweep, cell, obstacle.instance) != Outcome::ok) {
    company.add_hit(body);
    // This also forgets a wall's normal, or the ground's, so a landing inside something ethereal has no bounce.
    sweep.found.collision_normal.reset();
  }
  sweep.probe.mode = mode;
  return Outcome::ok;
}

template Outcome find_collisions(Sweep<Silent>&, const Cell&);
template Outcome find_collisions(Sweep<Recorder>&, const Cell&);
template Outcome find_body_collisions(Sweep<Silent>&, const Cell&, BodyIndex);
template Outcome find_body_collisions(Sweep<Recorder>&, const Cell&, BodyIndex);

}  // namespace footfall
