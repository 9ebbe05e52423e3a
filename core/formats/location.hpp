#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "position.hpp"
#include "world.hpp"

namespace footfall {

/// A place as players pass it round.
struct Location {
  /// Of the feet.
  Position position;
  /// False for map coordinates without a height, which mean "on the ground".
  bool has_height = true;
  Quaternion rotation;
  /// A rotation that was given but is not upright. It gives no heading, though a model can be stood by it.
  std::optional<Quaternion> tilt = std::nullopt;
  /// It was given as map coordinates, which cannot name a room.
  bool from_map = false;
  /// A sentence for each thing that was corrected, ignored or chosen. The user should be shown them.
  std::vector<std::string> warnings;
  /// An upright rotation was given. If not, `rotation` is the identity.
  bool has_rotation = false;

  /// Along the ground, of length 1 for an upright rotation. The identity faces north.
  [[nodiscard]] Vec3 facing() const;
};

/// Finds a `/loc` line, a `@teleloc` line or map coordinates such as `42.1N, 33.6E` amid other text.
/// Throws an InputError whose place is `source`.
Location parse_location(std::string_view text, const std::string& source);

/// The location as a place to stand in this world. Map coordinates get the terrain's height, and an outdoor point that
/// is inside a room gets that room. Throws an InputError, whose place is `source`, if the world lacks the landblock or
/// the interior cell.
Location settle_location(Location location, const World& world, const std::string& source);

/// The position of that.
Position locate(const Location& location, const World& world, const std::string& source);

/// A `@teleloc` line that pastes into the game.
std::string teleloc_text(const Position& position, Quaternion rotation = {});

/// `42.1N, 33.6E` for the land cell under the position, or nothing off the map.
std::optional<std::string> map_coordinates_text(const Position& position);

}  // namespace footfall
