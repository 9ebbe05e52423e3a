#include <gtest/gtest.h>

#include <string>

#include "comparison.hpp"
#include "diff_report.hpp"
#include "evidence_support.hpp"
#include "fixtures.hpp"
#include "keyed.hpp"
#include "link.hpp"
#include "side.hpp"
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

}  // namespace
}  // namespace footfall::test
