#pragma once

#include "cell_set.hpp"
#include "rules.hpp"

namespace footfall {

struct PickQuery {
  const Cell& home;
  /// In the frame of home's landblock.
  Sphere foot;
  /// The transition's whole wanted displacement. Only `swept` reads it.
  union {
    Vec3 displacement{};
    [[deprecated("use displacement")]] Vec3 heading;
  };
};

/// The cell of the set that the mover belongs to, or nothing. See docs/doorways.md.
/// Retail: the end of CObjCell::find_cell_list.
const Cell* pick_cell(const PickQuery& query, const CellSet& cells, CellPick rule);

}  // namespace footfall
