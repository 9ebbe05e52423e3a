#include "dat/dat_limits.hpp"
#include "dat_image.hpp"
#include "import_support.hpp"
#include "world_json.hpp"

namespace footfall::test {
namespace {

constexpr std::uint32_t kModel = 0x01000001;
constexpr std::uint32_t kSetup = 0x02000002;
constexpr std::uint32_t kLeaf = 0x4C454146;
constexpr std::uint32_t kFrontOnly = 0x42506E6E;
constexpr std::uint32_t kPort = 0x504F5254;

class DatFiles : public testing::Test {
 protected:
  std::string cell_ = fixture_text("dat/client_cell_1.dat");
  std::string portal_ = fixture_text("dat/client_portal.dat");

  ImportedWorld load(LandblockId id = 0x7F3F) { return game_data(cell_, portal_).import_landblocks({id}); }
  testing::AssertionResult refused(const std::vector<std::string>& parts) {
    return refuses([&] { load(); }, parts);
  }

  static void edit(std::string& file, const std::function<void(DatImage&)>& change) {
    DatImage image(file);
    change(image);
    file = image.bytes();
  }

  /// Makes `model` the landblock's only listed object, or its only building, `copies` times over.
  void stand(std::uint32_t model, std::uint32_t copies = 1, bool as_building = false, float x = 100) {
    const std::string placed = Fields().u32(model).floats({x, 100, 20, 1, 0, 0, 0}).bytes;
    std::string info = Fields().u32(0x7F3FFFFE).u32(0).u32(as_building ? 0 : copies).bytes;
    info += as_building ? Fields().u32(1).bytes + placed + Fields().zeros(8).bytes
                        : repeated(placed, copies) + Fields().u32(0).bytes;
    edit(cell_, [&](DatImage& image) { image.records[0x7F3FFFFE] = info; });
  }

  void add_record(std::uint32_t id, const std::string& body) {
    edit(portal_, [&](DatImage& image) { image.records[id] = Fields().u32(id).bytes + body; });
  }

  /// A triangle and a sliver, under `depth` - 1 inner nodes. The polygon count takes four bytes.
  void add_mesh(std::size_t depth = 1, std::uint32_t format = 1, std::uint32_t inner_tag = kFrontOnly) {
    Fields mesh;
    mesh.u32(1).u8(0).u32(format).u32(3);
    mesh.u32(7).floats({0, 0, 0}).zeros(12).u32(8).floats({1, 0, 0}).zeros(12).u32(9).floats({0, 1, 0}).zeros(12);
    mesh.u8(0xC0).u8(0).u16(2);
    mesh.u16(20).u8(3).u8(4).zeros(8).u16(7).u16(8).u16(8);
    mesh.u16(30).u8(3).u8(4).zeros(8).u16(7).u16(8).u16(9);
    mesh.bytes += repeated(Fields().u32(inner_tag).floats({0, 0, 1, 0}).bytes, depth - 1);
    mesh.u32(kLeaf).u32(0).u32(0).floats({0, 0, 0, 2}).u32(2).u16(20).u16(30);
    add_record(kModel, mesh.bytes + repeated(Fields().floats({0, 0, 0, 2}).bytes, depth - 1));
  }

