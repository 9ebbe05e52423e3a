#pragma once

#include <optional>

#include "cell_id.hpp"

namespace footfall {

/// A point in the frame of its cell's landblock, indoors too. A mover's rotation is kept beside it.
struct Position {
  CellId cell = 0;
  Vec3 origin;

  bool operator==(const Position&) const = default;
};

/// Retail: Position::get_offset, 0x00509f60.
constexpr Vec3 offset_between(const Position& from, const Position& to) {
  return (block_offset(from.cell, to.cell) + to.origin) - from.origin;
}

/// For a value in the range of int. Unlike std::floor, it is never a library call.
constexpr int floor_to_int(float value) {
  const int whole = static_cast<int>(value);
  return static_cast<float>(whole) > value ? whole - 1 : whole;
}

/// How far `value` is past the last multiple of `period`.
constexpr float wrapped(float value, float period) {
  return value - static_cast<float>(floor_to_int(value / period)) * period;
}

/// The same point under the id, and in the frame, of the land cell that holds it; nothing if that is off the map.
/// Whether the landblock exists is not asked. Retail: LandDefs::adjust_to_outside, 0x005a9bc0.
std::optional<Position> adjust_to_outside(const Position& position);

/// Where an outdoor object or a building stands; nothing if that is in another landblock.
inline std::optional<Position> settle_in_landblock(LandblockId block, Vec3 origin) {
  const std::optional<Position> settled = adjust_to_outside({cell_id(block, 1), origin});
  return settled && landblock_of(settled->cell) == block ? settled : std::nullopt;
}

}  // namespace footfall
