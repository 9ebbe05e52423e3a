#include "jump_need.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "party.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// A search of more ticks than this in all is refused.
constexpr std::int64_t kMostTicks = 50'000'000;
/// More ranges of skill than this are told as one.
constexpr std::size_t kMostSpans = 2;

/// What comes of the jump with one skill. `lower` lands it, but well below where the least skill does.
enum class Fate : std::uint8_t { lands, lower, strands, misses, aloft, airborne, overloaded, unread };

/// Consecutive skills with one fate.
struct Span {
  Fate fate{};
  int from = 0;
  int to = 0;
};

Fate fate_of(const Scenario& scenario, const std::shared_ptr<const World>& world, const Trace& trace,
             const std::optional<Leap>& leap) {
  if (!leap) {
    return Fate::unread;
  }
  if (!leap->is_launched()) {
    return leap->outcome == JumpState::overloaded ? Fate::overloaded : Fate::airborne;
  }
  if (!leap->landing) {
    return Fate::aloft;
  }
  const Arrival arrival = arrival_of(scenario, world, trace, *leap);
  if (arrival == Arrival::lands) {
    return Fate::lands;
  }
  return arrival == Arrival::strands ? Fate::strands : Fate::misses;
}

std::string fate_text(Fate fate) {
  constexpr std::array kTexts{"it lands",
                              "it comes down over a metre lower",
                              "it is stuck where it comes down",
                              "it comes down where it could have walked or dropped",
                              "the run ends before it is down",
                              "it is refused for being off walkable ground",
                              "it is refused for the burden",
                              "the key is never seen to be pressed and let go"};
  return kTexts.at(static_cast<std::size_t>(fate));
}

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

/// "with 412 to 530 and 800 it ...", for each fate but `lands`, in the order in which they come.
std::string fates_text(const std::vector<Span>& spans) {
  std::string text;
  for (auto first = spans.begin(); first != spans.end(); ++first) {
    if (first->fate == Fate::lands || std::ranges::find(spans, first->fate, &Span::fate) != first) {
      continue;
    }
    std::vector<Span> alike;
    std::ranges::copy_if(spans, std::back_inserter(alike), [&](const Span& span) { return span.fate == first->fate; });
    text += text.empty() ? "with " : "; with ";
    if (alike.size() > kMostSpans) {
      text += "some from " + std::to_string(first->from) + " to " + std::to_string(alike.back().to);
    }
    for (std::size_t i = 0; alike.size() <= kMostSpans && i < alike.size(); ++i) {
      text += (i == 0 ? "" : " or ") + std::to_string(alike[i].from) +
              (alike[i].to > alike[i].from ? " to " + std::to_string(alike[i].to) : "");
    }
    text += " " + fate_text(first->fate);
  }
  return text;
}

std::string unfound_text(const SkillSearch& search, const std::vector<Span>& spans) {
  return "No " + std::string(skill_name(search.skill)) + " skill from " + std::to_string(search.from) + " to " +
         std::to_string(search.to) +
         " lands this jump: " + (spans.size() == 1 ? fate_text(spans[0].fate) : fates_text(spans)) + ".";
}

/// `spans` begin at the least skill that lands. A run that is too short says nothing against a skill.
std::string exceptions_text(const std::vector<Span>& spans) {
  if (spans.size() == 1) {
    return "";
  }
  const auto fails = [](const Span& span) { return span.fate != Fate::lands && span.fate != Fate::aloft; };
  return (std::ranges::any_of(spans, fails) ? "More is not always better: "
                                            : "Not every higher skill is seen to land: ") +
         fates_text(spans) + ".";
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
  if ((search.to - search.from + 1) * scenario.total_ticks() > kMostTicks) {
    throw InputError(scenario.source, "inputs",
                     "trying every skill would take more than " + std::to_string(kMostTicks) +
                         " ticks, so shorten the run or narrow the range");
  }
  Scenario tried = scenario;
  Character& character = tried.character.emplace(scenario.character.value_or(Character{}));
  JumpNeed need;
  std::vector<Span> spans;
  float level = 0;
  for (int skill = search.from; skill <= search.to; ++skill) {
    (search.skill == Skill::jump ? character.jump : character.run) = skill;
    const Trace trace = run_scenario(tried, world);
    const std::optional<Leap> leap = leap_from(tried, trace, search.press);
    Fate fate = fate_of(tried, world, trace, leap);
    if (fate == Fate::lands) {
      const float height = trace[static_cast<std::size_t>(leap->landing.value())].position.origin.z;
      if (!need.least) {
        need = {skill, found_text(search, skill, *leap), ""};
        level = height;
        spans.clear();
      }
      fate = height < level - kLargeGap ? Fate::lower : fate;
    }
    if (spans.empty() || spans.back().fate != fate) {
      spans.push_back({fate, skill, skill});
    }
    spans.back().to = skill;
  }
  if (need.least) {
    need.exceptions = exceptions_text(spans);
  } else {
    need.sentence = unfound_text(search, spans);
  }
  return need;
}

}  // namespace footfall
