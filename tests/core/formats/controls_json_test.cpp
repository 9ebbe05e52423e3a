#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "engine_lines.hpp"
#include "scenes.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {
namespace {

Scenario scenario_with(const std::string& members, const std::string& start = "") {
  return read_scenario(R"({"format":"footfall.scenario/1","world":{"format":"footfall.world/1",)"
                       R"("landblocks":[{"id":"0xA9B4","heights":0}]},)" +
                           members + R"(,"start":{"cell":"0xA9B40001","position":[1,1,0])" + start + "}}",
                       "s.json", {});
}

void expect_refusal(const std::string& members, const std::string& start, const std::string& words) {
  const std::string message = refusal([&] { scenario_with(members, start); });
  EXPECT_TRUE(message.starts_with("s.json: " + words)) << message;
}

TEST(ControlsJson, BadKeysSkillsAndCombinationsAreLocated) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("inputs":[{"ticks":1,"keys":["forward","w"]}])",
       R"(inputs[0].keys[1]: unknown key "w"; the keys are forward,)"},
      {R"("inputs":[{"ticks":1,"keys":["jump","Jump"]}])", R"(inputs[0].keys[1]: the key "Jump" is listed twice)"},
      {R"("inputs":[{"ticks":1,"keys":"forward"}])", "inputs[0].keys: "},
      {R"("inputs":[{"ticks":1,"heading":361}])", "inputs[0].heading: must be from -360 to 360"},
      {R"("inputs":[{"ticks":1,"move":[0,0]},{"ticks":1,"keys":[]}])", "inputs[0].move: a scenario with a character"},
      {R"("character":{},"inputs":[{"ticks":1,"jump":5}])", "inputs[0].jump: a scenario with a character"},
      {R"("character":{"run":1.5})", "character.run: "},
      {R"("character":{"jump":100001})", "character.jump: "},
      {R"("character":{"burden":140})", "character.burden: must be from 0 to 10, where 1 is the game's 100%"},
      {R"("mover":{"scale":0})", "mover.scale: must be from 0.01 to 100"},
      {R"("mover":{"scale":0.05})", "mover.scale: it makes a sphere's radius 0.024"},
      {R"("mover":{"scale":7})", "mover.scale: it makes step_down 10.5, which must be from 0 to 10"},
      {R"("rules":{"fps":0.5})", "rules.fps: fps must be 0, or a number from 1 to 1000"},
      {R"("rules":{"fps":1000},"dt":1,"inputs":[{"ticks":10001}])", "rules.fps: at 1000 frames a second this run has"}};
  for (const auto& [members, words] : cases) {
    expect_refusal(members, "", words);
  }
  expect_refusal(R"("character":{})", R"(,"rotation":[1,0,0,0])", "start.rotation: a mover that is driven by keys");
  expect_refusal(R"("inputs":[{"ticks":1,"move":[1,0]}])", R"(,"rotation":[1,0,0,0])", "inputs[0].move: a mover with");
  expect_refusal(R"("name":"")", R"(,"rotation":[1,0,0,1])", "start.rotation: a rotation's length");
  expect_refusal(R"("name":"")", R"(,"velocity":[0,0,1001])", "start.velocity[2]: must be from -1000 to 1000");
  expect_refusal(R"("name":"")", R"(,"heading":-400)", "start.heading: must be from -360 to 360");
}

TEST(ControlsJson, AnEmptyListOfKeysKeepsAScenarioKeyedWhenItIsSaved) {
  const Scenario scenario = scenario_with(R"("inputs":[{"ticks":1,"keys":[]}])");

  EXPECT_TRUE(read_scenario(write_scenario(scenario), "", {}).is_keyed());
  EXPECT_TRUE(read_scenario(write_scenario_line(scenario), "", {}).is_keyed());
  EXPECT_FALSE(scenario_with(R"("rules":{"fps":60},"inputs":[{"ticks":1,"hitch":true}])").is_keyed());
}

TraceRow row_with(const std::string& members) {
  return read_trace_row(R"({"tick":1,"pos":[1,2,3],)" + members + "}", "t");
}

TEST(ControlsJson, EachAddedKeyIsComparedWhereBothRowsHaveIt) {
  const TraceRow ours = row_with(R"("rotation":[1,0,0,0],"heading":0,"power":0,"jump":null,"quanta":[0.1])");
  const auto verdict = [&](const std::string& members) {
    const TraceRow theirs = row_with(members);
    const std::optional<Mismatch> mismatch = first_mismatch(&theirs, &ours);
    return mismatch ? mismatch_text(*mismatch) : "same";
  };

  EXPECT_EQ(verdict(R"("rotation":[1,0,0,0.001])"), "tick 1, rotation[3]: expected 0.001, got 0");
  EXPECT_EQ(verdict(R"("heading":1)"), "tick 1, heading: expected 1, got 0");
  EXPECT_EQ(verdict(R"("power":0.5)"), "tick 1, power: expected 0.5, got 0");
  EXPECT_EQ(verdict(R"("jump":"launched")"), "tick 1, jump: expected launched, got null");
  EXPECT_EQ(verdict(R"("quanta":[])"), "tick 1, quanta: expected [], got [0.1]");
  EXPECT_EQ(verdict(R"("rotation":[1,0,0,-0.0],"jump":null)"), "same");
}

TEST(ControlsJson, APortsOwnKeysOfTheSameNamesAreStillPassedOver) {
  EXPECT_TRUE(row_with(R"("rotation":1.5,"heading":"north","jump":true,"quanta":2)").added.empty());
  EXPECT_NE(refusal([] { row_with(R"("power":1,"jump":"flying")"); }).find("jump: expected null, charging"),
            std::string::npos);
}

}  // namespace
}  // namespace footfall::test
