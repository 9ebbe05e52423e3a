#include <gtest/gtest.h>

#include <map>
#include <thread>

#include "degrees.hpp"
#include "fixtures.hpp"
#include "random_walks.hpp"
#include "scenes.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {
namespace {

/// Calls `check(walk, trace)` on walks 0 to `count` - 1, until one fails. One in three turns.
template <class Check>
void for_walks(std::uint64_t count, Check check) {
  static RandomWalks walks(fixture(""));
  for (std::uint64_t seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const Walk walk = seed % 3 == 2 ? walks.turning(seed) : walks(seed);
    check(walk, run_scenario(walk.scenario, walk.world));
  }
}

TEST(Property, ASnappedOffsetKeepsItsXYAndLiesInItsPlane) {
  Dice dice(3, 0);
  for (int i = 0; i < 20000; ++i) {
    const Vec3 normal = *unit({dice.between(-1, 1), dice.between(-1, 1), dice.between(0.1F, 1)});
    const float d = dice.between(-300, 300);
    const Vec3 wanted = normal * 1.8F + Vec3{dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1)};
    const bool keeps_d = i % 2 == 0;
    const AdjustedOffset result =
        adjust_offset(wanted, {.contact = Contact{{normal, d}}}, Rules(keeps_d ? Preset::ace : Preset::retail));

    ASSERT_EQ(result.arm, OffsetArm::snapped);
    ASSERT_TRUE(result.offset.x == wanted.x && result.offset.y == wanted.y);
    // A few ulps of the largest term, which is `d` where it is kept.
    ASSERT_NEAR(dot(result.offset, normal), 0, 4e-7F * (keeps_d ? 3 + std::abs(d) : 3));
  }
}

TEST(Property, NoStateIsEverNonFinite) {
  for_walks(4000, [](const Walk& walk, const Trace& /*trace*/) {
    for (footfall::Run run(walk.scenario, walk.world); !run.finished();) {
      run.advance();
      const Body& body = run.body();
      const Plane plane = body.contact ? body.contact->plane : Plane{};
      ASSERT_TRUE(is_finite(body.position.origin) && is_finite(body.velocity) && is_finite(plane.normal) &&
                  std::isfinite(plane.d) && is_finite(body.sliding_normal.value_or(Vec3{})))
          << "tick " << run.tick();
    }
  });
}

TEST(Property, ARunResumedFromASavedTickEqualsTheWholeRun) {
  for_walks(1000, [](const Walk& walk, const Trace& whole) {
    footfall::Run first(walk.scenario, walk.world);
    while (first.tick() < walk.scenario.total_ticks() / 2) {
      first.advance();
    }
    footfall::Run second(walk.scenario, walk.world);
    second.resume(first.tick(), first.body());
    while (!second.finished()) {
      second.advance();
      ASSERT_EQ(second.row(), whole[static_cast<std::size_t>(second.tick())]) << "tick " << second.tick();
    }
  });
}

/// The kinds of a tick's events, with the cells of each pick. Tests that touched nothing are left out.
std::vector<std::size_t> outline_of(const EventLog& log) {
  std::vector<std::size_t> outline;
  for (const Event& event : log) {
    const auto* test = std::get_if<SurfaceTested>(&event);
    if (test == nullptr || test->part >= 0 || test->outcome != Outcome::ok) {
      outline.push_back(event.index());
    }
    if (const auto* picked = std::get_if<CellPicked>(&event)) {
      outline.push_back(picked->pick);
      for (const CellPicked::Candidate& candidate : picked->candidates) {
        outline.push_back(candidate.cell);
      }
    }
  }
  return outline;
}

/// Plays a scenario in a world with short cuts and in one without. Adds the tests that were skipped to `skipped`.
void expect_same_with_and_without(const Walk& walk, const std::shared_ptr<const World>& plain_world,
                                  std::size_t& skipped) {
  EventLog quick_log;
  EventLog plain_log;
  footfall::Run quick(walk.scenario, walk.world, &quick_log);
  footfall::Run plain(walk.scenario, plain_world, &plain_log);
  while (!quick.finished()) {
    quick.advance(&quick_log);
    plain.advance(&plain_log);
    ASSERT_EQ(quick.body(), plain.body()) << "tick " << quick.tick();
  }
  ASSERT_TRUE(outline_of(quick_log) == outline_of(plain_log));
  skipped += plain_log.size() - quick_log.size();
}

