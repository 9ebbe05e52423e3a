#pragma once

#include <vector>

#include "cell_set.hpp"
#include "rules.hpp"
#include "world.hpp"

namespace footfall {

/// The cells that a static object is registered in.
[[deprecated("read Instance::cells")]] std::vector<const Cell*> calc_cross_cells_static(const World& world,
                                                                                        const Instance& object,
                                                                                        Registration rule,
                                                                                        CellSet& scratch);

}  // namespace footfall
