#include "relief_map.hpp"

#include <algorithm>
#include <map>

#include "game_data.hpp"

namespace footfall {
namespace {

using Listed = dat::Archive::Entry;
using TerrainByBlock = std::map<LandblockId, dat::TerrainRecord>;

/// Whether the ids from `least` to `most` include a landblock's own two records, which come after its cells.
bool spans_a_landblock(std::uint32_t least, std::uint32_t most) {
  return dat::landblock_info_id(landblock_of(least)) <= most;
}

void draw_land(ReliefMap& map, const TerrainByBlock& land) {
  if (land.empty()) {
    return;
  }
  const auto x_of = [](LandblockId id) { return block_x(cell_id(id, 1)); };
  const auto y_of = [](LandblockId id) { return block_y(cell_id(id, 1)); };
  const auto [lowest, highest] = std::minmax_element(
      land.begin(), land.end(), [&](const auto& a, const auto& b) { return y_of(a.first) < y_of(b.first); });
  map.west = x_of(land.begin()->first);
  map.south = y_of(lowest->first);
  map.columns = x_of(land.rbegin()->first) - map.west + 1;
  map.rows = y_of(highest->first) - map.south + 1;
  const auto place = [](int x, int y, int width) { return static_cast<std::size_t>(std::int64_t{y} * width + x); };
  const int width = map.columns * kCellsPerSide + 1;
  map.blocks.resize(place(0, map.rows, map.columns));
  map.levels.resize(place(0, map.rows * kCellsPerSide + 1, width));
  map.covers.resize(map.levels.size());
  for (const auto& [id, terrain] : land) {
    const int x = x_of(id) - map.west;
    const int y = y_of(id) - map.south;
    map.blocks[place(x, y, map.columns)] = static_cast<std::uint8_t>(MapBlock::land);
    for (int across = 0; const auto& column : terrain.corners) {
      for (int up = 0; const dat::TerrainCorner& corner : column) {
        const std::size_t at = place(x * kCellsPerSide + across, y * kCellsPerSide + up++, width);
        const MapCover dry = corner.road ? MapCover::road : MapCover::ground;
        map.levels[at] = corner.height;
        map.covers[at] = static_cast<std::uint8_t>(corner.is_water() ? MapCover::water : dry);
      }
      ++across;
    }
  }
  for (const MapDungeon& dungeon : map.dungeons) {
    const int x = x_of(dungeon.id) - map.west;
    const int y = y_of(dungeon.id) - map.south;
    if (x >= 0 && x < map.columns && y >= 0 && y < map.rows) {
      map.blocks[place(x, y, map.columns)] = static_cast<std::uint8_t>(MapBlock::dungeon);
    }
  }
}

}  // namespace

ReliefMap GameData::relief_map(const ReportProgress& progress) {
  std::vector<Listed> terrains;
  std::vector<Listed> infos;
  for (const Listed& entry : cell_file_.list(spans_a_landblock)) {
    const LandblockId block = landblock_of(entry.id);
    if (names_a_cell(cell_id(block, 1))) {
      (entry.id == dat::terrain_id(block) ? terrains : infos).push_back(entry);
    }
  }

  TerrainByBlock land;
  cell_file_.read_each(terrains, [&](std::uint32_t id, dat::RecordReader& record) {
    land.emplace(landblock_of(id), dat::read_terrain(record));
    if (progress && land.size() % 256 == 0) {
      progress(land.size(), terrains.size());
    }
  });

  // Only a landblock with no relief can be a dungeon, so the contents of the others are not read.
  std::erase_if(infos, [&](const Listed& entry) {
    const auto found = land.find(landblock_of(entry.id));
    return found == land.end() || !found->second.has_info ||
           !dat::is_dungeon(found->first, found->second, {.cell_count = 1});
  });
  TerrainByBlock flat;
  for (const Listed& entry : infos) {
    flat.insert(land.extract(landblock_of(entry.id)));
  }
  ReliefMap map{.heights = {models_.region().heights.begin(), models_.region().heights.end()}};
  cell_file_.read_each(infos, [&](std::uint32_t id, dat::RecordReader& record) {
    const dat::LandblockInfo info = dat::read_landblock_info(record);
    const LandblockId block = landblock_of(id);
    if (dat::is_dungeon(block, flat.at(block), info)) {
      map.dungeons.push_back({block, info.cell_count});
    } else {
      land.emplace(block, flat.at(block));
    }
  });
  std::ranges::sort(map.dungeons, {}, &MapDungeon::id);
  map.unreadable = terrains.size() - land.size() - map.dungeons.size();
  draw_land(map, land);
  return map;
}

}  // namespace footfall
