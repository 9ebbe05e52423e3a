#pragma once

#include <vector>

#include "cell_set.hpp"
#include "rules.hpp"
#include "world.hpp"

namespace footfall {

/// The cells that a static object is registered in. Its scale plays no part, so an enlarged object can be walked
/// through from a cell that only its enlarged part reaches. `scratch` is a set for this world.
/// Retail: CPhysicsObj::calc_cross_cells_static, 0x00515160.
std::vector<const Cell*> calc_cross_cells_static(const World& world, const Instance& object, Registration rule,
                                                 CellSet& scratch);

}  // namespace footfall
