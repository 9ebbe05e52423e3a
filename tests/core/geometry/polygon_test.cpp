#include "polygon.hpp"

#include <gtest/gtest.h>

namespace footfall::test {
namespace {

Polygon floor_tile() { return Polygon(std::vector<Vec3>{{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}}); }

TEST(Polygon, ARestingSphereDoesNotTouchButOneSunkByTheToleranceDoes) {
  const float sunk = 0.5F - kEpsilon;

  EXPECT_FALSE(hits_sphere(floor_tile(), {{1, 1, std::nextafter(sunk, 1.0F)}, 0.5F}));
  EXPECT_TRUE(hits_sphere(floor_tile(), {{1, 1, sunk}, 0.5F}));
  EXPECT_TRUE(hits_sphere(floor_tile(), {{1, 1, -sunk}, 0.5F}));
}

TEST(Polygon, ASphereReachesRoundEdgesAndCorners) {
  EXPECT_TRUE(hits_sphere(floor_tile(), {{2.4F, 1, 0}, 0.5F}));
  EXPECT_FALSE(hits_sphere(floor_tile(), {{2.6F, 1, 0}, 0.5F}));
  EXPECT_TRUE(hits_sphere(floor_tile(), {{2.3F, 2.3F, 0}, 0.5F}));
  EXPECT_FALSE(hits_sphere(floor_tile(), {{2.4F, 2.4F, 0}, 0.5F}));
}

TEST(Polygon, OnlyRoundCornersHoldUpASphereThatOverhangsOne) {
  EXPECT_FALSE(is_over(floor_tile(), {2.1F, 2.1F, 5}, 0.25F, kUp, Corners::cut));
  EXPECT_TRUE(is_over(floor_tile(), {2.1F, 2.1F, 5}, 0.25F, kUp, Corners::round));
  EXPECT_FALSE(is_over(floor_tile(), {2.4F, 2.4F, 5}, 0.25F, kUp, Corners::round));
}

TEST(Polygon, NothingIsOverAWallAndNoEdgeOfItIsCrossed) {
  const Vec3 sideways{1, 0, 0};

  EXPECT_FALSE(is_over(floor_tile(), {1, 1, 0}, 0.25F, sideways, Corners::round));
  EXPECT_FALSE(find_crossed_edge(floor_tile(), {3, 1, 0}, sideways));
}

TEST(Polygon, TheCrossedEdgePointsInward) {
  EXPECT_EQ(find_crossed_edge(floor_tile(), {3, 1, 4}, kUp), (Vec3{-1, 0, 0}));
  EXPECT_FALSE(find_crossed_edge(floor_tile(), {1, 1, 4}, kUp));
}

}  // namespace
}  // namespace footfall::test
