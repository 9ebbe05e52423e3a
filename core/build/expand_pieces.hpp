#pragma once

#include "description.hpp"

namespace footfall {

bool has_pieces(const WorldDescription& world);

/// The same world with each valid piece replaced by shapes with solid trees, and by an object or a building with its
/// cells. They come after the landblock's own. A piece that stands in a room becomes an object of that room.
WorldDescription expand_pieces(WorldDescription world);

}  // namespace footfall
