#include "location.hpp"

#include "import_support.hpp"

namespace footfall::test {
namespace {

Location parse(const std::string& text) { return parse_location(text, "--at"); }

TEST(Location, ACellAndAPositionAreFoundAmidOtherText) {
  for (const char* text : {
           "Your location is: 0xA9B40019 [84.000000 7.100000 94.005000] 1.000000 0.000000 0.000000 0.000000",
           "@teleloc 0xA9B40019 [84.000000 7.100000 94.005000] 1.000000 0.000000 0.000000 0.000000",
           "@teleloc A9B40019 84 7.1 94.005",
           "[12:34:56] /TELELOC 0Xa9b40019 [84, 7.1, 94.005]\r\n",
           "CurrentLandblock: A9B4\nLocation: 0xA9B40019 [84 7.1 94.005] 1 0 0 0",
           "VALUES (0x7A9B4000, 412, 1, 2, 3); /* @teleloc 0xA9B40019 [84 7.1 94.005] 1 0 0 0 */",
       }) {
    EXPECT_EQ(parse(text).position, (Position{0xA9B40019, {84, 7.1F, 94.005F}})) << text;
  }
}

TEST(Location, ADungeonsCoordinatesMayLieOutsideTheLandblock) {
  EXPECT_EQ(parse("0x1D00105 [200 -30 -3]").position, (Position{0x01D00105, {200, -30, -3}}));
}

TEST(Location, TheRotationGivesTheFacing) {
  EXPECT_EQ(parse("0xA9B40019 1 2 3").facing(), (Vec3{0, 1, 0}));
  EXPECT_LT(length(parse("0xA9B40019 1 2 3 0.707107 0 0 -0.707107").facing() - Vec3{1, 0, 0}), 1e-5F);
}

TEST(Location, AWholeTenthIsTheMiddleOfALandCell) {
  EXPECT_EQ(parse("42.1N, 33.6E").position, (Position{0xA9B40019, {84, 12, 0}}));
  EXPECT_EQ(parse("[10:15] meet at 56.7s 86.0w!").position, (Position{0x1338003D, {180, 108, 0}}));
  EXPECT_FALSE(parse("42.1N,33.6E").has_height);
}

TEST(Location, TheMapEndsWhereItEnds) {
  EXPECT_EQ(parse("101.9S 101.9W").position.cell, 0x00000001);
  EXPECT_EQ(parse("102.0N 102.0E").position.cell, 0xFEFE0040);
  EXPECT_TRUE(refuses([] { parse("102.0S 0E"); }, {"--at", "off the map"}));
  EXPECT_TRUE(refuses([] { parse("0N 102.1E"); }, {"off the map"}));
}

TEST(Location, OtherTextIsRefused) {
  for (const char* text :
       {"", "Holtburg", "0xA9B40019 [84 7.1]", "33.6E, 42.1N", "-42.1N, 33.6E", "0xA9B40019 nan 1 2"}) {
    EXPECT_TRUE(refuses([&] { parse(text); }, {"is not a location"})) << text;
  }
  EXPECT_TRUE(refuses([] { parse("0xA9B4FFFF 1 2 3"); }, {"0xA9B4FFFF"}));
}

TEST(Location, TheLimitsHold) {
  EXPECT_EQ(parse("0xA9B40100 10000 0 0").position.origin.x, 10000);
  EXPECT_TRUE(refuses([] { parse("0xA9B40100 10000.01 0 0"); }, {"10000"}));
  EXPECT_FALSE(parse(std::string(65'531, '1') + " 0N0E").has_height);
  EXPECT_TRUE(refuses([] { parse(std::string(65'532, '1') + " 0N0E"); }, {"longer"}));
}

TEST(Location, MapCoordinatesStandOnTheTerrain) {
  const auto world = built(*cli::load_world(fixture("worlds/cottage.world.json")));

  EXPECT_FLOAT_EQ(locate(parse("42.1N, 33.6E"), *world, "").origin.z, 94.005F);
  EXPECT_TRUE(refuses([&] { locate(parse("0N 0E"), *world, ""); }, {"no landblock 0x7F7F"}));
  EXPECT_TRUE(refuses([&] { locate(parse("0xA9B40199 1 2 3"), *world, ""); }, {"no interior cell 0xA9B40199"}));
}

TEST(Location, BothFormsPrint) {
  EXPECT_EQ(teleloc_text({0xA9B40019, {84, 7.1F, 94}}),
            "@teleloc 0xA9B40019 [84.000000 7.100000 94.000000] 1.000000 0.000000 0.000000 0.000000");
  EXPECT_EQ(map_coordinates_text({0xA9B40019, {84, 7.1F, 94}}), "42.1N, 33.6E");
  EXPECT_EQ(map_coordinates_text({0x1338003D, {180, 108, 0}}), "56.7S, 86.0W");
}

}  // namespace
}  // namespace footfall::test
