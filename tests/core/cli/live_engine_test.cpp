#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "check/live_port.hpp"
#include "engine_lines.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "host.hpp"
#include "run.hpp"
#include "sides_support.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {
namespace {

std::string our_engine() { return cli::shell_word(footfall_program().string()) + " engine"; }

class Engine : public testing::Test {
 protected:
  cli::ProcessResult told(const std::string& lines, const std::string& flags = "") {
    const std::string file = scratch / ("lines" + std::to_string(++files));
    cli::write_new_file(file, lines);
    return cli::run_process(our_engine() + flags + " < " + cli::shell_word(file), 60);
  }

  ScratchFolder scratch;
  int files = 0;
  Scenario downhill = fixture_scenario("scenarios/slope-30-down");
  std::string opening = write_scenario_line(downhill);
  std::string run = write_input_line(downhill.inputs[0].controls);
  Trace ours = run_scenario(downhill);
};

TEST_F(Engine, GivesEveryGolden) {
  cli::LivePort port(our_engine(), 600);
  for (const std::string& name : golden_names()) {
    const Trace golden = cli::load_trace(fixture(name + ".trace.jsonl"));
    EXPECT_EQ(read_trace(port.play(fixture_scenario(name)).rows, name), golden) << name;
  }
}

TEST_F(Engine, PlaysTheLargestCrowd) {
  Scenario crowd = fixture_scenario("scenarios/flat-run");
  crowd.inputs = {{2, {.move_x = 4}}};
  while (crowd.bodies.size() < limits::kBodies) {
    crowd.bodies.push_back({.name = std::to_string(crowd.bodies.size()), .start = crowd.start});
    crowd.bodies.back().mover.nature = {.kind = BodyKind::creature, .ethereal = true, .ignore_collisions = true};
  }

  EXPECT_TRUE(cli::LivePort(our_engine(), 600).play(crowd).rows == write_trace(run_scenario(crowd)));
}

TEST_F(Engine, RefusesWhatCannotBePlayedWithBodies) {
  const std::string line = write_scenario_line(fixture_scenario("bodies/door-held"));

  EXPECT_TRUE(told(line, " --rules retail,fps=60").out.starts_with("{\"decline\":"));
  EXPECT_TRUE(holds(told(line + "{\"dt\":0.1}\n").out, "{\"error\":\"line 2, dt: "));
}

TEST_F(Engine, APortThatPassesOverBodiesIsToldToDeclineAndOneWithABugIsNot) {
  const auto check = [](const std::string& engine) {
    return run_footfall({"check", fixture("bodies/block-square.scenario.json"), "--engine", engine}).out;
  };
  const std::string without_bodies = check(R"(sed -u 's/"bodies":.*"world"/"world"/' | )" + our_engine());
  const std::string with_a_bug = check(R"(sed -u 's/"dt":[0-9.]*/"dt":0.05/' | )" + our_engine());

  EXPECT_TRUE(holds(without_bodies, "1 failed") && holds(without_bodies, "it should decline")) << without_bodies;
  EXPECT_TRUE(holds(with_a_bug, "1 failed") && !holds(with_a_bug, "it should decline")) << with_a_bug;
}

TEST_F(Engine, AHeadingThatGetsNoFrameIsNeverRead) {
  Scenario scenario = downhill;
  scenario.rules.fps = 10;
  scenario.inputs = {{1, {.keys = {Key::forward}, .heading = 90}}, {6, {.keys = {Key::forward}}}, {4, {.heading = 45}}};
  const Trace expected = run_scenario(scenario);
  ASSERT_EQ(expected[7].added->heading, 0);
  ASSERT_NEAR(expected.back().added->heading.value(), 45, 0.001);

  EXPECT_EQ(cli::LivePort(our_engine(), 60).play(scenario).rows, write_trace(expected));
}

TEST_F(Engine, RefusesAnInputOfTheWrongKindForItsScenario) {
  Scenario keyed = downhill;
  keyed.inputs = {{1, {.keys = {Key::forward}}}};
  const std::string out =
      told(opening + "{\"keys\":[\"jump\"]}\n" + write_scenario_line(keyed) + run + "{\"keys\":[\"fly\"]}\n{}\n").out;
  for (const char* part : {"line 2, keys: keys and a heading need", "line 4, move: a scenario with a character",
                           "line 5, keys[0]: unknown key", "{\"tick\":1,"}) {
    EXPECT_TRUE(holds(out, part)) << part << '\n' << out;
  }
}

TEST_F(Engine, ItsRulesReplaceTheScenarios) {
  Scenario projected = downhill;
  projected.rules.away_from_plane = AwayFromPlane::project;
  const Trace trace = read_trace(told(opening + run, " --rules retail,away_from_plane=project").out, "");
  EXPECT_EQ(trace.at(1), run_scenario(projected)[1]);
  EXPECT_NE(trace.at(1), ours[1]);
}

TEST_F(Engine, ReadsLinesAsWindowsWritesThem) {
  const std::string lines =
      "\xEF\xBB\xBF" + opening.substr(0, opening.size() - 1) + "\r\n\r\n" + run.substr(0, run.size() - 1);
  const cli::ProcessResult result = told(lines);
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, write_trace({ours[0], ours[1]}));
}

