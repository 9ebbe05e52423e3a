#include <gtest/gtest.h>

#include "files.hpp"
#include "fixtures.hpp"
#include "input_limits.hpp"
#include "json_reader.hpp"
#include "rule_table.hpp"

namespace footfall::test {
namespace {

std::string golden(const std::string& name) { return cli::read_text(fixture(name)); }

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

TEST(RunCommand, PrintsTheTrace) {
  const CommandResult result = run_footfall({"run", fixture("scenarios/cottage-in.scenario.json")});

  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, golden("scenarios/cottage-in.trace.jsonl"));
  EXPECT_EQ(result.err, "");
}

TEST(RunCommand, TakesOtherRules) {
  const std::string scenario = fixture("rules/downhill-ace.scenario.json");

  EXPECT_EQ(run_footfall({"run", scenario, "--rules", "ace,away_from_plane=project"}).out,
            golden("rules/downhill-project.trace.jsonl"));
}

TEST(RunCommand, PrintsSubSteps) {
  EXPECT_EQ(run_footfall({"run", fixture("scenarios/wall-slide.scenario.json"), "--steps"}).out,
            golden("steps/wall-slide.steps.jsonl"));
}

TEST(RunCommand, WarnsOfAnUnsoundWorldAndStillRuns) {
  const CommandResult result = run_footfall({"run", fixture("rules/unlisted-room-ace.scenario.json")});

  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(has(result.err, "this portal is a wall")) << result.err;
  EXPECT_TRUE(has(result.err, "has a building already")) << result.err;
}

TEST(RunCommand, BadInputExitsWith2AndPrintsNoTrace) {
  const ScratchFolder folder;
  cli::write_file(folder / "lost.scenario.json", golden("scenarios/flat-run.scenario.json"));
  cli::write_file(folder / "vast.json", "");
  std::filesystem::resize_file(folder / "vast.json", limits::kFileBytes + 1);
  const std::string good = fixture("scenarios/flat-run.scenario.json");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"run", folder / "lost.scenario.json"}, "slope-0.world.json: cannot be read: No such file"},
      {{"run", folder / "vast.json"}, "vast.json: it is larger than the limit of 512 MB"},
      {{"run", folder.path()}, "it is a folder"},
      {{"run", fixture("worlds/hills.world.json")}, R"(format: expected "footfall.scenario/1")"},
      {{"run", good, "--rules", "ace,gravity=3"}, "--rules: gravity must be a number from -50 to -1"},
      {{"run"}, "SCENARIO is required"},
      {{"walk"}, "walk"},
      {{}, "Usage"},
  };
  for (const auto& [arguments, message] : cases) {
    const CommandResult result = run_footfall(arguments);

    EXPECT_EQ(result.status, 2) << message;
    EXPECT_EQ(result.out, "");
    EXPECT_TRUE(has(result.err, message)) << result.err;
  }
}

TEST(RulesCommand, TheHelpListsEveryRule) {
  const std::string help = run_footfall({"run", "--help"}).out;

  for (const SwitchInfo& info : switch_table()) {
    EXPECT_TRUE(has(help, info.name) && has(help, info.summary)) << info.name;
  }
  for (const ConstantInfo& info : constant_table()) {
    EXPECT_TRUE(has(help, info.name)) << info.name;
  }
}

TEST(RulesCommand, TheManualIsCurrent) {
  EXPECT_EQ(cli::read_text(source_dir() / "docs/rule-table.md"), run_footfall({"rules", "--markdown"}).out)
      << "Run: footfall rules --markdown > docs/rule-table.md";
}

TEST(BenchCommand, GivesARateForEachScenario) {
  const CommandResult result = run_footfall(
      {"bench", "--json", fixture("scenarios/flat-run.scenario.json"), fixture("scenarios/wall-slide.scenario.json")});

  const std::vector<JsonValue> rows = JsonValue::parse(result.out, "output").items(2);
  EXPECT_EQ(rows[1]["ticks"].number(), 70);
  EXPECT_GT(rows[0]["ticks_per_second"].number(), 0);
}

}  // namespace
}  // namespace footfall::test
