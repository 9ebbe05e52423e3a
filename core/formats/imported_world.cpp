#include "imported_world.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include "build_world.hpp"
#include "input_error.hpp"
#include "text_scan.hpp"

namespace footfall {
namespace {

/// Where each item of a list went when others were dropped.
using Renumbering = std::vector<std::optional<std::uint32_t>>;

std::vector<Vec3> corners_of(const ShapeDescription& shape, const std::vector<std::uint32_t>& polygon) {
  std::vector<Vec3> corners;
  corners.reserve(polygon.size());
  for (const std::uint32_t vertex : polygon) {
    corners.push_back(shape.vertices[vertex]);
  }
  return corners;
}

ShapeDescription without_slivers(const ShapeDescription& shape) {
  ShapeDescription mended = shape;
  mended.polygons.clear();
  Renumbering moved;
  for (const auto& polygon : shape.polygons) {
    moved.emplace_back();
    if (has_area(corners_of(shape, polygon))) {
      moved.back() = static_cast<std::uint32_t>(mended.polygons.size());
      mended.polygons.push_back(polygon);
    }
  }
  for (NodeDescription& node : mended.tree) {
    std::erase_if(node.polygons, [&](std::uint32_t polygon) { return !moved[polygon]; });
    for (std::uint32_t& polygon : node.polygons) {
      polygon = *moved[polygon];
    }
  }
  return mended;
}

class LinkMender {
 public:
  LinkMender(ImportedWorld& imported, LandblockDescription& landblock) : imported_(imported), landblock_(landblock) {
    for (const CellDescription& cell : landblock.cells) {
      portals_moved_[cell.index] = {};
    }
  }

  void mend() {
    for (CellDescription& cell : landblock_.cells) {
      mend_portals(cell);
      mend_stab_list(cell.visible);
    }
    for (BuildingDescription& building : landblock_.buildings) {
      mend_portals(building);
    }
    report();
  }

 private:
  [[nodiscard]] CellId id_of(CellIndex index) const { return cell_id(landblock_.id, index); }

  /// Remembers a cell that the landblock lacks.
  bool is_present(CellIndex index) {
    if (!portals_moved_.contains(index)) {
      absent_.insert(id_of(index));
    }
    return portals_moved_.contains(index);
  }

  void add_dead_end(const CellDescription& cell, const PortalDescription& portal) {
    const Frame frame(cell.position, cell.rotation);
    DeadEnd& dead_end = imported_.dead_ends.emplace_back(DeadEnd{id_of(cell.index), id_of(portal.to)});
    for (const Vec3 vertex : portal.vertices) {
      dead_end.outline.push_back(frame.to_outer(vertex));
    }
  }

  void mend_portals(CellDescription& cell) {
    std::vector<PortalDescription> kept;
    for (PortalDescription& portal : cell.portals) {
      std::optional<std::uint32_t>& moved = portals_moved_[cell.index].emplace_back();
      if (!has_area(portal.vertices) || portal.to == cell.index) {
        ++unsound_portals_;
      } else if (portal.to != kOutside && !is_present(portal.to)) {
        add_dead_end(cell, portal);
      } else {
        moved = static_cast<std::uint32_t>(kept.size());
        kept.push_back(std::move(portal));
      }
    }
    cell.portals = std::move(kept);
  }

  void mend_portals(BuildingDescription& building) {
    std::vector<BuildingPortalDescription> kept;
    for (BuildingPortalDescription& portal : building.portals) {
      if (!is_present(portal.cell)) {
        continue;
      }
      const Renumbering& moved = portals_moved_[portal.cell];
      if (portal.portal >= moved.size() || !moved[portal.portal]) {
        ++unsound_portals_;
        continue;
      }
      portal.portal = *moved[portal.portal];
      mend_stab_list(portal.visible);
      kept.push_back(std::move(portal));
    }
    building.portals = std::move(kept);
  }

  void mend_stab_list(std::vector<CellIndex>& visible) {
    std::set<CellIndex> listed;
    std::vector<CellIndex> kept;
    for (const CellIndex index : visible) {
      if (!listed.insert(index).second) {
        ++repeats_;
      } else if (is_present(index)) {
        kept.push_back(index);
      }
    }
    visible = std::move(kept);
  }

  void report() {
    const std::string where = "Landblock " + hex_text(landblock_.id, 4) + ": left out ";
    if (!absent_.empty()) {
      imported_.missing("Cells that others name: " + id_list({absent_.begin(), absent_.end()}) +
                        ". Their portals and stab entries are left out, so the mover stops at those openings.");
    }
    if (unsound_portals_ > 0) {
      imported_.warn(where + counted(unsound_portals_, "portal") + " with no area or nothing behind.");
    }
    if (repeats_ > 0) {
      imported_.warn(where + counted(repeats_, "repeat") + " from its stab lists.");
    }
  }

  ImportedWorld& imported_;
  LandblockDescription& landblock_;
  /// Has a key for each cell of the landblock.
  std::map<CellIndex, Renumbering> portals_moved_;
  std::set<CellId> absent_;
  std::size_t unsound_portals_ = 0;
  std::size_t repeats_ = 0;
};

}  // namespace

std::string_view note_kind_name(ImportNote::Kind kind) {
  return std::array{"derived", "missing", "warning"}.at(static_cast<std::size_t>(kind));
}

bool has_area(std::span<const Vec3> polygon) { return polygon.size() >= 3 && is_finite(make_plane(polygon).normal); }

void add_shape(ImportedWorld& imported, const std::string& name, const ShapeDescription& shape) {
  if (imported.world.shapes.contains(name)) {
    return;
  }
  const ShapeDescription& added = imported.world.shapes[name] = without_slivers(shape);
  if (const std::size_t dropped = shape.polygons.size() - added.polygons.size(); dropped > 0) {
    imported.warn("Shape " + name + ": left out " + counted(dropped, "polygon") + " of no area.");
  }
}

void mend_links(ImportedWorld& imported, LandblockDescription& landblock) { LinkMender(imported, landblock).mend(); }

void validate_import(const ImportedWorld& imported, const std::string& file) {
  try {
    validate_world(imported.world);
  } catch (const InputError& error) {
    throw InputError(file, "as a world, " + error.place(), error.cause());
  }
}

std::string id_list(const std::vector<std::uint32_t>& ids, int digits) {
  const std::size_t shown = std::min<std::size_t>(ids.size(), 12);
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) {
    text += (i == 0 ? "" : ", ") + hex_text(ids[i], digits);
  }
  return shown == ids.size() ? text : text + " and " + std::to_string(ids.size() - shown) + " more";
}

}  // namespace footfall
