#include <gtest/gtest.h>

#include <sstream>

#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "host.hpp"
#include "json_reader.hpp"
#include "links.hpp"
#include "short_tick.hpp"
#include "sides_support.hpp"

namespace footfall::test {
namespace {

namespace fs = std::filesystem;

using Table = std::vector<std::vector<std::string>>;

std::string scenario_file(const std::string& name) { return fixture("scenarios/" + name + ".scenario.json"); }

std::string downhill() { return scenario_file("slope-30-down"); }

Table sweep(const std::string& scenario, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"sweep", scenario});
  const CommandResult result = run_footfall(flags);
  EXPECT_EQ(result.status, 0) << result.err;
  Table table;
  std::istringstream lines(result.out);
  for (std::string line; std::getline(lines, line);) {
    table.emplace_back();
    std::istringstream fields(line);
    for (std::string field; std::getline(fields, field, ',');) {
      table.back().push_back(field);
    }
  }
  return table;
}

double distance_in(const Table& table, std::size_t row) { return std::stod(table.at(row).at(1)); }

TEST(Diff, GivesTheVerdictTheMomentTheSwitchAndALink) {
  const CommandResult result = run_footfall({"diff", downhill(), "--a", "retail", "--b", "legacy", "--json"});
  const JsonValue json = JsonValue::parse(result.out, "");

  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(json["verdict"].string(), "Legacy ends 2.00 m behind retail: 25% slower over the ground, from tick 1.");
  EXPECT_EQ(json["first_tick"].text(), "1");
  EXPECT_EQ(json["first_sub_step"].text(), "0");
  EXPECT_EQ(json["switches"].items()[0]["name"].string(), "away_from_plane");
  EXPECT_EQ(run_footfall({"diff", json["link"].string(), "--json"}).out, result.out);
}

TEST(Diff, ATraceFileIsASide) {
  const CommandResult result = run_footfall({"diff", downhill(), "--b", cli::golden_beside(downhill())});
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(holds(result.out, ", bit for bit alike.\n")) << result.out;
}

TEST(Diff, NamesWhatIsWrongWithASide) {
  EXPECT_TRUE(holds(run_footfall({"diff", downhill(), "--b", "retial"}).err, "--b"));
  EXPECT_TRUE(holds(run_footfall({"diff", downhill(), "--b", "gone.jsonl"}).err, "gone.jsonl"));
  EXPECT_EQ(run_footfall({"diff", downhill()}).status, 2);
}

TEST(LinkCommand, TakesItsAddressFromTheFlagThenTheEnvironmentThenNpmStart) {
  const auto address = [](const std::string& setting, const std::string& flags) {
    const std::string line = "FOOTFALL_BASE_URL=" + setting + " " + cli::shell_word(footfall_program().string()) +
                             " link " + cli::shell_word(downhill()) + flags;
    const std::string url = cli::run_process(line, 60).out;
    return url.substr(0, url.find("#v1."));
  };
  EXPECT_EQ(address("", ""), "http://localhost:5173/");
  EXPECT_EQ(address("https://a.example/", ""), "https://a.example/");
  EXPECT_EQ(address("https://a.example/", " --base-url https://b.example/x.html"), "https://b.example/x.html");
}

TEST(LinkCommand, RunAndBenchTakeItsLinkAsTheyTakeTheFile) {
  const std::string cottage = scenario_file("cottage-tour");
  const std::string url = url_in(run_footfall({"link", cottage}).out);
  EXPECT_EQ(run_footfall({"run", url}).out, run_footfall({"run", cottage}).out);
  EXPECT_EQ(run_footfall({"bench", url}).status, 0);

  const CommandResult cut = run_footfall({"run", url.substr(0, url.size() / 2)});
  EXPECT_EQ(cut.status, 2);
  EXPECT_TRUE(holds(cut.err, "cut short"));
}

TEST(LinkCommand, APlaceAsksForTheReadersOwnFiles) {
  const std::string file = fixture("dat/cottage.scenario.json");
  Link link = cli::open_scenario_or_link(file);
  link.place = {landblock_of(link.scenario.start.cell)};
  const auto run_with = [&](const std::string& folder, const std::string& command = " run ") {
    return cli::run_process("FOOTFALL_DAT_DIR=" + cli::shell_word(folder) + " " +
                                cli::shell_word(footfall_program().string()) + command +
                                cli::shell_word(cli::link_url(link)),
                            60);
  };
  EXPECT_TRUE(holds(run_with("").err, "set FOOTFALL_DAT_DIR"));
  EXPECT_EQ(run_with(fixture("dat")).out, run_footfall({"run", file}).out);

  const std::string swept = url_in(run_with(fixture("dat"), " sweep --vary speed --from 1 --to 1 ").out);
  EXPECT_TRUE(holds(run_footfall({"run", swept}).err, "set FOOTFALL_DAT_DIR")) << "The link holds the game's geometry.";
}

