#include <algorithm>
#include <limits>
#include <mutex>

#include "console.hpp"
#include "files.hpp"
#include "hunt_folder.hpp"
#include "hunt_near.hpp"
#include "json_reader.hpp"
#include "links.hpp"
#include "parallel.hpp"
#include "places.hpp"
#include "progress_bar.hpp"
#include "verdict.hpp"
#include "world_json.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kMostWalks = 1'000'000'000;
constexpr std::int64_t kUsualWalks = 10'000;
constexpr std::int64_t kWalksNotGiven = std::numeric_limits<std::int64_t>::min();
/// Small enough that the threads finish together, and large enough that they seldom meet at the tally.
constexpr std::int64_t kWalksInBatch = 25;

struct Options {
  std::string world;
  std::string a;
  std::string b;
  std::int64_t seed = 1;
  std::int64_t walks = kWalksNotGiven;
  std::string location;
  bool keys = false;
  bool doors = false;
  bool shots = false;
  std::string folder;
  std::int64_t jobs = 1;
};

/// A scenario or a link lends its mover, character, tick length and rules as well as its world.
Link open_ground(const std::string& argument) {
  if (!is_link(argument)) {
    const JsonValue json = JsonValue::parse(read_text(argument), argument);
    if (!json.is_object() || (!json.find("world") && !json.find("place"))) {
      return {.scenario = {.source = argument, .world = std::make_shared<const WorldDescription>(read_world(json))}};
    }
  }
  return open_scenario_or_link(argument);
}

std::vector<Rules> rules_of(const Options& options, const Link& ground) {
  std::vector<Rules> sides{rules_if_given("--a", options.a).value_or(ground.a.rules)};
  if (!options.b.empty()) {
    sides.push_back(rules_argument("--b", options.b));
  } else if (ground.b && !ground.b->recording) {
    sides.push_back(ground.b->rules);
  }
  return sides;
}

Tally take_walks(const Hunt& hunt, const Options& options, const char* noun, std::int64_t from) {
  ProgressBar bar(noun, options.walks);
  Tally tally;
  std::mutex tally_in_use;
  const auto batches = static_cast<std::size_t>((options.walks + kWalksInBatch - 1) / kWalksInBatch);
  for_each_index(batches, options.jobs, [&](std::size_t batch) {
    const std::int64_t first = static_cast<std::int64_t>(batch) * kWalksInBatch;
    const std::int64_t last = std::min(first + kWalksInBatch, options.walks);
    const Tally part = hunt.take_walks(from + first, from + last);
    bar.advance(last - first);
    const std::scoped_lock lock(tally_in_use);
    tally.add(part);
  });
  return tally;
}

/// The files that the hunt reads.
std::vector<fs::path> files_read(const std::string& argument, const Scenario& scenario) {
  if (argument.empty() || is_link(argument)) {
    return {};
  }
  return {argument, world_file_of(argument, scenario.world_path)};
}

/// The location's landblock, and outdoors those that a way out could lead into.
std::vector<LandblockId> landblocks_round(const Position& at) {
  constexpr float kReach = 30;
  std::set<LandblockId> blocks{landblock_of(at.cell)};
  for (const Vec3 corner : {Vec3{-1, -1, 0}, Vec3{-1, 1, 0}, Vec3{1, -1, 0}, Vec3{1, 1, 0}}) {
    const std::optional<Position> there = adjust_to_outside({at.cell, at.origin + corner * kReach});
    if (there && !is_interior(at.cell)) {
      blocks.insert(landblock_of(there->cell));
    }
  }
  return {blocks.begin(), blocks.end()};
}

Link ground_at(const Position& at) {
  Link ground;
  ground.place = landblocks_round(at);
  try {
    ground.scenario.world = world_of_place(ground.place, "--near");
  } catch (const InputError&) {
    // The files may lack a neighbour. Any other fault comes up again.
    ground.place = {landblock_of(at.cell)};
    ground.scenario.world = world_of_place(ground.place, "--near");
  }
  ground.scenario.place = ground.place;
  ground.scenario.scenery_pitch = Pitch::own;
  return ground;
}

Exit run_near(const Options& options) {
  if (!options.b.empty()) {
    throw InputError("", "--b", "--near searches under one set of rules: give them as --a");
  }
  if (options.doors || options.shots) {
    throw InputError("", "--near", "it takes neither --doors nor --shots: give a scenario that has the doors");
  }
  const Location location = parse_location(options.location, "--near");
  const Link ground = options.world.empty() ? ground_at(location.position) : open_ground(options.world);
  warn_if_trimmed(ground);
  return hunt_near(with_rules(ground.scenario, rules_of(options, ground).front()), ground.place, location,
                   {options.seed, options.walks, options.keys},
                   hunt_folder(options.folder, files_read(options.world, ground.scenario)));
}

