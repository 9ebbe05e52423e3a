#include <gtest/gtest.h>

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

TEST(Terrain, WaterDepthGoesByTheNearestCorner) {
  LandblockDescription block{.heights = CornerGrid<float>{}};
  block.water[1][0] = true;
  const TerrainPatch shore(block, {0, 0});

  EXPECT_EQ(shore.water_depth({12, 11, 0}), 0.45F);
  EXPECT_EQ(shore.water_depth({11, 11, 0}), 0.1F);
  EXPECT_EQ(shore.water_depth({24, 11, 0}), 0.1F);  // On the east edge the remainder is 0, so it reads the west.
  EXPECT_EQ(TerrainPatch(block, {5, 5}).water_depth({125, 125, 0}), 0);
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
