#pragma once

#include <cstdint>
#include <vector>

#include "description.hpp"
#include "record_reader.hpp"

// The cell file's records.

namespace footfall::dat {

constexpr std::uint32_t terrain_id(LandblockId block) { return cell_id(block, 0xFFFF); }
constexpr std::uint32_t landblock_info_id(LandblockId block) { return cell_id(block, 0xFFFE); }

/// A GfxObj or a Setup, in the landblock's frame.
struct PlacedModel {
  std::uint32_t model = 0;
  Pose pose;
  float scale = 1;
};

struct TerrainCorner {
  bool road = false;
  std::uint8_t type = 0;
  std::uint8_t scenery_slot = 0;
  /// An index into the Region's table.
  std::uint8_t height = 0;

  [[nodiscard]] bool is_water() const { return type >= 16 && type <= 20; }
};

struct TerrainRecord {
  bool has_info = false;
  CornerGrid<TerrainCorner> corners;
};

struct BuildingRecord {
  PlacedModel shell;
  std::vector<BuildingPortalDescription> portals;
};

struct LandblockInfo {
  std::uint32_t cell_count = 0;
  std::vector<PlacedModel> objects;
  std::vector<BuildingRecord> buildings;
};

struct CellPortalRecord {
  /// The polygon's front faces into the cell.
  bool faces_in = false;
  /// A key among the CellStruct's drawn polygons.
  std::uint16_t polygon = 0;
  CellIndex to = kOutside;
};

struct EnvCellRecord {
  bool seen_outside = false;
  std::uint32_t environment = 0;
  std::uint16_t cell_struct = 0;
  Pose pose;
  std::vector<CellPortalRecord> portals;
  std::vector<CellIndex> visible;
  std::vector<PlacedModel> objects;
};

PlacedModel read_placed_model(RecordReader& in);
TerrainRecord read_terrain(RecordReader& in);
LandblockInfo read_landblock_info(RecordReader& in);
EnvCellRecord read_env_cell(RecordReader& in);

/// A dungeon has a terrain record like any other landblock. ACE exempts an island in the far north-west.
bool is_dungeon(LandblockId id, const TerrainRecord& terrain, const LandblockInfo& info);

}  // namespace footfall::dat
