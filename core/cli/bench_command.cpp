#include <algorithm>
#include <chrono>

#include "command.hpp"
#include "console.hpp"
#include "files.hpp"
#include "json_writer.hpp"
#include "places.hpp"
#include "rules_text.hpp"
#include "run.hpp"

namespace footfall::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::int64_t kLeastTicksInBatch = 10'000;
constexpr std::chrono::milliseconds kTimeForEach{500};

struct Options {
  std::vector<std::string> scenarios;
  std::string rules;
  bool json = false;
};

/// Plays the scenario over and over from its placed start. The quickest batch counts, since noise only ever slows.
std::int64_t ticks_per_second(const Scenario& scenario) {
  if (scenario.total_ticks() == 0) {
    throw InputError(scenario.source, "inputs", "there are no ticks to time");
  }
  Run run(scenario, build_world(scenario));
  const Simulation::State start = run.state();
  const auto bodies = static_cast<std::int64_t>(scenario.bodies.size()) + 1;
  double best = 0;
  for (const auto end = Clock::now() + kTimeForEach; best == 0 || Clock::now() < end;) {
    const auto began = Clock::now();
    std::int64_t ticks = 0;
    for (; ticks * bodies < kLeastTicksInBatch; ticks += run.tick()) {
      for (run.resume(start); !run.finished();) {
        run.advance();
      }
    }
    const std::chrono::duration<double> taken = std::max(Clock::now() - began, Clock::duration(1));
    best = std::max(best, static_cast<double>(ticks) / taken.count());
  }
  return static_cast<std::int64_t>(best);
}

Exit bench(const Options& options) {
  JsonWriter out;
  out.begin_array();
  for (const std::string& path : options.scenarios) {
    Scenario scenario = load_scenario(path);
    scenario.rules = rules_if_given("--rules", options.rules).value_or(scenario.rules);
    const std::int64_t rate = ticks_per_second(scenario);
    out.line_break().begin_object().key("scenario").string(path).key("name").string(scenario.name);
    out.key("rules").string(rules_text(scenario.rules)).key("ticks").integer(scenario.total_ticks());
    out.key("ticks_per_second").integer(rate).end_object();
    if (!options.json) {
      print(path + ": " + std::to_string(rate) + " ticks/s\n");
    }
  }
  if (options.json) {
    print(out.line_break().end_array().text() + '\n');
  }
  return Exit::success;
}

}  // namespace

void bench_command(Arguments& arguments) {
  auto& options =
      arguments.command<Options>("bench", "Time the ticks of scenarios, without loading or placement", bench);
  arguments.required("SCENARIO", options.scenarios, "Scenario files or links");
  arguments.optional("--rules", options.rules, "RULES to use in place of each scenario's");
  declare_game_folder(arguments);
  arguments.flag("--json", options.json, "Print an array with a ticks_per_second for each");
}

}  // namespace footfall::cli
