#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "cell_id.hpp"

namespace footfall {

enum class PieceKind : std::uint8_t { ramp, stairs, wall, ledge, pillar, doorway };

/// A few numbers that stand for a solid, or for a whole building. A world keeps them as they are, so that they can be
/// edited and links stay short; expand_pieces makes shapes of them.
///
/// In its own frame a piece runs along +X: a ramp or stairs rise that way, and a doorway is entered that way.
/// A number that its kind does not use keeps the value that it has here.
struct Piece {
  PieceKind kind = PieceKind::ledge;
  /// The middle of its footprint, in the landblock's frame.
  Vec3 position;
  /// Degrees anticlockwise, seen from above.
  float turn = 0;
  /// Along its own X. A pillar is round, and has only a width.
  float length = 0;
  float width = 0;
  float height = 0;
  /// Stairs only.
  int steps = 0;
  /// A doorway only: the width of its opening, and its vestibule's index. Its room has the next index.
  float door = 0;
  CellIndex cell = 0;

  bool operator==(const Piece&) const = default;
};

struct PieceInfo {
  std::string_view name;
  /// What a new piece measures, and what a file's missing keys mean. Zero for a number that the kind does not use.
  Piece usual;
};

/// In the order of PieceKind.
std::span<const PieceInfo> piece_table();
const PieceInfo& piece_info(PieceKind kind);

}  // namespace footfall
