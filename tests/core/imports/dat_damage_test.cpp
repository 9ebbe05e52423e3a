#include "dat/dat_limits.hpp"
#include "dat_pair.hpp"
#include "import_support.hpp"
#include "world_json.hpp"

namespace footfall::test {
namespace {

constexpr std::uint32_t kPort = 0x504F5254;

class DatFiles : public testing::Test, protected DatPair {
 protected:
  DatFiles() : DatPair{fixture_text("dat/client_cell_1.dat"), fixture_text("dat/client_portal.dat")} {}

  ImportedWorld load(LandblockId id = 0x7F3F) { return game_data(cell_file, portal_file).import_landblocks({id}); }
  testing::AssertionResult refused(const std::vector<std::string>& parts) {
    return refuses([&] { load(); }, parts);
  }
  testing::AssertionResult left_out(const std::vector<std::string>& parts) { return mentions(notes_of(load()), parts); }
};

TEST_F(DatFiles, AnotherLayoutOfTheSameRecordsGivesTheSameWorld) {
  const WorldDescription before = load().world;
  edit(cell_file, [](DatImage& image) {
    for (std::uint32_t i = 0; i < 5000; ++i) {
      image.fillers[i * 858'993] = 10;
    }
  });
  edit(portal_file, [](DatImage& /*image*/) {});

  EXPECT_TRUE(load().world == before);
}

TEST_F(DatFiles, AnEmptyFileIsNamed) {
  portal_file.clear();
  EXPECT_TRUE(refused({"portal.dat", "empty"}));
}

TEST_F(DatFiles, ATruncatedFileIsNamed) {
  cell_file.pop_back();
  EXPECT_TRUE(refused({"cell.dat", "truncated", "26879 of its 26880 bytes"}));
  cell_file.resize(100);
  EXPECT_TRUE(refused({"cell.dat", "truncated"}));
}

TEST_F(DatFiles, SwappedFilesAreNamed) {
  std::swap(cell_file, portal_file);
  EXPECT_TRUE(refused({"cell.dat", "this is the portal file", "swapped"}));
}

TEST_F(DatFiles, AWrongVersionIsNamed) {
  set_word(portal_file, 0x174, 111);
  EXPECT_TRUE(refused({"portal.dat", "version is 111"}));
  set_word(cell_file, 0x140, 0x5443);
  EXPECT_TRUE(refused({"cell.dat", "magic", "version"}));
}

TEST_F(DatFiles, TheHighResFileIsNotThePortalFile) {
  set_word(portal_file, 0x150, 0x69466948);
  EXPECT_TRUE(refused({"portal.dat", "another kind"}));
}

TEST_F(DatFiles, ABlockSizeThatHoldsNothingIsRefused) {
  set_word(cell_file, DatImage::kBlockSizeAt, 4);
  EXPECT_TRUE(refused({"block size"}));
}

TEST_F(DatFiles, DamagedChainsAreNamed) {
  const std::uint32_t root = word_at(cell_file, DatImage::kRootAt);
  set_word(cell_file, root, root);
  EXPECT_TRUE(refused({"cell.dat", "directory node", "chain loops"}));
  set_word(cell_file, root, 0);
  EXPECT_TRUE(refused({"chain ends early"}));
  set_word(cell_file, root, 0xFFFFFF00);
  EXPECT_TRUE(refused({"past the end"}));
}

TEST_F(DatFiles, ALoopingTreeIsNamed) {
  const std::uint32_t root = word_at(cell_file, DatImage::kRootAt);
  for (std::size_t child = 0; child < 62; ++child) {
    set_word(cell_file, root + 4 + 4 * child, root);
  }
  EXPECT_TRUE(refused({"cell.dat", "tree loops"}));
}

TEST_F(DatFiles, ACompressedRecordIsRefusedByName) {
  edit(portal_file, [](DatImage& image) {
    std::erase_if(image.records, [](const auto& each) { return each.first != 0x13000000; });
  });
  set_word(portal_file, word_at(portal_file, DatImage::kRootAt) + 4 + 252, 1);
  EXPECT_TRUE(refused({"record 0x13000000", "compressed"}));
}

TEST_F(DatFiles, ABadCellIsLeftOutAndNamedAndTheRestLoads) {
  const std::string sound = cell_file;
  const std::vector<std::pair<std::function<void(DatImage&)>, std::string>> cases{
      {[](DatImage& image) { image.records.erase(0x7F3F0102); }, "lacks this record"},
      {[](DatImage& image) { image.records[0x7F3F0102].resize(30); }, "ends early"},
      {[](DatImage& image) { set_word(image.records[0x7F3F0102], 38, 0x3FC00000); }, "a rotation's length"},
      {[](DatImage& image) { set_word(image.records[0x7F3F0102], 26, 0x7FC00000); }, "must be from"},
  };
  for (const auto& [damage, cause] : cases) {
    cell_file = sound;
    edit(cell_file, damage);
    const ImportedWorld imported = load();

    EXPECT_TRUE(
        mentions(notes_of(imported), {"warning: Left out cell 0x7F3F0102: cell.dat: record 0x7F3F0102", cause}));
    EXPECT_EQ(imported.world.landblocks.at(0).cells.size(), 2);
    EXPECT_EQ(imported.dead_ends.size(), 1);
  }
}

TEST_F(DatFiles, AMissingEnvironmentLeavesOutItsCells) {
  edit(portal_file, [](DatImage& image) { image.records.erase(0x0D000086); });
  EXPECT_TRUE(left_out({"portal.dat", "record 0x0D000086", "cell 0x7F3F0100"}));
}

TEST_F(DatFiles, ABadLandblockIsRefusedAloneAndLeftOutAmongOthers) {
  edit(cell_file, [](DatImage& image) {
    image.records[0x7F3FFFFF].resize(30);
    image.records[0x8040FFFE].resize(10);
  });
  const ImportedWorld imported = game_data(cell_file, portal_file).import_landblocks({0x7F3F, 0x7F40, 0x8040});

  EXPECT_TRUE(refused({"record 0x7F3FFFFF", "ends early"}));
  EXPECT_EQ(imported.world.landblocks.size(), 2);
  EXPECT_TRUE(mentions(notes_of(imported), {"Left out landblock 0x7F3F", "cells of landblock 0x8040"}));
}

TEST_F(DatFiles, ABuildingWithABadShellKeepsItsPlace) {
  add_mesh(1, 2);
  stand(kModel, 1, true);

  EXPECT_EQ(load().world.landblocks[0].buildings.at(0).shape, "no shell");
}

TEST_F(DatFiles, CellsPastTheCountLoadWhenOneIsNamed) {
  const WorldDescription whole = load(0x01D0).world;
  edit(cell_file, [](DatImage& image) { set_word(image.records[0x01D0FFFE], 4, 7); });
  GameData data = game_data(cell_file, portal_file);
  const ImportedWorld counted = data.import_place({0x01D0}, {0x01D00106});

  EXPECT_EQ(counted.world.landblocks.at(0).cells.size(), 7);
  EXPECT_TRUE(mentions(notes_of(counted), {"from 0x01D00107 on", "a location names one"}));
  EXPECT_TRUE(data.import_place({0x01D0}, {0x01D00108}).world == whole);
}

TEST_F(DatFiles, AMissingModelIsLeftOutAndNamed) {
  stand(0x01ABCDEF);
  EXPECT_TRUE(mentions(notes_of(load()), {"missing: ", "0x01ABCDEF"}));
}

TEST_F(DatFiles, LinksToCellsThatAreNotThereAreLeftOutAndNamed) {
  edit(cell_file, [](DatImage& image) { set_word(image.records[0x7F3FFFFE], 4, 2); });
  const ImportedWorld imported = load();

  EXPECT_TRUE(mentions(notes_of(imported), {"missing: ", "0x7F3F0102"}));
  EXPECT_EQ(imported.world.landblocks[0].cells[0].portals.size(), 1);
  EXPECT_EQ(imported.dead_ends.size(), 1);
}

TEST_F(DatFiles, AModelOutsideItsLandblockIsLeftOutAndNamed) {
  add_mesh();
  stand(kModel, 1, false, 192);
  const ImportedWorld imported = load();

  EXPECT_FALSE(imported.world.shapes.contains("0x01000001"));
  EXPECT_TRUE(mentions(notes_of(imported), {"warning: ", "outside their landblock", "0x01000001"}));
}

TEST_F(DatFiles, APolygonOfNoAreaLeavesTheShapeAndItsTree) {
  add_mesh();
  stand(kModel);
  const ImportedWorld imported = load();
  const ShapeDescription& shape = imported.world.shapes.at("0x01000001");

  EXPECT_EQ(shape.polygons, (std::vector<std::vector<std::uint32_t>>{{0, 1, 2}}));
  EXPECT_EQ(shape.tree.at(0).polygons, (std::vector<std::uint32_t>{0}));
  EXPECT_TRUE(mentions(notes_of(imported), {"0x01000001", "1 polygon of no area"}));
}

TEST_F(DatFiles, ASetupAsABuildingIsItsFirstPartAtTheBuildingsFrame) {
  add_mesh();
  add_setup(2);
  stand(kSetup, 1, true);
  const BuildingDescription building = load().world.landblocks[0].buildings.at(0);

  EXPECT_EQ(building.shape, "0x01000001");
  EXPECT_EQ(building.position, (Vec3{100, 100, 20}));
}

TEST_F(DatFiles, AModelOfAnUnknownLayoutIsLeftOutAndNamed) {
  stand(kSetup);
  add_setup(1, 27);
  EXPECT_TRUE(left_out({"Left out model 0x02000002", "hook is of type 27"}));
  add_setup(1);
  add_mesh(1, 2);
  EXPECT_TRUE(left_out({"record 0x01000001", "format 2"}));
  add_mesh(2, 1, kPort);
  EXPECT_TRUE(left_out({"PORT"}));
}

TEST_F(DatFiles, TheDeepestTreeStillFitsAWorldFile) {
  stand(kModel);
  add_mesh(dat::limits::kTreeDepth);
  const WorldDescription world = load().world;
  EXPECT_TRUE(read_world(write_world(world), "") == world);

  add_mesh(dat::limits::kTreeDepth + 1);
  EXPECT_TRUE(refused({"more than 500 levels"}));
}

TEST_F(DatFiles, TheLimitOnARecordsSizeHolds) {
  edit(cell_file, [](DatImage& image) { image.records[0x7F3FFFFF].resize(dat::limits::kRecordBytes); });
  EXPECT_EQ(load().world.landblocks.size(), 1);

  edit(cell_file, [](DatImage& image) { image.records[0x7F3FFFFF] += 'x'; });
  EXPECT_TRUE(refused({"record 0x7F3FFFFF", "16 MB"}));
}

TEST_F(DatFiles, TheLimitOnPiecesHolds) {
  add_mesh();
  add_setup(1000);
  stand(kSetup, 990);
  EXPECT_GE(load().world.landblocks[0].objects.size(), 990'000);

  stand(kSetup, 1001);
  EXPECT_TRUE(refused({"more than 1000000"}));
}

TEST_F(DatFiles, TheFilesAreFoundByNameInAnyCaseOrElseByTheirHeaders) {
  const auto open = [&](const std::string& cell_name, const std::string& portal_name) {
    const std::vector<std::shared_ptr<ByteSource>> files{std::make_shared<MemorySource>("notes.dat", "hello"),
                                                         std::make_shared<MemorySource>(portal_name, portal_file),
                                                         std::make_shared<MemorySource>(cell_name, cell_file)};
    return GameData::open(files, "folder").has_landblock(0x7F3F);
  };

  EXPECT_TRUE(open("AC/Client_Cell_1.DAT", "AC\\CLIENT_PORTAL.dat"));
  EXPECT_TRUE(open("a.dat", "b.dat"));
  EXPECT_TRUE(refuses([&] { open("client_portal.dat", "client_cell_1.dat"); }, {"swapped"}));
  portal_file = "";
  EXPECT_TRUE(refuses([&] { open("a.dat", "b.dat"); }, {"folder", "client_portal.dat is missing", "b.dat is neither"}));
}

}  // namespace
}  // namespace footfall::test
