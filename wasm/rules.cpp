#include "convert.hpp"
#include "rule_table.hpp"
#include "rules_text.hpp"
#include "short_tick.hpp"

namespace footfall::wasm {
namespace {

auto rule_table() {
  const auto about = [](const auto& info) { return Object{"name"_k = info.name, "summary"_k = info.summary}; };
  const auto value = [](const SwitchValue& one) { return Object{"name"_k = one.name, "meaning"_k = one.meaning}; };
  const auto preset = [&](const PresetInfo& info) {
    return about(info).with("checkedAgainst"_k = info.checked_against);
  };
  const auto rule = [&](const SwitchInfo& info) { return about(info).with("values"_k = each(info.values(), value)); };
  const auto constant = [&](const ConstantInfo& info) {
    return about(info).with("unit"_k = info.unit, "least"_k = info.range.least, "most"_k = info.range.most);
  };
  return Object{"presets"_k = each(preset_table(), preset), "switches"_k = each(switch_table(), rule),
                "constants"_k = each(constant_table(), constant)};
}

/// Every switch and constant by name, as text.
Typed<"Record<string, string>"> rule_values(const std::string& text) {
  const Rules rules = parse_rules(text);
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
  Rules rules = parse_rules(text);
  set_rule(rules, name, value);
  return rules_text(rules);
}

/// Empty for a tick that the game could run.
std::string tick_warning(float dt, const std::string& rules) {
  return short_tick_warning(dt, parse_rules(rules)).value_or("");
}

}  // namespace

EMSCRIPTEN_BINDINGS(rules) {
  bind<rule_table>("ruleTable");
  bind<rule_values>("ruleValues(rules)");
  bind<with_rule>("withRule(rules, name, value)");
  bind<tick_warning>("shortTickWarning(dt, rules)");
}

}  // namespace footfall::wasm
