#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "cast.hpp"
#include "dat/game_data.hpp"
#include "scenario.hpp"
#include "spawn_tables.hpp"

// Spawns as the bodies of a scenario. Each body holds its own shape, since a link to a place holds none of its world's.

namespace footfall {

/// What one spawn comes to.
struct Embodied {
  enum class Result : std::uint8_t {
    /// It has one body, or one for each part of its model.
    bodies,
    /// No mover can meet it, as with a generator.
    nothing,
    /// Its shape is not known, for want of its weenie or its model.
    marker,
    /// It is past the limits, or no cell holds it.
    left_out,
  };

  Result result = Result::nothing;
  std::vector<BodyDescription> bodies;
  /// Why it was left out. With `bodies`, why some of its parts were.
  std::string cause;
};

class BodyMaker {
 public:
  /// Without the game's files, every spawn is a marker or nothing. They must outlive it.
  BodyMaker(GameData* game, std::shared_ptr<const World> world, const Rules& rules);

  Embodied make(const Spawn& spawn);
  /// Whether a body that was made could be put there.
  bool has_cell_for(BodyDescription body, const Position& position);

 private:
  std::vector<BodyDescription> bodies_of(const Spawn& spawn);
  /// Empty if a scenario in this world can have it.
  std::string fault_of(const BodyDescription& body);

  GameData* game_;
  /// It tries each body as a run would.
  Cast trial_;
};

struct Populated {
  /// How many spawns the world has, and how many bodies were added.
  std::size_t spawns = 0;
  std::size_t added = 0;
  /// The spawns whose shapes are not known.
  std::vector<Spawn> markers;
  /// What was made of the spawns, in a sentence.
  std::string summary;
  std::vector<ImportNote> notes;
};

/// Adds a body for each spawn in the scenario's world, unless it has one of that name. If there is no room for all, it
/// takes those that are nearest to the start. `world` is the scenario's.
Populated populate(Scenario& scenario, const std::shared_ptr<const World>& world, const SpawnTables& tables,
                   GameData* game);

/// Whether a body was made here, and so holds a shape from the game's files.
bool has_game_shape(const BodyDescription& body);

}  // namespace footfall
