#include "hunt/hunt.hpp"

#include <gtest/gtest.h>

#include "comparison.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "motion.hpp"
#include "rules_text.hpp"
#include "sides_support.hpp"

namespace footfall::test {
namespace {

constexpr std::int64_t kWalks = 1000;

Hunt hunt_in(const std::string& world, const std::vector<std::string>& rules, std::uint64_t seed = 1) {
  std::vector<Rules> sides;
  std::transform(rules.begin(), rules.end(), std::back_inserter(sides), parse_rules);
  return Hunt({.world = cli::load_world(fixture(world + ".world.json"))}, sides, seed);
}

/// The most often seen of that oddity, shrunk.
Finding finding_of(const Hunt& hunt, Oddity oddity, std::int64_t walks = kWalks) {
  std::pair<Topic, Group> best;
  for (const auto& group : hunt.take_walks(0, walks).groups) {
    if (group.first.oddity == oddity && group.second.sightings > best.second.sightings) {
      best = group;
    }
  }
  if (best.second.sightings == 0) {
    throw std::runtime_error("the hunt found no " + std::string(oddity_name(oddity)));
  }
  return hunt.shrink(best.first, best.second);
}

TEST(Hunt, RediscoversTheDownhillLoss) {
  const std::string project = "retail,away_from_plane=project";
  const Finding finding = finding_of(hunt_in("worlds/slope-30", {"retail", project}), Oddity::position_divergence);
  const Runs runs = runs_of(finding.scenario, "retail", project);
  const Trace& projected = runs.b.value_or(SideRun{}).trace;

  EXPECT_LE(finding.scenario.total_ticks(), 10);
  EXPECT_EQ(finding.topic.place.slope, 30);
  EXPECT_LT(runs.a.trace.back().position.origin.z, runs.a.trace.front().position.origin.z);
  EXPECT_LT(ground_covered(projected), ground_covered(runs.a.trace));
}

TEST(Hunt, RediscoversEachWrongPickWithAndWithoutASecondSide) {
  for (const std::string pick : {"sphere", "swept", "sticky"}) {
    SCOPED_TRACE(pick);
    const std::string wrong = "retail,cell_pick=" + pick;
    for (const Finding& finding : {finding_of(hunt_in("worlds/cottage", {"retail", wrong}), Oddity::cell_divergence),
                                   finding_of(hunt_in("worlds/cottage", {wrong}), Oddity::wrong_cell)}) {
      EXPECT_LE(finding.scenario.total_ticks(), 10);
      EXPECT_NE(run_scenario(finding.scenario).back().position.cell,
                run_scenario(with_rules(finding.scenario, Rules())).back().position.cell);
    }
  }
}

TEST(Hunt, FindsNothingOnFlatOpenGround) {
  const Tally tally = hunt_in("worlds/slope-0", {"ace", "legacy"}).take_walks(0, 10'000);
  EXPECT_TRUE(tally.groups.empty());
  EXPECT_EQ(tally.unplaced, 0);
}

TEST(Hunt, FindsContactFlapOnGroundTooSteepToWalk) {
  const Finding finding = finding_of(hunt_in("worlds/slope-50", {"ace"}), Oddity::contact_flap);
  EXPECT_GE(measure_motion(finding.scenario, run_scenario(finding.scenario)).contact_losses.size(), 2);
}

TEST(Hunt, FindsAPingPongAlongATerrainCrease) {
  const Finding finding = finding_of(hunt_in("worlds/peaks", {"retail"}), Oddity::ping_pong);
  EXPECT_LE(finding.scenario.total_ticks(), 10);
  EXPECT_TRUE(measure_motion(finding.scenario, run_scenario(finding.scenario)).cell_changes.back().ping_pong);
}

TEST(Hunt, FindsTheBuildingThatAnotherHasDisplaced) {
  const Hunt hunt = hunt_in("rules/worlds/yard", {"retail"});
  EXPECT_TRUE(holds(finding_of(hunt, Oddity::through_wall).scenario.name, "Passes through a wall at hut"));
  EXPECT_TRUE(holds(finding_of(hunt, Oddity::fall_through, 3000).scenario.name, "Falls through the world at hut"));
}

TEST(Hunt, AStepOverATableInOneLongTickIsNoPassThroughIt) {
  const Scenario scenario = fixture_scenario("edge-cases/over-a-table");
  const auto world = build_world(scenario);
  const std::vector<Solid> solids = survey_solids(*world);
  Resolver resolver(world, scenario.rules, scenario.mover);
  const Walk walk{scenario.start, {scenario.inputs.front().controls}};
  const Played played = play(resolver, walk, scenario.dt);
  const Box path = widened(path_box(scenario.start.cell, played.trace), 2);

  ASSERT_GT(gap_between(played.trace.at(0), played.trace.at(1)), 2) << "It did not get past the table.";
  EXPECT_TRUE(spot_oddities(resolver, solids_in(solids, scenario.start.cell, path), walk, played, scenario.dt).empty());
}

TEST(Hunt, LongTicksStillShowAWallThatIsNotSolid) {
  const Hunt hunt({.world = cli::load_world(fixture("rules/worlds/yard.world.json")), .dt = 0.2F}, {Rules()}, 1);
  EXPECT_TRUE(holds(finding_of(hunt, Oddity::through_wall, 200).scenario.name, "at hut"));
}

TEST(Hunt, AStuckMoverIsShownTryingEachWay) {
  const Finding finding = finding_of(hunt_in("worlds/slope-60", {"retail"}), Oddity::stuck, 3000);
  const Trace trace = run_scenario(finding.scenario);
  EXPECT_EQ(finding.scenario.total_ticks(), finding.tick + 4);
  EXPECT_LT(gap_between(trace[static_cast<std::size_t>(finding.tick)], trace.back()), 0.05F);
}

Hunt keyed_hunt_in(const std::string& world, const std::string& rules) {
  return Hunt({.world = cli::load_world(fixture(world + ".world.json"))}, {parse_rules(rules)}, 1, true);
}

TEST(Hunt, ByKeysFindsNothingOnFlatOpenGroundAtAnyFrameRate) {
  for (const std::string rules : {"retail", "ace", "retail,fps=144", "ace,fps=30", "retail,fps=4"}) {
    const Tally tally = keyed_hunt_in("worlds/slope-0", rules).take_walks(0, kWalks);
    EXPECT_TRUE(tally.groups.empty()) << rules;
    EXPECT_EQ(tally.unplaced, 0) << rules;
  }
}

TEST(Hunt, ByKeysWritesAScenarioThatShowsItsFindingAgain) {
  for (const std::string clock : {"", ",fps=144"}) {
    const Finding finding =
        finding_of(keyed_hunt_in("worlds/cottage", "retail,cell_pick=sphere" + clock), Oddity::wrong_cell, 300);

    EXPECT_TRUE(finding.scenario.character && finding.scenario.start_heading);
    EXPECT_LE(finding.scenario.total_ticks(), 10);
    EXPECT_NE(run_scenario(finding.scenario).back().position.cell,
              run_scenario(with_rules(finding.scenario, parse_rules("retail" + clock))).back().position.cell);
  }
}

TEST(Hunt, ByKeysAStuckMoverStaysStuckAsItTriesEachWay) {
  const Finding finding = finding_of(keyed_hunt_in("worlds/slope-60", "retail"), Oddity::stuck);
  const Trace trace = run_scenario(finding.scenario);
  EXPECT_EQ(finding.scenario.total_ticks(), finding.tick + 4);
  EXPECT_LT(gap_between(trace[static_cast<std::size_t>(finding.tick)], trace.back()), 0.05F);
}

TEST(Hunt, AKeyedScenarioIsHuntedByKeysWithItsCharacter) {
  const Character laden{.run = 222, .burden = 1.2F};
  const Hunt hunt({.world = cli::load_world(fixture("worlds/slope-50.world.json")), .character = laden}, {Rules()}, 1);
  EXPECT_EQ(finding_of(hunt, Oddity::contact_flap, 200).scenario.character, laden);
}

TEST(Hunt, TalliesAddUpTheSameHoweverWalksAreSharedOut) {
  const Hunt hunt = hunt_in("worlds/junkyard", {"ace", "retail"});
  const Tally whole = hunt.take_walks(0, 300);
  Tally parts = hunt.take_walks(170, 300);
  parts.add(hunt.take_walks(0, 170));

  ASSERT_FALSE(whole.groups.empty());
  EXPECT_EQ(parts.groups, whole.groups);
  EXPECT_NE(hunt_in("worlds/junkyard", {"ace", "retail"}, 2).take_walks(0, 300).groups, whole.groups);
}

bool has_oddity(const Tally& tally, Oddity oddity) {
  return std::any_of(tally.groups.begin(), tally.groups.end(),
                     [&](const auto& group) { return group.first.oddity == oddity; });
}

TEST(HuntBodies, AShutDoorHoldsAndOneThatLetsWalkersByIsSpotted) {
  const Hunt hunt = hunt_in("worlds/cottage", {"retail"});
  const Tally tally = hunt.take_walks(kFirstDoorWalk, kFirstDoorWalk + 40);
  EXPECT_LT(tally.unplaced, 10);
  EXPECT_FALSE(has_oddity(tally, Oddity::through_door));

  Scenario base = cli::load_scenario(fixture("bodies/door-opens.scenario.json"));
  base.bodies.clear();
  base.events.clear();
  const auto world = build_world(base);
  int doors_passed = 0;
  for (ShutDoor door : doors_for(*world)) {
    for (const bool ethereal : {false, true}) {
      door.body.mover.nature.ethereal = ethereal;
      const Walk walk{.start = base.start, .ticks = std::vector<Controls>(40, {0, -3, 0}), .door = door};
      Played played = play(base, world, walk);
      for (const Spotted& spotted : spot_oddities(played.simulation->resolver(), {}, walk, played, base.dt)) {
        EXPECT_TRUE(ethereal);
        doors_passed += spotted.oddity == Oddity::through_door ? 1 : 0;
      }
    }
  }
  EXPECT_GE(doors_passed, 1);
}

TEST(HuntBodies, AWalkMeetsTheScenariosBodies) {
  Scenario base = cli::load_scenario(fixture("bodies/door-opens.scenario.json"));
  base.events.clear();
  const Walk walk{base.start, std::vector<Controls>(40, {0, -3, 0})};
  const Played played = play(base, build_world(base), walk);
  EXPECT_GT(played.trace.back().position.origin.y, 16);
  EXPECT_EQ(played.trace, run_scenario(with_walk(base, walk)));
}

TEST(HuntBodies, ShotsPassThroughNothingOverWaterButDoWhereABuildingIsNotSolid) {
  const Tally open = hunt_in("worlds/water", {"retail"}).take_walks(kFirstShot, kFirstShot + 50);
  EXPECT_LT(open.unplaced, 25);
  EXPECT_TRUE(open.groups.empty());

  const Hunt hunt = hunt_in("rules/worlds/yard", {"ace"});
  const Tally tally = hunt.take_walks(kFirstShot, kFirstShot + 300);
  ASSERT_TRUE(has_oddity(tally, Oddity::shot_through));
  const Finding finding = hunt.shrink(tally.groups.begin()->first, tally.groups.begin()->second);
  EXPECT_TRUE(is_missile(finding.scenario.mover.nature.kind));
  EXPECT_EQ(run_scenario(finding.scenario), finding.runs.a.trace);
}

}  // namespace
}  // namespace footfall::test
