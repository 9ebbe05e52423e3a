#include "piece_json.hpp"

#include "input_error.hpp"
#include "joined.hpp"
#include "json_optional.hpp"
#include "json_parts.hpp"
#include "piece_checks.hpp"
#include "text.hpp"

namespace footfall {
namespace {

const PieceInfo& read_kind(const JsonValue& json) {
  for (const PieceInfo& info : piece_table()) {
    if (info.name == lower_case(json.string())) {
      return info;
    }
  }
  json.fail(in_quotes(json.string()) + " is not a kind of piece; the kinds are " +
            joined(piece_table(), &PieceInfo::name));
}

void refuse_other_keys(const JsonValue& json, PieceKind kind) {
  switch (kind) {
    case PieceKind::stairs:
      json.allow_only({"kind", "position", "turn", "length", "width", "height", "steps"});
      break;
    case PieceKind::pillar:
      json.allow_only({"kind", "position", "turn", "width", "height"});
      break;
    case PieceKind::doorway:
      json.allow_only({"kind", "position", "turn", "length", "width", "height", "door", "cell"});
      break;
    default:
      json.allow_only({"kind", "position", "turn", "length", "width", "height"});
  }
}

}  // namespace

Piece read_piece(const JsonValue& json) {
  Piece piece = read_kind(json["kind"]).usual;
  refuse_other_keys(json, piece.kind);
  piece.position = json["position"].vec3();
  piece.turn = read_number_or(json, "turn", piece.turn);
  piece.length = read_number_or(json, "length", piece.length);
  piece.width = read_number_or(json, "width", piece.width);
  piece.height = read_number_or(json, "height", piece.height);
  piece.door = read_number_or(json, "door", piece.door);
  piece.steps = read_integer_or(json, "steps", 1, limits::kStairSteps, piece.steps);
  if (const auto cell = json.find("cell")) {
    piece.cell = static_cast<CellIndex>(cell->hex(4));
  }
  return piece;
}

void write_piece(JsonWriter& out, const Piece& piece) {
  out.begin_object().key("kind").string(piece_info(piece.kind).name).key("position").vec3(piece.position);
  write_unless(out, "turn", piece.turn, 0.0F, &JsonWriter::number);
  if (piece.kind != PieceKind::pillar) {
    out.key("length").number(piece.length);
  }
  out.key("width").number(piece.width).key("height").number(piece.height);
  if (piece.kind == PieceKind::stairs) {
    out.key("steps").integer(piece.steps);
  }
  if (piece.kind == PieceKind::doorway) {
    out.key("door").number(piece.door).key("cell").hex(piece.cell, 4);
  }
  out.end_object();
}

}  // namespace footfall
