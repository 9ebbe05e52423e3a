#pragma once

#include "description.hpp"
#include "input_limits.hpp"

namespace footfall {

namespace limits {

/// A piece is a few bytes of a link and many times that when built.
inline constexpr std::size_t kPiecesInWorld = 1000;
inline constexpr int kStairSteps = 64;
inline constexpr Range kPieceTurn{-360.0F, 360.0F};

}  // namespace limits

/// What a kind's length, width and height may each be.
Range piece_size_range(PieceKind kind);
/// How wide a doorway's opening may be, given the width of its hut.
Range door_range(const Piece& piece);

/// Throws an InputError, with a JSON path as its place and no file, unless every piece can be built.
void validate_pieces(const WorldDescription& world);

/// A building is met only through the land cell that holds its position, so a part beyond that is walked through.
bool overhangs_its_land_cell(const Piece& piece);

}  // namespace footfall
