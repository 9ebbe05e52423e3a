#include "safe_files.hpp"

#include <gtest/gtest.h>

#include <chrono>

#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "host.hpp"
#include "sides_support.hpp"

namespace footfall::test {
namespace {

namespace fs = std::filesystem;

const std::string kDownhill = "scenarios/slope-30-down";

/// A folder with a fixture, slope-30-down, whose golden this build does not reproduce.
class UsersFiles : public testing::Test {
 protected:
  /// Runs a line in the folder, with `footfall` standing for the command.
  [[nodiscard]] cli::ProcessResult shell(const std::string& line) const {
    return cli::run_process("export FOOTFALL_BASE_URL=https://example.org/; footfall() { " +
                                cli::shell_word(footfall_program().string()) + " \"$@\"; }; cd " +
                                cli::shell_word(folder.string()) + "; " + line,
                            120);
  }

  void mark_golden(const std::string& keys) { cli::write_file(golden, "{" + keys + "," + recording.substr(1)); }

  void expect_update_refused(const std::string& reason) const {
    const std::string before = cli::read_bytes(golden);
    const CommandResult result = run_footfall({"check", scratch.path(), "--update"});
    EXPECT_NE(result.status, 0);
    EXPECT_TRUE(holds(result.out + result.err, reason)) << result.out << result.err;
    EXPECT_EQ(cli::read_bytes(golden), before);
  }

