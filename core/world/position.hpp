#pragma once

#include <optional>

#include "cell_id.hpp"

namespace footfall {

/// A point in the frame of its cell's landblock, indoors too. A mover never turns, so there is no rotation.
struct Position {
  CellId cell = 0;
  Vec3 origin;

  bool operator==(const Position&) const = default;
};

/// Retail: Position::get_offset, 0x00509f60.
constexpr Vec3 offset_between(const Position& from, const Position& to) {
  return (block_offset(from.cell, to.cell) + to.origin) - from.origin;
}

/// The same point under the id, and in the frame, of the land cell that holds it; nothing if that is off the map.
/// Whether the landblock exists is not asked. Retail: LandDefs::adjust_to_outside, 0x005a9bc0.
std::optional<Position> adjust_to_outside(const Position& position);

}  // namespace footfall
