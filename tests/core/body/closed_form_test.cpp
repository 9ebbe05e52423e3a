#include <gtest/gtest.h>

#include <cmath>

#include "bits.hpp"
#include "scenes.hpp"
#include "velocity.hpp"

// Each expected value is worked out on paper from the rule, and none is the engine's own output.

namespace footfall::test {
namespace {

constexpr float kDt = 0.125F;

/// A mover at rest on level ground, with ticks of an eighth of a second.
Simulation standing(const std::string& rules, Scene scene = {}) {
  scene.rules = rules;
  Scenario scenario = scene.scenario();
  scenario.dt = kDt;
  return {scenario, build_world(scenario)};
}

void push(Simulation& simulation, Vec3 velocity) {
  Simulation::State state = simulation.state();
  state.body.velocity = velocity;
  simulation.restore(state);
}

TEST(Friction, ASkidKeepsTheSameShareOfItsSpeedEachSecond) {
  // A friction of 3/4 leaves a quarter of the speed after a second, so each tick keeps r = (1/4)^(1/8) of it.
  // A tick slows before it moves, so n ticks cover v·dt·(r + r² + … + rⁿ).
  Simulation simulation = standing("retail,friction=0.75");
  push(simulation, {8, 0, 0});
  const double r = std::pow(0.25, 0.125);
  for (int n = 1; n <= 16; ++n) {
    simulation.step({});

    EXPECT_NEAR(simulation.body().velocity.x, 8 * std::pow(r, n), 1e-5) << n;
    EXPECT_NEAR(simulation.body().position.origin.x, 10 + r * (1 - std::pow(r, n)) / (1 - r), 1e-4) << n;
  }
}

TEST(Friction, ASkidStopsOnTheTickThatBeginsUnderAQuarterOfAMetreASecond) {
  Simulation simulation = standing("retail,friction=0");
  push(simulation, {0.26F, 0, 0});
  simulation.step({});
  EXPECT_EQ(bits(simulation.body().velocity), bits({0.26F, 0, 0}));

  push(simulation, {0.25F, 0, 0});
  simulation.step({});
  EXPECT_EQ(bits(simulation.body().velocity), bits(Vec3{}));
}

TEST(Friction, AWalkFeelsNone) {
  Simulation simulation = standing("retail,friction=0.75");
  simulation.step({.move_x = 4});

  EXPECT_EQ(bits(simulation.body().position.origin.x), bits(10.5F));
  EXPECT_EQ(bits(simulation.body().velocity), bits(Vec3{}));
}

TEST(Bounce, ReversesTheClosingSpeedTimesTheElasticityAndKeepsTheRest) {
  const Rules rules = parse_rules("retail,elasticity=0.0625");

  EXPECT_EQ(bits(bounced({3, 1, -8}, kUp, rules)), bits({3, 1, 0.5F}));
  EXPECT_EQ(bits(bounced({3, 1, 8}, kUp, rules)), bits({3, 1, 8}));
}

TEST(Bounce, ALandingGivesBackTheElasticitysShareOfTheFall) {
  // From rest, the speed after n ticks is g·n·dt, which is n m/s here.
  Scene high;
  high.start.origin.z = 5;
  Simulation simulation = standing("retail,gravity=-8,elasticity=0.0625", high);
  while (simulation.body().velocity.z <= 0 && simulation.state().tick < 20) {
    simulation.step({});
  }

  // The first tick only starts the velocity, so n ticks fall (n² - 1)/16 m. That first passes 4.995 m at n = 9.
  EXPECT_EQ(simulation.state().tick, 9);
  EXPECT_EQ(bits(simulation.body().velocity), bits({0, 0, 9 * 0.0625F}));
}

TEST(Jump, FollowsItsParabolaAndTakesNoSteering) {
  // z = 4.5·t - 4·t², and the run of 2 m/s goes on as a velocity.
  Simulation simulation = standing("retail,gravity=-8");
  simulation.step({.move_x = 2, .jump = 4.5F});
  for (int n = 1; n <= 8; ++n) {
    const float t = kDt * static_cast<float>(n);
    const Body& body = simulation.body();

    EXPECT_NEAR(body.position.origin.z, 0.005F + 4.5F * t - 4 * t * t, 1e-5) << n;
    EXPECT_NEAR(body.position.origin.x, 10 + 2 * t, 1e-5) << n;
    EXPECT_EQ(bits(body.velocity), bits({2, 0, 4.5F - 8 * t})) << n;
    simulation.step({.move_y = 4, .jump = 9});
  }
}

TEST(Jump, IsCutToTheTopSpeedInTheSameDirection) {
  EXPECT_NEAR(capped({60, 0, 80}, parse_rules("retail,max_speed=50")).x, 30, 1e-5);
  EXPECT_NEAR(capped({60, 0, 80}, parse_rules("retail,max_speed=50")).z, 40, 1e-5);
}

}  // namespace
}  // namespace footfall::test
