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

std::string warnings_of(const Location& location) {
  std::string text;
  for (const std::string& warning : location.warnings) {
    text += warning + '\n';
  }
  return text;
}

TEST(Location, ACommaBetweenDigitsIsADecimalPointWhereSpacesSeparate) {
  for (const char* text :
       {"0x50500013 [60,000 61,125 20,005]", "0x50500013 60,0 61,125 20,005",
        "0x50500013 [60,0, 61,125, 20,005] 1,0000000 0,0000000 0,0000000 0,0000000", "0x50500013 [60,61.125,20.005]",
        "0x50500013, 60, 61.125, 20.005", "0x50500013,60,61.125,20.005,1,0,0,0", "0x50500013 (60; 61,125; 20,005)"}) {
    EXPECT_EQ(parse(text).position, (Position{0x50500013, {60, 61.125F, 20.005F}})) << text;
    EXPECT_EQ(warnings_of(parse(text)), "") << text;
  }
  for (const char* text : {"37,70S, 37,70W", "37,7S,37,7W", "12,37.7S 37.7W"}) {
    EXPECT_EQ(parse(text).position, (Position{0x50500013, {60, 60, 0}})) << text;
  }
  for (const char* text : {"0x50500013 [60,61 20]", "0x50500013 [60,61 20] 1 0 0 0", "0x50500013 60,61 20 1 0 0 0",
                           "0x50500013 [60,000,61,125,20,005]", "37.7S 37.7W 0x50500013 [60, 61,20]"}) {
    EXPECT_TRUE(refuses([&] { parse(text); }, {"not three"})) << text;
  }
}

TEST(Location, NoBreakSpacesAndMinusSignsReadAsTypedOnes) {
  EXPECT_EQ(parse_location("0x01D00100\xC2\xA0[60\xC2\xA0\xE2\x88\x92"
                           "61 20]",
                           "")
                .position,
            parse_location("0x01D00100 [60 -61 20]", "").position);
}

TEST(Location, AHeightAfterMapCoordinatesIsInMetres) {
  const auto world = built(*cli::load_world(fixture("worlds/cottage.world.json")));

  EXPECT_EQ(parse("37.70S, 37.70W, 31.00Z").position, (Position{0x50500013, {60, 60, 31}}));
  EXPECT_EQ(parse("37,70S 37,70W -6,5z").position.origin.z, -6.5F);
  EXPECT_EQ(locate(parse("42.1N, 33.6E, 99Z"), *world, "").origin.z, 99);
  EXPECT_EQ(warnings_of(settle_location(parse("42.1N, 33.6E, 93.1Z"), *world, "")), "");
  EXPECT_TRUE(mentions(warnings_of(settle_location(parse("42.1N, 33.6E, 0.39Z"), *world, "")), {"below the terrain"}));
}

TEST(Location, TheCellMustFitThePosition) {
  EXPECT_TRUE(refuses([] { parse("1234 14 90900013 13.50 13.50 0.08 Test Portal"); }, {"map units"}));
  EXPECT_TRUE(refuses([] { parse("0xA9B40019 33.6 42.1 0.39"); }, {"map units"}));
  EXPECT_TRUE(refuses([] { parse("0xA9B40019 42.1 33.6 0.39"); }, {"map units"}));

  EXPECT_EQ(parse("0x50500001 [60 61 20.005]").position, (Position{0x50500013, {60, 61, 20.005F}}));
  EXPECT_TRUE(mentions(warnings_of(parse("0x50500001 [60 61 20.005]")), {"0x50500001", "0x50500013"}));
  EXPECT_EQ(parse("0x50500001 [24.9 1 20]").position.cell, 0x50500001);
  EXPECT_EQ(parse("0x50500000 [60 61 20.005]").position.cell, 0x50500013);
  EXPECT_EQ(warnings_of(parse("0x50500000 [60 61 20.005]")), "");
}

TEST(Location, OfSeveralPlacesTheFirstOfTheHighestRankIsTaken) {
  const Location logged = parse(
      "server=0x50500013 (60.00, 60.00, 20.01) body=0x50500013 (65.00, 60.00, 20.01) -> 0x50500013 (64.00, 60.00, "
      "20.01)");

  EXPECT_EQ(logged.position.origin.x, 60);
  EXPECT_TRUE(mentions(warnings_of(logged), {"three places"}));
  EXPECT_EQ(parse("0x50500013 [60 60 20] /* @teleloc 0x50500013 [61 60 20] */").position.origin.x, 61);
  EXPECT_TRUE(mentions(warnings_of(parse("from 37.7S, 37.7W to 42.1N, 33.6E")), {"two places"}));
  for (const char* text : {"-37.7 -37.7 0.0833", "1347420179 60 61 20", "-37,7S 37,7W"}) {
    EXPECT_TRUE(refuses([&] { parse(text); }, {"is not a location"})) << text;
  }
}

TEST(Location, OnlyAnUprightRotationGivesAHeading) {
  const Location camera =
      parse("37.70S, 37.70W, 31.00Z | 0x50500013 [60.000 60.000 31.000] 0.000000 0.000000 -0.707107 0.707107");

  EXPECT_EQ(camera.position, (Position{0x50500013, {60, 60, 31}}));
  EXPECT_EQ(camera.facing(), (Vec3{0, 1, 0}));
  EXPECT_TRUE(mentions(warnings_of(camera), {"no heading"}));
}

TEST(Location, MapCoordinatesInsideABuildingStandInItsRoom) {
  WorldDescription world = *cli::load_world(fixture("dat/expected.world.json"));
  const auto end_of_a_stand = [&] {
    return walk({.start = locate(parse("51.0S 0.2E"), *built(world), ""), .inputs = {{5}}}, world).end;
  };
  EXPECT_EQ(end_of_a_stand().cell, 0x7F3F0100);

  for (LandblockDescription& block : world.landblocks) {
    for (CellDescription& cell : block.cells) {
      cell.position.z += 1;
    }
  }
  EXPECT_EQ(end_of_a_stand().cell, 0x7F3F0100);
  EXPECT_NEAR(end_of_a_stand().origin.z, 22.77F, 0.01F);
}

TEST(Location, BothFormsPrint) {
  EXPECT_EQ(teleloc_text({0xA9B40019, {84, 7.1F, 94}}),
            "@teleloc 0xA9B40019 [84.000000 7.100000 94.000000] 1.000000 0.000000 0.000000 0.000000");
  EXPECT_EQ(map_coordinates_text({0xA9B40019, {84, 7.1F, 94}}), "42.1N, 33.6E");
  EXPECT_EQ(map_coordinates_text({0x1338003D, {180, 108, 0}}), "56.7S, 86.0W");
}

}  // namespace
}  // namespace footfall::test
