#include "document.hpp"
#include "doorway.hpp"
#include "piece_checks.hpp"
#include "piece_json.hpp"
#include "steering.hpp"

namespace footfall::wasm {
namespace {

/// As a world file has it. The core writes every number that the kind uses, but for a `turn` of 0.
using PieceJson =
    Object<Field<"kind", OneOf<"ramp", "stairs", "wall", "ledge", "pillar", "doorway">>, Field<"position", Vec3>,
           Field<"turn", std::optional<float>>, Field<"length", std::optional<float>>, Field<"width", float>,
           Field<"height", float>, Field<"steps", std::optional<int>>, Field<"door", std::optional<float>>,
           Field<"cell", std::optional<std::string>>>;

/// What the core accepts, so that a handle can stop there, and what it uses when a file says nothing.
auto edit_limits() {
  const auto piece_limits = [](const PieceInfo& info) {
    JsonWriter usual;
    write_piece(usual, info.usual);
    return Object{"usual"_k = parsed<PieceJson>(usual.text()), "size"_k = piece_size_range(info.usual.kind)};
  };
  return Object{"pieces"_k = each(piece_table(), piece_limits),
                "steps"_k = Range{1, limits::kStairSteps},
                "ticks"_k = Range{0, limits::kTicks},
                "radius"_k = limits::kMoverRadius,
                "stepHeight"_k = limits::kStepHeight,
                "tickLength"_k = limits::kTickLength,
                "speed"_k = limits::kSpeed,
                "coordinate"_k = limits::kCoordinate,
                "usualMover"_k = scenario_json({})["mover"_k],
                "usualSpeed"_k = controls_for({.forward = 1}).move_x};
}

Range door_widths(float hut_width) { return door_range({.width = hut_width}); }

/// The cell that holds a point given in the frame of the cell `frame`: a room before the land, and 0 for none.
CellId cell_holding(const LoadedWorld& world, CellId frame, Vec3 point) {
  const std::vector<CellId> cells = cells_holding(*world.builds().under(Rules{}), {frame, point});
  return cells.empty() ? 0 : cells.front();
}

}  // namespace

EMSCRIPTEN_BINDINGS(editing) {
  bind<edit_limits>("editLimits");
  bind<door_widths>("doorWidths(hutWidth)");
  bind<cell_holding>("cellHolding(world, frame, point)");
}

}  // namespace footfall::wasm
