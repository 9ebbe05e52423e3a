#include "body_plan.hpp"

#include <gtest/gtest.h>

#include "fixtures.hpp"
#include "run.hpp"

namespace footfall::test {
namespace {

TEST(BodyPlan, ADoorFillsItsPortalAndStopsAWalkFromEitherSide) {
  Scenario scenario = fixture_scenario("bodies/door-opens");
  const std::shared_ptr<const World> world = build_world(scenario);
  const InteriorCell& vestibule = *world->interior_cell(0xA9B40170);
  const Portal& way_out = *std::ranges::find(vestibule.portals, kOutside, &Portal::to);
  scenario.bodies = {door_in(vestibule, way_out)};
  scenario.bodies[0].name = "door";
  scenario.events.clear();

  // The portal is at y = 16.05, so the faces are at 16.08 and 16. A stride is 0.1, and the radius 0.48.
  EXPECT_EQ(scenario.bodies[0].start, (Position{0xA9B40170, {155.36F, 16.04F, 94}}));
  EXPECT_NEAR(run_scenario(scenario, world).back().position.origin.y, 16.61, 0.05);
  scenario.start = {0xA9B40171, {155.36F, 13, 94.005F}};
  scenario.inputs = {{60, {0, 3}}};
  EXPECT_NEAR(run_scenario(scenario, world).back().position.origin.y, 15.47, 0.05);
}

TEST(BodyPlan, AnAimedFlightKeepsItsSpeedAndTakesTheFlatterArc) {
  // At 5 m/s under a gravity of 10, both (4, 0, 3) and (3, 0, 4) come down 2.4 m away.
  const Flight flight = aim_flight({2.4F, 0, 0}, 5, -10);

  EXPECT_EQ(flight.velocity, (Vec3{4, 0, 3}));
  EXPECT_NEAR(flight.seconds, 0.6, 1e-5);
  EXPECT_LT(length(flight_path(flight, -10).back() - Vec3{2.4F, 0, 0}), 1e-4F);
}

TEST(BodyPlan, AFlightWithoutGravityIsStraight) {
  const Flight flight = aim_flight({0, 6, 8}, 5, 0);

  EXPECT_EQ(flight.velocity, (Vec3{0, 3, 4}));
  EXPECT_NEAR(flight.seconds, 2, 1e-5);
}

TEST(BodyPlan, APointOutOfRangeOnLevelGroundIsShotAt45Degrees) {
  EXPECT_EQ(aim_flight({100, 0, 0}, 5, -10).velocity, (Vec3{3.536F, 0, 3.536F}));
}

}  // namespace
}  // namespace footfall::test
