#pragma once

#include <memory>
#include <span>
#include <vector>

#include "dat/game_data.hpp"
#include "position.hpp"
#include "rules.hpp"
#include "world.hpp"

namespace footfall::tracks {

/// A world that some part of a track is held against.
struct Ground {
  std::shared_ptr<const WorldDescription> description;
  std::shared_ptr<const World> world;
  /// Its landblocks, if it is from the game's files.
  std::vector<LandblockId> place;
  Pitch scenery_pitch = Pitch::world;

  [[nodiscard]] bool has(const Position& position) const { return world && world->cell(position.cell) != nullptr; }
};

/// Level terrain at one height, in these landblocks.
std::shared_ptr<const WorldDescription> flat_world(std::span<const LandblockId> landblocks, float height);

/// The landblocks that have a point within `reach` of any of the positions, level, by rising id.
std::vector<LandblockId> landblocks_near(std::span<const Position> positions, float reach);

/// Where a recording's world comes from, and the rules to play in it.
class Grounds {
 public:
  /// There is no world.
  explicit Grounds(const Rules& rules) : rules_(rules) {}
  /// With no `world` in it, that is built. The game's files, if they are given, only supply the shapes of objects.
  Grounds(const Rules& rules, Ground only, std::shared_ptr<GameData> game = nullptr);
  /// A track may cross the whole map, so only the landblocks near the part in hand are loaded.
  Grounds(const Rules& rules, std::shared_ptr<GameData> game) : rules_(rules), game_(std::move(game)) {}

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] bool has_world() const { return game_ || ground_.world; }
  /// Null without the game's files.
  [[nodiscard]] GameData* game() const { return game_.get(); }

  /// It may lack any of them. The reference lasts until the next call.
  const Ground& around(std::span<const Position> positions);
  /// The same for all of the straight way between two. It has no world if that would take too many landblocks.
  const Ground& along(const Position& from, const Position& to);

 private:
  Rules rules_;
  std::shared_ptr<GameData> game_;
  Ground ground_;
  bool is_only_ground_ = false;
  /// What `ground_` was loaded for, including what the files turned out to lack.
  std::vector<LandblockId> sought_;
  std::vector<CellId> named_;
};

}  // namespace footfall::tracks
