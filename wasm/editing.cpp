#include "document.hpp"
#include "doorway.hpp"
#include "piece_checks.hpp"
#include "piece_json.hpp"
#include "scenario_json.hpp"
#include "steering.hpp"

namespace footfall::wasm {
namespace {

void write_range(JsonWriter& out, Range range) { out.begin_array().number(range.least).number(range.most).end_array(); }

/// web/src/engine/editing.ts declares its shape.
Result edit_limits() {
  return guarded([] {
    JsonWriter out;
    out.begin_object().key("pieces").array(piece_table(), [&out](const PieceInfo& info) {
      write_piece(out.begin_object().key("usual"), info.usual);
      write_range(out.key("size"), piece_size_range(info.usual.kind));
      out.end_object();
    });
    write_range(out.key("steps"), {1, limits::kStairSteps});
    write_range(out.key("ticks"), {0, limits::kTicks});
    write_range(out.key("radius"), limits::kMoverRadius);
    write_range(out.key("stepHeight"), limits::kStepHeight);
    write_range(out.key("tickLength"), limits::kTickLength);
    write_range(out.key("speed"), limits::kSpeed);
    write_range(out.key("coordinate"), limits::kCoordinate);
    write_mover(out.key("usualMover"), Mover{});
    out.key("usualSpeed").number(controls_for({.forward = 1}).move_x);
    return parsed(out.end_object().text());
  });
}

/// `[least, most]`.
Result door_widths(float hut_width) {
  return guarded([&] {
    JsonWriter out;
    write_range(out, door_range({.width = hut_width}));
    return parsed(out.text());
  });
}

/// The cell that holds a point given in the frame of the cell `frame`: a room before the land, and 0 for none.
CellId cell_holding(const LoadedWorld& world, CellId frame, float x, float y, float z) {
  const std::vector<CellId> cells = cells_holding(*world.builds().under(Rules{}), {frame, {x, y, z}});
  return cells.empty() ? 0 : cells.front();
}

Result cell_at(const LoadedWorld& world, CellId frame, float x, float y, float z) {
  return guarded([&] { return cell_holding(world, frame, x, y, z); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(editing) {
  emscripten::function("editLimits", &edit_limits);
  emscripten::function("doorWidths(hutWidth)", &door_widths);
  emscripten::function("cellAt(world, frame, x, y, z)", &cell_at);
}

}  // namespace footfall::wasm
