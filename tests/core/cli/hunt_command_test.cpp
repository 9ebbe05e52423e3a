#include <gtest/gtest.h>

#include <map>

#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "host.hpp"
#include "sides_support.hpp"

namespace footfall::test {
namespace {

namespace fs = std::filesystem;

std::string downhill() { return fixture("scenarios/slope-30-down.scenario.json"); }

std::map<std::string, std::string> contents_of(const fs::path& folder) {
  std::map<std::string, std::string> contents;
  for (const fs::path& path : cli::files_in(folder)) {
    contents[path.filename()] = cli::read_bytes(path);
  }
  return contents;
}

CommandResult hunt_into(const fs::path& folder, const std::string& world = downhill()) {
  return run_footfall({"hunt", world, "--b", "legacy", "--walks", "10", "--out", folder});
}

fs::path first_finding(const fs::path& folder) {
  const std::vector<fs::path> files = cli::files_in(folder);
  return *std::find_if(files.begin(), files.end(),
                       [](const fs::path& path) { return cli::has_ending(path, cli::kScenarioEnding); });
}

void expect_refusal(const fs::path& folder, const std::string& reason, const std::string& world = downhill()) {
  const auto before = contents_of(folder);
  const CommandResult result = hunt_into(folder, world);
  EXPECT_EQ(result.status, 2);
  EXPECT_TRUE(holds(result.err, reason)) << result.err;
  EXPECT_FALSE(holds(result.err, " walks")) << "It refused only after the walks.";
  EXPECT_EQ(contents_of(folder), before);
}

TEST(HuntCommand, WritesTheSameFixturesAtAnyThreadCount) {
  const ScratchFolder folder;
  const auto hunt = [&](const std::string& jobs) {
    return run_footfall({"hunt", fixture("worlds/cottage.world.json"), "--b", "ace,cell_pick=swept", "--walks", "400",
                         "--jobs", jobs, "--out", folder / jobs});
  };
  const CommandResult one = hunt("1");
  EXPECT_EQ(one.status, 1);
  EXPECT_TRUE(holds(one.err, "400 / 400 walks"));
  EXPECT_EQ(hunt("3").out, one.out);
  EXPECT_EQ(cli::read_bytes(folder / "3/findings.json"), cli::read_bytes(folder / "1/findings.json"));
  EXPECT_EQ(run_footfall({"check", folder / "1"}).status, 0);
  EXPECT_EQ(run_footfall({"check", url_in(one.out)}).status, 0);
}

TEST(HuntCommand, ClearsItsOwnEarlierFindingsAndNothingElse) {
  const ScratchFolder folder;
  const std::string mine = write_fixture("scenarios/flat-run", folder.path(), "retail", "retail");
  ASSERT_EQ(run_footfall({"hunt", downhill(), "--b", "legacy", "--walks", "50", "--out", folder.path()}).status, 1);
  const CommandResult flat = run_footfall({"hunt", mine, "--walks", "50", "--out", folder.path()});

  EXPECT_EQ(flat.status, 0);
  EXPECT_EQ(flat.out, "Nothing found in 50 walks under retail, seed 1.\n");
  EXPECT_EQ(run_footfall({"check", folder.path()}).out, "1 scenario: 1 passed.\n");
}

TEST(HuntCommand, RefusesAFolderWhereAUsersFileHasOneOfItsNames) {
  for (const char* name :
       {"findings.md", "Findings.json", "hunted.world.json", "001-stuck.scenario.json", "042-ping-pong.trace.jsonl"}) {
    const ScratchFolder folder;
    cli::write_file(folder / name, "mine");
    expect_refusal(folder.path(), std::string(name) + ": a hunt would replace this file");
  }
}

TEST(HuntCommand, SparesTheFindingsOfAReleaseThatKeptNoRecordAndSaysWhatToDo) {
  const ScratchFolder folder;
  ASSERT_EQ(hunt_into(folder.path()).status, 1);
  fs::remove(folder / ".footfall-hunt");

  expect_refusal(folder.path(), "Empty the folder if it holds only an older release's findings");
}

TEST(HuntCommand, RefusesToReplaceWhatWasChangedMarkedOrIsItsInput) {
  const ScratchFolder folder;
  ASSERT_EQ(hunt_into(folder.path()).status, 1);
  const fs::path finding = first_finding(folder.path());
  expect_refusal(folder.path(), "it is this hunt's input", finding);
  expect_refusal(folder.path(), "it is this hunt's input", folder / "hunted.world.json");

  for (const auto& [name, bytes] : contents_of(folder.path())) {
    if (!name.starts_with('.')) {
      cli::write_file(folder / name, bytes + "\n");
      expect_refusal(folder.path(), name + ": a hunt would replace this file, but it has been changed");
      cli::write_file(folder / name, bytes);
    }
  }
  cli::write_file(folder / "provenance.txt", "retail " + cli::fixture_name(finding));
  expect_refusal(folder.path(), "it is listed as coming from retail");
  cli::write_file(folder / "provenance.txt", "retail " + cli::golden_beside(finding).filename().string());
  expect_refusal(folder.path(), "fits no golden");
}

TEST(HuntCommand, AFindingCanBeMovedAndTheFolderHuntedAgain) {
  const ScratchFolder folder;
  ASSERT_EQ(hunt_into(folder / "found").status, 1);
  const fs::path finding = first_finding(folder / "found");
  fs::rename(finding, folder / "kept.scenario.json");
  fs::rename(cli::golden_beside(finding), folder / "kept.trace.jsonl");

  EXPECT_EQ(hunt_into(folder / "found").status, 1);
  EXPECT_EQ(run_footfall({"check", folder / "kept.scenario.json"}).out, "1 scenario: 1 passed.\n");
}

TEST(HuntCommand, ClearsUpAfterAHuntThatStoppedWhileWriting) {
  const ScratchFolder folder;
  // The limit on a file's size lets the first golden through, and stops the hunt at its scenario.
  const std::string line = "ulimit -f 1; " + cli::shell_word(footfall_program().string()) + " hunt " +
                           cli::shell_word(downhill()) + " --b legacy --walks 10 --out " +
                           cli::shell_word((folder / "cut").string());
  ASSERT_EQ(cli::run_process(line, 60).status, 2);
  ASSERT_TRUE(fs::exists(folder / "cut/001-position-divergence.trace.jsonl"));

  for (const char* name : {"cut", "fresh"}) {
    EXPECT_EQ(hunt_into(folder / name, fixture("worlds/slope-0.world.json")).status, 0);
  }
  EXPECT_EQ(contents_of(folder / "cut"), contents_of(folder / "fresh"));
}

TEST(HuntCommand, LeavesOutWhatAMissingShellCausesAndSaysSo) {
  const ScratchFolder folder;
  cli::write_file(folder / "house.json",
                  run_footfall({"import", fixture("edge-cases/porch.json"), fixture("edge-cases/room.json")}).out);
  const auto hunt = [&](const std::string& rules) {
    return run_footfall({"hunt", folder / "house.json", "--a", rules, "--walks", "2000", "--out", folder / rules}).out;
  };

  const std::string said = hunt("retail");
  EXPECT_TRUE(holds(said, "This world has no shell round 2 rooms")) << said;
  EXPECT_TRUE(holds(said, "Nothing found"));
  EXPECT_TRUE(holds(cli::read_text(folder / "retail/findings.md"), "no shell"));
  EXPECT_TRUE(holds(hunt("retail,cell_pick=sticky"), "-wrong-cell.")) << "A wrong pick in the doorway is still found.";
}

TEST(HuntNear, PrintsTheLocationBackAndNeedsNoFolder) {
  const CommandResult result = run_footfall(
      {"hunt", fixture("worlds/cottage.world.json"), "--near", "0xA9B40171 [156 14 94.005]", "--walks", "3"});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_TRUE(holds(result.out, "--near was read as @teleloc 0xA9B40171 [156.000000 14.000000"));
  EXPECT_TRUE(holds(result.out, "No trap was found"));
  EXPECT_EQ(run_footfall({"hunt", downhill(), "--near", "nowhere"}).status, 2);
  EXPECT_TRUE(holds(run_footfall({"hunt", downhill()}).err, "--out is required"));
}

}  // namespace
}  // namespace footfall::test
