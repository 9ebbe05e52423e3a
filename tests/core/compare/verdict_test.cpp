#include "verdict.hpp"

#include <gtest/gtest.h>

#include "comparison.hpp"
#include "diff_report.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "markdown.hpp"
#include "motion.hpp"
#include "rules_text.hpp"
#include "scenario_json.hpp"
#include "sides_support.hpp"
#include "slope.hpp"
#include "wording.hpp"

namespace footfall::test {
namespace {

std::string verdict_of(const std::string& fixture, const std::string& a, const std::string& b) {
  const Scenario scenario = fixture_scenario(fixture);
  return make_verdict(scenario, runs_of(scenario, a, b)).text();
}

std::string hard_verdict(const std::string& name, const std::string& a, const std::string& b) {
  const Scenario scenario = read_scenario(cli::read_text(fixture("verdicts/" + name + ".json")), name, {});
  return make_verdict(scenario, runs_of(scenario, a, b)).text();
}

Diff diff_of(const std::string& fixture, const std::string& a, const std::string& b) {
  const Scenario scenario = fixture_scenario(fixture);
  return make_diff(scenario, runs_of(scenario, a, b));
}

Trace through_cells(const std::vector<CellIndex>& cells) {
  Trace trace;
  for (const CellIndex index : cells) {
    trace.push_back({.tick = std::ssize(trace), .position = {cell_id(0xA9B4, index), {}}});
  }
  return trace;
}

TEST(Comparison, MeasuresAGapAcrossALandblockSeam) {
  const TraceRow west{.position = {0xA9B40039, {191.5F, 10, 0}}};
  const TraceRow east{.position = {0xAAB40001, {2.5F, 10, 4}}};

  EXPECT_EQ(level_gap_between(west, east), 3);
  EXPECT_EQ(gap_between(west, east), 5);
  EXPECT_EQ(ground_speed({west, east}, 1, 0.5F), 6);
}

TEST(Comparison, TellsTheFirstBitFromTheFirstMillimetreAndTheWidestGap) {
  const Trace a = through_cells({1, 1, 1, 1, 1});
  Trace b = a;
  b[1].position.origin.x = 0.0001F;
  b[2].position.origin.x = 0.25F;
  b[3].position.origin.x = 0.5F;

  const Comparison comparison = compare_traces(a, b);
  EXPECT_EQ(comparison.first.value_or(Mismatch{}).tick, 1);
  EXPECT_EQ(comparison.first_apart, 2);
  EXPECT_EQ(comparison.widest_tick, 3);
  EXPECT_EQ(comparison.widest_gap, 0.5F);
  EXPECT_EQ(comparison.last_gap, 0);
}

TEST(TraceHash, TakesBothZerosAlikeAndSeesOneBit) {
  const Trace trace = through_cells({1, 1});
  Trace other = trace;
  other[1].velocity.z = -0.0F;
  EXPECT_EQ(trace_hash(trace), trace_hash(other));
  other[1].velocity.z = std::nextafter(0.0F, 1.0F);
  EXPECT_NE(trace_hash(trace), trace_hash(other));
}

TEST(TraceHash, IsFnv1aOfTheRowCount) { EXPECT_EQ(trace_hash({}), "4d25767f9dce13f5"); }

TEST(Motion, APingPongIsAReturnWithinFiveTicks) {
  const auto returns = [](const Trace& trace) { return measure_motion({}, trace).cell_changes.back().ping_pong; };
  EXPECT_TRUE(returns(through_cells({1, 2, 2, 2, 2, 2, 1})));
  EXPECT_FALSE(returns(through_cells({1, 2, 2, 2, 2, 2, 2, 1})));
  EXPECT_FALSE(returns(through_cells({1, 2, 3})));
}

TEST(Motion, StandingIsNoStallButPushingAWallIs) {
  const auto stalls = [](const std::string& name) {
    const Scenario scenario = fixture_scenario(name);
    return measure_motion(scenario, run_scenario(scenario)).stalls.size();
  };
  EXPECT_EQ(stalls("scenarios/flat-run"), 0);
  EXPECT_GT(stalls("scenarios/wall-head-on"), 5);
}

TEST(Wording, GivesLengthsUnderAMetreInMillimetres) {
  EXPECT_EQ(length_text(2), "2.00 m");
  EXPECT_EQ(length_text(0.9996F), "1.00 m");
  EXPECT_EQ(length_text(0.31F), "310 mm");
  EXPECT_EQ(length_text(0.0025F), "2.5 mm");
  EXPECT_EQ(length_text(0.005F), "5 mm");
  EXPECT_EQ(length_text(1e-12F), "0 mm");
  EXPECT_EQ(length_text(0.00002F), "0.02 mm");
  EXPECT_EQ(length_text(0), "0 mm");
  EXPECT_EQ(fixed_text(-0.004F, 2), "0.00");
}

TEST(Verdict, ProjectionLosesAQuarterAtThirtyDegrees) {
  // 8 m asked for, and cos²30° of it covered. Only A crosses into the next land cell, which is no news.
  const Scenario scenario = slope_scenario({});
  const Verdict verdict = make_verdict(scenario, runs_of(scenario, "retail", "retail,away_from_plane=project"));

  EXPECT_EQ(verdict.text(), "Projection ends 2.00 m behind retail: 25% slower over the ground, from tick 1.");
  EXPECT_EQ(verdict.kind, VerdictKind::position);
  EXPECT_EQ(verdict.chart, VerdictChart::speed);
  EXPECT_EQ(verdict.parts[0].role, VerdictPart::Role::side_b);
  EXPECT_EQ(verdict.parts[2].role, VerdictPart::Role::number);
  EXPECT_EQ(verdict.parts[2].tick, 60);
  EXPECT_EQ(verdict.parts[4].role, VerdictPart::Role::side_a);
}

TEST(Verdict, HasAFormForEachKindOfDifference) {
  EXPECT_EQ(verdict_of("rules/doorway-ace", "ace", "ace,cell_pick=swept"),
            "B enters 0170 five ticks before A, at tick 6.");
  EXPECT_EQ(verdict_of("rules/doorway-ace", "ace", "ace,cell_pick=sticky"),
            "B enters 0171 five ticks after A, at tick 25.");
  EXPECT_TRUE(verdict_of("rules/steep-slide-ace", "ace,push_out=tilted", "ace")
                  .ends_with("apart: B loses contact six times from tick 2, and A never does."));
  EXPECT_TRUE(verdict_of("rules/diagonal-ace", "ace", "ace,snap_form=cancelled")
                  .starts_with("The same path to within 0.002 mm: both climb "));
  EXPECT_TRUE(verdict_of("scenarios/flat-run", "ace", "retail").ends_with(", bit for bit alike."));
}

TEST(Verdict, DescribesOneSide) {
  const Scenario scenario = slope_scenario({});
  const Verdict verdict = make_verdict(scenario, run_sides(scenario, {}, std::nullopt));
  EXPECT_EQ(verdict.text(), "Retail covers 8.00 m at full speed, never leaving the ground.");
  EXPECT_EQ(verdict.kind, VerdictKind::one_side);
}

TEST(Verdict, AFailureToFinishComesBeforeAllElse) {
  const Scenario scenario = slope_scenario({});
  Runs runs = runs_of(scenario, "retail", "legacy");
  runs.a.trace = runs.b.value().trace;
  runs.a.trace.resize(41);
  EXPECT_EQ(make_verdict(scenario, runs).text(), "Retail ends at tick 40; legacy goes on to tick 60.");
  runs.a.trace.clear();
  EXPECT_EQ(make_verdict(scenario, runs).text(), "Retail cannot be placed at the start; legacy runs 60 ticks.");
}

TEST(Verdict, AShortTraceIsJudgedByWhereItGoesWrong) {
  const Scenario scenario = slope_scenario({});
  Trace port = run_scenario(scenario);
  port.resize(41);
  const auto diff = [&] {
    const Runs runs = run_sides(scenario, {}, recorded_side("port", port, {}));
    return diff_text(make_diff(scenario, runs), runs);
  };
  EXPECT_TRUE(holds(diff(), "First difference  tick 41\n                  B has no row for this tick.")) << diff();
  for (std::size_t row = 23; row < port.size(); ++row) {
    port[row].position.origin.z += 0.25F;
  }
  EXPECT_TRUE(
      diff().starts_with("Port differs from retail from tick 23, by up to 250 mm, and ends early, at tick 40 of 60."))
      << diff();
}

TEST(Verdict, AheadIsAlongTheWayThatBothNowGo) {
  // Legacy loses 2 m on the way down, so it has 2 m less to climb on the way back.
  EXPECT_EQ(hard_verdict("behind-but-ahead", "retail", "legacy"),
            "Legacy ends 2.00 m ahead of retail; they part at tick 1.");
}

TEST(Verdict, BeingStuckAndAGapOfMetresComeBeforeCellAndContact) {
  EXPECT_EQ(hard_verdict("does-not-enter", "ace", "retail"),
            "ACE is stuck from tick 89; retail goes on, and they end 36.23 m apart.");
  EXPECT_TRUE(
      hard_verdict("big-gap", "legacy,steep_terrain=slide,friction=0.5", "retail").starts_with("B ends 6.80 m from A"));
}

TEST(Verdict, CountsOnlyTheLossesOfContactThatTheSidesDoNotShare) {
  EXPECT_EQ(hard_verdict("loss-tick", "legacy", "retail"),
            "From tick 35, retail loses contact once and legacy keeps it; they end 512 mm apart.");
}

TEST(Verdict, ACellThatBothHaveEnteredIsEnteredAgain) {
  const Runs runs{{.trace = through_cells({1, 0x170, 1, 1, 1})},
                  SideRun{.trace = through_cells({1, 0x170, 1, 0x170, 0x170})}};
  EXPECT_EQ(make_verdict({}, runs).text(), "B enters 0170 again at tick 3, when A stays in 0001.");
}

TEST(Verdict, ARecordWithNoMoveComparesNothing) {
  const Scenario scenario{.inputs = {{.ticks = 1}}};
  const Trace rows = through_cells({1, 1});
  EXPECT_EQ(make_verdict(scenario, {{recorded_side("OpenAC", rows, {}), rows}}).text(),
            "Nothing was compared: this record asks for no move.");
}

TEST(Verdict, AStartThatCannotBePlacedIsAResult) {
  Scenario scenario = slope_scenario({});
  scenario.start.cell = 0xA9B40170;
  const Runs runs = runs_of(scenario, "ace", "retail");
  EXPECT_FALSE(runs.a.failure.empty());
  EXPECT_EQ(make_verdict(scenario, runs).text(), "Neither ACE nor retail can be placed at the start.");
}

TEST(Verdict, IsOneShortSentenceOnEveryFixture) {
  for (const std::string& name : golden_names()) {
    const std::string text = verdict_of(name, "ace", "legacy");
    EXPECT_LT(text.size(), 110) << name;
    EXPECT_TRUE(text.ends_with('.') && !holds(text, ". ")) << name << ": " << text;
  }
}

TEST(Divergence, NamesThePartOfTheTick) {
  const auto part = [](const std::string& fixture, const std::string& b) {
    return diff_of(fixture, "ace", b).divergence.value_or(Divergence{}).part;
  };
  EXPECT_EQ(part("rules/downhill-ace", "ace,away_from_plane=project"), DivergedIn::offset);
  EXPECT_EQ(part("rules/steep-slide-ace", "ace,push_out=tilted"), DivergedIn::push_out);
  EXPECT_EQ(part("rules/doorway-ace", "ace,cell_pick=sphere"), DivergedIn::cell);
  EXPECT_EQ(part("rules/fence-ace", "ace,registration=full"), DivergedIn::collision);
  EXPECT_EQ(part("rules/in-wall-ace", "ace,solid_exit=outward"), DivergedIn::placement);
  EXPECT_EQ(part("scenarios/flat-jump", "ace,gravity=-12"), DivergedIn::goal);
}

TEST(Divergence, CanBeInALaterSubStep) {
  // 0.93 m takes two sub-steps, and only the second brings the sphere's leading edge past the doorway.
  Scenario scenario = fixture_scenario("rules/doorway-ace");
  scenario.inputs = {{1, {0, -28, 0}}};
  const Runs runs = runs_of(scenario, "ace", "ace,cell_pick=swept");
  const Divergence found = first_divergence(scenario, runs).value_or(Divergence{});
  EXPECT_EQ(found.tick, 1);
  EXPECT_EQ(found.sub_steps, 2);
  EXPECT_EQ(found.sub_step, 1);
}

TEST(TurningPoint, SaysWhatCameOfTheStep) {
  const auto turn = [](const std::string& entry, const std::string& b) {
    return diff_of("gallery/" + entry, "retail", b).turning_point.value_or(Divergence{});
  };
  EXPECT_EQ(turn("ledge", "ace").explanation, "transitional_insert: A moves 100 mm, and B has its step refused.");
  EXPECT_EQ(turn("low-roof", "retail,opposed_surfaces=pass").explanation,
            "transitional_insert: A has its step refused, and B moves 100 mm.");
  EXPECT_EQ(turn("cellar-lip", "retail,cell_pick=sticky").explanation,
            "find_cell_list: A picks 0101, and B picks 0100.");
  const Divergence cliff = turn("cliff-foot", "ace");
  EXPECT_TRUE(cliff.explanation.ends_with("and B has its step refused.")) << cliff.explanation;
  EXPECT_EQ(explaining_view(cliff.part), "steps");
}

TEST(TurningPoint, PassesOverRoundingThatComesFirst) {
  // A run downhill is rounded differently from its first tick. The jump at tick 11 is where gravity tells.
  Scenario scenario = slope_scenario({.heading = 45, .ticks = 10});
  scenario.inputs.push_back({20, {0, 0, 5}});
  const Diff diff = make_diff(scenario, runs_of(scenario, "retail", "retail,snap_form=with_d,gravity=-15"));
  EXPECT_EQ(diff.divergence.value_or(Divergence{}).tick, 1);
  EXPECT_EQ(diff.turning_point.value_or(Divergence{}).tick, 11);
  EXPECT_EQ(diff.turning_point.value_or(Divergence{}).part, DivergedIn::goal);
}

TEST(WhichSwitch, FindsTheOneAmongAllThatPartAceFromRetail) {
  const std::vector<SwitchEffect> effects = diff_of("rules/fence-ace", "ace", "retail").switches;
  const auto is_heeded = [](std::string_view name) { return Scenario().heeds(rule_scope(name)); };
  ASSERT_EQ(std::ssize(effects), std::ranges::count_if(differing_rules(Rules(Preset::ace), Rules()), is_heeded));
  EXPECT_EQ(effects[0].name, "registration");
  EXPECT_TRUE(effects[0].explains_all);
  EXPECT_NEAR(effects[0].alone.widest_gap, 2.13, 0.01);
  EXPECT_FALSE(effects[1].is_cause());
}

TEST(WhichSwitch, FindsTheRulesBehindARecording) {
  const Scenario scenario = fixture_scenario("rules/downhill-ace");
  const Side port = recorded_side("port", run_scenario(fixture_scenario("rules/downhill-project")), scenario.rules);
  const Diff diff = make_diff(scenario, run_sides(scenario, {scenario.rules}, port));
  EXPECT_EQ(diff.rules[1], parse_rules("ace,away_from_plane=project"));
  ASSERT_EQ(diff.switches.size(), 1);
  EXPECT_EQ(diff.switches[0].name, "away_from_plane");
}

TEST(Markdown, LeavesAUsersTextAsText) {
  EXPECT_EQ(markdown_text("a|b\n<i>*c*</i> [d](e) `f` &"), R"(a\|b &lt;i&gt;\*c\*&lt;/i&gt; \[d\](e) \`f\` &amp;)");
  EXPECT_EQ(markdown_text("@all http://x"), "@&#8288;all http:&#8288;//x");
  EXPECT_EQ(markdown_link("x", "file:///a b(1)#v1.A"), "[x](file:///a%20b%281%29#v1.A)");
}

TEST(Markdown, AReviewHasTheVerdictATableAndTheLink) {
  const Scenario scenario = slope_scenario({});
  const std::string text =
      review_markdown(scenario, runs_of(scenario, "retail", "legacy"), "https://example.org/#v1.A");
  EXPECT_TRUE(text.starts_with("Legacy ends 2.00 m behind retail")) << text;
  EXPECT_TRUE(holds(text, "| A | retail | 8.00 m | 0 | 0 | 1 |")) << text;
  EXPECT_TRUE(text.ends_with("(https://example.org/#v1.A)\n"));
}

}  // namespace
}  // namespace footfall::test
