#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "body.hpp"
#include "body_description.hpp"
#include "character.hpp"
#include "rule_table.hpp"

namespace footfall {

/// Records one more tick. It lengthens the last input if that would give these controls, and begins a new one if not.
void append_tick(std::vector<Input>& inputs, const Controls& controls);

/// What a mover was touching when a recording began. With one, it is not placed, but begins exactly as given.
struct StartState {
  /// The contact plane, in the frame of the start's landblock.
  std::optional<Plane> plane;
  /// As given, whatever the slope. Each needs a plane.
  bool walkable = false;
  bool water = false;
  std::optional<Vec3> sliding_normal;
  /// See Body::stalls.
  int stalls = 0;

  bool operator==(const StartState&) const = default;
};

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
  std::optional<Character> character;
  /// Degrees clockwise from north.
  std::optional<float> start_heading;
  /// Any orientation, for a mover that is neither keyed nor asked to move.
  std::optional<Quaternion> start_rotation;
  /// Along the landblock's axes, in m/s.
  Vec3 start_velocity;
  std::optional<StartState> start_state;
  /// For a world from the game's files, how its tilted scenery is posed. The first release knew only `world`.
  Pitch scenery_pitch = Pitch::world;
  /// See BodyDescription, for these two.
  BodyShape mover_shape;
  std::string mover_target;
  std::vector<BodyDescription> bodies;
  std::vector<BodyEvent> events;
  std::optional<GameCamera> camera;

  [[nodiscard]] std::int64_t total_ticks() const;

  /// Whether it is driven by keys: it has a character, a start heading, or an input with keys or a heading.
  [[nodiscard]] bool is_keyed() const;
  /// Its character, which is the usual one if it is keyed and names none. Nothing if it is not keyed.
  [[nodiscard]] std::optional<Character> keyed_character() const;
  /// Whether it is a replay whose orientation matters: it has a sled, or an input with an offset.
  [[nodiscard]] bool is_turned_replay() const;
  /// Whether its inputs may have a move or a jump.
  [[nodiscard]] bool takes_moves() const {
    return is_walker(mover.nature.kind) && !is_keyed() && !start_rotation && !is_turned_replay();
  }
  /// Whether it takes more to play it than a mover and a world.
  [[nodiscard]] bool has_crowd() const { return !bodies.empty() || !events.empty() || camera || !mover_shape.empty(); }
  /// kMover for "mover", and kNoBody if no one has the name.
  [[nodiscard]] BodyIndex body_index(std::string_view body) const;
  /// One of its bodies. The mover is described in the same way, but for its heading and its start's state.
  [[nodiscard]] BodyDescription body(BodyIndex index) const;
  /// The orientation in which the mover is placed.
  [[nodiscard]] Quaternion start_orientation() const;
  /// Whether a rule of this scope can change its run.
  [[nodiscard]] bool heeds(RuleScope scope) const;
};

/// The length in seconds of the tick that ends in each of a trace's first `rows` rows. Row 0 has the scenario's dt.
std::vector<float> tick_lengths(const Scenario& scenario, std::size_t rows);

/// Why a scenario for which `takes_moves` is false refuses a move or a jump.
std::string why_no_moves(const Scenario& scenario);

/// Each throws an InputError with a JSON path as its place.
void validate_mover(const Mover& mover, const std::string& file);
void validate_character(const Character& character, const std::string& file);
void validate_scenario(const Scenario& scenario);

}  // namespace footfall
