#include <gtest/gtest.h>

#include <numbers>

#include "scenes.hpp"
#include "steering.hpp"

namespace footfall::test {
namespace {

Simulation on_level_ground() {
  const Scenario scenario = Scene{}.scenario();
  return {scenario, build_world(scenario)};
}

TEST(Simulation, ACopyAndARestoredStateBothPlayOnAsTheOriginalDid) {
  Simulation simulation = on_level_ground();
  simulation.step({.move_x = 4, .jump = 5});
  const Simulation::State saved = simulation.state();
  Simulation copy = simulation;
  simulation.step({});
  const Simulation::State next = simulation.state();

  EXPECT_TRUE(copy.state() == saved && next != saved && next.tick == 2);
  copy.step({});
  EXPECT_TRUE(copy.state() == next);
  simulation.restore(saved);
  simulation.step({});
  EXPECT_TRUE(simulation.state() == next);
}

TEST(Simulation, PlacingStartsTheCountAgainUnlessThereIsNoRoom) {
  Simulation simulation = on_level_ground();
  simulation.step({.move_x = 4});
  const Simulation::State before = simulation.state();

  EXPECT_FALSE(simulation.place({0xA9B40100, {}}));
  EXPECT_TRUE(simulation.state() == before);
  EXPECT_TRUE(simulation.place(Scene{}.start));
  EXPECT_TRUE(simulation.state() == on_level_ground().state());
}

TEST(Steering, ADiagonalIsNoFasterThanAStraightRunAndIsRelativeToTheCamera) {
  using std::numbers::pi;

  EXPECT_EQ(move_for({.forward = 1, .right = 1, .camera_turn = pi / 2}), (Controls{2.83F, 2.83F, 0}));
  EXPECT_EQ(move_for({.forward = 1, .right = 1, .camera_turn = pi / 4}), (Controls{4, 0, 0}));
  EXPECT_EQ(move_for({.forward = -1, .keys = {Key::walk}}), (Controls{-2, 0, 0}));
}

TEST(Steering, AStickFacesAKeyedMoverAndALightPushWalks) {
  using std::numbers::pi;

  EXPECT_EQ(keys_for({.forward = 1, .right = 0.02}), (Controls{.keys = {Key::forward}, .heading = 90}));
  EXPECT_EQ(keys_for({.right = -0.5, .camera_turn = 4.5 * pi, .keys = {Key::jump}}),
            (Controls{.keys = {Key::jump, Key::forward, Key::walk}, .heading = 270}));
}

TEST(Steering, KeysKeepTheirOrderAndWalkAloneAsksForNothing) {
  const Keys held{Key::backward, Key::walk, Key::forward};

  EXPECT_EQ(keys_for({.camera_turn = 1, .keys = held}), Controls{.keys = held});
  EXPECT_EQ(keys_for({.keys = {Key::walk}}), Controls{});
}

TEST(Steering, ATremblingStickMakesOneInputAndOnlyAJumpOrAChangeBeginsAnother) {
  std::vector<Input> inputs;
  for (const Steering& steering :
       std::vector<Steering>{{1, 0.02}, {0.98, -0.03}, {.forward = 1, .jump = true}, {1}, {}}) {
    append_tick(inputs, move_for(steering));
  }

  EXPECT_EQ(inputs, (std::vector<Input>{{2, {4, 0, 0}}, {2, {4, 0, 5}}, {1, {}}}));
}

}  // namespace
}  // namespace footfall::test
