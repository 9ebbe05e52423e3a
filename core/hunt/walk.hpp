#pragma once

#include <optional>
#include <vector>

#include "hunt/dice.hpp"
#include "hunt/targets.hpp"
#include "scenario.hpp"

namespace footfall {

/// A scenario's start and inputs, with the controls of each tick spelled out so that ticks are easy to cut.
struct Walk {
  Position start;
  std::vector<Controls> ticks;
};

/// A walk that starts near the target, heads for it, and then turns, doubles back, stands or jumps. Nothing if the
/// start that the dice gave is in no cell.
std::optional<Walk> plan_walk(const World& world, const Target& target, float dt, Dice& dice);

/// Like ticks joined into inputs.
std::vector<Input> inputs_of(const Walk& walk);

/// Rounded to the millimetre, so that a file reads well.
Vec3 to_millimetres(Vec3 point);

/// A run at so many eighths of a turn from +X.
Controls compass_move(int eighths);

}  // namespace footfall
