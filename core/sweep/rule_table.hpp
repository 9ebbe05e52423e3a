#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input_limits.hpp"
#include "rules.hpp"

namespace footfall {

struct PresetInfo {
  Preset preset;
  std::string_view name;
  std::string_view summary;
  /// What its results were checked against.
  std::string_view checked_against;
};

/// Which runs a rule can change: any, those driven by keys, those with a frame clock, those of a sled, those in which
/// something faces along its path, or those with a missile or a line of sight.
enum class RuleScope : std::uint8_t { any, keys, clock, sled, nose, missiles };

struct SwitchValue {
  std::string_view name;
  std::string_view meaning;
};

struct SwitchInfo {
  std::string_view name;
  std::string_view summary;
  /// In the order of the switch's enumeration. Unused places have no name.
  std::array<SwitchValue, 4> slots;
  /// Its value in the first three presets, in the order of Preset. value_in answers for any preset.
  std::array<std::string_view, 3> presets;
  std::string_view retail_function;
  std::string_view retail_address;
  /// Changing it changes the run of `fixtures/rules/WITNESS-ace`.
  std::string_view witness;
  /// The value as an index into values().
  std::size_t (*get)(const Rules&);
  void (*set)(Rules&, std::size_t);
  RuleScope scope = RuleScope::any;

  [[nodiscard]] std::span<const SwitchValue> values() const;
  [[nodiscard]] std::string_view value_in(Preset preset) const;
};

struct ConstantInfo {
  std::string_view name;
  std::string_view summary;
  std::string_view unit;
  float usual;
  Range range;
  float Rules::*member;
  RuleScope scope = RuleScope::any;
  /// A value between 0 and this is refused, though `range` holds it.
  float least_above_zero = 0;

  [[nodiscard]] bool takes(float value) const { return range.holds(value) && !(value > 0 && value < least_above_zero); }
};

std::span<const PresetInfo> preset_table();
std::span<const SwitchInfo> switch_table();
std::span<const ConstantInfo> constant_table();

}  // namespace footfall
