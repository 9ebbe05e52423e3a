#include "slope.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "input_error.hpp"
#include "rules_text.hpp"
#include "run.hpp"
#include "scenario_json.hpp"

namespace footfall {
namespace {

float speed_on(const Slope& slope, const char* rules) {
  Scenario base;
  base.rules = parse_rules(rules);
  return measure_slope(slope, base).ground_speed;
}

double cos_squared(double degrees) { return std::pow(std::cos(degrees * M_PI / 180), 2); }

TEST(Slope, TheGroundFallsEastAtTheAngleAskedFor) {
  const Trace trace = run_scenario(slope_scenario({.angle = 30}));

  const Vec3 normal = trace.front().plane.value_or(Plane{}).normal;
  EXPECT_NEAR(normal.x, 0.5, 1e-6);
  EXPECT_EQ(normal.y, 0);
  EXPECT_NEAR(normal.z, std::sqrt(0.75), 1e-6);
}

TEST(Slope, RightAnglesLeaveNoSidewaysRemainder) {
  EXPECT_EQ(slope_scenario({.heading = 90}).inputs[0].controls, (Controls{0, 4, 0}));
  EXPECT_EQ(slope_scenario({.heading = 180}).inputs[0].controls, (Controls{-4, 0, 0}));
  EXPECT_EQ(slope_scenario({.heading = -90}).inputs[0].controls, (Controls{0, -4, 0}));
}

TEST(Slope, IsRecognisedAtEveryAngleAndHeading) {
  for (int tenths = 0; tenths <= 600; ++tenths) {
    const Slope slope{static_cast<float>(tenths) / 10, static_cast<float>(tenths * 37 % 720) / 2, 3.125F, 45};
    EXPECT_EQ(slope_of(slope_scenario(slope)), slope) << tenths;
  }
}

TEST(Slope, IsRecognisedAfterAFileAndWithAnotherMover) {
  Scenario scenario = slope_scenario({.angle = 47.125F, .heading = -30});
  scenario.mover.step_down = 0.04F;

  const Scenario read = read_scenario(write_scenario(scenario), "slope.json", {});

  EXPECT_EQ(slope_of(read), (Slope{.angle = 47.125F, .heading = 330}));
}

TEST(Slope, IsNotRecognisedOnceEdited) {
  Scenario moved = slope_scenario({});
  moved.start.origin.y += 0.05F;
  Scenario jumping = slope_scenario({});
  jumping.inputs[0].controls.jump = 3;
  Scenario built_on = slope_scenario({});
  WorldDescription world = *built_on.world;
  world.landblocks[0].pieces.push_back(piece_info(PieceKind::wall).usual);
  built_on.world = std::make_shared<const WorldDescription>(world);

  EXPECT_FALSE(slope_of(moved));
  EXPECT_FALSE(slope_of(jumping));
  EXPECT_FALSE(slope_of(built_on));
}

TEST(Slope, RefusesAnAngleOutOfRange) {
  EXPECT_THROW(slope_scenario({.angle = 60.5F}), InputError);
  EXPECT_THROW(slope_scenario({.angle = -1}), InputError);
  EXPECT_THROW(slope_scenario({.angle = NAN}), InputError);
}

TEST(SlopeSpeed, TheSnapKeepsItDownhillAndProjectionLeavesCosineSquared) {
  for (const float angle : {0.0F, 10.0F, 30.0F, 45.0F, 48.0F}) {
    EXPECT_NEAR(speed_on({.angle = angle}, "retail"), 4, 0.001) << angle;
    EXPECT_NEAR(speed_on({.angle = angle}, "legacy"), 4 * cos_squared(angle), 0.001) << angle;
    EXPECT_NEAR(speed_on({.angle = angle, .heading = 180}, "retail"), 4 * cos_squared(angle), 0.001) << angle;
  }
}

TEST(SlopeSpeed, IsThatOfASlideOnGroundTooSteepToWalk) {
  EXPECT_TRUE(measure_slope({.angle = 48}, {}).walkable);
  EXPECT_FALSE(measure_slope({.angle = 49}, {}).walkable);
}

}  // namespace
}  // namespace footfall
