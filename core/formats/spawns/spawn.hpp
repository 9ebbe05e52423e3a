#pragma once

#include <cstdint>
#include <string>

#include "frame.hpp"
#include "position.hpp"

namespace footfall {

/// An object that a server puts into the world, from its database or from a capture. See docs/spawns.md.
struct Spawn {
  enum class Kind : std::uint8_t { other, door, portal, creature, player };

  // Bits of the game's physics state.
  static constexpr std::uint32_t kEthereal = 0x4;
  static constexpr std::uint32_t kIgnoresCollisions = 0x10;
  static constexpr std::uint32_t kMissile = 0x40;

  /// With its id, so that no other has the same.
  std::string name;
  Kind kind = Kind::other;
  Position position;
  /// Of any length. Zeros are no turn.
  Quaternion rotation;
  /// The id of its model in the game's portal file, or 0.
  std::uint32_t setup = 0;
  float scale = 1;
  std::uint32_t state = 0;
  /// Clients are never told of it, as of a generator.
  bool is_servers_alone = false;
  /// Its class of object, which ACE calls a weenie, and whether that class was described.
  std::uint32_t weenie = 0;
  bool has_weenie = true;
};

}  // namespace footfall