TEST(LinkCommand, AfterACodeChangeHoldsOldAgainstNew) {
  const ScratchFolder folder;
  const std::string scenario = write_fixture("scenarios/flat-jump", folder.path(), "retail", "retail,friction=0.5");
  const Link link = cli::open_link(url_in(run_footfall({"link", scenario}).out));
  EXPECT_EQ(link.a.recording->name, "old");
  EXPECT_EQ(link.b.value_or(Side{}).recording->trace, run_scenario(cli::load_scenario(scenario)));
}

TEST(Add, MakesAFixtureThatPassesAndNeverWritesOverAnother) {
  const ScratchFolder folder;
  const std::string url = url_in(run_footfall({"link", downhill(), "--a", "retail", "--b", "legacy"}).out);
  const std::string first = run_footfall({"add", url, folder / "new"}).out;
  EXPECT_EQ(run_footfall({"add", url, folder / "new"}).out, first);
  EXPECT_TRUE(holds(run_footfall({"add", url, folder / "new", "--side", "b"}).out, "-2.scenario.json"));
  EXPECT_EQ(run_footfall({"add", url, folder / "new", "--name", "mine"}).status, 0);
  EXPECT_EQ(run_footfall({"add", url, folder / "new", "--name", "mine", "--side", "b"}).status, 2);
  EXPECT_EQ(run_footfall({"check", folder / "new"}).out, "3 scenarios: 3 passed.\n");
}

TEST(Add, ANameFromALinkStaysInTheFolder) {
  const ScratchFolder folder;
  Link link = cli::open_scenario_or_link(downhill());
  link.scenario.name = "../../Up & away";
  ASSERT_EQ(run_footfall({"add", cli::link_url(link), folder / "a/b"}).status, 0);
  EXPECT_TRUE(fs::exists(folder / "a/b/up-away.scenario.json"));
}

TEST(Sweep, SlopeUnderProjectionFollowsCosineSquared) {
  const Table table =
      sweep(downhill(), {"--vary", "slope", "--from", "0", "--to", "45", "--step", "15", "--rules", "legacy"});
  ASSERT_EQ(table.size(), 5);
  EXPECT_EQ(table[0],
            (Table::value_type{"slope", "distance", "stalled_ticks", "contact_losses", "cell_changes", "link"}));
  EXPECT_NEAR(distance_in(table, 1), 8, 0.001);
  EXPECT_NEAR(distance_in(table, 3), 6, 0.001);
  EXPECT_NEAR(distance_in(table, 4), 4, 0.001);
  EXPECT_TRUE(holds(run_footfall({"diff", table[4][5], "--b", "retail"}).out, "4.00 m ahead of legacy"));
}

TEST(Sweep, HeadingTurnsTheWalk) {
  // This slope rises to the east, and uphill covers cos²30° of the 8 m.
  const Table table = sweep(downhill(), {"--vary", "heading", "--from", "0", "--to", "180", "--step", "90"});
  EXPECT_NEAR(distance_in(table, 1), 6, 0.001);
  EXPECT_NEAR(distance_in(table, 2), 8, 0.001);
  EXPECT_NEAR(distance_in(table, 3), 8, 0.001);
}

TEST(Sweep, SpeedScalesTheDistanceAndTickLengthKeepsIt) {
  EXPECT_NEAR(distance_in(sweep(downhill(), {"--vary", "speed", "--from", "1", "--to", "1"}), 1), 2, 0.001);
  const Table table = sweep(downhill(), {"--vary", "dt", "--from", "0.1", "--to", "0.4", "--step", "0.1"});
  EXPECT_EQ(table.at(3)[0], "0.3");
  EXPECT_NEAR(distance_in(table, 4), 8, 0.001);
}

