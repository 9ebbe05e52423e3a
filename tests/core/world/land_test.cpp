#include <gtest/gtest.h>

#include "hunt/dice.hpp"
#include "position.hpp"
#include "terrain.hpp"

namespace footfall::test {
namespace {

TEST(Terrain, DiagonalsFollowThePinnedHash) {
  EXPECT_TRUE(splits_northeast({0, 0}));
  EXPECT_FALSE(splits_northeast({0, 1}));
  EXPECT_FALSE(splits_northeast({1, 0}));
  EXPECT_TRUE(splits_northeast(map_cell_of(0xA9B40031)));
  EXPECT_FALSE(splits_northeast({2039, 2039}));
}

TEST(Terrain, TheFirstTriangleOwnsTheDiagonalAndEdgesCountAsInside) {
  const TerrainPatch patch({}, {0, 0});

  EXPECT_EQ(patch.triangle_under({12, 12, 0}), 0);
  EXPECT_EQ(patch.triangle_under({12, 12.001F, 0}), 1);
  EXPECT_EQ(patch.triangle_under({24, 3, 0}), 0);
  EXPECT_EQ(patch.triangle_under({24.001F, 3, 0}), -1);
}

TEST(Terrain, TheGroundUnderAPointIsOnItsTriangleAndOnlyInsideTheCell) {
  // The cell rises 18 m in its 24, so halfway across it is 9 m high.
  LandblockDescription block{.heights = CornerGrid<float>{}};
  (*block.heights)[1].fill(18);
  const TerrainPatch slope(block, {0, 0});

  EXPECT_NEAR(slope.ground_under({12, 3, 10})->rise, -1, 1e-5);
  EXPECT_NEAR(slope.ground_under({12, 3, 10})->normal.z, 0.8, 1e-6);
  EXPECT_FALSE(slope.ground_under({25, 3, 10}).has_value());
}

TEST(Terrain, WaterDepthGoesByTheNearestCorner) {
  LandblockDescription block{.heights = CornerGrid<float>{}};
  block.water[1][0] = true;
  const TerrainPatch shore(block, {0, 0});

  EXPECT_EQ(shore.water_depth({12, 11, 0}), 0.45F);
  EXPECT_EQ(shore.water_depth({11, 11, 0}), 0.1F);
  EXPECT_EQ(shore.water_depth({24, 11, 0}), 0.1F);  // On the east edge the remainder is 0, so it reads the west.
  EXPECT_EQ(TerrainPatch(block, {5, 5}).water_depth({125, 125, 0}), 0);
}

TEST(Terrain, WhatItIsFarBelowIsClearOfItsPlanesHoweverHighOrSteep) {
  Dice dice(13, 0);
  int far_below = 0;
  for (int round = 0; round < 3000; ++round) {
    const float base = std::array{0.0F, 9000.0F, -9000.0F}.at(round % 3);
    const float relief = std::array{0.0F, 1.0F, 30.0F, 1000.0F}.at(round % 4);
    CornerGrid<float> heights{};
    for (float* corner : {&heights[7][7], &heights[7][8], &heights[8][7], &heights[8][8]}) {
      *corner = base + dice.between(-relief, 0);
    }
    heights[8][8] = base;
    const TerrainPatch patch({.heights = heights}, {7 + 8 * round % 2000, 7});
    const Vec3 point{192 - dice.between(0, 0.001F), 192 - dice.between(0, 0.001F),
                     base + dice.between(-0.1F, 0.2F) * (1 + relief / 20)};

    if (patch.is_far_below(point.z)) {
      ASSERT_GT(distance(patch.triangles().at(patch.triangle_under(point)).plane, point), 10 * kEpsilon);
      ++far_below;
    }
  }
  EXPECT_GT(far_below, 1000);
}

TEST(AdjustToOutside, MovesAPointIntoTheLandblockThatHoldsIt) {
  EXPECT_EQ(adjust_to_outside({0xA9B40170, {-1, 200, 3}}), (Position{0xA8B50039, {191, 8, 3}}));
  EXPECT_EQ(adjust_to_outside({0xA9B40001, {24, -0.0001F, 3}}), (Position{0xA9B40009, {24, 0, 3}}));
}

TEST(AdjustToOutside, FailsOffTheMapAndForAnInvalidId) {
  EXPECT_FALSE(adjust_to_outside({0x00000001, {-1, 5, 0}}));
  EXPECT_FALSE(adjust_to_outside({0xFEFE0040, {5, 192, 0}}));
  EXPECT_FALSE(adjust_to_outside({0xA9B40041, {5, 5, 0}}));
  EXPECT_FALSE(adjust_to_outside({0xA9B40001, {1e30F, 5, 0}}));
}

}  // namespace
}  // namespace footfall::test
