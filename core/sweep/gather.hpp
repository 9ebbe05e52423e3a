#pragma once

#include "cell_list.hpp"
#include "cell_pick.hpp"
#include "sweep.hpp"

// A transition's two uses of CObjCell::find_cell_list, 0x0052b960.

namespace footfall {

/// The trial's id names its cell, unless the trial has run off the world.
inline const Cell* home_cell(const SweepState& state) {
  const Spot& trial = state.path.trial();
  return trial.cell != nullptr ? trial.cell : state.world.cell(trial.position.cell);
}

inline bool touches_a_way_in(const SweepState& state, const Building& building) {
  return std::any_of(building.portals.begin(), building.portals.end(),
                     [&](const BuildingPortal& portal) { return portal.cell->touches_any(state.path.spheres()); });
}

/// The commonest case by far: one land cell, with no room and no edge in reach, is all that there is to find.
inline bool is_alone_in_field(const SweepState& state, const Cell& home) {
  const LandCell* land = home.as_land();
  const Vec3 origin = state.path.trial().position.origin;
  return land != nullptr && land->terrain.encloses(origin + state.mover_box.low, origin + state.mover_box.high) &&
         (state.cells.size() == 0 || (state.cells.size() == 1 && state.cells[0] == land)) &&
         (land->building == nullptr || !touches_a_way_in(state, *land->building));
}

inline void fill_with_field(SweepState& state, const Cell& home) {
  state.last_pick.home = nullptr;
  state.cells.add(home);
  state.probe.hits_interior = false;
}

/// Where no building stands and no edge is in reach, fills the cell set and gives true: there is no other cell to
/// test, and none to move into. An observer is shown the pick all the same.
template <class Observer>
[[gnu::always_inline]] inline bool stays_in_open_field(Sweep<Observer>& sweep) {
  const Cell* home = sweep.path.trial().cell;
  const LandCell* land = std::is_same_v<Observer, Silent> && home != nullptr ? home->as_land() : nullptr;
  if (land == nullptr || land->building != nullptr || !is_alone_in_field(sweep, *land)) {
    return false;
  }
  fill_with_field(sweep, *land);
  return true;
}

/// Gives whether home is alone in a field, and so plainly holds the mover.
inline bool fill_cell_set(SweepState& state, const Cell& home) {
  state.last_pick.home = nullptr;
  if (state.rules.cell_set == CellSetRule::fresh) {
    state.cells.clear();
  }
  if (is_alone_in_field(state, home)) {
    fill_with_field(state, home);
    return true;
  }
  // The late picks keep a mover indoors past the door, where it must still find the ground.
  const bool picks_late = state.rules.cell_pick == CellPick::sphere || state.rules.cell_pick == CellPick::sticky;
  state.probe.hits_interior = find_transit_cells({state.world, home, state.path.spheres(), picks_late}, state.cells);
  return false;
}

/// Retail: CTransition::build_cell_array, 0x00509ee0.
inline void build_cell_array(SweepState& state) {
  if (const Cell* home = home_cell(state)) {
    fill_cell_set(state, *home);
    if (state.rules.cell_set == CellSetRule::kept) {
      prune_unseen(*home, state.cells);
    }
  }
}

inline CellPicked describe_pick(const SweepState& state, const Cell* holder) {
  CellPicked event{state.path.trial().position, state.path.center(0), {}, holder != nullptr ? holder->id : 0};
  for (std::size_t i = 0; i < state.cells.size(); ++i) {
    if (const Cell* cell = state.cells[i]) {
      const Vec3 center = rebased(event.foot_center, event.trial.cell, cell->id);
      event.candidates.push_back({cell->id, cell->contains(center)});
    }
  }
  return event;
}

/// Rebuilds the cell set, and gives the cell that holds the trial position, or nothing.
template <class Observer>
const Cell* find_cell_list(Sweep<Observer>& sweep) {
  const Cell* home = home_cell(sweep);
  if (home == nullptr) {
    return nullptr;
  }
  // A step down and its fit test ask from the same place. An observer is shown both.
  const SettledPick& last = sweep.last_pick;
  if (std::is_same_v<Observer, Silent> && last.home == home && last.foot == sweep.path.center(0) &&
      last.head == sweep.path.center(1)) {
    return last.holder;
  }
  const bool has_gaps = sweep.cells.has_vacancies();
  const PickQuery query{*home, sweep.path.spheres()[0], sweep.heading};
  const Cell* holder = fill_cell_set(sweep, *home) ? home : pick_cell(query, sweep.cells, sweep.rules.cell_pick);
  sweep.observe([&] { return describe_pick(sweep, holder); });
  const bool indoors = holder != nullptr && is_interior(holder->id);
  sweep.probe.hits_interior = sweep.probe.hits_interior || indoors;
  if (!indoors && is_interior(home->id) && sweep.rules.cell_set == CellSetRule::kept) {
    prune_unseen(*home, sweep.cells);
  } else if (!has_gaps) {
    sweep.last_pick = {home, holder, sweep.path.center(0), sweep.path.center(1)};
  }
  return holder;
}

}  // namespace footfall