  /// `parts` copies of the mesh, each 1 m east of the origin, and one hook.
  void add_setup(std::uint32_t parts, std::uint32_t hook = 26) {
    Fields setup;
    setup.u32(0).u32(parts).bytes += repeated(Fields().u32(kModel).bytes, parts);
    setup.zeros(8).u32(1).u32(101).bytes += repeated(Fields().floats({1, 0, 0, 1, 0, 0, 0}).bytes, parts);
    add_record(kSetup, setup.u32(1).u32(hook).zeros(4 + 40).zeros(8 + 16 + 16).bytes);
  }
};

TEST_F(DatFiles, AnotherLayoutOfTheSameRecordsGivesTheSameWorld) {
  const WorldDescription before = load().world;
  edit(cell_, [](DatImage& image) {
    for (std::uint32_t i = 0; i < 5000; ++i) {
      image.fillers[i * 858'993] = 10;
    }
  });
  edit(portal_, [](DatImage& /*image*/) {});

  EXPECT_TRUE(load().world == before);
}

TEST_F(DatFiles, AnEmptyFileIsNamed) {
  portal_.clear();
  EXPECT_TRUE(refused({"portal.dat", "empty"}));
}

TEST_F(DatFiles, ATruncatedFileIsNamed) {
  cell_.pop_back();
  EXPECT_TRUE(refused({"cell.dat", "truncated", "26879 of its 26880 bytes"}));
  cell_.resize(100);
  EXPECT_TRUE(refused({"cell.dat", "truncated"}));
}

TEST_F(DatFiles, SwappedFilesAreNamed) {
  std::swap(cell_, portal_);
  EXPECT_TRUE(refused({"cell.dat", "this is the portal file", "swapped"}));
}

TEST_F(DatFiles, AWrongVersionIsNamed) {
  set_word(portal_, 0x174, 111);
  EXPECT_TRUE(refused({"portal.dat", "version is 111"}));
  set_word(cell_, 0x140, 0x5443);
  EXPECT_TRUE(refused({"cell.dat", "magic", "version"}));
}

TEST_F(DatFiles, TheHighResFileIsNotThePortalFile) {
  set_word(portal_, 0x150, 0x69466948);
  EXPECT_TRUE(refused({"portal.dat", "another kind"}));
}

TEST_F(DatFiles, ABlockSizeThatHoldsNothingIsRefused) {
  set_word(cell_, DatImage::kBlockSizeAt, 4);
  EXPECT_TRUE(refused({"block size"}));
}

TEST_F(DatFiles, DamagedChainsAreNamed) {
  const std::uint32_t root = word_at(cell_, DatImage::kRootAt);
  set_word(cell_, root, root);
  EXPECT_TRUE(refused({"cell.dat", "directory node", "chain loops"}));
  set_word(cell_, root, 0);
  EXPECT_TRUE(refused({"chain ends early"}));
  set_word(cell_, root, 0xFFFFFF00);
  EXPECT_TRUE(refused({"past the end"}));
}

TEST_F(DatFiles, ALoopingTreeIsNamed) {
  const std::uint32_t root = word_at(cell_, DatImage::kRootAt);
  for (std::size_t child = 0; child < 62; ++child) {
    set_word(cell_, root + 4 + 4 * child, root);
  }
  EXPECT_TRUE(refused({"cell.dat", "tree loops"}));
}

TEST_F(DatFiles, ACompressedRecordIsRefusedByName) {
  edit(portal_, [](DatImage& image) {
    std::erase_if(image.records, [](const auto& each) { return each.first != 0x13000000; });
  });
  set_word(portal_, word_at(portal_, DatImage::kRootAt) + 4 + 252, 1);
  EXPECT_TRUE(refused({"record 0x13000000", "compressed"}));
}

TEST_F(DatFiles, AShortRecordIsNamed) {
  edit(cell_, [](DatImage& image) { image.records[0x7F3F0101].resize(30); });
  EXPECT_TRUE(refused({"record 0x7F3F0101", "ends early"}));
}

TEST_F(DatFiles, AMissingCellOrEnvironmentIsNamed) {
  edit(portal_, [](DatImage& image) { image.records.erase(0x0D000086); });
  EXPECT_TRUE(refused({"portal.dat", "record 0x0D000086", "cell 0x7F3F0100"}));
  edit(cell_, [](DatImage& image) { image.records.erase(0x7F3F0100); });
  EXPECT_TRUE(refused({"cell.dat", "record 0x7F3F0100"}));
}

TEST_F(DatFiles, AMissingModelIsLeftOutAndNamed) {
  stand(0x01ABCDEF);
  EXPECT_TRUE(mentions(notes_of(load()), {"missing: ", "0x01ABCDEF"}));
}

TEST_F(DatFiles, LinksToCellsThatAreNotThereAreLeftOutAndNamed) {
  edit(cell_, [](DatImage& image) { set_word(image.records[0x7F3FFFFE], 4, 2); });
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

TEST_F(DatFiles, UnknownLayoutsAreRefused) {
  stand(kSetup);
  add_setup(1, 27);
  EXPECT_TRUE(refused({"record 0x02000002", "hook is of type 27"}));
  add_setup(1);
  add_mesh(1, 2);
  EXPECT_TRUE(refused({"record 0x01000001", "format 2"}));
  add_mesh(2, 1, kPort);
  EXPECT_TRUE(refused({"PORT"}));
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
  edit(cell_, [](DatImage& image) { image.records[0x7F3FFFFF].resize(dat::limits::kRecordBytes); });
  EXPECT_EQ(load().world.landblocks.size(), 1);

  edit(cell_, [](DatImage& image) { image.records[0x7F3FFFFF] += 'x'; });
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
                                                         std::make_shared<MemorySource>(portal_name, portal_),
                                                         std::make_shared<MemorySource>(cell_name, cell_)};
    return GameData::open(files, "folder").has_landblock(0x7F3F);
  };

  EXPECT_TRUE(open("AC/Client_Cell_1.DAT", "AC\\CLIENT_PORTAL.dat"));
  EXPECT_TRUE(open("a.dat", "b.dat"));
  EXPECT_TRUE(refuses([&] { open("client_portal.dat", "client_cell_1.dat"); }, {"swapped"}));
  portal_ = "";
  EXPECT_TRUE(refuses([&] { open("a.dat", "b.dat"); }, {"folder", "client_portal.dat is missing"}));
}

}  // namespace
}  // namespace footfall::test
