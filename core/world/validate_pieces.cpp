#include <algorithm>
#include <cmath>
#include <set>

#include "expand_pieces.hpp"
#include "input_error.hpp"
#include "piece_shapes.hpp"
#include "text.hpp"

namespace footfall {
namespace {

constexpr Range kSolidSize{0.05F, 100.0F};
constexpr Range kDoorwaySize{2.0F, 24.0F};
constexpr float kNarrowestDoor = 0.5F;
/// Of the front wall, to each side of the opening.
constexpr float kNarrowestJamb = 0.5F;

std::string place_of(std::size_t block, std::size_t piece) {
  return "landblocks[" + std::to_string(block) + "].pieces[" + std::to_string(piece) + "]";
}

void require_within(float value, Range range, const std::string& place) {
  if (!range.holds(value)) {
    throw InputError(
        "", place,
        "must be from " + number_text(range.least) + " to " + number_text(range.most) + ", not " + number_text(value));
  }
}

void validate_position(Vec3 position, const std::string& place) {
  const auto in_block = [](float value) { return value >= 0 && value < kLandblockSize; };
  if (!in_block(position.x) || !in_block(position.y)) {
    throw InputError("", place, "must be in its landblock, with X and Y from 0 up to 192");
  }
  require_within(position.z, limits::kCoordinate, place + "[2]");
}

void claim_cells(const Piece& piece, std::set<CellIndex>& taken, const std::string& place) {
  if (piece.cell < kFirstInterior || piece.cell >= kLastInterior) {
    throw InputError("", place, "must be from 0x0100 to 0xFFFC, not " + hex_text(piece.cell, 4));
  }
  for (const CellIndex index : {piece.cell, static_cast<CellIndex>(piece.cell + 1)}) {
    if (!taken.insert(index).second) {
      throw InputError("", place, "a doorway takes this cell and the next, but " + hex_text(index, 4) + " is in use");
    }
  }
}

void validate_piece(const Piece& piece, std::set<CellIndex>& taken, const std::string& place) {
  validate_position(piece.position, place + ".position");
  require_within(piece.turn, limits::kPieceTurn, place + ".turn");
  const Range size = piece_size_range(piece.kind);
  if (piece.kind != PieceKind::pillar) {
    require_within(piece.length, size, place + ".length");
  }
  require_within(piece.width, size, place + ".width");
  require_within(piece.height, size, place + ".height");
  if (piece.kind == PieceKind::stairs) {
    require_within(static_cast<float>(piece.steps), {1, limits::kStairSteps}, place + ".steps");
  }
  if (piece.kind == PieceKind::doorway) {
    require_within(piece.door, door_range(piece), place + ".door");
    claim_cells(piece, taken, place + ".cell");
  }
}

bool same_land_cell(Vec3 a, Vec3 b) {
  return std::floor(a.x / kLandCellSize) == std::floor(b.x / kLandCellSize) &&
         std::floor(a.y / kLandCellSize) == std::floor(b.y / kLandCellSize);
}

bool overhangs_its_land_cell(const Piece& piece) {
  const Frame frame = piece_frame(piece);
  const auto corners = piece_box(piece).corners();
  return std::any_of(corners.begin(), corners.end(),
                     [&](Vec3 corner) { return !same_land_cell(frame.to_outer(corner), piece.position); });
}

}  // namespace

Range piece_size_range(PieceKind kind) { return kind == PieceKind::doorway ? kDoorwaySize : kSolidSize; }

Range door_range(const Piece& piece) { return {kNarrowestDoor, piece.width - 2 * kNarrowestJamb}; }

void validate_pieces(const WorldDescription& world) {
  std::size_t count = 0;
  for (std::size_t b = 0; b < world.landblocks.size(); ++b) {
    const LandblockDescription& block = world.landblocks[b];
    if (block.pieces.empty()) {
      continue;
    }
    std::set<CellIndex> taken;
    for (const CellDescription& cell : block.cells) {
      taken.insert(cell.index);
    }
    for (std::size_t p = 0; p < block.pieces.size(); ++p) {
      if (++count > limits::kPiecesInWorld) {
        throw InputError("", place_of(b, p),
                         "a world has at most " + std::to_string(limits::kPiecesInWorld) + " pieces");
      }
      validate_piece(block.pieces[p], taken, place_of(b, p));
    }
  }
}

std::vector<std::string> piece_warnings(const WorldDescription& world) {
  std::vector<std::string> warnings;
  for (std::size_t b = 0; b < world.landblocks.size(); ++b) {
    const std::vector<Piece>& pieces = world.landblocks[b].pieces;
    for (std::size_t p = 0; p < pieces.size(); ++p) {
      if (pieces[p].kind == PieceKind::doorway && overhangs_its_land_cell(pieces[p])) {
        warnings.push_back(place_of(b, p) + ": the doorway reaches out of its land cell, and is not met from the next");
      }
    }
  }
  return warnings;
}

}  // namespace footfall
