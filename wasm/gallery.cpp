#include "gallery.hpp"

#include "convert.hpp"
#include "json_writer.hpp"
#include "rules_text.hpp"
#include "title.hpp"
#include "verdict_json.hpp"

namespace footfall::wasm {
namespace {

void write_point(JsonWriter& out, SketchPoint point) {
  out.begin_array().number(point.right).number(point.up).end_array();
}

void write_sketch(JsonWriter& out, const Sketch& sketch, SketchView view) {
  const auto point = [&out](SketchPoint at) { write_point(out, at); };
  const auto line = [&](const SketchLine& cut) { out.array(std::array{cut.from, cut.to}, point); };
  const auto trail = [&](std::string_view side, const SketchTrail& run) {
    out.key(side).begin_object().key("points").array(run.points, point);
    out.key("crossings").array(run.crossings, point).end_object();
  };
  out.begin_object().key("fromSide").boolean(view == SketchView::side);
  trail("a", sketch.a);
  trail("b", sketch.b);
  out.key("surfaces").array(sketch.surfaces, line).key("portals").array(sketch.portals, line).end_object();
}

void write_tile(JsonWriter& out, const GalleryEntry& entry) {
  const Scenario scenario = gallery_scenario(entry);
  const Runs runs = run_sides(scenario, {parse_rules(entry.rules_a)}, Side{parse_rules(entry.rules_b)});

  out.begin_object().key("id").string(entry.id).key("row").string(row_title(entry.row));
  out.key("question").string(entry.question).key("witnessOf").string(entry.witness_of);
  out.key("rulesA").string(entry.rules_a).key("rulesB").string(entry.rules_b);
  write_verdict(out.key("verdict"), make_verdict(scenario, runs));
  out.key("sketch");
  write_sketch(out, sketch_runs(*runs.a.world, runs.a.trace, runs.b->trace, entry.view), entry.view);
  out.end_object();
}

/// Runs every entry. web/src/engine/gallery.ts declares the result's shape.
Result gallery_tiles() {
  return guarded([] {
    JsonWriter out;
    out.array(gallery_entries(), [&out](const GalleryEntry* entry) { write_tile(out, *entry); });
    return parsed(out.text());
  });
}

bool is_question(const std::string& title) { return is_gallery_question(title); }

}  // namespace

EMSCRIPTEN_BINDINGS(gallery) {
  emscripten::function("galleryTiles", &gallery_tiles);
  emscripten::function("isGalleryQuestion(title)", &is_question);
}

}  // namespace footfall::wasm
