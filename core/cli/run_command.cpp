#include <algorithm>

#include "command.hpp"
#include "console.hpp"
#include "files.hpp"
#include "places.hpp"
#include "run.hpp"
#include "trace_jsonl.hpp"

namespace footfall::cli {
namespace {

struct Options {
  std::string scenario;
  std::string rules;
  std::string at;
  bool steps = false;
};

void print_trace(Run& run) {
  print(write_trace_row(run.row()));
  while (!run.finished()) {
    run.advance();
    print(write_trace_row(run.row()));
  }
}

void print_sub_steps(Run& run) {
  EventLog events;
  while (!run.finished()) {
    events.clear();
    run.advance(&events);
    print(write_sub_steps(run.tick(), events));
  }
}

/// A scenario at a place gains the location's landblock, if it lacks it.
Scenario scenario_started_at(const std::string& file, const std::string& text) {
  const Location pasted = parse_location(text, "--at");
  Scenario scenario = load_scenario_without_place(file);
  if (!scenario.world) {
    const LandblockId block = landblock_of(pasted.position.cell);
    if (const auto next = std::ranges::lower_bound(scenario.place, block);
        next == scenario.place.end() || *next != block) {
      scenario.place.insert(next, block);
    }
    scenario.world = world_of_place(scenario.place, scenario.source);
  }
  Location location = settle_location(pasted, *build_world(scenario), "--at");
  move_start(scenario, location);
  note_reading(location, "--at");
  return scenario;
}

Exit run_one(const Options& options) {
  Scenario scenario =
      options.at.empty() ? load_scenario(options.scenario) : scenario_started_at(options.scenario, options.at);
  if (!options.rules.empty()) {
    scenario = as_played(scenario, side_argument("--rules", options.rules, scenario));
  }
  warn_of_unsound_world(*scenario.world, scenario.world_path.empty() ? scenario.source : scenario.world_path);
  warn_of_short_tick(scenario.dt, scenario.rules);
  Run run(scenario, build_world(scenario));
  if (options.steps) {
    print_sub_steps(run);
  } else {
    print_trace(run);
  }
  return Exit::success;
}

}  // namespace

void run_command(Arguments& arguments) {
  auto& options = arguments.command<Options>("run", "Print a scenario's trace", run_one);
  arguments.required("SCENARIO", options.scenario, "A scenario file or a link");
  arguments.optional("--rules", options.rules, "RULES to use in place of the scenario's");
  arguments.optional("--at", options.at, "Start at this LOCATION: a /loc or @teleloc line, or map coordinates");
  declare_game_folder(arguments);
  arguments.flag("--steps", options.steps, "Print a row for each sub-step in place of each tick");
  arguments.footer(side_help());
}

}  // namespace footfall::cli
