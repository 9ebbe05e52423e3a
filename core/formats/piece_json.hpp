#pragma once

#include "json_reader.hpp"
#include "json_writer.hpp"
#include "piece.hpp"

namespace footfall {

/// Missing numbers take the kind's usual values. Ranges are left to validate_pieces.
Piece read_piece(const JsonValue& json);

/// Writes every number that the kind uses, so that a reader sees what there is to change.
void write_piece(JsonWriter& out, const Piece& piece);

}  // namespace footfall
