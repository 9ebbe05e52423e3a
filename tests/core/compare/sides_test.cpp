#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "comparison.hpp"
#include "diff_report.hpp"
#include "fixtures.hpp"
#include "jump_need.hpp"
#include "keyed.hpp"
#include "link.hpp"
#include "markdown.hpp"
#include "side.hpp"
#include "sides_support.hpp"
#include "which_switch.hpp"

namespace footfall::test {
namespace {

Scenario running() { return keyed_scenario({.run = 300}, {hold(60, {Key::forward})}); }

std::string refusal_of(const std::string& text) {
  try {
    parse_side(text);
  } catch (const InputError& error) {
    return error.cause();
  }
  return "";
}

TEST(Side, IsWrittenAsRulesAndThenTraits) {
  EXPECT_EQ(side_text(parse_side("ACE, Burden = 1.40,run=300,fps=144")), "ace,fps=144,run=300,burden=1.4");
  EXPECT_EQ(side_text(parse_side("jump=250")), "retail,jump=250");
  EXPECT_EQ(side_text(parse_side("ace,head=none,foot=0.3@0:0:0.3")), "ace,foot=0.3@0.3,head=none");
}

TEST(Side, RefusesABadTraitByName) {
  EXPECT_EQ(refusal_of("retail,run=1.5"), "run must be a whole number from 0 to 100000, not \"1.5\"");
  EXPECT_EQ(refusal_of("retail,burden=140"), "burden: must be from 0 to 10, where 1 is the game's 100%, not 140");
  EXPECT_EQ(refusal_of("retail,exhausted=1"), "exhausted must be true or false, not \"1\"");
  EXPECT_TRUE(refusal_of("retail,scale=0").starts_with("scale: "));
  EXPECT_TRUE(refusal_of("retail,foot=0.3").starts_with("foot must be"));
  EXPECT_TRUE(refusal_of("run=300,ace").starts_with("expected NAME=VALUE"));
}

TEST(Side, PlaysAsAScenarioWithThatCharacterAndMoverDoes) {
  Scenario changed = running();
  changed.character = Character{.run = 300, .burden = 1.4F};
  changed.mover.scale = 1.25F;

  EXPECT_EQ(runs_of(running(), "retail", "retail,burden=1.4,scale=1.25").b->trace, run_scenario(changed));
}

TEST(Side, DoesNotMakeAScenarioKeyed) {
  const Runs runs = runs_of(fixture_scenario("rules/downhill-ace"), "retail", "retail,run=300");

  EXPECT_EQ(runs.a.trace, runs.b->trace);
}

TEST(Side, GoesThroughALinkOfTheSecondVersion) {
  const Scenario scenario = fixture_scenario("rules/downhill-ace");
  const Runs runs = runs_of(scenario, "retail", "retail,step_up=0.3");
  const std::string payload = write_link_payload(make_link(scenario, runs));

  EXPECT_EQ(link_version(payload), 2);
  EXPECT_EQ(read_link_payload(payload).b->traits, runs.b->side.traits);
}

TEST(WhichSwitch, TriesTraitsAsItDoesRules) {
  const Scenario scenario = running();
  const auto effects = which_switch(scenario, runs_of(scenario, "retail,run=300", "retail,jump=50,burden=1.4"));

  ASSERT_EQ(effects.size(), 2U);
  EXPECT_EQ(effects[0].name + " " + effects[0].value_a + " " + effects[0].value_b, "burden 0 1.4");
  EXPECT_TRUE(effects[0].explains_all);
  EXPECT_EQ(effects[1].name, "jump");
  EXPECT_FALSE(effects[1].is_cause());
}

TEST(WhichSwitch, FindsTheRuleBehindARecordingOfTheSameCharacter) {
  const Scenario scenario = running();
  const Side a = parse_side("retail,burden=1.4");
  Side b = recorded_side("port", run_scenario(as_played(scenario, parse_side("overload=ignored,burden=1.4"))), a.rules);
  b.traits = a.traits;
  const Diff diff = make_diff(scenario, run_sides(scenario, a, b));

  ASSERT_EQ(diff.switches.size(), 1U);
  EXPECT_EQ(diff.switches[0].name, "overload");
}

std::string verdict_on(const Scenario& scenario, const std::string& a, const std::string& b) {
  return make_verdict(scenario, runs_of(scenario, a, b)).text();
}

TEST(FeelVerdict, GivesTheSpeedsThatTheCharactersRunAt) {
  // 10.6 and 7.96 m/s are the run rate's, and 2 s part them by 5.28 m.
  EXPECT_EQ(verdict_on(running(), "retail", "retail,burden=1.4"),
            "B (burden 140%) runs at 7.96 m/s and A (burden 0%) at 10.60 m/s; they end 5.28 m apart.");
}

TEST(FeelVerdict, GivesTheHeightsOfJumpsAndARefusal) {
  const Scenario jump = fixture_scenario("controls/jump-full");

  EXPECT_EQ(verdict_on(jump, "retail,jump=100", "retail,jump=300"),
            "B (jump skill 300) jumps 4.21 m high and A (jump skill 100) 1.64 m.");
  EXPECT_EQ(verdict_on(jump, "retail", "retail,burden=2"),
            "B (burden 200%) is too laden to jump at 0.03 s; A (burden 0%) jumps 4.21 m high.");
}

TEST(FeelVerdict, GivesHowFarEachSideTurns) {
  EXPECT_EQ(verdict_on(fixture_scenario("controls/ledge-turn-ace"), "ace", "retail"),
            "Retail turns 183° and ACE 100°; they end 2.20 m apart.");
}

TEST(FeelVerdict, TellsLagFromPartingAndSaysTheSameEverywhere) {
  const Scenario scenario = fixture_scenario("controls/keys-run");
  const Runs runs = runs_of(scenario, "retail,fps=30", "retail,fps=144");
  const std::string says =
      "A (30 fps) and B (144 fps) run at 9.50 m/s, and stay within one update, 324 mm, of each other.";
  const std::string text = diff_text(make_diff(scenario, runs), runs);

  EXPECT_NEAR(compare_traces(runs.a.trace, runs.b->trace).widest_gap, 0.324, 0.0005);
  EXPECT_TRUE(text.starts_with(says)) << text;
  EXPECT_TRUE(holds(text, "324 mm, at tick 26 (0.87 s)")) << text;
  EXPECT_TRUE(holds(review_markdown(scenario, runs, ""), says));
}

TEST(FeelVerdict, DoesNotPassAHitchOffAsLag) {
  EXPECT_EQ(verdict_on(fixture_scenario("rules/hitch-ace"), "retail", "retail,fps=60"),
            "B (60 fps) strays up to 4.50 m from A (no clock); they part at 0.30 s.");
}

TEST(Retiming, LaysARecordingWithShorterTicksOnTheScenarios) {
  const Scenario scenario = running();
  Scenario quick = keyed_scenario({.run = 300}, {hold(120, {Key::forward})});
  quick.dt = scenario.dt / 2;
  Trace rows = run_scenario(quick);
  const Runs runs = run_sides(scenario, {scenario.rules}, recorded_side("port", rows, scenario.rules));

  EXPECT_FLOAT_EQ(runs.b->tick_length.value_or(0), quick.dt);
  EXPECT_LT(compare_traces(runs.a.trace, runs.b->trace).widest_gap, 0.002);

  // One that merely ends early is still compared row by row.
  rows = runs.a.trace;
  rows.resize(31);
  EXPECT_FALSE(run_sides(scenario, {scenario.rules}, recorded_side("port", rows, scenario.rules)).b->tick_length);
}

JumpNeed need_of(const Scenario& scenario, int from, int to) {
  return least_skill(scenario, build_world(scenario), {.press = jump_presses(scenario).at(0), .from = from, .to = to});
}

TEST(JumpNeed, IsTheLeastSkillThatEndsOnTheFarSide) {
  const Scenario gap = fixture_scenario("sides/gap");
  const Runs runs = runs_of(gap, "retail,jump=118", "retail,jump=112");
  const JumpNeed need = need_of(gap, 100, 130);

  EXPECT_EQ(need.sentence, "This jump needs jump skill 118: it rises 1.90 m and lands 9.54 m away.");
  EXPECT_EQ(need.exceptions, "");
  EXPECT_GT(runs.a.trace.back().position.origin.z, 2.5);
  EXPECT_LT(runs.b->trace.back().position.origin.z, 0.5);
  EXPECT_EQ(make_verdict(gap, runs).text(),
            "A (jump skill 118) lands the jump at 2.37 s; B (jump skill 112) falls short, 3.00 m below.");
}

TEST(JumpNeed, AMoverThatHangsOnTheLipHasNotLanded) {
  Scenario gap = fixture_scenario("sides/gap");

  EXPECT_EQ(need_of(gap, 113, 117).sentence,
            "No jump skill from 113 to 117 lands this jump: it is stuck where it comes down.");
  EXPECT_EQ(make_verdict(gap, runs_of(gap, "retail,jump=118", "retail,jump=117")).text(),
            "A (jump skill 118) lands the jump at 2.37 s; B (jump skill 117) comes down stuck.");
  // The far platform begins at y = 86, and is 3 m high.
  gap.inputs.push_back({30, {.keys = {Key::forward}}});
  const Vec3 end = runs_of(gap, "retail,jump=117", "retail").a.trace.back().position.origin;
  EXPECT_TRUE(end.y < 86 && end.z > 3);
}

TEST(JumpNeed, SaysWhenMoreSkillOvershoots) {
  EXPECT_EQ(need_of(fixture_scenario("sides/gap"), 280, 320).exceptions,
            "More is not always better: with 300 to 320 it comes down over a metre lower.");
}

TEST(JumpNeed, SaysWhyNoSkillLands) {
  Scenario gap = fixture_scenario("sides/gap");
  const std::string none = "No jump skill from 0 to 5 lands this jump: ";

  EXPECT_EQ(need_of(gap, 0, 5).sentence, none + "it comes down where it could have walked or dropped.");
  gap.inputs.back().ticks = 2;
  EXPECT_EQ(need_of(gap, 0, 5).sentence, none + "the run ends before it is down.");
  gap.character = Character{.burden = 2};
  EXPECT_EQ(need_of(gap, 0, 5).sentence, none + "it is refused for the burden.");
}

TEST(SweepOfASkill, GivesTheLeastOrExitsOne) {
  const auto sweep = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"sweep", fixture("sides/gap.scenario.json").string(), "--vary"});
    return run_footfall(flags);
  };
  const CommandResult found = sweep({"jump", "--least", "--to", "120"});
  const CommandResult table = sweep({"jump", "--from", "100", "--to", "120", "--step", "20"});

  EXPECT_EQ(found.status, 0);
  EXPECT_TRUE(found.out.starts_with("This jump needs jump skill 118:")) << found.out;
  EXPECT_TRUE(holds(run_footfall({"diff", url_in(found.out)}).out, "B (jump skill 117) comes down stuck"));
  EXPECT_TRUE(holds(table.out, ",false,") && holds(table.out, ",true,") && holds(table.err, "skill 118"));
  EXPECT_EQ(sweep({"jump", "--least", "--to", "20"}).status, 1);
  EXPECT_TRUE(holds(sweep({"jump", "--to", "1.5"}).err, "--to: a skill is a whole number"));
  EXPECT_TRUE(holds(sweep({"burden", "--least"}).err, "needs --vary jump or --vary run"));
}

}  // namespace
}  // namespace footfall::test
