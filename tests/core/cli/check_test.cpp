#include <gtest/gtest.h>

#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "host.hpp"
#include "json_reader.hpp"
#include "links.hpp"
#include "scenario_json.hpp"
#include "sides_support.hpp"

namespace footfall::test {
namespace {

namespace fs = std::filesystem;

const std::string kDownhill = "scenarios/slope-30-down";

class Check : public testing::Test {
 protected:
  /// A fixture whose golden is from before a change to projection.
  std::string stale_fixture() { return write_fixture(kDownhill, folder, "legacy", "retail,gravity=-12"); }

  CommandResult check(std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {"check", folder});
    return run_footfall(flags);
  }

  void expect_update_leaves_alone(const std::string& scenario) const {
    const std::string before = cli::read_bytes(cli::golden_beside(scenario));
    const CommandResult result = check({"--update"});
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(holds(result.out, "not updated, since")) << result.out;
    EXPECT_EQ(cli::read_bytes(cli::golden_beside(scenario)), before);
  }

  ScratchFolder scratch;
  std::string folder = scratch / "work/fixtures";
};

TEST_F(Check, PassesEveryFixture) {
  const CommandResult result = run_footfall({"check", fixture("")});
  const std::string count = std::to_string(golden_names().size());
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(holds(result.out, " scenarios: " + count + " passed")) << result.out;
}

TEST_F(Check, NamesTheFirstTickAndFieldAndLinksOldAgainstNew) {
  const std::string scenario = stale_fixture();
  const CommandResult result = check();
  EXPECT_EQ(result.status, 1);
  EXPECT_TRUE(holds(result.out, "slope-30-down.scenario.json: differs: tick 1, pos[0]: expected")) << result.out;
  EXPECT_TRUE(holds(result.out, "New ends 2.00 m behind old"));

  const Link link = cli::open_link(url_in(result.out));
  EXPECT_EQ(link.a.recording->trace, cli::load_trace(cli::golden_beside(scenario)));
  EXPECT_EQ(link.b.value_or(Side{}).recording->trace, run_scenario(cli::load_scenario(scenario)));
}

TEST_F(Check, BadInputInOneScenarioDoesNotHideTheRest) {
  stale_fixture();
  cli::write_file(folder + "/broken.scenario.json", "{");
  const CommandResult result = check();
  EXPECT_EQ(result.status, 2);
  EXPECT_TRUE(holds(result.err, "broken.scenario.json"));
  EXPECT_TRUE(holds(result.out, "2 scenarios: 1 failed, 1 with bad input.")) << result.out;
}

TEST_F(Check, RefusesWhatItCannotCheck) {
  EXPECT_EQ(check().status, 2);
  fs::create_directories(folder);
  EXPECT_EQ(check().status, 2);
  const std::string scenario = write_fixture(kDownhill, folder, "retail", "retail");
  for (const std::vector<std::string>& flags : std::vector<std::vector<std::string>>{{"--jobs", "0"},
                                                                                     {"--shard", "0/2"},
                                                                                     {"--shard", "3/2"},
                                                                                     {"--shard", "x"},
                                                                                     {"--against", folder + "/no"},
                                                                                     {"--engine", "cat {}", "--update"},
                                                                                     {"--tolerance", "0.1"}}) {
    EXPECT_EQ(check(flags).status, 2) << flags[0] << " " << flags[1];
  }
  fs::remove(cli::golden_beside(scenario));
  EXPECT_TRUE(holds(check().err, "the golden is missing"));
}

TEST_F(Check, SkipsOnlyAFolderThatHasNoGoldensAtAll) {
  write_fixture(kDownhill, folder, "retail", "retail");
  fs::remove(cli::golden_beside(write_fixture(kDownhill, folder + "/drafts", "retail", "retail")));
  EXPECT_EQ(check().status, 0);
  write_fixture("scenarios/flat-run", folder + "/drafts", "retail", "retail");
  EXPECT_EQ(check().status, 2);
}

TEST_F(Check, UpdateWritesStaleBrokenAndMissingGoldensAndNothingElse) {
  write_fixture(kDownhill, folder, "legacy", "legacy,floor_z=0.9");
  cli::write_file(cli::golden_beside(write_fixture("scenarios/slope-30-diagonal", folder, "legacy", "legacy")), "{");
  fs::remove(cli::golden_beside(write_fixture("scenarios/flat-jump", folder, "retail,gravity=-12", "retail")));

  const CommandResult result = check({"--update"});
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(holds(result.out, "2 updated, 1 given a golden")) << result.out;
  EXPECT_EQ(check().status, 0);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 6);
}

