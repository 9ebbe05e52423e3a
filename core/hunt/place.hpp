#pragma once

#include <compare>
#include <string>
#include <vector>

#include "survey.hpp"

namespace footfall {

/// Where something happened, coarsely enough that one cause is one place: beside an object, else in a room, else by a
/// building, else on a landblock's terrain of about one steepness.
struct Site {
  /// The object's or building's home, the room, or the landblock with index 0.
  CellId cell = 0;
  /// An index into World::instances(), or -1.
  int instance = -1;
  /// For terrain, its slope to the nearest 10°.
  int slope = 0;

  auto operator<=>(const Site&) const = default;
};

/// `solids` must hold all that are near the position.
Site place_of(const World& world, const std::vector<const Solid*>& solids, const Position& position);

/// "in cell 0xA9B40170", "at fence in 0xA9B40031" or "on terrain of about 30° in 0xA9B4".
std::string place_text(const World& world, const Site& place);

}  // namespace footfall
