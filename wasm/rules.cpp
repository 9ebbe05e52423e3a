#include "document.hpp"
#include "rule_table.hpp"
#include "rules_text.hpp"
#include "short_tick.hpp"
#include "traits.hpp"

namespace footfall::wasm {
namespace {

auto rule_table() {
  const auto about = [](const auto& info) { return Object{"name"_k = info.name, "summary"_k = info.summary}; };
  const auto value = [](const SwitchValue& one) { return Object{"name"_k = one.name, "meaning"_k = one.meaning}; };
  const auto rule = [&](const SwitchInfo& info) { return about(info).with("values"_k = each(info.values(), value)); };
  const auto constant = [&](const ConstantInfo& info) { return about(info).with("unit"_k = info.unit); };
  const auto trait = [&](const TraitInfo& info) {
    return about(info).with("isFlag"_k = info.form == kFlagForm, "ofCharacter"_k = info.scope == RuleScope::keys);
  };
  return Object{"presets"_k = each(preset_table(), about), "switches"_k = each(switch_table(), rule),
                "constants"_k = each(constant_table(), constant), "traits"_k = each(trait_table(), trait)};
}

/// Every switch and constant by name, as text.
Typed<"Record<string, string>"> rule_values(const std::string& text) {
  const Rules rules = parse_side(text).rules;
  val values = val::object();
  const auto add = [&](const auto& table) {
    for (const auto& rule : table) {
      values.set(std::string(rule.name), rule_value(rules, rule.name));
    }
  };
  add(switch_table());
  add(constant_table());
  return {values};
}

std::string with_rule(const std::string& text, const std::string& name, const std::string& value) {
  Side side = parse_side(text);
  set_on_side(side, name, value);
  return side_text(side);
}

/// Gives a trait back to the scenario.
std::string without_trait(const std::string& text, const std::string& name) {
  Side side = parse_side(text);
  side.traits.erase(name);
  return side_text(side);
}

/// These rules, with the traits of the side that had `text`.
std::string with_traits_of(const std::string& rules, const std::string& text) {
  return side_text({.rules = parse_rules(rules), .traits = parse_side(text).traits});
}

/// The value with which a side plays the document, for each trait that its scenario has a use for.
Typed<"Record<string, string | undefined>"> trait_values(const LoadedWorld& world, const Document& document,
                                                         const std::string& side) {
  const Scenario scenario = scenario_from(world, document, side);
  val values = val::object();
  for (const TraitInfo& info : trait_table()) {
    if (scenario.heeds(info.scope)) {
      values.set(std::string(info.name), info.get(traveller_of(scenario)));
    }
  }
  return {values};
}

/// Empty for a tick that the game could run.
std::string tick_warning(float dt, const std::string& rules) {
  return short_tick_warning(dt, parse_side(rules).rules).value_or("");
}

}  // namespace

EMSCRIPTEN_BINDINGS(rules) {
  bind<rule_table>("ruleTable");
  bind<rule_values>("ruleValues(rules)");
  bind<with_rule>("withRule(rules, name, value)");
  bind<without_trait>("withoutTrait(rules, name)");
  bind<with_traits_of>("withTraitsOf(rules, side)");
  bind<trait_values>("traitValues(world, document, side)");
  bind<tick_warning>("shortTickWarning(dt, rules)");
}

}  // namespace footfall::wasm
