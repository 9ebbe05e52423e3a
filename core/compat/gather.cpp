#include "gather.hpp"

#include "short_cuts.hpp"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace footfall {

bool touches_a_way_in(const SweepState& state, const Building& building) {
  return short_cut::touches_a_room(state, building);
}

bool is_alone_in_field(const SweepState& state, const Cell& home) {
  const bool no_others = state.cells.size() == 0 || (state.cells.size() == 1 && state.cells[0] == &home);
  return !is_interior(home.id) && no_others && short_cut::is_alone_in(*home.as_land(), state);
}

void fill_with_field(SweepState& state, const Cell& home) {
  state.cells.add(home);
  state.probe.hits_interior = false;
}

bool fill_cell_set(SweepState& state, const Cell& home) {
  add_touched_cells(state, home);
  return is_alone_in_field(state, home);
}

}  // namespace footfall
