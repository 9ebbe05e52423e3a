#pragma once

// Kept only because it was released. Include cell_list.hpp, which has the rule that these were short cuts of.

#include "cell_list.hpp"

namespace footfall {

[[deprecated("use find_cell_list")]] bool touches_a_way_in(const SweepState& state, const Building& building);
[[deprecated("use find_cell_list")]] bool is_alone_in_field(const SweepState& state, const Cell& home);
[[deprecated("use add_touched_cells")]] void fill_with_field(SweepState& state, const Cell& home);
[[deprecated("use add_touched_cells")]] bool fill_cell_set(SweepState& state, const Cell& home);

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
template <class Observer>
[[deprecated("use find_cell_list")]] bool stays_in_open_field(Sweep<Observer>& sweep) {
  const Cell* home = sweep.path.trial().cell;
  return std::is_same_v<Observer, Silent> && home != nullptr && is_alone_in_field(sweep, *home) &&
         home->as_land()->building == nullptr && fill_cell_set(sweep, *home);
}
#pragma GCC diagnostic pop

}  // namespace footfall
