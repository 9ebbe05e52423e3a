#include "contrast.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "text.hpp"
#include "traits.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// Glosses on both sides that are longer than this together would crowd out what the verdict has to say.
constexpr std::size_t kLongestGlosses = 32;

/// "144 fps", "run skill 300", "burden 140%".
std::string setting_words(std::string_view name, const std::string& value) {
  if (name == "fps") {
    return value == "0" ? "no clock" : value + " fps";
  }
  if (name == "burden") {
    return "burden " + number_text(parse_number(fixed_text(parse_number(value).value_or(0) * 100, 2)).value_or(0)) +
           '%';
  }
  if (name == "exhausted") {
    return value == "true" ? "exhausted" : "rested";
  }
  return std::string(name) + (name == "run" || name == "jump" ? " skill " : " ") + value;
}

std::string topic_of(std::string_view name) {
  const TraitInfo* trait = find_trait(name);
  if (trait == nullptr) {
    return name == "fps" ? "frame rate" : "rules";
  }
  return trait->scope == RuleScope::keys ? "character" : "mover";
}

void add_item(std::string& list, const std::string& item) {
  if (list.find(item) == std::string::npos) {
    list += (list.empty() ? "" : ", ") + item;
  }
}

Side without_clock(Side side) {
  side.rules.fps = 0;
  return side;
}

}  // namespace

std::vector<Subjects> ways_to_name(const Scenario& scenario, const Side& a, const Side& b) {
  const Subjects plain = name_sides(without_clock(a), without_clock(b));
  if (a.recording || b.recording) {
    return {plain};
  }
  std::string of_a;
  std::string of_b;
  std::string topics;
  bool has_unnamed_rules = false;
  for (const std::string_view name : differing_settings(scenario, a, b)) {
    if (topic_of(name) == "rules") {
      has_unnamed_rules = plain.b.name == "B";
    } else {
      add_item(of_a, setting_words(name, value_on_side(scenario, a, name)));
      add_item(of_b, setting_words(name, value_on_side(scenario, b, name)));
      add_item(topics, topic_of(name));
    }
  }
  if (topics.empty()) {
    return {plain};
  }
  if (has_unnamed_rules) {
    add_item(of_b, "other rules");
    add_item(topics, "rules");
  }
  std::vector<Subjects> ways;
  const auto add = [&](const std::string& gloss_a, const std::string& gloss_b) {
    if (gloss_a.size() + gloss_b.size() <= kLongestGlosses + (gloss_a.empty() ? 8 : 0)) {
      ways.push_back({{plain.a.name, plain.a.role, gloss_a}, {plain.b.name, plain.b.role, gloss_b}});
    }
  };
  add(of_a, of_b);
  add("", of_b);
  add("", "other " + topics);
  add("", "");
  return ways;
}

Verdict with_names(Verdict verdict, const Subjects& names) {
  const auto is_name = [](const VerdictPart& part) {
    return part.role == VerdictPart::Role::side_a || part.role == VerdictPart::Role::side_b;
  };
  if (names.b.gloss.empty() || std::ranges::any_of(verdict.parts, is_name)) {
    return verdict;
  }
  std::string& opening = verdict.parts.front().text;
  opening =
      opening.starts_with("Both") ? opening.substr(4) : ": " + lower_case(opening.substr(0, 1)) + opening.substr(1);
  const Sentence both = Sentence() << names.a << " and " << names.b;
  verdict.parts.insert(verdict.parts.begin(), both.parts().begin(), both.parts().end());
  return verdict;
}

}  // namespace footfall
