#include "gallery.hpp"

#include "document.hpp"
#include "shared_values.hpp"
#include "title.hpp"

namespace footfall::wasm {
namespace {

auto sketch_value(const Sketch& sketch, SketchView view) {
  const auto point = [](SketchPoint at) { return Pair{at.right, at.up}; };
  const auto line = [&](const SketchLine& cut) { return each(std::array{cut.from, cut.to}, point); };
  const auto trail = [&](const SketchTrail& run) {
    return Object{"points"_k = each(run.points, point), "crossings"_k = each(run.crossings, point)};
  };
  return Object{"fromSide"_k = view == SketchView::side,
                "a"_k = trail(sketch.a),
                "b"_k = trail(sketch.b),
                "surfaces"_k = each(sketch.surfaces, line),
                "portals"_k = each(sketch.portals, line),
                "bodies"_k = each(sketch.bodies, line),
                "others"_k = each(sketch.others, trail)};
}

/// Runs both sides of every entry.
auto gallery_tiles() {
  return each(gallery_entries(), [](const GalleryEntry* entry) {
    const Scenario scenario = gallery_scenario(*entry);
    const auto [a, b] = gallery_sides(*entry);
    const Runs runs = run_sides(scenario, a, b);
    const Sketch sketch = sketch_runs(scenario, runs, entry->view);
    return Object{"id"_k = entry->id,
                  "row"_k = row_title(entry->row),
                  "question"_k = entry->question,
                  "witnessOf"_k = entry->witness_of,
                  "rulesA"_k = side_text(a),
                  "rulesB"_k = side_text(b),
                  "verdict"_k = verdict_value(make_verdict(scenario, runs)),
                  "sketch"_k = sketch_value(sketch, entry->view)};
  });
}

/// With no id, the page's opening scene.
auto open_gallery_entry(const std::string& id) {
  const GalleryEntry* entry = id.empty() ? gallery_entries().front() : find_gallery_entry(id);
  if (entry == nullptr) {
    throw InputError("", "", "the gallery has no entry " + in_quotes(id));
  }
  const auto [a, b] = gallery_sides(*entry);
  const Link link{.scenario = gallery_scenario(*entry),
                  .origin = GalleryOrigin{std::string(entry->id), entry->version},
                  .a = a,
                  .b = b};
  return Object{"document"_k = document_value(link), "view"_k = tab_name(entry->tab)};
}

std::string witness_of(const std::string& switch_name) {
  const GalleryEntry* entry = find_witness(switch_name);
  return entry == nullptr ? "" : std::string(entry->id);
}

}  // namespace

EMSCRIPTEN_BINDINGS(gallery) {
  bind<gallery_tiles>("galleryTiles");
  bind<open_gallery_entry>("openGalleryEntry(id)");
  emscripten::function("witnessOf(switchName)", &witness_of);
  bind<is_gallery_question>("isGalleryQuestion(title)");
}

}  // namespace footfall::wasm