std::shared_ptr<const World> plain_world_of(const Scenario& scenario) {
  return build_world_without_short_cuts(*scenario.world, scenario.rules.for_build());
}

TEST(Property, ShortCutsChangeNothing) {
  std::map<const World*, std::shared_ptr<const World>> plain_worlds;
  std::size_t skipped = 0;
  for_walks(4000, [&](const Walk& walk, const Trace& /*trace*/) {
    auto& plain_world = plain_worlds[walk.world.get()];
    plain_world = plain_world ? plain_world : plain_world_of(walk.scenario);
    expect_same_with_and_without(walk, plain_world, skipped);
  });
  EXPECT_GT(skipped, 0U);
}

TEST(Property, ShortCutsChangeNothingInRoomsAtAnyAngle) {
  std::size_t skipped = 0;
  int ended_indoors = 0;
  for (int degrees = 0; degrees < 360; degrees += 7) {
    const Direction way = direction_at(degrees);
    const Vec3 in{static_cast<float>(way.x), static_cast<float>(way.y), 0};
    const Scene scene{.landblock = R"("heights":0,"pieces":[{"kind":"doorway","position":[12,12,0],"turn":)" +
                                   std::to_string(degrees) + "}]",
                      .rules = degrees % 2 == 0 ? "ace" : "retail",
                      .start = {0xA9B40001, Vec3{12, 12, 0.005F} - in * 4},
                      .inputs = {{80, {2 * in.x, 2 * in.y}}, {80, {-2 * in.x, -2 * in.y}}, {80, {2 * in.x, 2 * in.y}}}};
    const Walk walk{scene.scenario(), build_world(scene.scenario())};
    expect_same_with_and_without(walk, plain_world_of(walk.scenario), skipped);
    ended_indoors += is_interior(scene.run().back().position.cell) ? 1 : 0;
  }
  EXPECT_EQ(ended_indoors, 52);
}

TEST(Property, ObservingChangesNothing) {
  for_walks(1000, [](const Walk& walk, const Trace& silent) {
    EventLog log;
    footfall::Run run(walk.scenario, walk.world, &log);
    ASSERT_EQ(run.row(), silent[0]);
    while (!run.finished()) {
      log.clear();
      run.advance(&log);
      ASSERT_EQ(run.row(), silent[static_cast<std::size_t>(run.tick())]) << "tick " << run.tick();
    }
  });
}

TEST(Property, EveryStageThatIsEnteredIsLeftInTurn) {
  for_walks(300, [](const Walk& walk, const Trace& /*trace*/) {
    EventLog log;
    for (footfall::Run run(walk.scenario, walk.world, &log); !run.finished();) {
      run.advance(&log);
    }
    std::vector<Stage> open;
    for (const Event& event : log) {
      if (const auto* entered = std::get_if<StageEntered>(&event)) {
        open.push_back(entered->stage);
      } else if (const auto* left = std::get_if<StageLeft>(&event)) {
        ASSERT_TRUE(!open.empty() && open.back() == left->stage);
        open.pop_back();
      }
    }
    EXPECT_TRUE(open.empty());
  });
}

TEST(Property, WorldsScenariosAndTracesRoundTripExactly) {
  for_walks(300, [](const Walk& walk, const Trace& trace) {
    const Scenario& scenario = walk.scenario;
    const Scenario copy = read_scenario(write_scenario(scenario), "copy", {});

    EXPECT_TRUE(*copy.world == *scenario.world);
    EXPECT_TRUE(copy.name == scenario.name && copy.rules == scenario.rules && copy.mover == scenario.mover &&
                copy.start == scenario.start && copy.dt == scenario.dt && copy.inputs == scenario.inputs);
    EXPECT_TRUE(copy.character == scenario.character && copy.start_heading == scenario.start_heading &&
                copy.start_rotation == scenario.start_rotation && copy.start_velocity == scenario.start_velocity);
    EXPECT_TRUE(read_trace(write_trace(trace), "copy") == trace);
  });
}

TEST(Property, ThreadsCanShareAWorld) {
  for_walks(50, [](const Walk& walk, const Trace& alone) {
    Trace other;
    std::thread thread([&] { other = run_scenario(walk.scenario, walk.world); });
    const Trace mine = run_scenario(walk.scenario, walk.world);
    thread.join();

    EXPECT_TRUE(mine == alone && other == alone);
  });
}

}  // namespace
}  // namespace footfall::test