TEST_F(Engine, AnswersABadLineWithAnErrorAndGoesOn) {
  const cli::ProcessResult result =
      told(run + opening + "{\"move\":[4000,0]}\n{\"ticks\":2}\n{\"mvoe\":[1,0]}\nhello\n[1]\n" + run);
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(std::count(result.out.begin(), result.out.end(), '\n'), 8);
  for (const char* error : {"line 1: no mover is placed", "line 3, move[0]: ", "line 4, ticks: a line is one tick",
                            "line 5, mvoe: unknown key", "line 6", "line 7"}) {
    EXPECT_TRUE(holds(result.out, std::string("{\"error\":\"") + error)) << error << '\n' << result.out;
  }
  EXPECT_TRUE(result.out.ends_with(write_trace_row(ours[1])));
}

TEST_F(Engine, ABadScenarioEndsTheOneBefore) {
  const std::string out = told(opening + "{\"format\":\"footfall.scenario/1\"}\n" + run).out;
  EXPECT_TRUE(holds(out, "line 3: no mover is placed")) << out;
}

TEST_F(Engine, TheNativeServeSaysWhereTheServerIs) {
  const CommandResult result = run_footfall({"serve", "--engine", "port"});
  EXPECT_EQ(result.status, 2);
  EXPECT_TRUE(holds(result.err, "npm start -- --engine"));
  EXPECT_EQ(std::count(result.err.begin(), result.err.end(), '\n'), 1);
}

class LivePort : public Engine {
 protected:
  /// Each start adds a byte to a file. The first start runs `first`, and any other is our engine.
  std::string at_first(const std::string& first) {
    const std::string file = cli::shell_word(starts_file());
    return "printf x >> " + file + "; if [ \"$(cat " + file + ")\" = x ]; then " + first + "; else " + our_engine() +
           "; fi";
  }
  std::string starts_file() const { return scratch / ("starts" + std::to_string(files)); }
  std::size_t starts() const { return cli::read_bytes(starts_file()).size(); }

  std::string failure_of(cli::LivePort& port) const {
    try {
      return "it played " + port.play(downhill).rows;
    } catch (const InputError& error) {
      return error.what();
    }
  }

  const std::string row_0 = R"(read -r line; echo '{"tick":0,"pos":[0,0,0]}'; )";
};

TEST_F(LivePort, OneProcessPlaysEveryScenarioHoweverLong) {
  cli::LivePort port(at_first(our_engine()), 60);
  EXPECT_EQ(port.play(downhill).rows, write_trace(ours));
  downhill.inputs.push_back({.ticks = 1000});
  EXPECT_EQ(port.play(downhill).rows, write_trace(run_scenario(downhill)));
  EXPECT_EQ(starts(), 1U);
}

TEST_F(LivePort, OneThatFailsIsToldWhyAndStartedAgain) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"sleep 60", "stopped after 2 s with no answer to the scenario"},
      {"yes ''", "stopped after 2 s"},
      {row_0 + "echo no slopes >&2; exit 3",
       "status 3 before it answered tick 1; its standard error ends \"no slopes\""},
      {"kill -9 $$", "was killed before it answered the scenario"},
      {"yes Loading", "answered the scenario with \"Loading\", which is not a row"},
      {"yes | tr -d '\\n'", "a line of over 2 MB"},
      {row_0 + R"(echo '{"tick":2,"pos":[0,0,0]}')", "tick: expected 1"},
      {row_0 + R"(echo '{"tick":1,"pos":[NaN,0,0]}')", "answered tick 1 with"},
      {row_0 + R"(echo '{"tick":1}')", "\"pos\""},
  };
  for (const auto& [fault, cause] : faults) {
    ++files;
    cli::LivePort port(at_first(fault), 2);
    const std::string failure = failure_of(port);
    EXPECT_TRUE(holds(failure, cause)) << failure;
    EXPECT_EQ(port.play(downhill).rows, write_trace(ours)) << fault;
    EXPECT_EQ(starts(), 2U);
  }
}

TEST_F(LivePort, ARefusalCostsNoRestart) {
  const std::string refuse = R"(read -r line; printf '\357\273\277{"decline":"no slopes"}\r\n\r\n'; )" + row_0 +
                             R"(for i in $(seq 60); do read -r line; echo '{"error":"lost"}'; done; )";
  cli::LivePort port(at_first(refuse + our_engine()), 60);
  EXPECT_EQ(port.play(downhill).declined, "no slopes");
  EXPECT_EQ(failure_of(port), "the port answered tick 1 with an error: lost");
  EXPECT_EQ(port.play(downhill).rows, write_trace(ours));
  EXPECT_EQ(starts(), 1U);
}

}  // namespace
}  // namespace footfall::test
