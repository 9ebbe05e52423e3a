#include "rules_text.hpp"

#include <algorithm>

#include "input_error.hpp"
#include "joined.hpp"
#include "text.hpp"

namespace footfall {
namespace {

[[noreturn]] void refuse(const std::string& cause) { throw InputError("", "", cause); }

template <class Row>
const Row* find_named(std::span<const Row> table, std::string_view name) {
  const std::string wanted = lower_case(trimmed(name));
  const auto found = std::find_if(table.begin(), table.end(), [&](const Row& row) { return row.name == wanted; });
  return found == table.end() ? nullptr : &*found;
}

template <class Row>
std::string names(std::span<const Row> table) {
  return joined(table, &Row::name);
}

const ConstantInfo& constant_named(std::string_view name) {
  const ConstantInfo* info = find_named(constant_table(), name);
  if (info == nullptr) {
    refuse("unknown rule " + in_quotes(name) + "; the rules are " + names(switch_table()) + ", " +
           names(constant_table()));
  }
  return *info;
}

}  // namespace

Preset parse_preset(std::string_view name) {
  const PresetInfo* info = find_named(preset_table(), name);
  if (info == nullptr) {
    refuse("unknown preset " + in_quotes(name) + "; the presets are " + names(preset_table()));
  }
  return info->preset;
}

std::string_view preset_name(Preset preset) { return preset_table()[static_cast<std::size_t>(preset)].name; }

std::string rule_value(const Rules& rules, std::string_view name) {
  if (const SwitchInfo* info = find_named(switch_table(), name)) {
    return std::string(info->values()[info->get(rules)].name);
  }
  return number_text(rules.*constant_named(name).member);
}

RuleScope rule_scope(std::string_view name) {
  const SwitchInfo* info = find_named(switch_table(), name);
  return info != nullptr ? info->scope : constant_named(name).scope;
}

void set_rule(Rules& rules, std::string_view name, std::string_view value) {
  if (const SwitchInfo* info = find_named(switch_table(), name)) {
    const SwitchValue* chosen = find_named(info->values(), value);
    if (chosen == nullptr) {
      refuse("unknown value " + in_quotes(value) + " for " + std::string(info->name) + "; its values are " +
             names(info->values()));
    }
    info->set(rules, static_cast<std::size_t>(chosen - info->values().data()));
    return;
  }
  const ConstantInfo& info = constant_named(name);
  const std::optional<float> number = parse_number(trimmed(value));
  if (!number || !info.takes(*number)) {
    const std::string least = info.least_above_zero > 0 ? "0, or a number from " + number_text(info.least_above_zero)
                                                        : "a number from " + number_text(info.range.least);
    refuse(std::string(info.name) + " must be " + least + " to " + number_text(info.range.most) + ", not " +
           in_quotes(value));
  }
  rules.*info.member = *number;
}

std::vector<std::string_view> differing_rules(const Rules& a, const Rules& b) {
  std::vector<std::string_view> differing;
  for (const SwitchInfo& info : switch_table()) {
    if (info.get(a) != info.get(b)) {
      differing.push_back(info.name);
    }
  }
  for (const ConstantInfo& info : constant_table()) {
    if (a.*info.member != b.*info.member) {
      differing.push_back(info.name);
    }
  }
  return differing;
}

Rules parse_rules(std::string_view text) {
  Rules rules;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view item = text.substr(start, text.find(',', start) - start);
    const std::size_t equals = item.find('=');
    if (equals != std::string_view::npos) {
      set_rule(rules, item.substr(0, equals), item.substr(equals + 1));
    } else if (start == 0) {
      rules = Rules(parse_preset(item));
    } else {
      refuse("expected NAME=VALUE after the preset, not " + in_quotes(item));
    }
    start += item.size() + 1;
  }
  return rules;
}

std::string rules_text(const Rules& rules) {
  std::string text(preset_name(rules.base));
  for (const std::string_view name : differing_rules(rules, Rules(rules.base))) {
    text += ',' + std::string(name) + '=' + rule_value(rules, name);
  }
  return text;
}

}  // namespace footfall