TEST(Sweep, TickLengthsComeWithTheTimeThatRoundingGaveThem) {
  // The 2 s at 4 m/s become three ticks of 0.6 s, and three of 0.7 s.
  const std::vector<std::string> flags{"--vary", "dt", "--from", "0.6", "--to", "0.7", "--step", "0.1"};
  const Table table = sweep(scenario_file("slope-30-down"), flags);
  EXPECT_EQ(Table::value_type(table[0].begin() + 5, table[0].end()),
            (Table::value_type{"seconds", "mean_speed", "link"}));
  EXPECT_EQ(table[1][5], "1.8000");
  EXPECT_EQ(table[2][5], "2.1000");
  EXPECT_NEAR(std::stod(table[1][6]), 4, 0.001);
  EXPECT_NEAR(std::stod(table[2][6]), 4, 0.001);
  EXPECT_TRUE(holds(run_footfall({"sweep", downhill(), "--vary", "dt", "--from", "0.6", "--to", "0.7"}).err,
                    "the runs last from 1.800 to 2.100 s, because each input is rounded to whole ticks"));
}

TEST(ShortTick, EachCommandSaysThatTheGameNeverRunsOne) {
  const ScratchFolder folder;
  const std::string drop = fixture("edge-cases/drop-60-hz.scenario.json");
  for (const std::vector<std::string>& command :
       Table{{"run", drop},
             {"link", drop},
             {"diff", drop, "--b", "ace"},
             {"sweep", drop, "--vary", "friction", "--from", "1", "--to", "1"},
             {"hunt", drop, "--walks", "1", "--out", folder.path()}}) {
    const std::string said = run_footfall(command).err;
    EXPECT_TRUE(holds(said, "The game never runs an update as short as 16.7 ms") && holds(said, "hangs in the air"))
        << command[0] << ": " << said;
    EXPECT_TRUE(holds(said, "set the rule fps=60")) << command[0] << ": " << said;
  }
  EXPECT_EQ(run_footfall({"run", downhill()}).err, "");
  EXPECT_EQ(run_footfall({"run", drop, "--rules", "retail,fps=60"}).err, "");
}

TEST(ShortTick, AHangIsPromisedExactlyWhenTheTraceHasOne) {
  Scenario scenario = fixture_scenario("edge-cases/drop-60-hz");
  for (const float gravity : {-9.8F, -20.0F}) {
    for (const float dt : {0.005F, 0.0125F, 0.013F, 0.0255F, 0.026F, 0.032F}) {
      scenario.dt = dt;
      scenario.rules.gravity = gravity;
      const Trace trace = run_scenario(scenario);
      EXPECT_EQ(holds(short_tick_warning(dt, scenario.rules).value(), "hangs"), trace[20].velocity == trace[1].velocity)
          << dt << " under " << gravity;
    }
  }
}

TEST(Sweep, ApproachKeepsThePointAndTheDistanceToIt) {
  const Table table = sweep(scenario_file("cottage-in"),
                            {"--vary", "approach", "--point", "155.36,16", "--from", "-90", "--to", "-30"});
  const Vec3 point{155.36F, 16, 0};
  const Scenario last = cli::load_scenario(table.back().back());
  const Vec3 way = point - last.start.origin;
  const Controls& move = last.inputs.front().controls;

  EXPECT_NEAR(length_xy(way), length_xy(point - fixture_scenario("scenarios/cottage-in").start.origin), 0.001);
  EXPECT_NEAR(way.y / way.x, -0.57735, 0.001);
  EXPECT_NEAR(move.move_y / move.move_x, -0.57735, 0.001);
}

TEST(Sweep, AConstantChangesBothSides) {
  const Table table =
      sweep(scenario_file("flat-jump"), {"--vary", "friction", "--from", "0.5", "--to", "1", "--b", "retail"});
  EXPECT_GT(distance_in(table, 1), distance_in(table, 11));
  EXPECT_EQ(table[0][5], "b_distance");
  EXPECT_EQ(table[1][5], table[1][1]);
}

TEST(Sweep, RefusesABadRangeBeforePrintingAnything) {
  for (const char* vary : {"slope", "gravity", "dt", "approach", "wind"}) {
    const CommandResult result = run_footfall({"sweep", downhill(), "--vary", vary, "--from", "1", "--to", "90"});
    EXPECT_EQ(result.status, 2) << vary;
    EXPECT_EQ(result.out, "");
  }
  EXPECT_EQ(run_footfall({"sweep", downhill(), "--vary", "speed", "--from", "1", "--to", "2", "--step", "0"}).status,
            2);
}

}  // namespace
}  // namespace footfall::test
