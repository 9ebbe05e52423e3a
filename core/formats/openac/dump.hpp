#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "description.hpp"

namespace footfall {

/// One interior cell, as OpenAC writes it for `ACDREAM_DUMP_CELLS`.
struct CellDump {
  CellId id = 0;
  /// In OpenAC's frame.
  Vec3 position;
  Quaternion rotation;
  /// The rest is in the cell's frame.
  std::vector<Outline> collision;
  /// Walls, floor, ceiling and portals.
  std::vector<Outline> drawn;
  /// Each turned to face into the cell.
  std::vector<PortalDescription> portals;
  std::vector<CellIndex> visible;

  bool operator==(const CellDump&) const = default;
};

/// One model's collision mesh.
struct GfxObjDump {
  std::uint32_t id = 0;
  /// Of radius 0 if it is unknown.
  Sphere bounds;
  std::vector<Outline> collision;

  bool operator==(const GfxObjDump&) const = default;
};

struct Dump {
  std::string file;
  std::variant<CellDump, GfxObjDump> content;
};

/// Deriving a hull tests each of a cell's drawn polygons against each corner.
inline constexpr std::size_t kMostCellCorners = 16'384;
inline constexpr std::size_t kMostDumpBytes = std::size_t{16} << 20U;

/// Throws an InputError past that.
void check_dump_size(std::size_t bytes, const std::string& file);

/// Tells the two kinds apart by their keys, and ignores keys that it does not know. `text` is UTF-8.
Dump read_dump(std::string_view text, const std::string& file);

}  // namespace footfall
