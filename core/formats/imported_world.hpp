#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "description.hpp"
#include "pitch.hpp"

namespace footfall {

/// Something that the user should know about an import.
struct ImportNote {
  enum class Kind : std::uint8_t {
    /// The files lack it, and it was worked out from what they have.
    derived,
    /// The files lack it, and so does the world.
    missing,
    /// The files have it, but it is unsound.
    warning,
  };

  Kind kind{};
  std::string text;

  bool operator==(const ImportNote&) const = default;
};

std::string_view note_kind_name(ImportNote::Kind kind);

/// A portal that was left out because the cell behind it was not imported.
struct DeadEnd {
  CellId cell = 0;
  CellId missing = 0;
  /// In the landblock's frame.
  std::vector<Vec3> outline;
};

struct ImportedWorld {
  WorldDescription world;
  std::vector<ImportNote> notes;
  std::vector<DeadEnd> dead_ends;
  /// `own` if that rule posed some scenery otherwise than `world` does.
  Pitch scenery_pitch = Pitch::world;

  void derived(std::string text) { notes.push_back({ImportNote::Kind::derived, std::move(text)}); }
  void missing(std::string text) { notes.push_back({ImportNote::Kind::missing, std::move(text)}); }
  void warn(std::string text) { notes.push_back({ImportNote::Kind::warning, std::move(text)}); }
};

// Game data has flaws that a world may not. These leave the flaws out, and say so.

bool has_area(std::span<const Vec3> polygon);

/// Adds the shape, unless there is one of that name, less its polygons of no area.
void add_shape(ImportedWorld& imported, const std::string& name, const ShapeDescription& shape);

/// Drops portals of no area, portals and stab entries that name a cell which the landblock lacks, and repeated stab
/// entries. Buildings keep pointing at the portals that are left.
void mend_links(ImportedWorld& imported, LandblockDescription& landblock);

/// Validates the world. An error names `file`.
void validate_import(const ImportedWorld& imported, const std::string& file);

/// Up to a dozen ids, as "0x0170, 0x0171 and 3 more".
std::string id_list(const std::vector<std::uint32_t>& ids, int digits = 8);

}  // namespace footfall
