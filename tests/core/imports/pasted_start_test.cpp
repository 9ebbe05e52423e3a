#include "files.hpp"
#include "import_support.hpp"
#include "location_json.hpp"

namespace footfall::test {
namespace {

/// Level ground, 20 m up.
constexpr std::string_view kPlain =
    R"("world": {"format": "footfall.world/1", "landblocks": [{"id": "0xA9B4", "heights": 20}]})";
constexpr std::string_view kFacingEast = "@teleloc 0xA9B40019 [84 7 20.005] 0.707107 0 0 -0.707107";

std::string scenario_with(const std::string& members, std::string_view setting = kPlain) {
  return R"({"format": "footfall.scenario/1", )" + std::string(setting) + ", " + members + "}";
}

Scenario read_with(const std::string& members, std::string_view setting = kPlain) {
  return read_scenario(scenario_with(members, setting), "pasted.json", {});
}

TEST(PastedStart, MapCoordinatesStandOnTheGroundAndAreSavedAsACellAndAPosition) {
  const Scenario scenario = read_with(R"("start": "stuck at 42.1N 33.6E, help")");

  EXPECT_EQ(scenario.start, (Position{0xA9B40019, {84, 12, 20.005F}}));
  EXPECT_EQ(read_scenario(write_scenario(scenario), "", {}).start, scenario.start);
}

TEST(PastedStart, ARotationTurnsAKeyedMoverAndLeavesMovesAlone) {
  const std::string start = R"("start": ")" + std::string(kFacingEast) + "\", ";
  const Scenario keyed = read_with(start + R"("inputs": [{"ticks": 1, "keys": ["forward"]}])");
  const Scenario moved = read_with(start + R"("inputs": [{"ticks": 1, "move": [0, 4]}])");

  EXPECT_NEAR(keyed.start_heading.value_or(0), 90, 0.001F);
  EXPECT_TRUE(moved.takes_moves());
}

TEST(PastedStart, ServesForABodyAndATeleport) {
  const std::string start = R"("start": ")" + std::string(kFacingEast) + '"';
  const Scenario scenario = read_with(R"("start": "42.1N, 33.6E", "bodies": [{"name": "still", )" + start +
                                      R"(}, {"name": "rat", "inputs": [{"ticks": 1, "move": [1, 0]}], )" + start +
                                      R"(}], "events": [{"tick": 1, "body": "rat", "teleport": "42.2N, 33.6E"}])");

  EXPECT_EQ(scenario.bodies.at(0).start, (Position{0xA9B40019, {84, 7, 20.005F}}));
  EXPECT_TRUE(scenario.bodies.at(0).rotation);
  EXPECT_FALSE(scenario.bodies.at(1).rotation);
  EXPECT_EQ(scenario.events.at(0).to, (Position{0xA9B4001A, {84, 36, 20.005F}}));
}

TEST(PastedStart, DropsARecordedStateAndSaysSo) {
  Scenario scenario{.start_state = StartState{}};
  Location location = parse_location(kFacingEast, "");
  move_start(scenario, location);

  EXPECT_FALSE(scenario.start_state);
  EXPECT_TRUE(mentions(location.warnings.at(0), {"start.state"}));
}

TEST(PastedStart, AnErrorNamesTheFileAndTheKey) {
  constexpr std::string_view kPlace = R"("place": ["0xA9B4"])";

  EXPECT_TRUE(refuses([] { read_with(R"("start": "Holtburg")"); }, {"pasted.json", "start", "is not a location"}));
  EXPECT_TRUE(refuses([] { read_with(R"("start": "37.7S 37.7W")"); }, {"start", "no landblock 0x5050"}));
  EXPECT_TRUE(refuses([&] { read_with(R"("start": "42.1N 33.6E")", kPlace); }, {"start", "add a height"}));
  EXPECT_TRUE(refuses([&] { read_with(R"("start": "37.7S 37.7W 3Z")", kPlace); }, {"place", "0x5050"}));
  EXPECT_EQ(read_with(R"("start": "A9B40019 84 7 94")", kPlace).start, (Position{0xA9B40019, {84, 7, 94}}));
}

TEST(PastedStart, RunAtGivesTheTraceOfThatStartAndSaysWhatItRead) {
  const ScratchFolder folder;
  const auto saved = [&](const std::string& name, const std::string& start) {
    cli::write_file(folder / name,
                    scenario_with(R"("inputs": [{"ticks": 3, "keys": ["forward"]}], "start": )" + start));
    return (folder / name).string();
  };
  const CommandResult plain =
      run_footfall({"run", saved("a.json", R"({"cell": "0xA9B40019", "position": [84, 12, 20.005], "heading": 90})")});
  const std::string far = saved("b.json", R"({"cell": "0xA9B40001", "position": [9, 9, 20], "heading": 90})");
  const CommandResult at = run_footfall({"run", far, "--at", "42.1N, 33.6E"});
  const CommandResult in_file = run_footfall({"run", saved("c.json", R"("0xA9B40001 [84 12 20.005]")")});

  EXPECT_EQ(at.out, plain.out);
  EXPECT_TRUE(mentions(at.err, {"--at was read as @teleloc 0xA9B40019 [84.000000 12.000000 20.004999]"}));
  EXPECT_TRUE(mentions(in_file.err, {"c.json: start was read as @teleloc 0xA9B40019", "not in 0xA9B40001"}));
  EXPECT_EQ(run_footfall({"run", far, "--at", "nowhere"}).status, 2);
}

TEST(PastedStart, APlaceAndAnImportTakeTheirGroundFromTheGameFiles) {
  const ScratchFolder folder;
  const std::string file = (folder / "place.json").string();
  cli::write_file(file, scenario_with(R"("start": "51.0S 0.2E")", R"("place": ["0x7F3F"])"));
  const CommandResult run = run_footfall({"run", file, "--dat", fixture("dat")});
  const CommandResult imported = run_footfall({"import", "--dat", fixture("dat"), "--at", "51.0S 0.2E"});

  EXPECT_EQ(run.status, 0);
  EXPECT_TRUE(mentions(run.err, {"start was read as @teleloc 0x7F3F0100"}));
  EXPECT_EQ(imported.out, run_footfall({"import", "--dat", fixture("dat"), "--landblock", "0x7F3F"}).out);
  EXPECT_TRUE(mentions(imported.err, {"read as @teleloc 0x7F3F0100"}));
}

}  // namespace
}  // namespace footfall::test
