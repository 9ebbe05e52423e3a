#pragma once

#include <optional>

#include "description.hpp"

namespace footfall {

struct DerivedGround {
  float height = 0;
  /// If not, every way out is a window or a skylight, and the height is that of the lowest floor behind one.
  bool at_door = false;
};

/// Dumps have no terrain, but a door opens onto it. Nothing if no cell of the landblock has a way out.
std::optional<DerivedGround> derive_ground(const WorldDescription& world, const LandblockDescription& landblock);

}  // namespace footfall
