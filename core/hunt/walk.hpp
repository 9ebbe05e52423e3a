#pragma once

#include <optional>
#include <vector>

#include "hunt/dice.hpp"
#include "hunt/targets.hpp"
#include "scenario.hpp"

namespace footfall {

/// A door that is shut for one walk.
struct ShutDoor {
  BodyDescription body;
  /// The opening that it fills, in the frame of its landblock.
  Face opening;
};

/// A missile that takes the mover's place for one walk.
struct Shot {
  BodyKind kind = BodyKind::arrow;
  Vec3 velocity;
};

/// A scenario's start and inputs, with the controls of each tick spelled out so that ticks are easy to cut.
struct Walk {
  Position start;
  std::vector<Controls> ticks;
  /// A walk by keys has a character, and faces `heading` at its start: degrees clockwise from north.
  std::optional<Character> character;
  float heading = 0;
  std::optional<ShutDoor> door = std::nullopt;
  std::optional<Shot> shot = std::nullopt;
};

/// A door for each upright portal.
std::vector<ShutDoor> doors_for(const World& world);

/// The threshold, to walk at.
Target target_at(const ShutDoor& door);

/// An arrow or a spell from near the target, fired its way at any rise up to 40°. Nothing if its start is in no cell.
std::optional<Walk> plan_shot(const World& world, const Target& target, Dice& dice);

/// A walk that starts near the target, heads for it, and then turns, doubles back, stands or jumps. Nothing if the
/// start that the dice gave is in no cell.
std::optional<Walk> plan_walk(const World& world, const Target& target, float dt, Dice& dice);

/// The same by the game's keys, so it also backs, strafes and charges its jumps. It has the character of `base`, or
/// else one that the dice give.
std::optional<Walk> plan_keyed_walk(const World& world, const Target& target, const Scenario& base, Dice& dice);

/// `base` as a hunt uses it. Walks have starts of their own, so it is no replay, and no event moves the mover.
Scenario ground_for_walks(Scenario base);

/// `base` with the walk in place of its own start, character and inputs, and with its door or its shot.
Scenario with_walk(Scenario base, const Walk& walk);

/// Like ticks joined into inputs.
std::vector<Input> inputs_of(const Walk& walk);

/// Rounded to the millimetre, so that a file reads well.
Vec3 to_millimetres(Vec3 point);

/// A run at so many eighths of a turn from +X.
Controls compass_move(int eighths);
/// The same for either kind of walk. One by keys faces that way at once.
Controls compass_run(const Walk& walk, int eighths);

}  // namespace footfall
