#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "position.hpp"
#include "world.hpp"

namespace footfall {

/// A place as players pass it round.
struct Location {
  /// Of the feet.
  Position position;
  /// False for map coordinates, which mean "on the ground".
  bool has_height = true;
  Quaternion rotation;

  /// Along the ground, of length 1 for an upright rotation. The identity faces north.
  [[nodiscard]] Vec3 facing() const;
};

/// Finds a `/loc` line, a `@teleloc` line or map coordinates such as `42.1N, 33.6E` amid other text.
/// Throws an InputError whose place is `source`.
Location parse_location(std::string_view text, const std::string& source);

/// The position to start from: map coordinates get the terrain's height. Throws an InputError, whose place is
/// `source`, if the world lacks the landblock or the interior cell.
Position locate(const Location& location, const World& world, const std::string& source);

/// A `@teleloc` line that pastes into the game.
std::string teleloc_text(const Position& position, Quaternion rotation = {});

/// `42.1N, 33.6E` for the land cell under the position, or nothing off the map.
std::optional<std::string> map_coordinates_text(const Position& position);

}  // namespace footfall
