#include "piece.hpp"

#include <array>

namespace footfall {
namespace {

constexpr PieceInfo row(std::string_view name, PieceKind kind, Vec3 size) {
  PieceInfo info{name, {}};
  info.usual.kind = kind;
  info.usual.length = size.x;
  info.usual.width = size.y;
  info.usual.height = size.z;
  if (kind == PieceKind::stairs) {
    info.usual.steps = 5;
  }
  if (kind == PieceKind::doorway) {
    info.usual.door = 1.9F;
    info.usual.cell = kFirstInterior;
  }
  return info;
}

// Saved files lean on these numbers.
constexpr std::array kPieces{
    row("ramp", PieceKind::ramp, {3, 2, 1.5F}),     row("stairs", PieceKind::stairs, {2.5F, 2, 1.25F}),
    row("wall", PieceKind::wall, {0.3F, 4, 2.4F}),  row("ledge", PieceKind::ledge, {3, 3, 0.5F}),
    row("pillar", PieceKind::pillar, {0, 1, 2.4F}), row("doorway", PieceKind::doorway, {5, 5, 3.2F}),
};

}  // namespace

std::span<const PieceInfo> piece_table() { return kPieces; }

const PieceInfo& piece_info(PieceKind kind) { return kPieces.at(static_cast<std::size_t>(kind)); }

}  // namespace footfall
