#pragma once

#include <span>

#include "cell_set.hpp"
#include "world.hpp"

// Which cells some spheres touch. With cell_pick.hpp, this is CObjCell::find_cell_list, 0x0052b4e0.

namespace footfall {

struct CellQuery {
  const World& world;
  /// The cell that the search starts from. The spheres are in its landblock's frame.
  const Cell& home;
  std::span<const Sphere> spheres;
  /// A sphere wholly beyond an outside portal still reaches the outdoors. Only the late picks need this.
  bool exits_reach_beyond = false;
};

/// Adds to `cells` what the spheres reach from home, and from each cell in the set. The radius counts here, and only
/// here. Gives whether home or a room reached through a building's portal is interior.
bool find_transit_cells(const CellQuery& query, CellSet& cells);

/// From indoors, drops all but home and its stab list. That includes every land cell.
void prune_unseen(const Cell& home, CellSet& cells);

}  // namespace footfall
