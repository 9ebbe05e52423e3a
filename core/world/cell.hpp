#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "hull.hpp"
#include "shape.hpp"
#include "terrain.hpp"

namespace footfall {

struct InteriorCell;
struct LandCell;

/// Retail: CObjCell. Which kind it is follows from its id.
struct Cell {
  CellId id = 0;
  /// The static objects registered here, oldest first.
  std::vector<const Instance*> objects;
  /// Their Instance::reach, four to a quad, in this cell's landblock.
  std::vector<BoxQuad> object_reach;
  /// Its place among all the world's cells, below World::cell_count().
  std::uint32_t number = 0;

  /// Nothing for a cell of the other kind.
  [[nodiscard]] const InteriorCell* as_interior() const;
  [[nodiscard]] const LandCell* as_land() const;

  /// `point` is in the frame of this cell's landblock. A land cell is an endless column.
  /// Retail: CEnvCell::point_in_cell, 0x0052c300, and CLandCell::point_in_cell, 0x00532d40.
  [[nodiscard]] bool contains(Vec3 point) const;
};

struct Portal {
  /// In the cell's frame, positive on the cell's own side. Physics never uses the outline.
  Plane plane;
  CellIndex to = kOutside;
  /// Nothing if the portal leads outside or the neighbour is unknown to this cell.
  const InteriorCell* neighbour = nullptr;
  std::vector<Vec3> outline;
};

/// Retail: CEnvCell.
struct InteriorCell : Cell {
  Frame frame;
  /// In the cell's frame, normals inward.
  std::vector<Plane> hull;
  PackedHull packed_hull;
  std::vector<Portal> portals;
  /// Nothing if the cell has no shape.
  const Instance* walls = nullptr;
  /// The stab list, as given and by rising id.
  std::vector<const InteriorCell*> visible;
  std::vector<CellId> visible_sorted;
  bool seen_outside = false;
  /// A sphere that is wholly inside this reaches no neighbour and no way out. It is in the landblock's frame, and is
  /// only for skipping tests.
  std::optional<PackedHull> clear_zone;

  [[nodiscard]] bool sees(CellId other) const {
    return std::binary_search(visible_sorted.begin(), visible_sorted.end(), other);
  }

  /// `sphere` is in the landblock's frame.
  /// Retail: CCellStruct::sphere_intersects_cell, 0x00533900.
  [[nodiscard, gnu::always_inline]] bool touches(const Sphere& sphere) const {
    return packed_hull.touches({frame.to_inner(sphere.center), sphere.radius});
  }

  [[nodiscard]] bool touches_any(std::span<const Sphere> spheres) const {
    bool touched = false;
    for (const Sphere& sphere : spheres) {
      touched = touched || touches(sphere);
    }
    return touched;
  }
};

struct BuildingPortal {
  const InteriorCell* cell = nullptr;
  const Portal* portal = nullptr;
  /// For drawing only.
  std::vector<const InteriorCell*> visible;
};

/// Retail: CBuildingObj.
struct Building {
  const Instance* shell = nullptr;
  std::vector<BuildingPortal> portals;
};

/// Retail: CLandCell.
struct LandCell : Cell {
  TerrainPatch terrain;
  const Building* building = nullptr;
  /// The whole landblock is water, which makes it a wall.
  bool in_sea = false;
};

inline const InteriorCell* Cell::as_interior() const {
  return is_interior(id) ? static_cast<const InteriorCell*>(this) : nullptr;
}

inline const LandCell* Cell::as_land() const { return is_interior(id) ? nullptr : static_cast<const LandCell*>(this); }

[[gnu::always_inline]] inline bool Cell::contains(Vec3 point) const {
  const InteriorCell* room = as_interior();
  if (room == nullptr) {
    return as_land()->terrain.triangle_under(point) >= 0;
  }
  return room->packed_hull.contains(room->frame.to_inner(point));
}

}  // namespace footfall
