#pragma once

#include <string>
#include <vector>

#include "description.hpp"
#include "input_limits.hpp"

namespace footfall {

namespace limits {

/// A piece is some forty bytes of a link and many times that when built.
inline constexpr std::size_t kPiecesInWorld = 1000;
inline constexpr int kStairSteps = 64;
inline constexpr Range kPieceTurn{-360.0F, 360.0F};

}  // namespace limits

/// What a kind's length, width and height may each be.
Range piece_size_range(PieceKind kind);
/// How wide a doorway's opening may be, given the width of its hut.
Range door_range(const Piece& piece);

bool has_pieces(const WorldDescription& world);

/// Throws an InputError, with a JSON path as its place and no file, unless every piece can be built.
void validate_pieces(const WorldDescription& world);

/// Valid pieces that will not act as they look, each as "place: cause".
std::vector<std::string> piece_warnings(const WorldDescription& world);

/// The same world with each valid piece replaced by shapes with solid trees, and by an object or a building with its
/// cells. They come after the landblock's own. A piece that stands in a room becomes an object of that room.
WorldDescription expand_pieces(WorldDescription world);

}  // namespace footfall
