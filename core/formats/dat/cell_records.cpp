#include "cell_records.hpp"

#include <algorithm>

namespace footfall::dat {
namespace {

std::vector<CellIndex> read_stab_list(RecordReader& in, std::size_t count) {
  return in.items(count, [&] { return in.u16(); });
}

BuildingRecord read_building(RecordReader& in) {
  constexpr std::uint32_t kNoCounterpart = 0xFFFF;
  BuildingRecord building{.shell = read_placed_model(in)};
  in.skip(4);  // The leaf count of its drawing tree.
  building.portals = in.list([&] {
    in.skip(2);  // Flags.
    BuildingPortalDescription portal{in.u16(), in.u16(), read_stab_list(in, in.u16())};
    in.align();
    return portal;
  });
  std::erase_if(building.portals,
                [](const BuildingPortalDescription& portal) { return portal.portal == kNoCounterpart; });
  return building;
}

CellPortalRecord read_cell_portal(RecordReader& in) {
  constexpr unsigned kFacesIn = 0x2;
  const CellPortalRecord portal{(in.u16() & kFacesIn) != 0, in.u16(), in.u16()};
  in.skip(2);  // The matching portal's index.
  return portal;
}

}  // namespace

PlacedModel read_placed_model(RecordReader& in) { return {in.u32(), in.pose()}; }

TerrainRecord read_terrain(RecordReader& in) {
  TerrainRecord terrain{.has_info = in.u32() != 0};
  for (auto& column : terrain.corners) {
    for (TerrainCorner& corner : column) {
      const unsigned word = in.u16();
      corner.road = (word & 0x3U) != 0;
      corner.type = static_cast<std::uint8_t>((word >> 2U) & 0x1FU);
      corner.scenery_slot = static_cast<std::uint8_t>(word >> 11U);
    }
  }
  for (auto& column : terrain.corners) {
    for (TerrainCorner& corner : column) {
      corner.height = in.u8();
    }
  }
  return terrain;
}

LandblockInfo read_landblock_info(RecordReader& in) {
  LandblockInfo info{.cell_count = in.u32()};
  if (info.cell_count > kLastInterior - kFirstInterior + 1) {
    in.fail("it claims " + std::to_string(info.cell_count) + " cells, more than a landblock has ids for");
  }
  info.objects = in.list([&] { return read_placed_model(in); });
  const std::uint16_t building_count = in.u16();
  in.skip(2);  // Whether housing restrictions follow.
  info.buildings = in.items(building_count, [&] { return read_building(in); });
  return info;
}

EnvCellRecord read_env_cell(RecordReader& in) {
  constexpr std::uint32_t kSeenOutside = 0x1;
  constexpr std::uint32_t kHasObjects = 0x2;
  constexpr std::uint32_t kFirstEnvironment = 0x0D000000;
  const std::uint32_t flags = in.u32();
  in.skip(4);  // The id again.
  const std::uint64_t surface_count = in.u8();
  const std::uint8_t portal_count = in.u8();
  const std::uint16_t visible_count = in.u16();
  in.skip(2 * surface_count);
  EnvCellRecord cell{(flags & kSeenOutside) != 0, kFirstEnvironment + in.u16(), in.u16(), in.pose()};
  cell.portals = in.items(portal_count, [&] { return read_cell_portal(in); });
  cell.visible = read_stab_list(in, visible_count);
  if ((flags & kHasObjects) != 0) {
    cell.objects = in.list([&] { return read_placed_model(in); });
  }
  return cell;
}

bool is_dungeon(LandblockId id, const TerrainRecord& terrain, const LandblockInfo& info) {
  const bool is_island = id >> 8U < 0x08 && (id & 0xFFU) >= 0xF8;
  const bool is_flat = std::all_of(terrain.corners.begin(), terrain.corners.end(), [](const auto& column) {
    return std::all_of(column.begin(), column.end(), [](const TerrainCorner& corner) { return corner.height == 0; });
  });
  return is_flat && !is_island && info.cell_count > 0 && info.buildings.empty();
}

}  // namespace footfall::dat
