#pragma once

#include <cstdint>
#include <vector>

#include "cell_id.hpp"

// The lie of the land in the whole cell file, for a map. GameData::relief_map makes it.

namespace footfall {

enum class MapBlock : std::uint8_t { absent, land, dungeon };
enum class MapCover : std::uint8_t { ground, road, water };

struct MapDungeon {
  LandblockId id = 0;
  std::uint32_t cells = 0;

  bool operator==(const MapDungeon&) const = default;
};

/// It covers the least rectangle of landblocks that holds all the land, which is empty if there is none. Each grid runs
/// from west to east, in rows from south to north.
struct ReliefMap {
  /// The rectangle, in landblocks.
  int west = 0;
  int south = 0;
  int columns = 0;
  int rows = 0;
  /// A MapBlock for each of its landblocks.
  std::vector<std::uint8_t> blocks;
  /// For each corner of a land cell, of which a row has 8 · columns + 1: an index into `heights`, and a MapCover.
  std::vector<std::uint8_t> levels;
  std::vector<std::uint8_t> covers;
  /// In metres.
  std::vector<float> heights;
  /// By rising id, inside the rectangle or not.
  std::vector<MapDungeon> dungeons;
  /// How many landblocks were left out, because a record of theirs is damaged or compressed.
  std::size_t unreadable = 0;
};

}  // namespace footfall
