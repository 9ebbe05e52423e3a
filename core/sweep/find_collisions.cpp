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
    return SurfaceTested{.cell = cell.id,
                         .instance = instance != nullptr ? static_cast<int>(instance->index) : -1,
                         .part = answer.part,
                         .question = question,
                         .outcome = answer.outcome,
                         .climbs = answer.climbs,
                         .normal = answer.normal,
                         .before = before,
                         .after = sweep.trial()};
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

/// Tests each object in order, until one objects. Retail: CObjCell::find_obj_collisions, 0x0052b750.
template <class Observer>
Outcome find_obj_collisions(Sweep<Observer>& sweep, const Cell& cell) {
  short_cut::ObjectsInReach objects(sweep, cell, sweep.rules.object_order);
  while (const Instance* object = objects.next()) {
    const Outcome outcome = find_object_collisions(sweep, cell, *object);
    if (outcome != Outcome::ok) {
      return outcome;
    }
  }
  return Outcome::ok;
}

/// Terrain, then the building. Retail: CLandCell::find_collisions, 0x00532d60.
template <class Observer>
Outcome find_land_collisions(Sweep<Observer>& sweep, const LandCell& land) {
  Outcome outcome = ask(sweep, land, nullptr, [&] { return test_terrain(sweep, land); });
  if (outcome == Outcome::ok && land.building != nullptr) {
    // Retail: CBuildingObj::find_building_collisions, 0x006b5300. A climb runs with the flag still up.
    sweep.probe.testing_building = true;
    outcome = find_tree_collisions(sweep, land, land.building->shell);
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
      room != nullptr ? find_tree_collisions(sweep, cell, room->walls) : find_land_collisions(sweep, *cell.as_land());
  if (outcome != Outcome::ok || cell.objects.empty() || sweep.probe.mode == Mode::initial_placement) {
    return outcome;
  }
  return find_obj_collisions(sweep, cell);
}

template Outcome find_collisions(Sweep<Silent>&, const Cell&);
template Outcome find_collisions(Sweep<Recorder>&, const Cell&);

}  // namespace footfall
