#include "character.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace footfall {
namespace {

constexpr int kTopRunSkill = 800;
constexpr float kTopRunRate = 4.5F;
constexpr float kLeastJumpHeight = 0.35F;

/// Falls from 1 to 0 as the burden rises from 100% to 200%. Retail: EncumbranceSystem::LoadMod, 0x004fcc70.
float load_factor(float burden) { return std::clamp(2 - burden, 0.0F, 1.0F); }

}  // namespace

float run_rate(const Character& character, const Rules& rules) {
  const bool counted = rules.overload == Overload::counted;
  const int skill = counted && character.exhausted ? 0 : character.run;
  // The client tests for equality, so 800 outruns both 799 and 801, whatever it carries.
  if (rules.run_cap == RunCap::at_800 ? skill == kTopRunSkill : skill >= kTopRunSkill) {
    return kTopRunRate;
  }
  const auto s = static_cast<float>(skill);
  const float load = counted ? load_factor(character.burden) : 1;
  return (load * ((s / (s + 200)) * 11) + 4) / 4;
}

bool can_jump(const Character& character, const Rules& rules) {
  return rules.overload == Overload::ignored || character.burden < 2;
}

float jump_height(const Character& character, float extent) {
  const auto s = static_cast<float>(character.exhausted ? 0 : character.jump);
  return std::max((load_factor(character.burden) * ((s / (s + 1300)) * 22.2F + 0.05F)) * extent, kLeastJumpHeight);
}

float launch_speed(const Character& character, float extent) {
  return static_cast<float>(std::sqrt(static_cast<double>(jump_height(character, extent)) * 19.6));
}

int jump_cost(const Character& character, float extent, bool after_pk_attack) {
  return static_cast<int>(after_pk_attack ? (extent + 1) * 100
                                          : std::ceil(((character.burden + 0.5F) * extent) * 8 + 2));
}

float burden_of(int load, int strength, int augmentations) {
  const std::int64_t capacity = std::int64_t{strength} * (150 + 30 * std::clamp(augmentations, 0, 5));
  return capacity > 0 ? static_cast<float>(load) / static_cast<float>(capacity) : 3;
}

}  // namespace footfall