TEST_F(Check, UpdateKnowsACopyOfAnAceGoldenWhateverItsScenarioNowSays) {
  expect_update_leaves_alone(write_fixture(kDownhill, folder, "legacy", "ace"));
}

TEST_F(Check, UpdateTakesAnyGoldenUnderPlainAceForAces) {
  expect_update_leaves_alone(write_fixture(kDownhill, folder, "ace", "legacy,floor_z=0.9"));
}

TEST_F(Check, UpdateLeavesAGoldenThatIsListedOrMarkedAsRetails) {
  const std::string scenario = write_fixture(kDownhill, folder, "retail", "legacy,floor_z=0.9");
  cli::write_file(folder + "/provenance.txt", "retail slope-*\n");
  expect_update_leaves_alone(scenario);

  cli::write_file(folder + "/provenance.txt", "footfall *\n");
  const fs::path golden = cli::golden_beside(scenario);
  cli::write_file(golden, R"({"source":"retail",)" + cli::read_bytes(golden).substr(1));
  expect_update_leaves_alone(scenario);
}

TEST_F(Check, UpdateMayReplaceAGoldenUnderAceThatItWroteItself) {
  const std::string scenario = write_fixture(kDownhill, folder, "ace", "ace");
  fs::remove(cli::golden_beside(scenario));
  ASSERT_EQ(check({"--update"}).status, 0);
  write_fixture(kDownhill, folder, "ace", "legacy");
  EXPECT_EQ(check({"--update"}).status, 0);
  EXPECT_EQ(check().status, 0);
}

TEST_F(Check, AgainstShowsWhatAnUpdatedGoldenHides) {
  const std::string base = scratch / "base/fixtures";
  write_fixture(kDownhill, folder, "legacy", "legacy");
  write_fixture(kDownhill, base, "retail", "retail");
  write_fixture("scenarios/flat-run", folder, "retail", "retail");
  write_fixture("scenarios/flat-jump", base, "retail", "retail");
  ASSERT_EQ(check().status, 0);

  for (const std::string& against : {base, (scratch / "base").string()}) {
    const CommandResult result = check({"--against", against});
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(holds(result.out, "1 passed, 1 changed from the base, 1 removed.")) << result.out;
  }
}

TEST_F(Check, AFolderThatTheBaseLacksIsNewAndNothingIsRemoved) {
  write_fixture(kDownhill, folder + "/mine/rules", "retail", "retail");
  write_fixture("scenarios/flat-run", scratch / "base/fixtures/rules", "retail", "retail");
  for (const char* path : {"/mine", "/mine/", "/mine/rules", "/mine/rules/slope-30-down.scenario.json"}) {
    for (const char* base : {"base", "base/fixtures"}) {
      const CommandResult result = run_footfall({"check", folder + path, "--against", scratch / base});
      EXPECT_EQ(result.out, "1 scenario: 1 passed.\n") << path << " against " << base;
      EXPECT_TRUE(holds(result.err, "they are all new"));
    }
  }
}

TEST_F(Check, FollowsLinksToFoldersAndChecksEachScenarioOnce) {
  write_fixture("scenarios/flat-run", folder + "/own", "retail", "retail");
  write_fixture(kDownhill, scratch / "elsewhere", "legacy", "retail");
  fs::create_directory_symlink(scratch / "elsewhere", folder + "/linked");
  fs::create_directory_symlink("own", folder + "/again");
  fs::create_directory_symlink("..", folder + "/own/up");
  fs::create_directory_symlink("gone", folder + "/broken");

  const CommandResult result = check();
  EXPECT_EQ(result.status, 1);
  EXPECT_TRUE(holds(result.out, "linked/slope-30-down.scenario.json: differs")) << result.out;
  EXPECT_TRUE(holds(result.out, "2 scenarios: 1 passed, 1 failed."));
  EXPECT_TRUE(holds(result.err, "broken is a symbolic link that leads nowhere"));
}

TEST_F(Check, ANamesControlCodesAndBrokenBytesReachNoOutput) {
  const std::string scenario = stale_fixture();
  const std::string odd = folder + "/a\x1B[2J\xC2\x9B\n\xEF\xBF\xBF\xE9";
  fs::rename(cli::golden_beside(scenario), odd + ".trace.jsonl");
  fs::rename(scenario, odd + ".scenario.json");
  cli::write_file(odd + "-broken.scenario.json", "{");

  const CommandResult result = check({"--junit", scratch / "r.xml", "--markdown", scratch / "r.md"});
  for (const std::string& text :
       {result.out, result.err, cli::read_bytes(scratch / "r.xml"), cli::read_bytes(scratch / "r.md")}) {
    EXPECT_TRUE(holds(text, "2J\uFFFD\uFFFD\uFFFD\uFFFD")) << text;
    EXPECT_EQ(text.find_first_of("\x1B\x9B\xE9"), std::string::npos);
  }
  EXPECT_FALSE(holds(check({"--\x1B[2J"}).err, "\x1B"));
}

