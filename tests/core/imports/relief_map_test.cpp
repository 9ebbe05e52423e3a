#include "dat/relief_map.hpp"

#include "import_support.hpp"
#include "invented_land.hpp"

namespace footfall::test {
namespace {

GameData with_cell_file(const std::function<void(DatImage&)>& change) {
  std::string cells = cli::read_bytes(fixture("dat/client_cell_1.dat"));
  DatPair::edit(cells, change);
  return game_data(cells, cli::read_bytes(fixture("dat/client_portal.dat")));
}

TEST(ReliefMap, HasTheHeightsAndTheWaterOfTheImportedWorld) {
  const ReliefMap map = with_cell_file([](DatImage&) {}).relief_map();
  const auto world = cli::load_world(fixture("dat/expected.world.json"));

  ASSERT_EQ(std::vector({map.west, map.south, map.columns, map.rows}), std::vector({0x7F, 0x3F, 2, 2}));
  EXPECT_EQ(map.dungeons, (std::vector<MapDungeon>{{0x01D0, 9}}));
  EXPECT_EQ(map.unreadable, 0);
  for (const LandblockDescription& block : world->landblocks) {
    for (std::size_t corner = 0; block.id != 0x01D0 && corner < 81; ++corner) {
      const std::size_t at = (std::size_t{8} * (block.id % 256U - 0x3F) + corner % 9) * 17 +
                             std::size_t{8} * (block.id / 256U - 0x7F) + corner / 9;
      EXPECT_EQ(map.heights.at(map.levels.at(at)), (*block.heights)[corner / 9][corner % 9]);
      EXPECT_EQ(map.covers.at(at) == static_cast<int>(MapCover::water), block.water[corner / 9][corner % 9]);
    }
  }
}

TEST(ReliefMap, FindsEveryLandblockOfALargerFileAndSkipsMostOfItsCells) {
  std::size_t dungeons = 0;
  GameData data = with_cell_file([&](DatImage& image) {
    add_invented_land(image, 24, 2000);
    dungeons = image.fillers.size() / 2000 + 1;
  });
  std::size_t reports = 0;
  const ReliefMap map = data.relief_map([&](std::size_t done, std::size_t total) { reports += done <= total ? 1 : 0; });

  EXPECT_GT(dungeons, 3);
  EXPECT_EQ(map.dungeons.size(), dungeons);
  EXPECT_EQ(std::ranges::count(map.blocks, static_cast<int>(MapBlock::absent)), map.columns * map.rows - 24 * 24 - 4);
  EXPECT_GT(reports, 0);
  EXPECT_LT(data.bytes_read(), dungeons * 2000 * 256 / 3);
}

TEST(ReliefMap, LeavesOutAndCountsALandblockWhoseRecordIsDamaged) {
  const ReliefMap map = with_cell_file([](DatImage& image) {
                          image.records[0x803FFFFF].resize(100);
                          image.records[0x01D0FFFE].resize(9);
                        }).relief_map();

  EXPECT_EQ(map.blocks, (std::vector<std::uint8_t>{1, 0, 1, 1}));
  EXPECT_TRUE(map.dungeons.empty());
  EXPECT_EQ(map.unreadable, 2);
}

TEST(ReliefMap, OfAFileWithNoLandIsEmptyButForItsDungeons) {
  const ReliefMap map =
      with_cell_file([](DatImage& image) {
        std::erase_if(image.records, [](const auto& record) { return record.first >> 16U != 0x01D0; });
      }).relief_map();

  EXPECT_EQ(map.columns, 0);
  EXPECT_EQ(map.dungeons.size(), 1);
}

TEST(ReliefMap, RefusesADirectoryThatLoops) {
  std::string cells = cli::read_bytes(fixture("dat/client_cell_1.dat"));
  DatPair::edit(cells, [](DatImage& image) { add_invented_land(image, 12, 1); });
  const std::uint32_t root = word_at(cells, DatImage::kRootAt);
  set_word(cells, root + 4, root);
  GameData data = game_data(cells, cli::read_bytes(fixture("dat/client_portal.dat")));

  EXPECT_TRUE(refuses([&] { data.relief_map(); }, {"directory", "loops"}));
}

}  // namespace
}  // namespace footfall::test
