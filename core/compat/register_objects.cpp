#include "register_objects.hpp"

#include "registrar.hpp"

namespace footfall {

std::vector<const Cell*> calc_cross_cells_static(const World& world, const Instance& object, Registration rule,
                                                 CellSet& /*scratch*/) {
  FoundCells cells;
  Registrar(world, rule).find_for_static(object, cells);
  return cells;
}

}  // namespace footfall
