#include "side.hpp"

#include <utility>

#include "coverage.hpp"
#include "retiming.hpp"
#include "rules_text.hpp"
#include "traits.hpp"

namespace footfall {
namespace {

SideRun run_rules(const Scenario& scenario, const Side& side, Worlds& worlds, const RunProgress& progress) {
  SideRun run{.side = side, .world = worlds.under(side.rules)};
  try {
    run.trace = run_scenario(as_played(scenario, side), run.world, progress);
  } catch (const PlacementError& error) {
    run.failure = error.cause();
  }
  return run;
}

}  // namespace

Side recorded_side(std::string name, Trace trace, const Rules& meant_to_follow) {
  return recorded_side(std::move(name), std::move(trace), meant_to_follow, "");
}

Side recorded_side(std::string name, Trace trace, const Rules& meant_to_follow, std::string source) {
  return {meant_to_follow,
          std::make_shared<const Recording>(Recording{std::move(name), std::move(trace), std::move(source)})};
}

Side parse_side(std::string_view text) {
  Side side;
  // The preset, which a leading change leaves at its default, and the rules' changes.
  std::string rules;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view item = text.substr(start, text.find(',', start) - start);
    const std::size_t equals = item.find('=');
    if (equals != std::string_view::npos && find_trait(item.substr(0, equals)) != nullptr) {
      set_on_side(side, item.substr(0, equals), item.substr(equals + 1));
      rules += start == 0 ? preset_name(side.rules.base) : "";
    } else {
      rules.append(start == 0 ? "" : ",").append(item);
    }
    start += item.size() + 1;
  }
  side.rules = parse_rules(rules);
  return side;
}

std::string side_text(const Side& side) {
  std::string text = rules_text(side.rules);
  for (const TraitInfo& info : trait_table()) {
    if (const auto trait = side.traits.find(std::string(info.name)); trait != side.traits.end()) {
      text += ',' + trait->first + '=' + trait->second;
    }
  }
  return text;
}

std::string side_name(const Side& side) { return side.recording ? side.recording->name : side_text(side); }

std::string checked_against(const Side& side) {
  if (side.recording) {
    return "Nothing here: it is a recorded trace";
  }
  const std::string preset(preset_table()[static_cast<std::size_t>(side.rules.base)].checked_against);
  return side.rules == Rules(side.rules.base) ? preset : preset + " (before these changes)";
}

Worlds::Worlds(const Scenario& scenario)
    : scenario_{.source = scenario.source, .world = scenario.world, .world_path = scenario.world_path} {}

const std::shared_ptr<const World>& Worlds::under(const Rules& rules) {
  std::shared_ptr<const World>& world = built_[rules.for_build()];
  if (!world) {
    scenario_.rules = rules;
    world = build_world(scenario_);
  }
  return world;
}

Scenario with_rules(Scenario scenario, const Rules& rules) {
  scenario.rules = rules;
  return scenario;
}

Scenario as_played(Scenario scenario, const Side& side) {
  const Traveller who = traveller_of(scenario, side.traits);
  scenario.rules = side.rules;
  scenario.mover = who.mover;
  if (scenario.is_keyed() && who.character != scenario.keyed_character()) {
    scenario.character = who.character;
  }
  return scenario;
}

SideRun run_side(const Scenario& scenario, const Side& side, Worlds& worlds, const RunProgress& progress) {
  SideRun run = run_rules(scenario, side, worlds, progress);
  if (side.recording && run.trace != side.recording->trace) {
    const Recording& recording = *side.recording;
    Trace rows = laid_out(scenario, recording, run.trace);
    if (std::optional<Retimed> by_time = retimed(scenario, rows, run.trace)) {
      return {.side = side, .trace = std::move(by_time->trace), .tick_length = by_time->tick_length};
    }
    return {
        .side = side, .trace = std::move(rows), .failure = recording.trace.empty() ? "the recording has no rows" : ""};
  }
  return run;
}

Runs run_sides(const Scenario& scenario, const Side& a, const std::optional<Side>& b) {
  Worlds worlds(scenario);
  Runs runs{.a = run_side(scenario, a, worlds)};
  if (b) {
    runs.b = run_side(scenario, *b, worlds);
  }
  return runs;
}

}  // namespace footfall
