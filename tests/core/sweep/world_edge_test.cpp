#include <gtest/gtest.h>

#include "scenes.hpp"

// No golden leaves its world, so these follow the rules and not ACE's output.

namespace footfall::test {
namespace {

TEST(WorldEdge, AMissingLandblockStopsAWalkerDeadWithNoSlide) {
  const Trace trace = Scene{.start = {0xA9B40001, {1, 10, 0.005F}}, .inputs = {{20, {-4, 4}}}}.run();

  // Seven strides of 4/30 fit, and the eighth would cross.
  EXPECT_NEAR(trace[7].position.origin.x, 1 - 7 * 4.0F / 30, 1e-5F);
  EXPECT_EQ(trace.back().position, trace[7].position);
  EXPECT_FALSE(trace.back().sliding);
}

TEST(WorldEdge, AJumperHangsThereAndGoesOnGatheringSpeed) {
  const Trace trace = Scene{.start = {0xA9B40001, {0.5F, 10, 0.005F}}, .inputs = {{30, {-4, 0, 5}}}}.run();

  EXPECT_EQ(trace.back().position, trace[3].position);
  EXPECT_FALSE(trace.back().contact);
  EXPECT_NEAR(trace.back().velocity.z, 5 - 9.8F, 1e-4F);
}

TEST(WorldEdge, TheRimOfTheMapIsAWall) {
  Scenario scenario = Scene{.start = {0x00000001, {1, 10, 0.005F}}, .inputs = {{20, {-4, 0}}}}.scenario();
  WorldDescription corner = *scenario.world;
  corner.landblocks[0].id = 0;
  scenario.world = std::make_shared<WorldDescription>(corner);

  const Trace trace = run_scenario(scenario);

  // Unlike a missing landblock it refuses the sub-step, which leaves a sliding normal.
  EXPECT_EQ(trace.back().position, trace[7].position);
  EXPECT_TRUE(trace.back().sliding);
}

TEST(WorldEdge, AGapBetweenHullsIsAnInvisibleWall) {
  const Scene scene{.shapes = R"("floor":{"vertices":[[0,0,0],[9,0,0],[9,9,0],[0,9,0]],"polygons":[[0,1,2,3]]})",
                    .landblock = R"("cells":[{"id":"0x0100","shape":"floor","hull":[[-1,0,0,3]]}])",
                    .start = {0xA9B40100, {2, 4, 0.005F}},
                    .inputs = {{20, {4, 0}}}};

  const Trace trace = scene.run();

  EXPECT_NEAR(trace.back().position.origin.x, 2 + 7 * 4.0F / 30, 1e-5F);
  EXPECT_EQ(trace.back().position.cell, 0xA9B40100);
}

TEST(WorldEdge, ASweepFromACellThatTheWorldLacksFails) {
  Resolver resolver(build_world(Scene{}.scenario()), Rules(), Mover());

  EXPECT_FALSE(resolver.sweep({.start = {0xA9B40100, {1, 1, 1}}, .goal = {2, 1, 1}}).ok);
  EXPECT_EQ(resolver.pick_cell({0x12340001, {1, 1, 1}}), 0U);
}

TEST(SubSteps, AThousandAreTakenAndAThousandAndOneAreNot) {
  const Scene scene{.mover = R"({"spheres":[{"center":[0,0,0.125],"radius":0.125}]})"};
  Resolver resolver(build_world(scene.scenario()), Rules(), scene.scenario().mover);
  const Position start{0xA9B40001, {1, 10, 5}};

  EXPECT_EQ(resolver.sweep({.start = start, .goal = {126, 10, 5}}).position.origin, (Vec3{126, 10, 5}));
  EXPECT_FALSE(resolver.sweep({.start = start, .goal = {126.01F, 10, 5}}).ok);
  EXPECT_TRUE(resolver.sweep({.start = start, .goal = start.origin}).ok);
}

TEST(Placement, AMoverTooWideForTheSearchIsNotMoved) {
  const Scene scene{.shapes = R"("post":{"cylinders":[{"base":[0,0,0],"radius":0.1,"height":9}]})",
                    .landblock = R"("heights":0,"objects":[{"shape":"post","position":[13.9,10,0]}])",
                    .mover = R"({"spheres":[{"center":[0,0,4],"radius":4}]})"};

  EXPECT_THROW((void)scene.run(), PlacementError);
}

}  // namespace
}  // namespace footfall::test
