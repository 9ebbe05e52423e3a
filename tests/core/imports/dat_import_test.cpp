#include <cstdlib>

#include "game_files.hpp"
#include "import_support.hpp"
#include "world_json.hpp"

namespace footfall::test {
namespace {

GameData fixture_pair() { return cli::open_game_data(fixture("dat")); }

ImportedWorld whole_pair() { return fixture_pair().import_landblocks({0x8040, 0x7F3F, 0x01D0, 0x803F, 0x7F40}); }

float rotation_gap(Quaternion a, Quaternion b, float sign) {
  return std::max(
      {std::abs(a.w - sign * b.w), std::abs(a.x - sign * b.x), std::abs(a.y - sign * b.y), std::abs(a.z - sign * b.z)});
}

/// Computed frames agree only to rounding. Those that do are made equal, so that the rest can be compared exactly.
void forgive_rounding(std::vector<ObjectDescription>& ours, const std::vector<ObjectDescription>& expected) {
  ASSERT_EQ(ours.size(), expected.size());
  for (std::size_t i = 0; i < ours.size(); ++i) {
    const ObjectDescription& wanted = expected[i];
    EXPECT_EQ(ours[i].shape, wanted.shape) << i;
    EXPECT_LE(length(ours[i].position - wanted.position), 0.001F) << i;
    EXPECT_NEAR(ours[i].scale, wanted.scale, 0.00001F) << i;
    EXPECT_LE(std::min(rotation_gap(ours[i].rotation, wanted.rotation, 1),
                       rotation_gap(ours[i].rotation, wanted.rotation, -1)),
              0.00001F)
        << i;
    ours[i] = wanted;
  }
}

TEST(DatImport, ThePairGivesTheExpectedWorld) {
  const WorldDescription expected = *cli::load_world(fixture("dat/expected.world.json"));
  ImportedWorld imported = whole_pair();

  EXPECT_EQ(notes_of(imported),
            "warning: Left out, as ACE does, models whose origin is outside their landblock: 0x01000F76.\n");
  ASSERT_EQ(imported.world.landblocks.size(), expected.landblocks.size());
  for (std::size_t i = 0; i < expected.landblocks.size(); ++i) {
    LandblockDescription& ours = imported.world.landblocks[i];
    SCOPED_TRACE(hex_text(ours.id, 4));
    forgive_rounding(ours.objects, expected.landblocks[i].objects);
    for (std::size_t cell = 0; cell < ours.cells.size(); ++cell) {
      forgive_rounding(ours.cells[cell].objects, expected.landblocks[i].cells.at(cell).objects);
    }
    EXPECT_TRUE(ours == expected.landblocks[i]);
  }
  EXPECT_TRUE(imported.world.shapes == expected.shapes);
}

TEST(DatImport, TheWorldSurvivesItsOwnFile) {
  const WorldDescription world = whole_pair().world;

  EXPECT_TRUE(read_world(write_world(world), "") == world);
}

TEST(DatImport, TheCottageIsWalkedAsAceWalkedIt) {
  const Walk walked = walk(fixture_scenario("dat/cottage"), whole_pair().world);

  EXPECT_EQ(walked.cells, (std::vector<CellIndex>{0x2D, 0x2E, 0x101, 0x100, 0x102, 0x100, 0x101, 0x2E}));
  EXPECT_LT(length(walked.end.origin - Vec3{136, 125.07F, 21.77F}), 0.02F);
}

TEST(DatImport, TheDungeonIsWalkedAsAceWalkedIt) {
  const Walk walked = walk(fixture_scenario("dat/dungeon"), whole_pair().world);

  EXPECT_EQ(walked.cells, (std::vector<CellIndex>{0x100, 0x101, 0x102, 0x105, 0x106, 0x107, 0x108}));
  EXPECT_LT(length(walked.end.origin - Vec3{21.5F, -40, -1.79F}), 0.02F);
}

TEST(DatImport, TreesOfTheShapesThatTheRealFilesHaveGiveTheSameWalks) {
  const WorldDescription world =
      game_data(fixture_text("dat/client_cell_1.dat"), fixture_text("dat/retail-trees/client_portal.dat"))
          .import_landblocks({0x7F3F, 0x01D0})
          .world;

  for (const char* name : {"dat/cottage", "dat/dungeon"}) {
    const Walk expected = walk(fixture_scenario(name), whole_pair().world);
    EXPECT_EQ(walk(fixture_scenario(name), world).crossings, expected.crossings);
    EXPECT_EQ(walk(fixture_scenario(name), world).end, expected.end);
  }
}

TEST(DatImport, ARadiusSkipsAbsentNeighbours) {
  GameData data = fixture_pair();

  EXPECT_EQ(data.landblocks_around(0x7F3F, 0), (std::vector<LandblockId>{0x7F3F}));
  EXPECT_EQ(data.landblocks_around(0x8040, 1), (std::vector<LandblockId>{0x7F3F, 0x7F40, 0x803F, 0x8040}));
  EXPECT_EQ(data.landblocks_around(0x01D0, 254).size(), 5);
  EXPECT_TRUE(refuses([&] { data.landblocks_around(0x01D0, 255); }, {"radius", "254"}));
  EXPECT_TRUE(refuses([&] { data.landblocks_around(0x01D0, -1); }, {"radius"}));
}

TEST(DatImport, AnAbsentLandblockIsNamed) {
  EXPECT_TRUE(
      refuses([] { fixture_pair().landblocks_around(0xA9B4, 1); }, {"client_cell_1.dat", "no landblock 0xA9B4"}));
  EXPECT_TRUE(refuses([] { fixture_pair().import_landblocks({0xFFFF}); }, {"no landblock 0xFFFF"}));
}

TEST(DatImport, OneLandblockBringsOnlyItsOwnShapesAndBlocks) {
  GameData data = fixture_pair();
  const ImportedWorld dungeon = data.import_landblocks({0x01D0});

  EXPECT_FALSE(dungeon.world.shapes.contains("0x0D000086/0"));
  EXPECT_LT(data.bytes_read(), fixture_text("dat/client_portal.dat").size() / 4);
}

TEST(DatImport, TheHumanIsReadFromItsSetup) { EXPECT_EQ(fixture_pair().human(), Mover{}); }

TEST(DatImport, ProgressCountsLandblocks) {
  std::vector<std::size_t> seen;
  fixture_pair().import_landblocks({0x7F3F, 0x01D0}, [&](std::size_t done, std::size_t total) {
    seen.insert(seen.end(), {done, total});
  });

  EXPECT_EQ(seen, (std::vector<std::size_t>{0, 2, 1, 2}));
}

TEST(RealGameData, EveryLandblockLoads) {
  const char* folder = std::getenv("FOOTFALL_DAT_DIR");
  if (folder == nullptr) {
    GTEST_SKIP() << "Set FOOTFALL_DAT_DIR to the folder of the game's data files.";
  }
  GameData data = cli::open_game_data(folder);
  std::size_t loaded = 0;
  for (std::uint32_t each = 0; each <= 0xFFFF; ++each) {
    const auto id = static_cast<LandblockId>(each);
    if (data.has_landblock(id)) {
      EXPECT_NO_THROW(built(data.import_landblocks({id}).world)) << hex_text(id, 4);
      ++loaded;
    }
  }
  EXPECT_GT(loaded, 0);
  EXPECT_EQ(data.human(), Mover{});
}

}  // namespace
}  // namespace footfall::test