TEST_F(Check, ShardsCoverEachScenarioOnceAndJobsChangeNothing) {
  for (const char* name : {"slope-10-down", "slope-20-down", "slope-30-down", "slope-40-down", "slope-45-down"}) {
    write_fixture("scenarios/" + std::string(name), folder, "legacy", "retail");
  }
  const std::string first = check({"--shard", "1/2"}).out;
  const std::string second = check({"--shard", "2/2"}).out;
  for (const char* name : {"slope-10", "slope-20", "slope-30", "slope-40", "slope-45"}) {
    EXPECT_NE(holds(first, name), holds(second, name)) << name;
  }
  EXPECT_EQ(check({"--shard", "9/9"}).status, 0);
  EXPECT_EQ(check({"--jobs", "1"}).out, check({"--jobs", "4"}).out);
}

TEST_F(Check, ReportsKeepAUsersTextAsText) {
  Scenario scenario = cli::load_scenario(stale_fixture());
  scenario.name = "</script><b>bold</b>";
  const std::string odd = folder + "/a<b>&|.scenario.json";
  cli::write_file(odd, write_scenario(scenario));
  fs::rename(folder + "/slope-30-down.trace.jsonl", cli::golden_beside(odd));
  write_fixture(kDownhill, folder, "retail", "retail");
  ASSERT_EQ(check({"--junit", scratch / "r.xml", "--markdown", scratch / "r.md", "--html", scratch / "r.html"}).status,
            1);

  const std::string xml = cli::read_text(scratch / "r.xml");
  EXPECT_TRUE(holds(xml, R"(tests="2" failures="1" errors="0")")) << xml;
  EXPECT_TRUE(holds(xml, "a&#60;b&#62;&#38;|.scenario.json"));
  const std::string markdown = cli::read_text(scratch / "r.md");
  EXPECT_TRUE(holds(markdown, R"(a&lt;b&gt;&amp;\|.scenario.json](http://localhost:5173/#v1.)")) << markdown;

  const std::string html = cli::read_text(scratch / "r.html");
  EXPECT_FALSE(holds(html, "<b>") || holds(html, " src=") || holds(html, "stylesheet") || holds(html, "\nimport "));
  const std::size_t start = html.find("{\"summary\"");
  const JsonValue data = JsonValue::parse(html.substr(start, html.find("</script>", start) - start), "");
  const JsonValue figure = data["results"].items(1)[0]["figure"];
  EXPECT_EQ(figure["title"].string(), scenario.name);
  EXPECT_EQ(figure["sides"].items(2)[1]["rows"].items().size(), 61);
  EXPECT_EQ(figure["sides"].items(2)[1]["rows"].items()[30].items()[6].string(), "3.00 m/s");
}

TEST_F(Check, TakesALinkAndHoldsThisBuildToItsHashOrRecording) {
  const std::string scenario = write_fixture(kDownhill, folder, "retail", "retail");
  const std::string url = url_in(run_footfall({"link", scenario}).out);
  EXPECT_EQ(run_footfall({"check", url}).status, 0);
  Link other = cli::open_link(url);
  other.hash = "0123456789abcdef";
  EXPECT_EQ(run_footfall({"check", cli::link_url(other)}).status, 1);
  stale_fixture();
  EXPECT_TRUE(holds(run_footfall({"check", url_in(check().out)}).out, "tick 1, pos[0]"));
}

class CheckEngine : public Check {
 protected:
  void SetUp() override {
    folder = scratch / "it's here";
    write_fixture(kDownhill, folder, "ace", "ace");
    write_fixture("scenarios/stairs-20-up", folder, "ace", "ace");
  }

  /// This program stands in for a port with other rules.
  static std::string port_under(const std::string& rules) {
    return cli::shell_word(footfall_program().string()) + " run \"{}\" --rules " + rules;
  }
};

