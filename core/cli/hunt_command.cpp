#include <algorithm>
#include <mutex>

#include "console.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "hunt/hunt_report.hpp"
#include "json_reader.hpp"
#include "links.hpp"
#include "nearby_world.hpp"
#include "parallel.hpp"
#include "progress_bar.hpp"
#include "scenario_json.hpp"
#include "verdict.hpp"
#include "world_json.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kMostWalks = 1'000'000'000;
/// Small enough that the threads finish together, and large enough that they seldom meet at the tally.
constexpr std::int64_t kWalksInBatch = 25;
constexpr std::string_view kWorldFile = "hunted.world.json";

struct Options {
  std::string world;
  std::string a;
  std::string b;
  std::int64_t seed = 1;
  std::int64_t walks = 10'000;
  std::string folder;
  std::string base_url;
  std::int64_t jobs = 1;
};

/// A scenario or a link lends its mover, tick length and rules as well as its world.
Link open_ground(const std::string& argument) {
  if (!is_link(argument)) {
    const JsonValue json = JsonValue::parse(read_text(argument), argument);
    if (!json.is_object() || !json.find("world")) {
      return {.scenario = {.source = argument, .world = std::make_shared<const WorldDescription>(read_world(json))}};
    }
  }
  return open_scenario_or_link(argument);
}

std::vector<Rules> rules_of(const Options& options, const Link& ground) {
  std::vector<Rules> sides{options.a.empty() ? ground.a.rules : rules_argument("--a", options.a)};
  if (!options.b.empty()) {
    sides.push_back(rules_argument("--b", options.b));
  } else if (ground.b && !ground.b->recording) {
    sides.push_back(ground.b->rules);
  }
  return sides;
}

Tally take_walks(const Hunt& hunt, const Options& options) {
  ProgressBar bar("walks", options.walks);
  Tally tally;
  std::mutex tally_in_use;
  const auto batches = static_cast<std::size_t>((options.walks + kWalksInBatch - 1) / kWalksInBatch);
  for_each_index(batches, options.jobs, [&](std::size_t batch) {
    const std::int64_t first = static_cast<std::int64_t>(batch) * kWalksInBatch;
    const std::int64_t last = std::min(first + kWalksInBatch, options.walks);
    const Tally part = hunt.take_walks(first, last);
    bar.advance(last - first);
    const std::scoped_lock lock(tally_in_use);
    tally.add(part);
  });
  return tally;
}

/// An earlier hunt's findings would pass for this one's, so they go. Nothing else in the folder is touched.
void clear_earlier_hunt(const fs::path& folder) {
  const fs::path index = folder / "findings.json";
  if (!is_there(index)) {
    return;
  }
  const JsonValue earlier = JsonValue::parse(read_text(index), index.string());
  if (earlier["format"].string() != kHuntFormat) {
    earlier["format"].fail("it is not from a hunt, and would be written over");
  }
  for (const JsonValue& finding : earlier.list("findings")) {
    const fs::path scenario = folder / fs::path(finding["scenario"].string()).filename();
    if (has_ending(scenario, kScenarioEnding)) {
      fs::remove(scenario);
      fs::remove(golden_beside(scenario));
    }
  }
}

WrittenFinding write_finding(const Finding& finding, std::size_t index, const Link& ground, const Options& options) {
  const Runs& runs = finding.runs;
  std::string number = std::to_string(index + 1);
  number.insert(0, 3 - std::min<std::size_t>(3, number.size()), '0');
  const std::string file = number + "-" + std::string(oddity_name(finding.topic.oddity)) + std::string(kScenarioEnding);

  Scenario scenario = finding.scenario;
  scenario.world_path = kWorldFile;
  const fs::path path = fs::path(options.folder) / file;
  write_file(path, write_scenario(scenario));
  write_own_golden(golden_beside(path), finding.topic.side() == 0 ? runs.a.trace : runs.b.value().trace,
                   scenario.rules);
  // That the sides agree says nothing of what they both did.
  const Runs told = runs.b && runs.b->trace == runs.a.trace ? Runs{runs.a} : runs;
  const Scenario linked = ground.place.empty() ? with_nearby_world(finding.scenario, runs) : finding.scenario;
  return {finding, file, make_verdict(scenario, told).text(),
          evidence_url(linked, runs, options.base_url, ground.place)};
}

Exit run_hunt(const Options& options) {
  if (options.walks < 1 || options.walks > kMostWalks) {
    throw InputError("", "--walks", "must be from 1 to " + std::to_string(kMostWalks));
  }
  const Link ground = open_ground(options.world);
  HuntReport report{.sides = rules_of(options, ground), .seed = options.seed, .walks = options.walks};
  const Hunt hunt(ground.scenario, report.sides, static_cast<std::uint64_t>(options.seed));
  const fs::path folder = options.folder;
  const Tally tally = take_walks(hunt, options);
  if (tally.unplaced == options.walks) {
    throw InputError(ground.scenario.source, "", "no walk could be started: the mover finds no room in this world");
  }
  report.unplaced = tally.unplaced;

  clear_earlier_hunt(folder);
  const std::vector<std::pair<Topic, Group>> groups(tally.groups.begin(), tally.groups.end());
  if (!groups.empty()) {
    write_file(folder / kWorldFile, write_world(*ground.scenario.world));
  }
  report.findings.resize(groups.size());
  ProgressBar bar("findings shrunk", std::ssize(groups));
  for_each_index(groups.size(), options.jobs, [&](std::size_t i) {
    report.findings[i] = write_finding(hunt.shrink(groups[i].first, groups[i].second), i, ground, options);
    bar.advance(1);
  });
  write_file(folder / "findings.json", hunt_json(report));
  write_file(folder / "findings.md", hunt_markdown(report));
  print(hunt_text(report));
  return groups.empty() ? Exit::success : Exit::difference;
}

Action declare(Arguments& arguments) {
  auto options = std::make_shared<Options>();
  arguments.required("WORLD", options->world, "A world file; or a scenario or link, for its world, mover and rules");
  arguments.required("--out", options->folder, "The folder for the findings");
  arguments.optional("--a", options->a, "RULES. Default: retail");
  arguments.optional("--b", options->b, "RULES to take the same walks under, and to compare with A");
  arguments.optional("--seed", options->seed, "Default: 1");
  arguments.optional("--walks", options->walks, "Default: 10000");
  declare_jobs(arguments, options->jobs);
  declare_base_url(arguments, options->base_url);
  arguments.footer("Exit status is 1 if anything is found.\n\n" + rules_help());
  return [options] { return run_hunt(*options); };
}

}  // namespace

Command hunt_command() { return {"hunt", "Search a world for odd behaviour with seeded walks", declare}; }

}  // namespace footfall::cli
