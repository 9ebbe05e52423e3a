#include "jump_need.hpp"

#include <algorithm>
#include <utility>

#include "wording.hpp"

namespace footfall {
namespace {

std::string found_text(const SkillSearch& search, int least, const Leap& leap) {
  const std::string skill = std::string(skill_name(search.skill)) + " skill " + std::to_string(least);
  const std::string flight =
      "it rises " + length_text(leap.height) + " and lands " + length_text(leap.length) + " away.";
  if (least > search.from) {
    return "This jump needs " + skill + ": " + flight;
  }
  return (least == 0 ? "This jump lands even with " + skill : "This jump lands with " + skill + ", the least tried") +
         ": " + flight;
}

/// `last` is what came of the highest skill, and `aloft` the least from which no jump came down.
std::string unfound_text(const SkillSearch& search, const std::optional<Leap>& last, bool any_came_down,
                         std::optional<int> aloft) {
  const std::string opening = "No " + std::string(skill_name(search.skill)) + " skill from " +
                              std::to_string(search.from) + " to " + std::to_string(search.to) + " lands this jump: ";
  if (any_came_down) {
    return opening + "it comes down where it could have walked or dropped" +
           (aloft ? ", and from " + std::to_string(*aloft) + " up the run ends before it is down." : ".");
  }
  if (!last) {
    return opening + "the key is never seen to be pressed and let go.";
  }
  if (last->is_launched()) {
    return opening + "the run ends before it is down.";
  }
  return opening + (last->outcome == JumpState::overloaded ? "it is refused for the burden."
                                                           : "it is refused for being off walkable ground.");
}

}  // namespace

std::string_view skill_name(Skill skill) { return skill == Skill::jump ? "jump" : "run"; }

Side with_skill(Side side, Skill skill, int value) {
  side.traits[std::string(skill_name(skill))] = std::to_string(value);
  return side;
}

std::vector<std::int64_t> jump_presses(const Scenario& scenario) {
  std::vector<std::int64_t> presses;
  std::int64_t tick = 1;
  bool held = false;
  for (const Input& input : scenario.inputs) {
    if (input.ticks > 0 && !std::exchange(held, input.controls.keys.holds(Key::jump)) && held) {
      presses.push_back(tick);
    }
    tick += input.ticks;
  }
  return presses;
}

std::optional<Leap> leap_from(const Scenario& scenario, const Trace& trace, std::int64_t press) {
  const std::vector<std::int64_t> presses = jump_presses(scenario);
  const auto next = std::ranges::upper_bound(presses, press);
  const std::vector<Leap> leaps = leaps_of(trace);
  const auto leap = std::ranges::lower_bound(leaps, press, {}, &Leap::tick);
  return leap == leaps.end() || (next != presses.end() && leap->tick >= *next) ? std::nullopt : std::optional(*leap);
}

JumpNeed least_skill(const Scenario& scenario, const std::shared_ptr<const World>& world, const SkillSearch& search) {
  Scenario tried = scenario;
  Character& character = tried.character.emplace(scenario.character.value_or(Character{}));
  std::optional<Leap> leap;
  bool any_came_down = false;
  std::optional<int> aloft;
  for (int skill = search.from; skill <= search.to; ++skill) {
    (search.skill == Skill::jump ? character.jump : character.run) = skill;
    const Trace trace = run_scenario(tried, world);
    leap = leap_from(tried, trace, search.press);
    if (leap && lands(tried, world, trace, *leap)) {
      return {skill, found_text(search, skill, *leap)};
    }
    any_came_down = any_came_down || (leap && leap->landing);
    aloft = leap && leap->is_launched() && !leap->landing ? std::optional(aloft.value_or(skill)) : std::nullopt;
  }
  return {std::nullopt, unfound_text(search, leap, any_came_down, aloft)};
}

}  // namespace footfall
