#include "console.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "links.hpp"
#include "places.hpp"
#include "provenance.hpp"
#include "scenario_json.hpp"
#include "sides.hpp"
#include "text.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

struct Options {
  std::string url;
  std::string folder;
  std::string name;
  std::string side;
};

/// Left to itself it takes a side that this build reproduces, so that the new fixture passes.
const SideRun& chosen_side(const std::string& flag, const Runs& runs) {
  const std::string letter = lower_case(flag);
  if (letter.empty()) {
    const bool b_is_better =
        runs.b && runs.b->world && !runs.b->trace.empty() && (!runs.a.world || runs.a.trace.empty());
    return b_is_better ? *runs.b : runs.a;
  }
  if (letter != "a" && letter != "b") {
    throw InputError("", "--side", "must be a or b, not " + in_quotes(flag));
  }
  if (letter == "b" && !runs.b) {
    throw InputError("", "--side", "the link has no side B");
  }
  return letter == "a" ? runs.a : *runs.b;
}

std::string stem_for(const Options& options, const Scenario& scenario) {
  if (options.name.find_first_of("/\\*") != std::string::npos || printable(options.name) != options.name) {
    throw InputError("", "--name", "must be a plain file name, not " + in_quotes(options.name));
  }
  return options.name.empty() ? file_name_for(scenario.name) : options.name;
}

bool is_free_for(const fs::path& path, const std::string& text) {
  return is_vacant(path) || (is_there(path) && read_text(path) == text);
}

/// A fixture that is there is never written over: one of the same name and other contents gets a number.
fs::path free_path(const Options& options, const std::string& stem, const std::string& scenario,
                   const std::string& golden) {
  for (int number = 1;; ++number) {
    const std::string name = number == 1 ? stem : stem + "-" + std::to_string(number);
    fs::path path = fs::path(options.folder) / (name + std::string(kScenarioEnding));
    if (is_free_for(path, scenario) && is_free_for(golden_beside(path), golden)) {
      return path;
    }
    if (!options.name.empty()) {
      throw InputError(path.string(), "", "another fixture has this name; choose another --name");
    }
  }
}

Exit add_fixture(const Options& options) {
  const Link link = open_scenario_or_link(options.url);
  const Runs runs = run_sides(link.scenario, link.a, link.b);
  warn_unless_reproduced(link, runs);
  const SideRun& run = chosen_side(options.side, runs);
  if (run.trace.empty()) {
    throw InputError(link.scenario.source, "start", run.failure);
  }
  Scenario scenario = as_played(link.scenario, run.side);
  if (!is_link(options.url)) {
    scenario.place = link.place;
  } else if (!link.place.empty()) {
    note("warning: the fixture holds geometry from the game's data files, which is not yours to publish");
  }
  scenario.world_path.clear();
  const std::string text = write_scenario(scenario);
  const std::string source = run.side.recording ? run.side.recording->source : "";
  const std::string golden_text = write_marked_trace(run.trace, source);
  const std::string stem = stem_for(options, scenario);
  if (!run.world) {
    note("warning: the golden is a recording that this build does not reproduce, so the fixture fails for now");
  }

  // The scenario comes last, since a check passes over a golden that has none.
  const FolderLock lock(options.folder);
  const fs::path path = free_path(options, stem, text, golden_text);
  const fs::path golden = golden_beside(path);
  if (is_vacant(golden)) {
    if (run.world && source.empty()) {
      list_as_own(lock, golden, run.trace, scenario.rules);
    }
    create_file(golden, golden_text);
  }
  if (is_vacant(path)) {
    create_file(path, text);
  }
  print(path.string() + "\n" + golden.string() + "\n");
  return Exit::success;
}

}  // namespace

void add_command(Arguments& arguments) {
  auto& options = arguments.command<Options>("add", "Turn a link into a fixture with its golden", add_fixture);
  arguments.required("URL", options.url, "A link, or a scenario file");
  arguments.required("DIR", options.folder, "The folder for NAME.scenario.json and NAME.trace.jsonl");
  arguments.optional("--name", options.name, "NAME. Default: made from the scenario's name");
  arguments.optional("--side", options.side, "a or b. Default: the first that this build reproduces");
  declare_game_folder(arguments);
}

}  // namespace footfall::cli
