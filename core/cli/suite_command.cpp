#include <memory>
#include <utility>

#include "console.hpp"
#include "game_files.hpp"
#include "input_error.hpp"
#include "places.hpp"
#include "rules_text.hpp"
#include "suite_folder.hpp"
#include "wording.hpp"

namespace footfall::cli {
namespace {

constexpr std::int64_t kMostScenarios = 5000;

struct Options {
  std::string landblock;
  std::string rules = "retail";
  std::string folder;
  std::int64_t seed = 1;
  std::int64_t count = 300;
};

/// Outdoors the place has the neighbours too, since a walk may cross a seam and an object may reach over one.
Scenario scenario_at(LandblockId landblock, const Rules& rules) {
  GameData data = open_game_data(game_folder());
  ImportedWorld imported = data.import_landblocks({landblock});
  Scenario scenario{.rules = rules, .mover = data.human().value_or(Mover{})};
  scenario.place = {landblock};
  if (imported.world.landblocks.front().heights) {
    scenario.place = data.landblocks_around(landblock, 1);
    imported = data.import_landblocks(scenario.place);
  }
  note_each(imported.notes);
  scenario.scenery_pitch = imported.scenery_pitch;
  scenario.world = std::make_shared<const WorldDescription>(std::move(imported.world));
  return scenario;
}

Exit run_suite(const Options& options) {
  require_range("--count", options.count, 1, kMostScenarios);
  if (game_folder().empty()) {
    throw InputError(
        "", "--dat",
        "give the folder with your " + std::string(kCellFileName) + " and " + std::string(kPortalFileName));
  }
  const LandblockId landblock = landblock_of(landblock_argument(options.landblock));
  const Scenario base = scenario_at(landblock, rules_argument("--rules", options.rules));
  const Suite suite =
      make_suite(base, landblock, static_cast<std::uint64_t>(options.seed), static_cast<std::size_t>(options.count));
  if (suite.scenarios.empty()) {
    throw InputError("", "--landblock",
                     "no walk in " + hex_text(landblock, 4) + " could be kept: the mover finds nowhere to walk there");
  }
  write_suite(options.folder, landblock, suite);
  print("Wrote " + count_text(std::ssize(suite.scenarios), "scenario") + " in " + hex_text(landblock, 4) + " to " +
        options.folder + ", from seed " + std::to_string(options.seed) +
        ".\nTheir goldens are Footfall's own output under " + rules_text(base.rules) + ".\n\n" + suite.coverage);
  return Exit::success;
}

}  // namespace

void suite_command(Arguments& arguments) {
  auto& options = arguments.command<Options>(
      "suite", "Write scenarios that cover a place in the game's files, to score a port with", run_suite);
  declare_game_folder(arguments);
  arguments.required("--landblock", options.landblock, "The landblock, such as 0xA9B4");
  arguments.optional("--rules", options.rules, "RULES for the scenarios and their goldens. Default: retail");
  arguments.required("--out", options.folder, "The folder for them");
  arguments.optional("--seed", options.seed, "Default: 1");
  arguments.optional("--count", options.count, "How many to write, at most. Default: 300");
  arguments.footer(rules_help());
}

}  // namespace footfall::cli
