#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "registers.hpp"

namespace footfall {

/// `0xXXYYCCCC`: landblock X, landblock Y and the cell's index. 0 is no cell.
using CellId = std::uint32_t;
/// `0xXXYY`.
using LandblockId = std::uint16_t;
/// The low half of a CellId.
using CellIndex = std::uint16_t;

inline constexpr float kLandCellSize = 24.0F;
inline constexpr float kLandblockSize = 192.0F;
inline constexpr int kCellsPerSide = 8;
inline constexpr int kMapCells = 255 * kCellsPerSide;
inline constexpr CellIndex kFirstInterior = 0x0100;
inline constexpr CellIndex kLastInterior = 0xFFFD;
/// As a portal's target, the outdoors.
inline constexpr CellIndex kOutside = 0xFFFF;

constexpr LandblockId landblock_of(CellId id) { return static_cast<LandblockId>(id >> 16U); }
constexpr CellIndex index_of(CellId id) { return static_cast<CellIndex>(id); }
constexpr CellId cell_id(LandblockId block, CellIndex index) { return (CellId{block} << 16U) | index; }
constexpr int block_x(CellId id) { return static_cast<int>(id >> 24U); }
constexpr int block_y(CellId id) { return static_cast<int>((id >> 16U) & 0xFFU); }
constexpr bool is_interior(CellId id) { return index_of(id) >= kFirstInterior; }
constexpr bool is_land_cell(CellId id) { return index_of(id) >= 1 && index_of(id) <= kCellsPerSide * kCellsPerSide; }

/// A land cell's column and row on the whole map.
struct MapCell {
  int x = 0;
  int y = 0;
};

constexpr bool on_map(MapCell at) { return at.x >= 0 && at.x < kMapCells && at.y >= 0 && at.y < kMapCells; }

/// For a land cell. Retail: LandDefs::gid_to_lcoord.
constexpr MapCell map_cell_of(CellId id) {
  const int local = index_of(id) - 1;
  return {block_x(id) * kCellsPerSide + local / kCellsPerSide, block_y(id) * kCellsPerSide + local % kCellsPerSide};
}

/// For a cell on the map. Retail: LandDefs::lcoord_to_gid.
constexpr CellId land_cell_id(MapCell at) {
  const auto x = static_cast<CellId>(at.x);
  const auto y = static_cast<CellId>(at.y);
  return ((x / 8) << 24U) | ((y / 8) << 16U) | (1 + (x % 8) * 8 + y % 8);
}

/// The origin of `to`'s landblock in the frame of `from`'s. Retail: LandDefs::get_block_offset, 0x0043e630.
constexpr Vec3 block_offset(CellId from, CellId to) {
  if (landblock_of(from) == landblock_of(to)) {
    return {};
  }
  return {kLandblockSize * static_cast<float>(block_x(to) - block_x(from)),
          kLandblockSize * static_cast<float>(block_y(to) - block_y(from)), 0};
}

/// A point of `from`'s landblock, in the frame of `to`'s.
constexpr Vec3 rebased(Vec3 point, CellId from, CellId to) {
  return landblock_of(from) == landblock_of(to) ? point : point + block_offset(to, from);
}

template <class Real>
constexpr Loaded<Real> rebased(Loaded<Real> point, CellId from, CellId to) {
  return landblock_of(from) == landblock_of(to) ? point : point + load<Real>(block_offset(to, from));
}

/// `0x` and `digits` upper-case hex digits.
std::string hex_text(std::uint32_t value, int digits = 8);

/// One to eight hex digits in either case, with or without `0x`.
std::optional<std::uint32_t> parse_hex(std::string_view text);

}  // namespace footfall
