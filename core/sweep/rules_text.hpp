#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rule_table.hpp"

// Rules by name. Names and values match in any letter case. Errors are InputErrors with only a cause.

namespace footfall {

Preset parse_preset(std::string_view name);
std::string_view preset_name(Preset preset);

/// A switch's value or a constant's number, as text.
std::string rule_value(const Rules& rules, std::string_view name);
void set_rule(Rules& rules, std::string_view name, std::string_view value);

RuleScope rule_scope(std::string_view name);

/// The names of the switches, then the constants, on which `a` and `b` differ.
std::vector<std::string_view> differing_rules(const Rules& a, const Rules& b);

/// `ace,push_out=tilted,gravity=-9.8`. Without a preset, the changes are to `retail`.
Rules parse_rules(std::string_view text);
std::string rules_text(const Rules& rules);

}  // namespace footfall
