#pragma once

#include <span>

#include "cell_pick.hpp"
#include "sweep.hpp"

// Which cells a mover touches, and which of them it belongs to. See docs/doorways.md.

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

/// The cell that a search starts from: the trial's own, or the one that its id names if it has run off the world.
inline const Cell* home_cell(const SweepState& state) {
  const Spot& trial = state.path.trial();
  return trial.cell != nullptr ? trial.cell : state.world.cell(trial.position.cell);
}

/// Puts the cells that the trial position touches into the cell set.
void add_touched_cells(SweepState& state, const Cell& home);

/// Brings the cell set up to date, and picks no cell. Retail: CTransition::build_cell_array, 0x00509ee0.
void build_cell_array(SweepState& state);

CellPicked describe_pick(const SweepState& state, const Cell* holder);

/// Brings the cell set up to date, and gives the cell that holds the trial position, or nothing.
/// Retail: CObjCell::find_cell_list, 0x0052b4e0, which a transition calls by way of 0x0052b960.
template <class Observer>
const Cell* find_cell_list(Sweep<Observer>& sweep) {
  const Cell* home = home_cell(sweep);
  if (home == nullptr) {
    return nullptr;
  }
  add_touched_cells(sweep, *home);
  const Cell* holder =
      pick_cell({*home, sweep.path.spheres()[0], {sweep.displacement}}, sweep.cells, sweep.rules.cell_pick);
  sweep.observe([&] { return describe_pick(sweep, holder); });
  if (holder != nullptr && is_interior(holder->id)) {
    sweep.probe.hits_interior = true;
  } else if (sweep.rules.cell_set == CellSetRule::kept) {
    prune_unseen(*home, sweep.cells);
  }
  return holder;
}

}  // namespace footfall
