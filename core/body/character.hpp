#pragma once

#include "rules.hpp"

namespace footfall {

/// What the game's movement formulas read from a character sheet.
struct Character {
  /// The two skills, as buffed.
  int run = 100;
  int jump = 100;
  /// Load over capacity: 1 is the game's 100%.
  float burden = 0;
  /// Its stamina is 0.
  bool exhausted = false;

  bool operator==(const Character&) const = default;
};

/// How many times faster than an unskilled character it runs. Retail: MovementSystem::GetRunRate, 0x006b0950.
float run_rate(const Character& character, const Rules& rules);

/// The speed of a forward run on the ground, in m/s, for a mover of scale 1.
inline float run_speed(const Character& character, const Rules& rules) {
  return rules.run_speed * run_rate(character, rules);
}

/// Retail: CACQualities::CanJump, 0x00591b50.
bool can_jump(const Character& character, const Rules& rules);

/// In metres, under the game's gravity. The extent is how full the power bar is, from 0 to 1.
/// Retail: MovementSystem::GetJumpHeight, 0x006b09b0.
float jump_height(const Character& character, float extent = 1);

/// The upward speed of that jump. It does not follow `gravity`. Retail: CACQualities::InqJumpVelocity, 0x00592980.
float launch_speed(const Character& character, float extent = 1);

/// The stamina that the server takes for a jump. It is for display: a scenario's character never tires. A jump costs
/// more within 20 s of a player-killer's attack. Retail: MovementSystem::JumpStaminaCost, 0x006b0a40.
int jump_cost(const Character& character, float extent = 1, bool after_pk_attack = false);

/// A burden from a character sheet, where `load` is in the game's burden units and `augmentations` counts those that
/// raise capacity. Retail: EncumbranceSystem::EncumbranceCapacity, 0x004fcc00.
float burden_of(int load, int strength, int augmentations = 0);

}  // namespace footfall