TEST_F(CheckEngine, ScoresAPortByFeatureWithALinkForEachMiss) {
  const CommandResult result = check({"--engine", port_under("ace,away_from_plane=project")});
  EXPECT_EQ(result.status, 1);
  EXPECT_TRUE(holds(result.out, "| all                  |         2 |     1 |           1 |")) << result.out;
  EXPECT_TRUE(holds(result.out, "| step up              |         1 |     1 |           1 |                 0 |"));
  EXPECT_TRUE(holds(result.out, "(terrain, slopes)"));
  EXPECT_TRUE(holds(run_footfall({"diff", url_in(result.out)}).out, "away_from_plane (snap in A, project in B)"));
}

TEST_F(CheckEngine, ToleranceLetsRoundingPass) {
  write_fixture("rules/diagonal-ace", folder, "ace", "ace");
  const std::string port = port_under("ace,snap_form=cancelled");
  EXPECT_EQ(check({"--engine", port}).status, 1);
  const CommandResult result = check({"--engine", port, "--tolerance", "0.001"});
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(holds(result.out, "| all                  |         3 |     2 |           3 |                 0 |"));
  EXPECT_TRUE(holds(result.out, "| slopes               |         2 |     1 |           2 |                 0 |"))
      << result.out;
}

TEST_F(CheckEngine, UnderAToleranceAMissIsOnTheFirstTickPastIt) {
  // Projection loses a quarter of each 133 mm stride, and the slope makes that a gap of 38 mm a tick.
  const CommandResult result = check({"--engine", port_under("ace,away_from_plane=project"), "--tolerance", "0.1"});
  EXPECT_TRUE(holds(result.out, "differs: tick 3, ")) << result.out;
}

TEST_F(CheckEngine, ANameIsNeverRunAsACommand) {
  const std::string scenario = write_fixture(kDownhill, scratch / "odd", "ace", "ace");
  const std::string odd = scratch / "odd/a$(touch ran)`touch ran`;touch ran;'\"\ntouch ran\n";
  fs::rename(cli::golden_beside(scenario), odd + ".trace.jsonl");
  fs::rename(scenario, odd + ".scenario.json");
  const std::string program = cli::shell_word(footfall_program().string());
  const auto status_with = [&](const std::string& engine) {
    const std::string line = program + " check odd --engine " + cli::shell_word(engine);
    return cli::run_process("cd " + cli::shell_word(scratch.path().string()) + " && " + line, 60).status;
  };

  EXPECT_EQ(status_with(program + " run {}"), 0);
  EXPECT_EQ(status_with("sh -c '\"$0\" run \"$1\"' " + program + " {}"), 0);
  for (const char* engine : {R"(sh -c "cat {}")", "sh -c 'cat {}'", R"(sh -c "cat '{}'")", "sh -c 'cat '{}",
                             "eval cat {}", "echo `cat {}`", "true # {}", R"(cat \{})"}) {
    EXPECT_EQ(status_with(engine), 2) << engine;
  }
  EXPECT_FALSE(fs::exists(scratch / "ran"));
}

TEST_F(CheckEngine, APlainNameMayStandInsideQuotes) {
  folder = scratch / "plain words";
  write_fixture(kDownhill, folder, "ace", "ace");
  EXPECT_EQ(check({"--engine", "sh -c \"" + cli::shell_word(footfall_program().string()) + " run {}\""}).status, 0);
}

TEST_F(CheckEngine, AnInterruptStopsAllThatThePortStarted) {
  for (const std::string signal : {"INT", "TERM"}) {
    // The port signals the command. Its sleeper holds the pipe to `cat`, which would outlast the time allowed.
    const std::string port = "sleep 60 & kill -" + signal + " $PPID; wait; echo {}";
    const std::string line = "(env --default-signal " + cli::shell_word(footfall_program().string()) + " check " +
                             cli::shell_word(folder) + " --engine " + cli::shell_word(port) + " 3>&1; echo $?) | cat";
    const cli::ProcessResult result = cli::run_process(line, 30);
    EXPECT_FALSE(result.timed_out) << signal;
    EXPECT_EQ(result.out, signal == "INT" ? "130\n" : "143\n");
  }
}

TEST_F(CheckEngine, APortThatFailsBabblesOrHangsIsAMiss) {
  EXPECT_TRUE(holds(check({"--engine", "echo no slopes yet >&2; exit 3 # {}"}).out, "status 3: \"no slopes yet\""));
  EXPECT_TRUE(holds(check({"--engine", "echo {}"}).out, "2 gave no trace"));
  const CommandResult hung = check({"--engine", "sleep 30 # {}", "--timeout", "1"});
  EXPECT_EQ(hung.status, 1);
  EXPECT_TRUE(holds(hung.out, "stopped after 1 s")) << hung.out;
}

}  // namespace
}  // namespace footfall::test
