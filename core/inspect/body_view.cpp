#include "body_view.hpp"

#include <algorithm>

#include "input_error.hpp"
#include "text.hpp"

namespace footfall {

BodyIndex subject_index(const Scenario& scenario, std::string_view name, const std::string& place) {
  constexpr std::size_t kMostListed = 8;
  const BodyIndex body = name.empty() ? kMover : scenario.body_index(name);
  if (body != kNoBody) {
    return body;
  }
  std::string names = in_quotes(kMoverName);
  for (std::size_t i = 0; i < std::min(scenario.bodies.size(), kMostListed); ++i) {
    names += ", " + in_quotes(scenario.bodies[i].name);
  }
  if (scenario.bodies.size() > kMostListed) {
    names += " and " + std::to_string(scenario.bodies.size() - kMostListed) + " more";
  }
  throw InputError(scenario.source, place, "no body is named " + in_quotes(name) + "; the scenario has " + names);
}

Scenario scenario_about(const Scenario& scenario, BodyIndex body) {
  if (body == kMover) {
    return scenario;
  }
  const BodyDescription own = scenario.body(body);
  Scenario about{.source = scenario.source,
                 .world = scenario.world,
                 .rules = scenario.rules,
                 .mover = own.mover,
                 .start = own.start,
                 .dt = scenario.dt,
                 .start_rotation = own.rotation,
                 .start_velocity = own.velocity};
  std::int64_t left = scenario.total_ticks();
  const auto add = [&](std::int64_t ticks, const Controls& controls) {
    if (const std::int64_t played = std::min(ticks, left); played > 0) {
      about.inputs.push_back({played, controls});
      left -= played;
    }
  };
  add(own.enters, {});
  for (const Input& input : own.inputs) {
    add(input.ticks, input.controls);
  }
  add(left, {});
  return about;
}

bool is_fixture(const Scenario& scenario, std::string_view name) {
  const auto body = std::ranges::find(scenario.bodies, name, &BodyDescription::name);
  return body != scenario.bodies.end() && body->kind() == BodyKind::fixture;
}

bool reads_as_noun(std::string_view name) {
  constexpr std::size_t kShortestWord = 3;
  constexpr std::size_t kLongestWord = 20;
  return name.size() >= kShortestWord && name.size() <= kLongestWord &&
         std::ranges::all_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

std::string body_text(std::string_view name, BodyKind kind) {
  const std::size_t space = name.find(' ');
  const bool is_plain = reads_as_noun(name.substr(0, space)) &&
                        (space == std::string_view::npos || reads_as_noun(name.substr(space + 1)));
  const std::string noun(kBodyKindNames.at(static_cast<std::size_t>(kind)));
  // A missile is often named for where it goes, and "the north hits the wall" would be a riddle.
  const bool says_what = !is_missile(kind) || name.ends_with(noun);
  return "the " + (is_plain && says_what ? std::string(name) : noun + ' ' + in_quotes(name));
}

std::string body_text(const Scenario& scenario, std::string_view name) {
  const auto body = std::ranges::find(scenario.bodies, name, &BodyDescription::name);
  if (body != scenario.bodies.end()) {
    return body_text(name, body->kind());
  }
  return name == kMoverName || name == kEnvironmentName ? "the " + std::string(name) : in_quotes(name);
}

std::string with_capital(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  }
  return text;
}

}  // namespace footfall
