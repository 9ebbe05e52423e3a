#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "host.hpp"
#include "json_reader.hpp"
#include "report/reports.hpp"
#include "sides_support.hpp"

namespace footfall::test {
namespace {

namespace fs = std::filesystem;

const std::string kBug = " --rules ace,away_from_plane=project";

/// This program stands in for a port, and the shell spoils what it prints.
class Score : public testing::Test {
 protected:
  void SetUp() override {
    downhill = write_fixture("scenarios/slope-30-down", folder, "ace", "ace");
    stairs = write_fixture("scenarios/stairs-20-up", folder, "ace", "ace");
  }

  CommandResult check(const std::string& engine, std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {"check", folder, "--engine", engine});
    return run_footfall(flags);
  }

  void record(const std::string& engine) const { ASSERT_EQ(check(engine, {"--write-baseline", baseline}).status, 0); }

  void expect_against_baseline(const std::string& engine, int status, const std::string& said) const {
    const CommandResult result = check(engine, {"--baseline", baseline});
    EXPECT_EQ(result.status, status) << engine;
    EXPECT_TRUE(holds(result.out, said)) << result.out << result.err;
  }

  std::string declining(const std::string& word) const {
    return "echo {} | grep -q " + word + " && echo not yet >&2 && exit 77; " + port;
  }

