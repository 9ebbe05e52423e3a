#include "traits.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "input_limits.hpp"
#include "rules_text.hpp"
#include "text.hpp"
#include "text_scan.hpp"

namespace footfall {
namespace {

std::string value_text(int value) { return std::to_string(value); }
std::string value_text(float value) { return number_text(value); }
std::string value_text(bool value) { return value ? "true" : "false"; }

std::string value_text(const Sphere& sphere) {
  const auto [x, y, z] = sphere.center;
  const std::string level = x == 0 && y == 0 ? "" : number_text(x) + ':' + number_text(y) + ':';
  return number_text(sphere.radius) + '@' + level + number_text(z);
}

bool read_value(std::string_view text, float& value) {
  const std::optional<float> number = parse_number(text);
  value = number.value_or(value);
  return number.has_value();
}

bool read_value(std::string_view text, int& skill) {
  float number = 0;
  if (!read_value(text, number) || number != std::floor(number) || number < 0 || number > limits::kSkill) {
    return false;
  }
  skill = static_cast<int>(number);
  return true;
}

bool read_value(std::string_view text, bool& value) {
  value = text == "true";
  return value || text == "false";
}

bool read_value(std::string_view text, Sphere& sphere) {
  const std::size_t at = text.find('@');
  if (at == std::string_view::npos || !read_value(text.substr(0, at), sphere.radius)) {
    return false;
  }
  const std::vector<std::string_view> parts = split_words(text.substr(at + 1), ":");
  Vec3& center = sphere.center = {};
  return parts.size() == 1 ? read_value(parts[0], center.z)
                           : parts.size() == 3 && read_value(parts[0], center.x) && read_value(parts[1], center.y) &&
                                 read_value(parts[2], center.z);
}

template <auto Member>
constexpr TraitInfo character_trait(std::string_view name, std::string_view summary, std::string_view form) {
  return {name,
          summary,
          form,
          RuleScope::keys,
          [](const Traveller& who) { return value_text(who.character.*Member); },
          [](Traveller& who, std::string_view text) { return read_value(text, who.character.*Member); }};
}

template <auto Member>
constexpr TraitInfo mover_trait(std::string_view name, std::string_view summary, std::string_view form) {
  return {name,
          summary,
          form,
          RuleScope::any,
          [](const Traveller& who) { return value_text(who.mover.*Member); },
          [](Traveller& who, std::string_view text) { return read_value(text, who.mover.*Member); }};
}

constexpr std::string_view kSkillForm = "a whole number from 0 to 100000";
constexpr std::string_view kNumberForm = "a number";

constexpr std::array kTraits{
    character_trait<&Character::run>("run", "Run skill", kSkillForm),
    character_trait<&Character::jump>("jump", "Jump skill", kSkillForm),
    character_trait<&Character::burden>("burden", "Burden, where 1 is the game's 100%", kNumberForm),
    character_trait<&Character::exhausted>("exhausted", "Whether its stamina is 0", kFlagForm),
    mover_trait<&Mover::scale>("scale", "The body's scale", kNumberForm),
    mover_trait<&Mover::step_up>("step_up", "The highest step that it climbs, in metres", kNumberForm),
    mover_trait<&Mover::step_down>("step_down", "The deepest step that it follows down, in metres", kNumberForm),
    mover_trait<&Mover::edge_slide>("edge_slide", "Whether it refuses to walk off an edge", kFlagForm),
    mover_trait<&Mover::free_heading>("free_heading", "Whether it keeps a turn when its step is refused", kFlagForm),
    TraitInfo{"foot", "The foot sphere, as radius@height", "RADIUS@Z or RADIUS@X:Y:Z", RuleScope::any,
              [](const Traveller& who) { return value_text(who.mover.foot()); },
              [](Traveller& who, std::string_view text) { return read_value(text, who.mover.sphere_slots[0]); }},
    TraitInfo{"head", "The head sphere, as radius@height, or none", "RADIUS@Z, RADIUS@X:Y:Z or none", RuleScope::any,
              [](const Traveller& who) { return who.mover.has_head() ? value_text(who.mover.head()) : "none"; },
              [](Traveller& who, std::string_view text) {
                who.mover.sphere_count = text == "none" ? 1 : 2;
                return text == "none" || read_value(text, who.mover.sphere_slots[1]);
              }},
};

/// The value as `get` writes it. Whether a scale suits the mover that it is given to is left to the run.
std::string checked_value(const TraitInfo& info, std::string_view value) {
  Traveller who;
  if (!info.set(who, lower_case(trimmed(value)))) {
    throw InputError("", "",
                     std::string(info.name) + " must be " + std::string(info.form) + ", not " + in_quotes(value));
  }
  std::string text = info.get(who);
  try {
    validate_character(who.character, "");
    who.mover.scale = limits::kScale.holds(who.mover.scale) ? 1 : who.mover.scale;
    validate_mover(who.mover, "");
  } catch (const InputError& error) {
    throw InputError("", "", std::string(info.name) + ": " + error.cause());
  }
  return text;
}

}  // namespace

std::span<const TraitInfo> trait_table() { return kTraits; }

const TraitInfo* find_trait(std::string_view name) {
  const std::span<const TraitInfo> table = kTraits;
  const auto found = std::ranges::find(table, lower_case(trimmed(name)), &TraitInfo::name);
  return found == table.end() ? nullptr : &*found;
}

Traveller traveller_of(const Scenario& scenario, const Traits& traits) {
  Traveller who{scenario.character.value_or(Character{}), scenario.mover};
  for (const auto& [name, value] : traits) {
    const TraitInfo* info = find_trait(name);
    if (info == nullptr || !info->set(who, value)) {
      throw InputError("", "", "a side cannot have " + in_quotes(std::string(name).append("=").append(value)));
    }
  }
  return who;
}

void set_on_side(Side& side, std::string_view name, std::string_view value) {
  const TraitInfo* info = find_trait(name);
  if (info == nullptr) {
    set_rule(side.rules, name, value);
  } else {
    side.traits[std::string(info->name)] = checked_value(*info, value);
  }
}

std::string value_on_side(const Scenario& scenario, const Side& side, std::string_view name) {
  const TraitInfo* info = find_trait(name);
  return info != nullptr ? info->get(traveller_of(scenario, side.traits)) : rule_value(side.rules, name);
}

std::vector<std::string_view> differing_settings(const Scenario& scenario, const Side& a, const Side& b) {
  const Scenario under_a = as_played(scenario, a);
  const Scenario under_b = as_played(scenario, b);
  std::vector<std::string_view> names = differing_rules(a.rules, b.rules);
  std::erase_if(names, [&](std::string_view name) {
    return !under_a.heeds(rule_scope(name)) && !under_b.heeds(rule_scope(name));
  });
  for (const TraitInfo& info : kTraits) {
    if (info.get(traveller_of(under_a)) != info.get(traveller_of(under_b))) {
      names.push_back(info.name);
    }
  }
  return names;
}

}  // namespace footfall
