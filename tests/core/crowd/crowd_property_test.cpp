#include <gtest/gtest.h>

#include <set>

#include "fixtures.hpp"
#include "random_crowds.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {
namespace {

/// Calls `check(walk)` on crowds 0 to `count` - 1, until one fails.
template <class Check>
void for_crowds(std::uint64_t count, Check check) {
  static RandomCrowds crowds(fixture(""));
  for (std::uint64_t seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    check(crowds(seed));
  }
}

void expect_same_to_the_end(footfall::Run& one, footfall::Run& other, EventLog* log = nullptr) {
  ASSERT_TRUE(one.state() == other.state()) << "tick " << one.tick();
  while (!one.finished()) {
    one.advance();
    other.advance(log);
    ASSERT_TRUE(one.state() == other.state()) << "tick " << one.tick();
  }
}

void play_to(footfall::Run& run, std::int64_t tick) {
  while (run.tick() < tick) {
    run.advance();
  }
}

bool is_all_finite(const Body& body) {
  const Plane plane = body.contact ? body.contact->plane : Plane{};
  const auto [w, x, y, z] = body.rotation;
  return is_finite(body.position.origin) && is_finite(body.velocity) && is_finite(plane.normal) &&
         is_finite(body.sliding_normal.value_or(Vec3{})) && is_finite({x, y, z}) && is_finite({w, plane.d, 0});
}

TEST(CrowdProperty, NothingIsEverNonFinite) {
  std::set<Incident::What> seen;
  for_crowds(1000, [&](const Walk& walk) {
    for (footfall::Run run(walk.scenario, walk.world); !run.finished();) {
      run.advance();
      const PlayState& now = run.state();
      ASSERT_TRUE(is_all_finite(now.body) && std::ranges::all_of(now.others, is_all_finite) &&
                  is_finite(now.eye.value_or(Position{}).origin))
          << "tick " << run.tick();
      for (const Incident& incident : now.incidents) {
        seen.insert(incident.what);
      }
    }
  });
  EXPECT_EQ(seen.size(), 4U) << "these crowds should be refused, touch, see and fail to see";
}

TEST(CrowdProperty, ARunResumedFromASavedStateEqualsTheWholeRun) {
  for_crowds(400, [](const Walk& walk) {
    footfall::Run whole(walk.scenario, walk.world);
    footfall::Run resumed(walk.scenario, walk.world);
    play_to(whole, walk.scenario.total_ticks() / 3);
    play_to(resumed, walk.scenario.total_ticks());
    resumed.resume(whole.state());

    expect_same_to_the_end(whole, resumed);
  });
}

TEST(CrowdProperty, ARunResumedFromTheMoverAloneEqualsTheWholeRun) {
  for_crowds(100, [](const Walk& walk) {
    footfall::Run whole(walk.scenario, walk.world);
    footfall::Run resumed(walk.scenario, walk.world);
    play_to(whole, walk.scenario.total_ticks() / 3);
    play_to(resumed, walk.scenario.total_ticks() / 2);
    resumed.resume(whole.tick(), whole.body());

    expect_same_to_the_end(whole, resumed);
  });
}

TEST(CrowdProperty, ACopyPlaysOnByItself) {
  for_crowds(100, [](const Walk& walk) {
    footfall::Run first(walk.scenario, walk.world);
    play_to(first, walk.scenario.total_ticks() / 2);
    footfall::Run copy = first;

    expect_same_to_the_end(first, copy);
  });
}

TEST(CrowdProperty, WatchingAnyBodyChangesNothing) {
  std::size_t events = 0;
  for_crowds(400, [&](const Walk& walk) {
    EventLog log;
    const auto body = static_cast<BodyIndex>(events % (walk.scenario.bodies.size() + 1));
    footfall::Run silent(walk.scenario, walk.world);
    footfall::Run watched(walk.scenario, walk.world, &log, body);

    expect_same_to_the_end(silent, watched, &log);
    events += log.size() + 1;
  });
  EXPECT_GT(events, 100'000U);
}

TEST(CrowdProperty, ShortCutsChangeNothing) {
  std::map<const World*, std::shared_ptr<const World>> plain_worlds;
  for_crowds(1000, [&](const Walk& walk) {
    auto& plain = plain_worlds[walk.world.get()];
    plain = plain ? plain : build_world_without_short_cuts(*walk.scenario.world, walk.scenario.rules.for_build());
    footfall::Run quick(walk.scenario, walk.world);
    footfall::Run slow(walk.scenario, plain);

    expect_same_to_the_end(quick, slow);
  });
}

TEST(CrowdProperty, ScenariosAndTracesRoundTripExactly) {
  for_crowds(60, [](const Walk& walk) {
    const Scenario copy = read_scenario(write_scenario(walk.scenario), "copy", {});
    const Trace trace = run_scenario(walk.scenario, walk.world);
    const std::string text = write_trace(trace);

    EXPECT_TRUE(copy.bodies == walk.scenario.bodies && copy.events == walk.scenario.events &&
                copy.camera == walk.scenario.camera);
    EXPECT_TRUE(read_trace(text, "copy") == trace);
  });
}

}  // namespace
}  // namespace footfall::test
