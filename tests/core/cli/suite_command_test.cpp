#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "host.hpp"
#include "scenario_json.hpp"
#include "sides_support.hpp"

namespace footfall::test {
namespace {

namespace fs = std::filesystem;

std::string scenario_with(const std::string& keys) {
  return R"({"format":"footfall.scenario/1","start":{"cell":"0x7F3F002D","position":[130,110,25]},)"
         R"("inputs":[{"ticks":20,"move":[2,0]}])" +
         keys + "}";
}

TEST(PlaceScenario, IsReadInOrderAndWrittenWithoutAWorld) {
  const Scenario scenario = read_scenario(scenario_with(R"(,"place":["0x7F40","0x7F3F","0x7f40"])"), "", {});
  EXPECT_EQ(scenario.place, (std::vector<LandblockId>{0x7F3F, 0x7F40}));
  const std::string text = write_scenario(scenario);
  EXPECT_TRUE(holds(text, R"("place":["0x7F3F","0x7F40"])"));
  EXPECT_FALSE(holds(text, "world"));
  EXPECT_THROW(run_scenario(scenario), InputError);
}

TEST(PlaceScenario, NeedsOnePlaceOrWorldThatHoldsItsStart) {
  for (const char* keys : {"", R"(,"place":[])", R"(,"place":["0x7F40"])", R"(,"place":["0x7F3F"],"world":"a.json")"}) {
    EXPECT_THROW(read_scenario(scenario_with(keys), "", {}), InputError) << keys;
  }
}

TEST(PlaceScenario, EachCommandTakesTheGamesFilesAndAsksForThem) {
  const ScratchFolder scratch;
  const std::string file = scratch / "walk.scenario.json";
  cli::create_file(file, scenario_with(R"(,"place":["0x7F3F"])"));
  const std::vector<std::vector<std::string>> commands{{"run", file},
                                                       {"explain", file, "--tick", "1"},
                                                       {"diff", file, "--b", "retail"},
                                                       {"link", file},
                                                       {"add", file, scratch / "added"},
                                                       {"check", scratch / "added"},
                                                       {"sweep", file, "--vary", "speed", "--from", "1", "--to", "2"},
                                                       {"hunt", file, "--out", scratch / "hunted", "--walks", "2"}};
  for (std::vector<std::string> command : commands) {
    const CommandResult without = run_footfall(command);
    EXPECT_EQ(without.status, 2) << command[0];
    EXPECT_TRUE(holds(without.err, "0x7F3F: give --dat DIR")) << without.err;
    command.insert(command.end(), {"--dat", fixture("dat")});
    const CommandResult with = run_footfall(command);
    EXPECT_LT(with.status, 2) << command[0] << with.err;
  }
  EXPECT_FALSE(holds(cli::read_text(scratch / "added/scenario.scenario.json"), "world"));
  const std::string url = url_in(run_footfall({"link", file, "--dat", fixture("dat")}).out);
  EXPECT_TRUE(holds(run_footfall({"run", url}).err, "give --dat DIR")) << "The link holds the game's geometry.";
}

class SuiteCommand : public testing::Test {
 protected:
  CommandResult write(const std::string& out, const std::string& seed = "1") const {
    return run_footfall({"suite", "--dat", dat, "--landblock", "0x7F3F", "--rules", "retail", "--out", out, "--count",
                         "20", "--seed", seed});
  }

  ScratchFolder scratch;
  std::string dat = fixture("dat");
  std::string folder = scratch / "suite";
  std::string doorway = scratch / "suite/7f3f-doorways-001.scenario.json";
};

TEST_F(SuiteCommand, CoversThePlaceWithSeededScenariosThatHoldNoGeometry) {
  const CommandResult result = write(folder);
  EXPECT_TRUE(holds(result.out, "Wrote 20 scenarios")) << result.out << result.err;
  for (const char* theme : {"doorways", "stairs", "edges", "slopes"}) {
    EXPECT_LT(cli::read_text(folder + "/7f3f-" + theme + "-001.scenario.json").size(), 1000) << theme;
  }
  const Trace crossing = cli::load_trace(cli::golden_beside(doorway));
  EXPECT_TRUE(std::any_of(crossing.begin(), crossing.end(),
                          [&](const TraceRow& row) { return row.position.cell != crossing[0].position.cell; }));
  EXPECT_TRUE(cli::is_listed_as_own(cli::golden_beside(doorway)));
  EXPECT_TRUE(holds(run_footfall({"check", folder, "--dat", dat}).out, "20 scenarios: 20 passed."));

  write(scratch / "again");
  for (const fs::path& file : cli::files_in(folder)) {
    EXPECT_EQ(cli::read_bytes(file), cli::read_bytes(scratch.path() / "again" / file.filename())) << file;
  }
}

TEST_F(SuiteCommand, APortIsScoredAlikeWithAndWithoutTheGamesFiles) {
  write(folder);
  const std::string port = cli::shell_word(footfall_program().string()) + " engine --dat " + cli::shell_word(dat);
  std::vector<std::string> command{"check", folder, "--rules", "retail", "--tolerance", "0.001", "--engine", port};
  EXPECT_TRUE(holds(run_footfall(command).out, "20 scenarios: 20 passed."));

  command.back() += " --rules retail,cell_pick=swept";
  const CommandResult without = run_footfall(command);
  EXPECT_EQ(without.status, 1);
  EXPECT_TRUE(holds(without.out, "Footfall's own output under retail")) << without.out << without.err;
  EXPECT_TRUE(holds(run_footfall({"diff", url_in(without.out), "--dat", dat}).out, "cell_pick"));
  command.insert(command.end(), {"--dat", dat});
  const auto scores = [](const std::string& out) { return out.substr(out.find("| Feature")); };
  EXPECT_EQ(scores(without.out), scores(run_footfall(command).out));

  EXPECT_TRUE(holds(run_footfall({"check", folder, "--engine", port, "--rules", "ace"}).err, "give --dat DIR"));
}

TEST_F(SuiteCommand, ReplacesItsOwnFilesAndNoOthers) {
  write(folder);
  cli::create_file(folder + "/7f3f-mine.scenario.json", "mine");
  const std::string first = cli::read_text(doorway);
  EXPECT_EQ(write(folder, "2").status, 0);
  EXPECT_NE(cli::read_text(doorway), first);
  EXPECT_EQ(cli::read_text(folder + "/7f3f-mine.scenario.json"), "mine");

  cli::write_file(doorway, "edited");
  EXPECT_TRUE(holds(write(folder).err, "it has been changed since a suite wrote it"));
  EXPECT_EQ(cli::read_text(doorway), "edited");
}

}  // namespace
}  // namespace footfall::test
