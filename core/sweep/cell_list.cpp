#include "cell_list.hpp"

#include <algorithm>
#include <utility>

#include "position.hpp"

namespace footfall {
namespace {

class Search {
 public:
  Search(const CellQuery& query, CellSet& cells) : query_(query), cells_(cells) {}

  bool run() {
    if (is_interior(query_.home.id)) {
      hits_interior_ = true;
      cells_.add(query_.home);
    } else {
      add_all_outside_cells();
    }
    // An entry that fills an earlier vacant slot shifts the numbering, and so is not expanded. ACE does the same.
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      const Cell* cell = cells_[i];
      if (cell == nullptr) {
        continue;
      }
      if (const InteriorCell* room = cell->as_interior()) {
        expand_room(*room);
      } else {
        expand_land(*cell->as_land());
      }
    }
    return hits_interior_;
  }

 private:
  /// Retail: CLandCell::add_outside_cell, 0x00532ec0.
  void add_land(int x, int y) {
    if (const LandCell* cell = query_.world.land_cell({x, y})) {
      cells_.add(*cell);
    }
  }

  /// The reach is a square, and never more than one cell. Retail: CLandCell::check_add_cell_boundary, 0x00533260.
  void add_land_around(const Position& settled, float radius) {
    const int x = map_cell_of(settled.cell).x;
    const int y = map_cell_of(settled.cell).y;
    const float u = wrapped(settled.origin.x, kLandCellSize);
    const float v = wrapped(settled.origin.y, kLandCellSize);
    const bool north = v > kLandCellSize - radius;
    const bool south = v < radius;
    const auto add_north_and_south = [&](int column) {
      if (north) {
        add_land(column, y + 1);
      }
      if (south) {
        add_land(column, y - 1);
      }
    };
    add_land(x, y);
    if (u > kLandCellSize - radius) {
      add_land(x + 1, y);
      add_north_and_south(x + 1);
    }
    if (u < radius) {
      add_land(x - 1, y);
      add_north_and_south(x - 1);
    }
    add_north_and_south(x);
  }

  /// Only the first call of a search can add anything. Retail: CLandCell::add_all_outside_cells, 0x00533630.
  void add_all_outside_cells() {
    if (!std::exchange(outdoors_added_, true)) {
      add_land_under_spheres();
    }
  }

  void add_land_under_spheres() {
    const Sphere* previous = nullptr;
    for (const Sphere& sphere : query_.spheres) {
      if (previous != nullptr && same_from_above(*previous, sphere)) {
        continue;
      }
      const std::optional<Position> settled = adjust_to_outside({query_.home.id, sphere.center});
      if (!settled) {
        return;
      }
      add_land_around(*settled, sphere.radius);
      previous = &sphere;
    }
  }

  static bool same_from_above(const Sphere& a, const Sphere& b) {
    return a.center.x == b.center.x && a.center.y == b.center.y && a.radius == b.radius;
  }

  /// No block offset is applied, so a room in another landblock is not found until home has crossed into it.
  [[nodiscard]] bool touches(const InteriorCell& room) const { return room.touches_any(query_.spheres); }

  /// The only way indoors. The portal itself is not consulted, only the hull behind it.
  /// Retail: CLandCell::find_transit_cells, 0x00533800, and CEnvCell::check_building_transit, 0x0052c5d0.
  void expand_land(const LandCell& land) {
    add_all_outside_cells();
    if (land.building == nullptr) {
      return;
    }
    for (const BuildingPortal& portal : land.building->portals) {
      if (touches(*portal.cell)) {
        hits_interior_ = true;
        cells_.add(*portal.cell);
      }
    }
  }

  /// Whether a sphere straddles the portal's endless plane or, with `or_beyond`, is past it.
  [[nodiscard]] bool reaches(const InteriorCell& room, const Portal& portal, bool or_beyond) const {
    return std::any_of(query_.spheres.begin(), query_.spheres.end(), [&](const Sphere& sphere) {
      const float inside = distance(portal.plane, room.frame.to_inner(sphere.center));
      const float reach = sphere.radius + kEpsilon;
      return inside < reach && (or_beyond || inside > -reach);
    });
  }

  /// Retail: CEnvCell::find_transit_cells, 0x0052c820.
  void expand_room(const InteriorCell& room) {
    bool outdoors = false;
    for (const Portal& portal : room.portals) {
      if (portal.neighbour != nullptr) {
        if (!cells_.has(portal.neighbour->id) && touches(*portal.neighbour)) {
          cells_.add(*portal.neighbour);
        }
      } else if (portal.to == kOutside) {
        outdoors = outdoors || reaches(room, portal, query_.exits_reach_beyond);
      } else if (reaches(room, portal, true)) {
        cells_.add_blank(portal.to);
      }
    }
    if (outdoors) {
      add_all_outside_cells();
    }
  }

  const CellQuery& query_;
  CellSet& cells_;
  bool hits_interior_ = false;
  bool outdoors_added_ = false;
};

}  // namespace

bool find_transit_cells(const CellQuery& query, CellSet& cells) { return Search(query, cells).run(); }

void prune_unseen(const Cell& home, CellSet& cells) {
  if (const InteriorCell* room = home.as_interior()) {
    cells.remove_if([&](const Cell& cell) { return &cell != &home && !room->sees(cell.id); });
  }
}

void add_touched_cells(SweepState& state, const Cell& home) {
  if (state.rules.cell_set == CellSetRule::fresh) {
    state.cells.clear();
  }
  // The late picks keep a mover indoors past the door, where it must still find the ground.
  const bool picks_late = state.rules.cell_pick == CellPick::sphere || state.rules.cell_pick == CellPick::sticky;
  state.probe.hits_interior = find_transit_cells({state.world, home, state.path.spheres(), picks_late}, state.cells);
}

void build_cell_array(SweepState& state) {
  if (const Cell* home = home_cell(state)) {
    add_touched_cells(state, *home);
    if (state.rules.cell_set == CellSetRule::kept) {
      prune_unseen(*home, state.cells);
    }
  }
}

CellPicked describe_pick(const SweepState& state, const Cell* holder) {
  CellPicked event{state.path.trial().position, state.path.center(0), {}, holder != nullptr ? holder->id : 0};
  for (std::size_t i = 0; i < state.cells.size(); ++i) {
    if (const Cell* cell = state.cells[i]) {
      const Vec3 center = rebased(event.foot_center, event.trial.cell, cell->id);
      event.candidates.push_back({cell->id, cell->contains(center)});
    }
  }
  return event;
}

}  // namespace footfall
