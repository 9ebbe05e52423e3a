#include "world.hpp"

#include <algorithm>

namespace footfall {

const InteriorCell* World::interior_cell(CellId id) const {
  const Landblock* block = landblock(landblock_of(id));
  if (block == nullptr || !is_interior(id)) {
    return nullptr;
  }
  const std::vector<InteriorCell>& cells = block->interior;
  // The game numbers a landblock's cells without gaps.
  const auto usual = static_cast<std::size_t>(index_of(id) - kFirstInterior);
  if (usual < cells.size() && cells[usual].id == id) {
    return &cells[usual];
  }
  const auto found =
      std::partition_point(cells.begin(), cells.end(), [&](const InteriorCell& cell) { return cell.id < id; });
  return found != cells.end() && found->id == id ? &*found : nullptr;
}

const Shape* World::shape(std::string_view name) const {
  const auto found = std::ranges::find(shapes_, name, &Shape::name);
  return found == shapes_.end() ? nullptr : &*found;
}

}  // namespace footfall
