#pragma once

#include <optional>

#include "cell.hpp"

namespace footfall {

/// Works out InteriorCell::clear_zone. The room's neighbours must have their frames and hulls already.
std::optional<PackedHull> find_clear_zone(const InteriorCell& room);

}  // namespace footfall
