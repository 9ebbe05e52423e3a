#pragma once

#include "random_walks.hpp"

namespace footfall::test {

/// Seeded crowds round the start of a random walk: bodies of every kind, events of every kind, and often a camera.
class RandomCrowds {
 public:
  explicit RandomCrowds(const std::filesystem::path& fixtures) : walks_(fixtures) {}

  /// It can always be played.
  Walk operator()(std::uint64_t seed) {
    for (Dice dice(seed, 2);;) {
      const std::uint64_t walk_seed = dice.below(1'000'000);
      Walk walk = dice.one_in(4) ? walks_.turning(walk_seed) : walks_(walk_seed);
      add_crowd(walk.scenario, dice);
      try {
        const footfall::Run run(walk.scenario, walk.world);
        return walk;
      } catch (const InputError&) {
        continue;  // A start in no cell, or no room left for the mover.
      }
    }
  }

 private:
  static Vec3 any_vector(Dice& dice, float size, float least_z, float most_z) {
    return {dice.between(-size, size), dice.between(-size, size), dice.between(least_z, most_z)};
  }

  static Position near(const Position& start, Dice& dice) {
    return {start.cell, start.origin + any_vector(dice, is_interior(start.cell) ? 1 : 3, 0, 1)};
  }

  static ShapeDescription any_shape(Dice& dice, bool may_be_spheres) {
    const float size = dice.between(0.2F, 1.2F);
    if (dice.one_in(2)) {
      return {.vertices = {{size, 0, 0}, {-size, 0, 0}, {-size, 0, 2}, {size, 0, 2}},
              .polygons = {{0, 1, 2, 3}, {3, 2, 1, 0}}};
    }
    if (may_be_spheres && dice.one_in(2)) {
      return {.spheres = {{{0, 0, 0.2F}, size}}};
    }
    return {.cylinders = {{{}, size, dice.between(0.2F, 2)}}};
  }

  static BodyDescription any_body(const Scenario& scenario, Dice& dice) {
    const auto kind = dice.one_in(3) ? BodyKind::creature : static_cast<BodyKind>(dice.below(kBodyKindNames.size()));
    BodyDescription body{"b" + std::to_string(scenario.bodies.size()), Mover::of_kind(kind)};
    body.start = near(scenario.start, dice);
    body.enters = dice.one_in(2) ? 0 : static_cast<std::int64_t>(dice.below(40));
    body.mover.scale = dice.one_in(4) ? dice.between(0.6F, 1.6F) : 1;
    body.mover.nature.ethereal = dice.one_in(6);
    body.mover.nature.ignore_collisions = !is_missile(kind) && dice.one_in(8);
    body.mover.nature.pk = kind == BodyKind::player ? static_cast<Pk>(dice.below(kPkNames.size())) : Pk::no;
    if (kind == BodyKind::fixture || (!is_missile(kind) && dice.one_in(3))) {
      body.shape.own = any_shape(dice, kind == BodyKind::fixture);
    }
    if (is_walker(kind)) {
      for (int leg = 0; leg < 5; ++leg) {
        const Vec3 move = any_vector(dice, 4, 1, 6);
        body.inputs.push_back(
            {static_cast<std::int64_t>(dice.below(25)), {move.x, move.y, dice.one_in(4) ? move.z : 0}});
      }
    } else if (kind == BodyKind::fixture) {
      body.rotation = rotation_for_heading(dice.between(0, 360));
    } else {
      body.velocity = any_vector(dice, 15, -2, 6);
      body.target = is_missile(kind) && dice.one_in(3) ? kMoverName : "";
    }
    return body;
  }

  static void add_event(Scenario& scenario, Dice& dice) {
    const BodyDescription body = scenario.body(static_cast<BodyIndex>(dice.below(scenario.bodies.size() + 1)));
    BodyEvent event{static_cast<std::int64_t>(1 + dice.below(80)), body.name, static_cast<BodyAction>(dice.below(5))};
    const bool is_mover = body.name == kMoverName;
    bool fits = is_walker(body.kind());
    if (event.action == BodyAction::teleport) {
      event.to = near(scenario.start, dice);
    } else if (event.action == BodyAction::look) {
      event.other = kMoverName;
      fits = fits && !is_mover;
    } else {
      fits = event.action == BodyAction::remove ? !is_mover : fits || body.kind() == BodyKind::fixture;
    }
    if (fits) {
      scenario.events.push_back(event);
    }
  }

  static void add_crowd(Scenario& scenario, Dice& dice) {
    scenario.rules.fps = 0;
    scenario.rules.missiles = dice.one_in(2) ? Missiles::server : Missiles::client;
    for (auto left = 2 + dice.below(10); left > 0; --left) {
      scenario.bodies.push_back(any_body(scenario, dice));
    }
    for (auto left = dice.below(14); left > 0; --left) {
      add_event(scenario, dice);
    }
    if (dice.one_in(2)) {
      scenario.camera = {any_vector(dice, 5, -1, 2)};
    }
  }

  RandomWalks walks_;
};

}  // namespace footfall::test
