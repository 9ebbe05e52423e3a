#pragma once

#include <span>
#include <vector>

#include "cell_set.hpp"
#include "rules.hpp"
#include "world.hpp"

namespace footfall {

using FoundCells = std::vector<const Cell*>;

/// Appends the set's cells, without its blanks.
inline void append_cells(const CellSet& set, FoundCells& cells) {
  for (std::size_t i = 0; i < set.size(); ++i) {
    if (const Cell* cell = set[i]) {
      cells.push_back(cell);
    }
  }
}

/// Finds the cells that an object is registered in, and appends them to `cells`. Its scale plays no part, so an
/// enlarged object can be walked through from a cell that only its enlarged part reaches.
class Registrar {
 public:
  Registrar(const World& world, Registration rule)
      : world_(world), rule_(rule), set_(world.most_slots()), last_found_(world.cell_count()) {}

  /// Retail: CPhysicsObj::calc_cross_cells_static, 0x00515160.
  void find_for_static(const Instance& object, FoundCells& cells);

  /// Nothing is pruned, and spheres count as one sphere round them all. Retail: CPhysicsObj::calc_cross_cells,
  /// 0x00515230.
  void find_for_fixture(const Instance& object, FoundCells& cells);

  /// The search goes on from the cells that are there already. Retail: CPhysicsObj::find_bbox_cell_list, 0x00510fc0.
  void find_by_box(const Instance& object, FoundCells& cells);

 private:
  void search_from_cylinders(const Instance& object);
  void search_from(const Instance& object, std::span<const Sphere> spheres);

  const World& world_;
  Registration rule_;
  CellSet set_;
  /// By Cell::number, the last search by box that found the cell. Searches are counted from 1.
  std::vector<std::uint64_t> last_found_;
  std::uint64_t searches_ = 0;
};

}  // namespace footfall
