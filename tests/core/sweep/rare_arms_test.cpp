#include <gtest/gtest.h>

#include "collide/slide.hpp"
#include "trial.hpp"

// The collision arms that no golden reaches. Each answer is worked out from the rule, and not taken from a run.

namespace footfall::test {
namespace {

constexpr const char* kBall = R"({"spheres":[{"center":[0,0,0],"radius":1}]})";
constexpr const char* kPost = R"({"cylinders":[{"base":[0,0,0],"radius":1,"height":2}]})";
constexpr const char* kFloor = R"({"vertices":[[-2,-2,0],[2,-2,0],[2,2,0],[-2,2,0]],"polygons":[[0,1,2,3]]})";

TEST(Slide, AZeroNormalGoesHalfWayBackAndRecordsNothing) {
  Trial trial({}, {10, 10, 5}, {11, 10, 5});
  Vec3 normal;

  EXPECT_EQ(slide_sphere(*trial, normal, 0), Outcome::adjusted);
  EXPECT_EQ(trial.origin(), (Vec3{10.5F, 10, 5}));
  EXPECT_FALSE(trial->found.collision_normal);
}

TEST(Slide, WithNoGroundThePartIntoTheSurfaceIsDropped) {
  Trial trial({}, {10, 10, 5}, {11, 11, 5});
  Vec3 normal{-1, 0, 0};

  EXPECT_EQ(slide_sphere(*trial, normal, 0), Outcome::slid);
  EXPECT_EQ(trial.origin(), (Vec3{10, 11, 5}));
}

TEST(Slide, UnderACeilingWithNoTravelTheCeilingsNormalStaysRecorded) {
  Trial trial({.rules = "ace"}, {10, 10, 5}, {10, 10, 5});
  trial.stand_on(kUp);
  Vec3 normal = -kUp;

  EXPECT_EQ(slide_sphere(*trial, normal, 0), Outcome::ok);
  EXPECT_EQ(normal, Vec3{});
  EXPECT_EQ(trial->found.collision_normal, -kUp);
}

TEST(Slide, ANormalUnderTheToleranceIsStoredAsZero) {
  for (const Normals rule : {Normals::raw, Normals::unit}) {
    Findings found;
    found.set_collision_normal({0.0001F, 0, 0}, rule);
    found.set_sliding_normal({0.0001F, 0, 0}, rule);

    EXPECT_EQ(found.collision_normal, Vec3{});
    EXPECT_EQ(found.sliding_normal, Vec3{});
  }
}

TEST(RoundShapes, EitherIsSupportIfItIsOverlapped) {
  for (const char* shape : {kBall, kPost}) {
    Trial trial(lone_object(shape), {10, 10, 3}, {10, 10, 1.25F});
    trial->probe.seeking_support = true;

    EXPECT_EQ(trial.collide(), Outcome::collided);
  }
}

TEST(RoundShapes, AStepDownComesBeforeASearchForSupport) {
  Trial trial(lone_object(kPost), {10, 10, 3}, {10, 10, 2.25F});
  trial.step_down_by(0.5F);
  trial->probe.seeking_support = true;

  EXPECT_EQ(trial.collide(), Outcome::adjusted);
  EXPECT_EQ(trial.origin().z, 2.5F);
  EXPECT_EQ(trial->probe.fraction, 0.5F);
}

TEST(RoundShapes, AStepDownWithNoReachLeftIsBlocked) {
  for (const char* shape : {kBall, kPost}) {
    Trial trial(lone_object(shape), {10, 10, 3}, {10, 10, 1.25F});
    trial.step_down_by(0.0001F);

    EXPECT_EQ(trial.collide(), Outcome::collided);
  }
}

TEST(RoundShapes, ALandingWithNoWayBackIsBlocked) {
  for (const char* shape : {kBall, kPost}) {
    Trial trial(lone_object(shape), {10, 10, 1.25F}, {10, 10, 1.25F});
    trial.land();

    EXPECT_EQ(trial.collide(), Outcome::collided);
  }
}

TEST(RoundShapes, OnWalkableAloneCountsAsWalking) {
  Trial trial(lone_object(kPost), {8.25F, 10, 1}, {8.75F, 10, 1});
  trial->on_walkable = true;

  EXPECT_EQ(trial.collide(), Outcome::slid);
  EXPECT_FALSE(trial->probe.landing);
}

TEST(Sphere, AStartAtItsCentreGivesNoNormal) {
  Trial trial(lone_object(kBall), {10, 10, 0}, {10.25F, 10, 0});

  EXPECT_EQ(trial.collide(), Outcome::collided);
  EXPECT_FALSE(trial->probe.landing);
}

TEST(Sphere, WithNoCreaseAWalkerSlidesOffItsTopButIsBlockedBeneathIt) {
  Scene scene = lone_object(kBall);
  scene.mover = R"({"spheres":[{"center":[0,0,0],"radius":0.5}],"step_up":0})";
  Trial above(scene, {10, 10, 2}, {10.25F, 10, 1});
  Trial beneath(scene, {10, 10, -2}, {10, 10, -1});
  above.stand_on(kUp);
  beneath.stand_on(kUp);

  EXPECT_EQ(above.collide(), Outcome::slid);
  EXPECT_EQ(above.origin(), (Vec3{10.25F, 10, 2}));
  EXPECT_EQ(beneath.collide(), Outcome::collided);
}

TEST(Sphere, ALongFallTakesTheWrongRootAndIsBlocked) {
  // The root is held against 1 before it is divided by the squared travel: 0.5 for the one, and 1.5 for the other.
  Trial shorter(lone_object(kBall), {10, 10, 2}, {10, 10, 1});
  Trial longer(lone_object(kBall), {10, 10, 4}, {10, 10, 1});
  shorter.land();
  longer.land();

  EXPECT_EQ(shorter.collide(), Outcome::adjusted);
  EXPECT_NEAR(shorter.origin().z, 1.5F, 1e-6F);
  EXPECT_EQ(longer.collide(), Outcome::collided);
}

TEST(Cylinder, ALandingThatCameInFromTheSideIsLetBe) {
  Trial trial(lone_object(kPost), {6.75F, 10, 2.75F}, {8.75F, 10, 2.25F});
  trial.land();

  EXPECT_EQ(trial.collide(), Outcome::ok);
  EXPECT_FALSE(trial->found.contact.valid);
}

TEST(Cylinder, ALandingThatStartedInsideItIsBlocked) {
  Trial trial(lone_object(kPost), {10, 10, 1.5F}, {10, 10, 1.25F});
  trial.land();

  EXPECT_EQ(trial.collide(), Outcome::collided);
}

TEST(Cylinder, RisingIntoItsBaseGivesADownwardNormal) {
  Trial trial(lone_object(kPost), {10, 10, -0.75F}, {10, 10, -0.25F});

  EXPECT_EQ(trial.collide(), Outcome::adjusted);
  EXPECT_EQ(trial->probe.obstacle_normal, -kUp);
}

TEST(Tree, ALandingAlongAPolygonCannotRestOnIt) {
  Trial trial(lone_object(kFloor), {9, 10, 0.25F}, {10, 10, 0.25F});
  trial.land();

  EXPECT_EQ(trial.collide(), Outcome::ok);
  EXPECT_EQ(trial.origin().z, 0.25F);
}

TEST(Tree, ALandingFromBelowCannotRestSinceThatWouldLengthenTheProbe) {
  // The gap is -0.5 + 0.25 over a rise of 0.5, so the probe would grow to 1.5 of itself.
  Trial trial(lone_object(kFloor), {10, 10, -0.75F}, {10, 10, -0.25F});
  trial.land();

  EXPECT_EQ(trial.collide(), Outcome::ok);
  EXPECT_EQ(trial.origin().z, -0.25F);
}

std::string floor_with_tree(const std::string& tree) {
  return R"({"vertices":[[-2,-2,0],[2,-2,0],[2,2,0],[-2,2,0]],"polygons":[[0,1,2,3]],"tree":)" + tree + "}";
}

TEST(Tree, ASolidRootLeafCountsOnlyWithinItsBounds) {
  const Scene scene = lone_object(floor_with_tree(R"({"polygons":[0],"solid":true,"bounds":[0,0,0,3]})"));
  Trial inside(scene, {10, 10, 2}, {10, 10, 2});
  Trial outside(scene, {10, 10, 4}, {10, 10, 4});
  inside->probe.mode = outside->probe.mode = Mode::placement;

  EXPECT_EQ(inside.collide(), Outcome::collided);
  EXPECT_EQ(outside.collide(), Outcome::ok);
}

TEST(Tree, ASolidLeafWithNoPolygonsIsNotSolid) {
  const std::string tree = R"({"plane":[0,0,1,0],"bounds":[0,0,0,9],"front":{"polygons":[0],"bounds":[0,0,0,9]},)"
                           R"("back":{"solid":true}})";
  Trial trial(lone_object(floor_with_tree(tree)), {10, 10, -2}, {10, 10, -2});
  trial->probe.mode = Mode::placement;

  EXPECT_EQ(trial.collide(), Outcome::ok);
}

TEST(Edge, ACliffParallelToTheLastGroundGivesNoDirectionToSlideIn) {
  Trial trial({}, {10, 10, 5}, {11, 10, 5});
  trial.stand_on({0.8F, 0, 0.6F});
  trial->found.remembered.set(trial->found.contact);
  trial->edge_slide = true;
  trial->path.save();

  const Attempt attempt = edge_slide(*trial, Rules().floor_z);

  EXPECT_EQ(attempt.outcome, Outcome::ok);
  EXPECT_FALSE(attempt.finished);
  EXPECT_EQ(trial.origin(), (Vec3{11, 10, 5}));
  EXPECT_FALSE(trial->found.collision_normal);
}

TEST(SubSteps, ASweepLeftInPlacementModeStopsAtTheFirstFreeSpot) {
  Trial trial(lone_object(kPost), {11, 10, 1}, {11, 10, 1});
  trial->probe.mode = Mode::placement;
  trial->displacement = {2, 0, 0};

  EXPECT_TRUE(find_transitional_position(*trial));
  EXPECT_EQ(trial->path.accepted().position.origin, (Vec3{11.5F, 10, 1}));
}

}  // namespace
}  // namespace footfall::test
