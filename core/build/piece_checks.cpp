#include "piece_checks.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "checks.hpp"
#include "piece_shapes.hpp"

namespace footfall {
namespace {

constexpr Range kSolidSize{0.05F, 100.0F};
constexpr Range kDoorwaySize{2.0F, 24.0F};
constexpr float kNarrowestDoor = 0.5F;
/// Of the front wall, to each side of the opening.
constexpr float kNarrowestJamb = 0.5F;

void check_position(Vec3 position, const Place& place) {
  const auto in_block = [](float value) { return value >= 0 && value < kLandblockSize; };
  if (!in_block(position.x) || !in_block(position.y)) {
    place.fail("must be in its landblock, with X and Y from 0 up to 192");
  }
  check_point(position, place);
}

void claim_cells(const Piece& piece, std::set<CellIndex>& taken, const Place& place) {
  if (piece.cell < kFirstInterior || piece.cell >= kLastInterior) {
    place.fail("must be from 0x0100 to 0xFFFC, not " + hex_text(piece.cell, 4));
  }
  for (const CellIndex index : {piece.cell, static_cast<CellIndex>(piece.cell + 1)}) {
    if (!taken.insert(index).second) {
      place.fail("a doorway takes this cell and the next, but " + hex_text(index, 4) + " is in use");
    }
  }
}

void check_piece(const Piece& piece, std::set<CellIndex>& taken, const Place& place) {
  check_position(piece.position, place / "position");
  check_range(piece.turn, limits::kPieceTurn, place / "turn");
  const Range size = piece_size_range(piece.kind);
  if (piece.kind != PieceKind::pillar) {
    check_range(piece.length, size, place / "length");
  }
  check_range(piece.width, size, place / "width");
  check_range(piece.height, size, place / "height");
  if (piece.kind == PieceKind::stairs) {
    check_range(static_cast<float>(piece.steps), {1, limits::kStairSteps}, place / "steps");
  }
  if (piece.kind == PieceKind::doorway) {
    check_range(piece.door, door_range(piece), place / "door");
    claim_cells(piece, taken, place / "cell");
  }
}

bool same_land_cell(Vec3 a, Vec3 b) {
  return std::floor(a.x / kLandCellSize) == std::floor(b.x / kLandCellSize) &&
         std::floor(a.y / kLandCellSize) == std::floor(b.y / kLandCellSize);
}

}  // namespace

Range piece_size_range(PieceKind kind) { return kind == PieceKind::doorway ? kDoorwaySize : kSolidSize; }

// In whole millimetres, so that the widest door can be typed however the subtraction rounds.
Range door_range(const Piece& piece) {
  return {kNarrowestDoor, std::round((piece.width - 2 * kNarrowestJamb) * 1000) / 1000};
}

void validate_pieces(const WorldDescription& world) {
  std::size_t count = 0;
  const Place root;
  each(world.landblocks, root / "landblocks", [&](const LandblockDescription& block, const Place& place) {
    count += block.pieces.size();
    if (count > limits::kPiecesInWorld) {
      (place / "pieces").fail("a world has at most " + std::to_string(limits::kPiecesInWorld) + " pieces");
    }
    std::set<CellIndex> taken;
    for (const CellDescription& cell : block.cells) {
      taken.insert(cell.index);
    }
    each(block.pieces, place / "pieces", [&](const Piece& piece, const Place& at) { check_piece(piece, taken, at); });
  });
}

bool overhangs_its_land_cell(const Piece& piece) {
  const Frame frame = piece_frame(piece);
  const auto corners = piece_box(piece).corners();
  return std::any_of(corners.begin(), corners.end(),
                     [&](Vec3 corner) { return !same_land_cell(frame.to_outer(corner), piece.position); });
}

}  // namespace footfall