Exit run_hunt(Options options) {
  if (options.walks == kWalksNotGiven) {
    options.walks = options.location.empty() ? kUsualWalks : TrapSearch{}.walks;
  }
  require_range("--walks", options.walks, 1, kMostWalks);
  if (!options.location.empty()) {
    return run_near(options);
  }
  if (options.world.empty() || options.folder.empty()) {
    throw InputError("", "",
                     std::string(options.world.empty() ? "WORLD" : "--out") + " is required, except with --near");
  }
  const Link ground = open_ground(options.world);
  warn_if_trimmed(ground);
  HuntReport report{.sides = rules_of(options, ground), .seed = options.seed, .walks = options.walks};
  if ((options.doors || options.shots || ground.scenario.has_crowd()) &&
      std::ranges::any_of(report.sides, [](const Rules& rules) { return rules.fps != 0; })) {
    throw InputError("", "",
                     "doors, shots and other bodies cannot be played under a frame rate: leave fps out of the rules");
  }
  const Hunt hunt(ground.scenario, report.sides, static_cast<std::uint64_t>(options.seed), options.keys);
  const WrittenFolder folder = hunt_folder(options.folder, files_read(options.world, ground.scenario));
  folder.require_room();
  warn_of_short_tick(ground.scenario.dt, report.sides.front());
  report.by_keys = hunt.walks_by_keys();
  report.left_out = hunt.left_out();
  Tally tally = take_walks(hunt, options, "walks", 0);
  if (tally.unplaced == options.walks) {
    throw InputError(ground.scenario.source, "", "no walk could be started: the mover finds no room in this world");
  }
  report.unplaced = tally.unplaced;
  const auto take_more = [&](const char* noun, std::int64_t from) {
    const Tally more = take_walks(hunt, options, noun, from);
    tally.add(more);
    return options.walks - more.unplaced;
  };
  if (options.doors) {
    report.door_walks = hunt.has_doorways() ? take_more("walks at shut doors", kFirstDoorWalk) : 0;
  }
  if (options.shots) {
    report.shots = take_more("shots", kFirstShot);
  }

  const std::vector<std::pair<Topic, Group>> groups(tally.groups.begin(), tally.groups.end());
  report.findings.resize(groups.size());
  ProgressBar bar("findings shrunk", std::ssize(groups));
  for_each_index(groups.size(), options.jobs, [&](std::size_t i) {
    const Finding finding = hunt.shrink(groups[i].first, groups[i].second);
    WrittenFinding& written = report.findings[i] = standing_alone(finding, i);
    written.verdict = make_verdict(finding.scenario, finding.runs).text();
    written.url = evidence_url(finding.scenario, finding.runs, ground.place);
    bar.advance(1);
  });
  write_hunt(folder, report.findings, *ground.scenario.world, hunt_markdown(report), hunt_json(report));
  print(hunt_text(report));
  return groups.empty() ? Exit::success : Exit::difference;
}

}  // namespace

void hunt_command(Arguments& arguments) {
  auto& options = arguments.command<Options>("hunt", "Search a world for odd behaviour with seeded walks", run_hunt);
  arguments.optional("WORLD", options.world,
                     "A world file; or a scenario or link, for its world, mover, bodies and rules");
  arguments.optional("--out", options.folder, "The folder for the findings. Required, except with --near");
  arguments.optional("--near", options.location, "Search for traps round this LOCATION. With --dat, it needs no WORLD");
  arguments.optional("--a", options.a, "RULES. Default: retail");
  arguments.optional("--b", options.b, "RULES to take the same walks under, and to compare with A");
  arguments.optional("--seed", options.seed, "Default: 1");
  arguments.optional("--walks", options.walks, "Default: 10000, or 1000 with --near");
  arguments.flag("--keys", options.keys, "Walk by the game's keys, as a keyed scenario always does");
  arguments.flag("--doors", options.doors, "Take as many walks again, each at a door that is shut in a doorway");
  arguments.flag("--shots", options.shots, "Also fire as many arrows and spells as there are walks");
  declare_jobs(arguments, options.jobs);
  declare_game_folder(arguments);
  declare_base_url(arguments);
  arguments.footer("Exit status is 1 if anything is found.\n\n" + rules_help());
}

}  // namespace footfall::cli
