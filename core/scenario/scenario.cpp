#include "scenario.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "body_checks.hpp"
#include "rule_table.hpp"

namespace footfall {
namespace {

void check_frame_rate(const Scenario& scenario, const Place& place) {
  const float fps = scenario.rules.fps;
  if (fps > 0 && fps < 1) {
    place.fail("must be 0, or from 1 to 1000, not " + number_text(fps));
  }
  const double frames =
      static_cast<double>(scenario.total_ticks()) * static_cast<double>(scenario.dt) * static_cast<double>(fps);
  if (frames > limits::kFrames) {
    place.fail("at " + number_text(fps) + " frames a second this run has " +
               std::to_string(static_cast<std::int64_t>(std::ceil(frames))) + " frames, and the most is " +
               std::to_string(limits::kFrames));
  }
}

void check_start_motion(const Scenario& scenario, const Place& place) {
  check_range(scenario.start_heading.value_or(0), limits::kHeading, place / "heading");
  check_parts(scenario.start_velocity, limits::kSpeed, place / "velocity");
  if (scenario.start_rotation) {
    check_rotation(*scenario.start_rotation, place / "rotation");
    if (scenario.is_keyed()) {
      (place / "rotation").fail("a mover that is driven by keys stays upright, so give start.heading instead");
    }
  }
}

void check_start_state(const StartState& state, const Place& place) {
  if (state.plane) {
    if (const float size = length(state.plane->normal); !limits::kNormalLength.holds(size)) {
      (place / "plane").fail("its normal must have length 1, to within 0.001, not " + number_text(size));
    }
    check_range(state.plane->d, limits::kPlaneD, (place / "plane")[3]);
  } else if (state.walkable || state.water) {
    (place / (state.walkable ? "walkable" : "water")).fail("it needs \"plane\", the surface that the mover touches");
  }
  const Vec3 sliding = state.sliding_normal.value_or(Vec3{});
  if (sliding.z != 0) {
    (place / "sliding_normal")[2].fail("must be 0, since a sliding normal is level, not " + number_text(sliding.z));
  }
  if (!(length(sliding) <= limits::kNormalLength.most)) {
    (place / "sliding_normal").fail("its length must be at most 1.001, not " + number_text(length(sliding)));
  }
  if (state.stalls < 0 || state.stalls > 2) {
    (place / "stalls").fail("must be 0, 1 or 2, not " + std::to_string(state.stalls));
  }
}

/// A replay gives each update as it was recorded, so nothing else may make updates or walks.
void check_replay(const Scenario& scenario, const Place& root) {
  const auto refuse = [&](const Place& place, const std::string& key) {
    if (scenario.is_keyed()) {
      place.fail(key + " makes this a replay, which takes no character, heading or keys");
    }
    if (!scenario.bodies.empty() || !scenario.events.empty() || !is_walker(scenario.mover.nature.kind)) {
      place.fail(key + " makes this a replay, which is of one player or creature, with no bodies or events");
    }
    if (scenario.rules.fps != 0) {
      (root / "rules" / "fps").fail("must be 0, since " + key + " makes this a replay, in which a tick is one update");
    }
  };
  if (scenario.start_state) {
    refuse(root / "start" / "state", "start.state");
    check_start_state(*scenario.start_state, root / "start" / "state");
  }
  if (scenario.mover.sledding) {
    refuse(root / "mover" / "sledding", "mover.sledding");
  }
  const auto input = std::ranges::find_if(scenario.inputs, &Input::is_recorded);
  if (input != scenario.inputs.end()) {
    const std::string key = input->controls.offset ? "offset" : "dt";
    refuse((root / "inputs")[static_cast<std::size_t>(input - scenario.inputs.begin())] / key, "an input's " + key);
  }
}

}  // namespace

void append_tick(std::vector<Input>& inputs, const Controls& controls) {
  if (inputs.empty() || inputs.back().controls_on(inputs.back().ticks) != controls) {
    inputs.push_back({0, controls});
  }
  ++inputs.back().ticks;
}

std::int64_t Scenario::total_ticks() const {
  std::int64_t total = 0;
  for (const Input& input : inputs) {
    total += input.ticks;
  }
  return total;
}

bool Scenario::is_keyed() const {
  const auto has_keys = [](const Input& input) { return !input.controls.keys.empty() || input.controls.heading; };
  return character || start_heading || std::any_of(inputs.begin(), inputs.end(), has_keys);
}

bool Scenario::is_turned_replay() const {
  return mover.sledding ||
         std::ranges::any_of(inputs, [](const Input& input) { return input.controls.offset.has_value(); });
}

std::optional<Character> Scenario::keyed_character() const {
  return is_keyed() ? std::optional(character.value_or(Character{})) : std::nullopt;
}

Quaternion Scenario::start_orientation() const {
  return start_heading ? rotation_for_heading(*start_heading) : start_rotation.value_or(Quaternion{});
}

BodyIndex Scenario::body_index(std::string_view body) const {
  if (body == kMoverName) {
    return kMover;
  }
  const auto found = std::ranges::find(bodies, body, &BodyDescription::name);
  return found == bodies.end() ? kNoBody : static_cast<BodyIndex>(found - bodies.begin()) + 1;
}

BodyDescription Scenario::body(BodyIndex index) const {
  if (index != kMover) {
    return bodies.at(static_cast<std::size_t>(index - 1));
  }
  return {std::string(kMoverName), mover, mover_shape, mover_target, start, start_rotation, start_velocity, 0, inputs};
}

bool Scenario::heeds(RuleScope scope) const {
  const auto any_body = [&](auto has) {
    return has(mover.nature) ||
           std::ranges::any_of(bodies, [&](const BodyDescription& other) { return has(other.mover.nature); });
  };
  switch (scope) {
    case RuleScope::keys:
      return is_keyed();
    case RuleScope::clock:
      return rules.fps != 0;
    case RuleScope::sled:
      return mover.sledding;
    case RuleScope::nose:
      return mover.sledding || any_body([](const Nature& nature) { return nature.align_path; });
    case RuleScope::missiles:
      return any_body([](const Nature& nature) { return is_missile(nature.kind); }) ||
             std::ranges::any_of(events, [](const BodyEvent& event) { return event.action == BodyAction::look; });
    default:
      return true;
  }
}

std::vector<float> tick_lengths(const Scenario& scenario, std::size_t rows) {
  std::vector<float> lengths{scenario.dt};
  for (const Input& input : scenario.inputs) {
    const std::size_t end = lengths.size() + static_cast<std::size_t>(input.ticks);
    lengths.resize(std::min(end, rows), input.controls.dt.value_or(scenario.dt));
  }
  lengths.resize(rows, scenario.dt);
  return lengths;
}

std::string why_no_moves(const Scenario& scenario) {
  if (!is_walker(scenario.mover.nature.kind)) {
    return why_no_moves(BodyDescription{.mover = scenario.mover});
  }
  if (scenario.is_turned_replay()) {
    return "a replay with a sled or an \"offset\" takes no \"move\" or \"jump\"; walk by \"offset\", and begin after "
           "a jump, with start.velocity";
  }
  return scenario.is_keyed() ? "a scenario with a character, a heading or keys is driven by keys alone, so use "
                               "\"keys\" in place of \"move\" and \"jump\""
                             : "a mover with start.rotation takes no \"move\" or \"jump\"; to steer one that is "
                               "turned, use start.heading and \"keys\"";
}

void validate_character(const Character& character, const std::string& file) {
  const Place root(file);
  const Place place = root / "character";
  for (const auto& [name, skill] : {std::pair("run", character.run), std::pair("jump", character.jump)}) {
    if (skill < 0 || skill > limits::kSkill) {
      (place / name).fail("must be from 0 to " + std::to_string(limits::kSkill) + ", not " + std::to_string(skill));
    }
  }
  if (!limits::kBurden.holds(character.burden)) {
    (place / "burden").fail("must be from 0 to 10, where 1 is the game's 100%, not " + number_text(character.burden));
  }
}

void validate_mover(const Mover& mover, const std::string& file) {
  const Place root(file);
  if (mover.nature.kind == BodyKind::fixture) {
    (root / "mover" / "kind").fail("the mover cannot be a fixture, which never moves");
  }
  check_mover(mover, root / "mover");
}

void validate_scenario(const Scenario& scenario) {
  const Place root(scenario.source);
  for (const ConstantInfo& constant : constant_table()) {
    check_range(scenario.rules.*constant.member, constant.range, root / "rules" / constant.name);
  }
  validate_mover(scenario.mover, scenario.source);
  check_start(scenario.start, root / "start");
  check_replay(scenario, root);
  check_start_motion(scenario, root / "start");
  validate_character(scenario.character.value_or(Character{}), scenario.source);
  check_range(scenario.dt, limits::kTickLength, root / "dt");
  check_inputs(scenario.inputs, scenario.takes_moves() ? "" : why_no_moves(scenario), root / "inputs");
  check_frame_rate(scenario, root / "rules" / "fps");
  check_crowd(scenario, root);
}

}  // namespace footfall
