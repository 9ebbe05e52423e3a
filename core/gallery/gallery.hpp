#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "answer.hpp"
#include "scenario.hpp"
#include "side.hpp"
#include "sketch.hpp"

namespace footfall {

enum class GalleryRow : std::uint8_t { slopes, steps, doorways, jumps, details, running, frames, bodies };
enum class InspectorTab : std::uint8_t { offset, steps, cells, slopes };

/// A scenario on invented geometry, posed as a question. Links name one by its id and version, so its scenario and
/// rules are frozen once released: a change is a new version, and the old one stays.
struct GalleryEntry {
  /// Lower-case words and hyphens.
  std::string_view id;
  int version = 1;
  GalleryRow row = GalleryRow::slopes;
  std::string_view question;
  /// As parse_rules reads them.
  std::string_view rules_a;
  std::string_view rules_b;
  /// Where the answer is explained.
  InspectorTab tab = InspectorTab::offset;
  Measure measure = Measure::ground_covered;
  SketchView view = SketchView::side;
  /// The switch that this entry is the witness of, or empty.
  std::string_view witness_of;
  /// Why the sides do what they do, in two or three sentences. It names rules and not sides, so it holds after a swap.
  std::string_view reason;
  /// The page of the docs that says more, such as "adjust-offset".
  std::string_view docs;
  /// What side B changes in the scenario's character or mover, such as "run=100", or empty.
  std::string_view traits_b;
};

/// Every version of every entry.
std::span<const GalleryEntry> gallery_versions();
/// The newest version of each entry, in the order shown. The first is the page's opening scene.
std::vector<const GalleryEntry*> gallery_entries();

// Each look-up gives nothing for what this build lacks.
const GalleryEntry* find_gallery_entry(std::string_view id, int version);
/// The newest version.
const GalleryEntry* find_gallery_entry(std::string_view id);
/// The entry whose sides part because of this switch.
const GalleryEntry* find_witness(std::string_view switch_name);

/// With its world in full, its question as its name, and side A's rules.
Scenario gallery_scenario(const GalleryEntry& entry);
/// A and B, with their rules and traits.
std::array<Side, 2> gallery_sides(const GalleryEntry& entry);

/// Its files in fixtures/gallery are NAME.scenario.json and NAME.trace.jsonl: the id, then `.v2` and so on after the
/// first.
std::string gallery_file_name(const GalleryEntry& entry);

/// "Steps and edges".
std::string_view row_title(GalleryRow row);
/// "offset".
std::string_view tab_name(InspectorTab tab);

}  // namespace footfall
