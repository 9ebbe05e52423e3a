#include "convert.hpp"
#include "rule_table_json.hpp"
#include "rules_text.hpp"
#include "short_tick.hpp"

namespace footfall::wasm {
namespace {

/// Every switch and constant by name, as text.
Result rule_values(const std::string& text) {
  return guarded([&] {
    const Rules rules = parse_rules(text);
    val values = val::object();
    const auto add = [&](const auto& table) {
      for (const auto& rule : table) {
        values.set(std::string(rule.name), rule_value(rules, rule.name));
      }
    };
    add(switch_table());
    add(constant_table());
    return values;
  });
}

TextResult with_rule(const std::string& text, const std::string& name, const std::string& value) {
  return guarded<TextResult>([&] {
    Rules rules = parse_rules(text);
    set_rule(rules, name, value);
    return rules_text(rules);
  });
}

/// Empty for a tick that the game could run.
TextResult tick_warning(float dt, const std::string& rules) {
  return guarded<TextResult>([&] { return short_tick_warning(dt, parse_rules(rules)).value_or(""); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(rules) {
  emscripten::function("ruleTable", &write_rule_table);
  emscripten::function("ruleValues(rules)", &rule_values);
  emscripten::function("withRule(rules, name, value)", &with_rule);
  emscripten::function("shortTickWarning(dt, rules)", &tick_warning);
}

}  // namespace footfall::wasm