  ScratchFolder scratch;
  fs::path folder = scratch / "fixtures";
  std::string scenario = write_fixture(kDownhill, folder, "retail", "legacy,floor_z=0.9");
  fs::path golden = cli::golden_beside(scenario);
  std::string recording = cli::read_bytes(golden);
};

TEST_F(UsersFiles, ALineThatFitsNoGoldenStopsTheWholeUpdate) {
  const fs::path other = cli::golden_beside(write_fixture("scenarios/flat-run", scratch / "a", "retail", "retail"));
  fs::remove(other);
  for (const char* line : {"retail slope-30-down.trace.jsonl", "retail slope-30-down # a note", "ace slope-30-dwon",
                           "retail fixtures/slope-*", "retail \"slope-30-down\""}) {
    cli::write_file(folder / "Provenance.txt", line);
    expect_update_refused("Provenance.txt: line 1");
  }
  fs::remove(folder / "Provenance.txt");
  cli::write_file(scratch / "provenance.txt", "retail slope-30-down");
  expect_update_refused("fits no golden");
  EXPECT_FALSE(fs::exists(other));
}

TEST_F(UsersFiles, AMarkHoldsWhenItIsNotUnderstoodOrItsRowIsBroken) {
  mark_golden(R"("source":"retail client")");
  expect_update_refused("not \"retail client\"");
  mark_golden(R"("source":["retail"])");
  expect_update_refused("source: expected");
  mark_golden(R"("source":"retail","speed":NaN)");
  expect_update_refused("it came from the retail client");
}

TEST_F(UsersFiles, AWiderLineBelowNeverFreesARecording) {
  for (const char* lines : {"retail slope-30-down\nfootfall *", "retail slope-30-*\npatched-ace slope-*"}) {
    cli::write_file(folder / "provenance.txt", lines);
    expect_update_refused("it came from the retail client");
  }
  cli::write_file(folder / "provenance.txt", "retail *\nfootfall slope-*");
  EXPECT_EQ(run_footfall({"check", scratch.path(), "--update"}).status, 0);
  EXPECT_NE(cli::read_bytes(golden), recording);
}

TEST_F(UsersFiles, AGoldenIsKeptIfWhatItLinksToIsListed) {
  cli::write_file(scratch / "recordings/provenance.txt", "retail walk");
  fs::rename(golden, scratch / "recordings/walk.trace.jsonl");
  fs::create_symlink("../recordings/walk.trace.jsonl", golden);
  expect_update_refused("it came from the retail client");
}

TEST_F(UsersFiles, ALinkCarriesAMarkOrAListingIntoTheFixtureThatIsAdded) {
  const auto added_from = [&](const std::vector<std::string>& command) {
    const ScratchFolder copy;
    run_footfall({"add", url_in(run_footfall(command).out), copy.path(), "--side", "a", "--name", "door"});
    const std::string text = cli::read_bytes(copy / "door.trace.jsonl");
    return text.substr(0, text.find("\"tick\""));
  };
  const std::vector<std::vector<std::string>> commands{{"link", scenario},
                                                       {"link", scenario, "--a", golden},
                                                       {"check", scenario},
                                                       {"check", scenario, "--engine", "false {}"}};
  EXPECT_EQ(added_from(commands[0]), "{");

  cli::write_file(folder / "provenance.txt", "ace *");
  for (const std::vector<std::string>& command : commands) {
    EXPECT_EQ(added_from(command), R"({"source":"ace",)") << command.back();
  }
  mark_golden(R"("source":"retail")");
  EXPECT_EQ(added_from(commands[0]), R"({"source":"retail",)");
  recording = run_footfall({"run", scenario}).out;
  mark_golden(R"("source":"retail")");
  EXPECT_EQ(added_from(commands[1]), R"({"source":"retail",)") << "This build reproduces it, but did not record it.";
}

TEST_F(UsersFiles, CommandsThatRunAtOnceLoseNoFixtureAndNoLine) {
  const std::string adds =
      "for g in 1 2 3 4 5 6; do footfall add $(footfall link slope-30-down.scenario.json --a ace,gravity=-$g) new & "
      "done";
  cli::write_file(folder / "new/provenance.txt", "ace *\n");
  const auto expect_six_of_each = [&] {
    const std::string listing = cli::read_text(folder / "new/provenance.txt");
    EXPECT_EQ(std::count(listing.begin(), listing.end(), '\n'), 7) << listing;
    EXPECT_EQ(cli::files_in(folder / "new").size(), 13);
    EXPECT_EQ(shell("footfall check new").out, "6 scenarios: 6 passed.\n");
  };
  EXPECT_EQ(shell(adds + "; wait").err, "");
  expect_six_of_each();

  cli::write_file(folder / "new/provenance.txt", "ace *\n");
  EXPECT_EQ(shell("rm new/*.jsonl; for i in 1 2 3; do footfall check new --update --shard $i/3 & done; wait").err, "");
  expect_six_of_each();
}

TEST_F(UsersFiles, ALineIsWrittenBeforeItsGoldenAndAGoldenBeforeItsScenario) {
  write_fixture(kDownhill, folder, "ace", "ace");
  const std::string add = "footfall add slope-30-down.scenario.json new --name door";
  // The limit on a file's size lets the line through, and stops the golden.
  EXPECT_EQ(shell("ulimit -f 1; " + add).status, 2);
  EXPECT_EQ(cli::files_in(folder / "new"), std::vector{folder / "new/provenance.txt"});
  EXPECT_EQ(shell(add).status, 0);
  EXPECT_EQ(cli::read_text(folder / "new/provenance.txt"), "footfall door\n");
}

TEST_F(UsersFiles, ANewGoldensLineNeverFreesAnotherGolden) {
  cli::write_file(folder / "provenance.txt", "retail *\n");
  for (const char* name : {"*.scenario.json", "SLOPE-30-DOWN.scenario.json"}) {
    fs::copy_file(scenario, folder / name);
  }
  expect_update_refused("it came from the retail client");
  EXPECT_EQ(cli::read_text(folder / "provenance.txt"), "retail *\n");
}

TEST_F(UsersFiles, ALinkedGoldenIsWholeOnAFullDiskAndStaysALink) {
  const fs::path target = scratch / "kept.jsonl";
  constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  fs::rename(golden, target);
  fs::permissions(target, kPrivate);
  fs::create_symlink("../kept.jsonl", golden);

  EXPECT_EQ(shell("ulimit -f 1; footfall check . --update").status, 2);
  EXPECT_EQ(cli::read_bytes(target), recording);
  EXPECT_EQ(cli::files_in(scratch.path()).size(), 2);

  EXPECT_EQ(shell("footfall check . --update && footfall check .").status, 0);
  EXPECT_TRUE(fs::is_symlink(golden));
  EXPECT_EQ(fs::status(target).permissions(), kPrivate);
}

TEST_F(UsersFiles, AReadOnlyGoldenIsNotReplaced) {
  fs::permissions(golden, fs::perms::owner_read);
  expect_update_refused("it is read-only");
}

TEST_F(UsersFiles, CreatingNeverReplaces) {
  fs::create_symlink("nowhere", folder / "broken");
  EXPECT_THROW(cli::create_file(golden, "new"), InputError);
  EXPECT_THROW(cli::create_file(folder / "broken", "new"), InputError);
  EXPECT_EQ(cli::read_bytes(golden), recording);
  EXPECT_EQ(cli::files_in(folder).size(), 3);
}

TEST_F(UsersFiles, WhatAKilledCommandLeftNeitherBlocksNorStays) {
  const std::string ended = shell("printf $$").out;
  cli::write_file(folder / (".footfall-" + ended + "-0@" + cli::machine_name() + ".lock"), "");
  cli::write_file(folder / (".footfall-" + ended + "-1@" + cli::machine_name() + ".part"), "half");
  cli::write_file(folder / ".footfall-1-0@elsewhere.lock", "");
  fs::last_write_time(folder / ".footfall-1-0@elsewhere.lock",
                      fs::file_time_type::clock::now() - std::chrono::hours(1));

  EXPECT_EQ(shell("footfall check . --update").status, 0);
  for (const fs::path& path : cli::files_in(folder)) {
    EXPECT_FALSE(path.filename().string().starts_with('.')) << path;
  }
}

TEST_F(UsersFiles, AReportReplacesOnlyAnEarlierReport) {
  EXPECT_EQ(shell("footfall check . --junit slope-30-down.trace.jsonl").status, 2);
  EXPECT_EQ(cli::read_bytes(golden), recording);
  EXPECT_EQ(shell("footfall check . --junit r --html ./r").status, 2);

  cli::write_file(folder / "notes.md", "Mine");
  const std::string check = "footfall check . --markdown notes.md --junit r.xml --html r.html";
  EXPECT_TRUE(holds(shell(check).err, "what it held is now in notes.md.bak"));
  EXPECT_EQ(shell(check).err, "");
  EXPECT_EQ(cli::read_bytes(folder / "notes.md.bak"), "Mine");

  const std::string both = shell("footfall check . --markdown /dev/stdout >>log; cat log").out;
  EXPECT_TRUE(holds(both, "1 failed.\n## Footfall")) << both;
}

}  // namespace
}  // namespace footfall::test
