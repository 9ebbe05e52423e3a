#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "side.hpp"

// A trait is a part of a scenario's character or mover that a side can set for itself. Values are text, as in
// `run=300`. Errors are InputErrors with only a cause.

namespace footfall {

/// What traits are read from and written to.
struct Traveller {
  Character character;
  Mover mover;
};

inline constexpr std::string_view kFlagForm = "true or false";

struct TraitInfo {
  std::string_view name;
  std::string_view summary;
  /// What a value must be, such as kFlagForm.
  std::string_view form;
  /// `keys` for the character's, which a scenario that is not keyed has no use for.
  RuleScope scope;
  std::string (*get)(const Traveller&);
  /// False if the value is not of its form.
  bool (*set)(Traveller&, std::string_view value);
};

std::span<const TraitInfo> trait_table();
/// In any letter case. Null if there is none.
const TraitInfo* find_trait(std::string_view name);

/// The scenario's own character and mover, with these traits set.
Traveller traveller_of(const Scenario& scenario, const Traits& traits = {});

/// Sets a rule or a trait.
void set_on_side(Side& side, std::string_view name, std::string_view value);
/// The value of a rule or a trait with which the side plays the scenario.
std::string value_on_side(const Scenario& scenario, const Side& side, std::string_view name);

/// The rules, then the traits, in which the sides play the scenario differently, less those that it has no use for.
std::vector<std::string_view> differing_settings(const Scenario& scenario, const Side& a, const Side& b);

}  // namespace footfall
