#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "body.hpp"
#include "description.hpp"

namespace footfall {

/// The same controls for a number of ticks.
struct Input {
  std::int64_t ticks = 0;
  Controls controls;

  /// The controls on one of its ticks, counted from 0. The jump applies on the first alone.
  [[nodiscard]] Controls controls_on(std::int64_t tick) const {
    return {controls.move_x, controls.move_y, tick == 0 ? controls.jump : 0};
  }

  bool operator==(const Input&) const = default;
};

/// Records one more tick. It lengthens the last input if that would give these controls, and begins a new one if not.
void append_tick(std::vector<Input>& inputs, const Controls& controls);

struct Scenario {
  std::string name;
  /// The file that it came from, for messages.
  std::string source;
  std::shared_ptr<const WorldDescription> world;
  /// The path by which the file named its world, or empty if it held the world itself.
  std::string world_path;
  Rules rules;
  Mover mover;
  Position start;
  float dt = 0.033333335F;
  std::vector<Input> inputs;
  /// Landblocks of the game's data files, by rising id, if the scenario names them instead of a world. Its world is
  /// then null until a host has read them.
  std::vector<LandblockId> place;

  [[nodiscard]] std::int64_t total_ticks() const;
};

/// Each throws an InputError with a JSON path as its place.
void validate_mover(const Mover& mover, const std::string& file);
void validate_scenario(const Scenario& scenario);

}  // namespace footfall