  ScratchFolder scratch;
  std::string folder = scratch / "suite";
  std::string baseline = scratch / "baseline.json";
  std::string program = cli::shell_word(footfall_program().string());
  std::string port = program + " run {}";
  std::string downhill;
  std::string stairs;
};

TEST_F(Score, RulesAreHandedToThePortAndReplaceTheGoldens) {
  fs::remove(cli::golden_beside(stairs));
  for (const std::string& engine : {port, program + " engine"}) {
    const CommandResult result = check(engine, {"--rules", "legacy"});
    EXPECT_TRUE(holds(result.out, "2 scenarios: 2 passed.")) << result.out << result.err;
    EXPECT_TRUE(holds(result.out, "The reference is Footfall's own output under legacy"));
  }
  EXPECT_EQ(check(port + " --rules ace", {"--rules", "legacy"}).status, 1);
  EXPECT_EQ(run_footfall({"check", folder, "--rules", "legacy"}).status, 2);
}

TEST_F(Score, Status77IsASkip) {
  const CommandResult result = check(declining("stairs"), {"--junit", scratch / "r.xml"});
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(holds(result.out, "stairs-20-up.scenario.json: declined: \"not yet\"")) << result.out;
  EXPECT_TRUE(holds(result.out, "1 passed, 1 declined."));
  EXPECT_TRUE(holds(cli::read_text(scratch / "r.xml"), R"(failures="0" errors="0" skipped="1")"));
}

TEST_F(Score, ALivePortMayDeclineByStatus77AndIsStartedAgain) {
  const std::string once = "mkdir " + cli::shell_word(folder + "/once") + " && echo not yet >&2 && exit 77; ";
  const CommandResult result = check(once + program + " engine");
  EXPECT_TRUE(holds(result.out, "declined: \"not yet\"")) << result.out;
  EXPECT_TRUE(holds(result.out, "1 passed, 1 declined."));
}

TEST_F(Score, ManyDeclinedForOneReasonAreOneLine) {
  folder = fixture("scenarios");
  const CommandResult result = check("echo not yet >&2; exit 77 # {}", {"--markdown", scratch / "r.md"});
  EXPECT_TRUE(holds(result.out, " scenarios: declined: \"not yet\"")) << result.out;
  EXPECT_FALSE(holds(result.out + cli::read_text(scratch / "r.md"), "scenario.json"));
  EXPECT_TRUE(holds(result.err, "this check has compared nothing"));
}

TEST_F(Score, AForgottenPathOrToleranceIsPointedOut) {
  EXPECT_TRUE(holds(check(program + " run").out, "The command has no {}"));
  const std::string rounding = port + R"( | sed -E 's/([.][0-9]{4})[0-9]+/\1/g')";
  EXPECT_TRUE(holds(check(rounding).out, "passes with --tolerance 0.001"));
  EXPECT_EQ(check(rounding, {"--tolerance", "0.001"}).status, 0);
}

TEST_F(Score, APartialTraceIsComparedByWhatItHasAndIsNeverExact) {
  const CommandResult result = check(port + R"( | sed 's/"cell":"[^"]*",//; s/,"vel".*/}/' | awk 'NR % 5 == 1')");
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_TRUE(holds(result.out, "Not compared, since the port left them out: some ticks, cell, vel")) << result.out;
  EXPECT_TRUE(holds(result.out, "| all                  |         2 |     0 |           2 |"));
}

TEST_F(Score, APortThatPrintsTooLittleDoesNotPass) {
  for (const char* filter : {"head -n 0", "head -n 1", "head -n 30", "sed -n 2p", "sed -n '1p;3p'", "sed -n '1p;$p'"}) {
    const CommandResult result = check(port + " | " + filter, {"--tolerance", "0.001"});
    EXPECT_EQ(result.status, 1) << filter;
    EXPECT_FALSE(holds(result.out, " passed")) << filter;
  }
}

TEST_F(Score, ABaselinePassesWhatFailedAndTellsWhatIsFixed) {
  record(port + kBug);
  expect_against_baseline(port + kBug, 0, "No regressions against the baseline. 2 scenarios: 1 passed, 1 failed as in");
  expect_against_baseline(port, 0, "slope-30-down.scenario.json: fixed");
  expect_against_baseline(declining("slope"), 0, "declined: failed in the baseline, and is now declined");
}

TEST_F(Score, WhatPassedMayNotFailBeDeclinedOrBePrintedInPart) {
  record(port);
  expect_against_baseline(port + kBug, 1, "regression: passed in the baseline; tick 1");
  expect_against_baseline(declining("stairs"), 1, "regression: passed in the baseline, and is now declined");
  expect_against_baseline(port + " | awk 'NR % 2 == 1'", 1, "regression: the port prints less");
}

TEST_F(Score, AFailureMayNotGetWorse) {
  const auto wrong_on = [&](int tick, const std::string& x) {
    return port + R"( | sed '/"tick":)" + std::to_string(tick) + R"(,/s/"pos":\[[^,]*/"pos":[)" + x + "/'";
  };
  record(wrong_on(20, "150"));
  expect_against_baseline(wrong_on(25, "190"), 0, "2 failed as in the baseline");
  expect_against_baseline(wrong_on(15, "150"), 1, "was right until tick 20 in the baseline");
  expect_against_baseline(wrong_on(20, "190"), 1, "in the baseline, and now by");
  expect_against_baseline("exit 3 # {}", 1, "gave a trace in the baseline");
}

TEST_F(Score, ANewOrEditedScenarioMustPassAndARemovedOneIsListed) {
  record(port + kBug);
  fs::remove(stairs);
  expect_against_baseline(port + kBug, 0, "stairs-20-up.scenario.json: removed");
  write_fixture("scenarios/slope-30-down", folder, "ace", "ace,away_from_plane=project,gravity=-12");
  expect_against_baseline(port, 1, "the baseline has this name with another right answer");
  write_fixture("rules/diagonal-ace", folder, "ace", "ace");
  expect_against_baseline(port + kBug, 1, "diagonal-ace.scenario.json: regression: is not in the baseline");
}

TEST_F(Score, ABaselineHoldsFromAnotherFolderButNotOnOtherTerms) {
  record(port + kBug);
  fs::rename(folder, scratch / "moved");
  folder = scratch / "moved";
  expect_against_baseline(port + kBug, 0, "2 scenarios: 1 passed, 1 failed as in the baseline.");
  const CommandResult looser = check(port, {"--baseline", baseline, "--tolerance", "0.5"});
  EXPECT_EQ(looser.status, 2);
  EXPECT_TRUE(holds(looser.err, "made with no --rules and no --tolerance")) << looser.err;
  EXPECT_EQ(check(port, {"--baseline", baseline, "--rules", "retail"}).status, 2);
  EXPECT_TRUE(holds(check(port, {"--baseline", fixture("README.md")}).err, "this is not a baseline"));
}

TEST_F(Score, EveryReportLeadsWithTheSameRegression) {
  record("echo {} | grep -q slope && exit 3; " + port);
  const CommandResult result =
      check("exit 3 # {}", {"--baseline", baseline, "--json", scratch / "r.json", "--junit", scratch / "r.xml",
                            "--markdown", scratch / "r.md", "--html", scratch / "r.html"});
  const std::string summary =
      "1 regression against the baseline. 2 scenarios: 1 gave no trace, 1 failed as in the baseline.";
  EXPECT_EQ(JsonValue::parse(cli::read_text(scratch / "r.json"), "")["summary"].string(), summary);
  EXPECT_TRUE(holds(cli::read_text(scratch / "r.xml"), R"(failures="1" errors="0" skipped="1")"));
  for (const std::string& text : {result.out, cli::read_text(scratch / "r.md"), cli::read_text(scratch / "r.html")}) {
    EXPECT_TRUE(holds(text, summary));
    EXPECT_LT(text.find("stairs-20-up"), text.find("slope-30-down"));
  }
}

TEST(MarkdownReport, FitsInACommentWithTheRegressionsAndTheirLinksFirst) {
  std::vector<CheckResult> results(5000,
                                   {.name = "known", .status = CheckStatus::differs, .standing = Standing::known});
  for (int i = 0; i < 3000; ++i) {
    results.push_back({.name = "worse-" + std::to_string(i),
                       .status = CheckStatus::differs,
                       .detail = std::string(80, '|'),
                       .url = "https://example.com/#" + std::string(i == 0 ? 100'000 : 3000, 'a'),
                       .standing = Standing::regressed});
  }
  const std::string report = markdown_report(results);
  EXPECT_LT(report.size(), 65'536);
  EXPECT_TRUE(report.starts_with("## Footfall\n\n3000 regressions"));
  EXPECT_TRUE(holds(report, "| worse-0 | regression |"));
  EXPECT_TRUE(holds(report, "| [worse-1](https://example.com/#aaa"));
  EXPECT_TRUE(holds(report, "There is no room here for"));
}

}  // namespace
}  // namespace footfall::test
