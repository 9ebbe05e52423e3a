// Each reason is held against the trace, the tick's events and the world, and not against another sentence.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "body_rows.hpp"
#include "body_view.hpp"
#include "fixtures.hpp"
#include "random_walks.hpp"
#include "scenes.hpp"
#include "sides_support.hpp"
#include "stall.hpp"
#include "story.hpp"
#include "surface_names.hpp"
#include "survey.hpp"
#include "wording.hpp"

namespace footfall::test {
namespace {

bool says(const StopReason& reason, std::string_view words) { return reason.sentence.find(words) != std::string::npos; }

std::vector<SurfaceTested> tests_of(const StopReason& reason, const EventLog& events) {
  std::vector<SurfaceTested> tests = events_of<SurfaceTested>(events);
  std::erase_if(tests, [&](const SurfaceTested& test) {
    return test.instance != reason.instance || test.part != reason.part ||
           (is_of_terrain(test) && test.cell != reason.cell);
  });
  return tests;
}

void expect_specific(const StopReason& reason, const World& world) {
  EXPECT_TRUE(reason.body >= 0 || says(reason, short_cell_text(reason.cell)));
  EXPECT_TRUE(says(reason, reason.test));
  EXPECT_TRUE(reason.cause == StopCause::hit || says(reason, "to enter") || says(reason, " mm") ||
              says(reason, " m ") || says(reason, " m.") || says(reason, "°"));
  EXPECT_FALSE(says(reason, ". ") || says(reason, " -") || says(reason, "nan") || says(reason, "inf"));
  if (reason.instance >= 0) {
    EXPECT_TRUE(says(reason, world.instances()[static_cast<std::size_t>(reason.instance)].shape->name));
  }
}

void expect_over_the_limit(const StopReason& reason, const Scenario& scenario) {
  if (reason.cause == StopCause::too_tall) {
    EXPECT_GT(reason.measured, reason.limit * (reason.note.starts_with("A step up onto") ? 1.499F : 1));
    EXPECT_TRUE(reason.limit == scenario.mover.scaled().step_up || says(reason, "off walkable ground"));
  } else if (reason.cause == StopCause::too_steep || reason.cause == StopCause::floor_missed) {
    EXPECT_GE(reason.measured, reason.limit - kEpsilon);
  } else if (reason.cause == StopCause::head_room) {
    EXPECT_LT(reason.measured, reason.limit);
  } else if (reason.cause == StopCause::sliding_normal) {
    EXPECT_LT(reason.measured, reason.limit * 0.2F);
  } else if (reason.cause == StopCause::no_cell || reason.cause == StopCause::top_not_reached) {
    EXPECT_GE(reason.measured, 0);
  }
}

/// A post or a boulder that is said to be too tall has its top that far above the feet.
void expect_true_height(const StopReason& reason, const SurfaceTested& test, const Scenario& scenario,
                        const TickScene& scene) {
  const Solid solid = solid_of(*instance_of(scene, test)).value();
  const auto part = static_cast<std::size_t>(reason.part);
  if (solid.faces.empty()) {
    const float top = solid.cylinders.empty() ? solid.spheres[part].center.z + solid.spheres[part].radius
                                              : solid.cylinders[part].base.z + solid.cylinders[part].height;
    const Sphere foot = scenario.mover.scaled().foot();
    EXPECT_NEAR(reason.measured, top - (test.before.origin.z + foot.center.z - foot.radius), 1e-3F);
  }
}

void expect_borne_out(const StopReason& reason, TickReplay& replay) {
  const EventLog events = replay.events(reason.tick);
  if (reason.cause == StopCause::no_cell) {
    EXPECT_TRUE(
        std::ranges::any_of(events_of<CellPicked>(events), [](const CellPicked& one) { return one.pick == 0; }));
  }
  if (reason.cause == StopCause::step_length) {
    EXPECT_TRUE(events_of<SubStepSettled>(events).empty()) << "a step was tried, so something else stopped it";
    EXPECT_LE(reason.measured, 2 * kEpsilon);
    const auto presses = [](const OffsetAdjusted& step) { return step.result.pressing; };
    EXPECT_TRUE(std::ranges::none_of(events_of<OffsetAdjusted>(events), presses));
  }
  if (reason.subject.empty() || reason.cause == StopCause::floor_missed ||
      (reason.cause == StopCause::hit && reason.part < 0)) {
    return;
  }
  const std::vector<SurfaceTested> tests = tests_of(reason, events);
  ASSERT_FALSE(tests.empty()) << "it blames a surface that no test reported";
  if (reason.cause == StopCause::too_tall) {
    expect_true_height(reason, tests.back(), replay.own_scenario(), replay.scene(reason.tick));
  } else if (reason.cause == StopCause::too_steep && !says(reason, "where the foot meets it")) {
    const float up = tests.back().normal.z / length(tests.back().normal);
    EXPECT_NEAR(reason.measured, std::acos(up) * 180 / std::numbers::pi_v<float>, 0.1F);
  }
}

/// Later ticks of a stall that repeat the rows of the ticks before them have nothing new to show.
bool repeats(const Trace& trace, const Stall& stall, std::int64_t tick) {
  const auto alike = [&](std::int64_t one, std::int64_t other) {
    TraceRow row = trace[static_cast<std::size_t>(one)];
    row.tick = other;
    return row == trace[static_cast<std::size_t>(other)];
  };
  return tick > stall.first + 3 && tick < stall.last && alike(tick, tick - 2) && alike(tick - 1, tick - 3);
}

void check_stalls_of(TickReplay replay, const Trace& trace, std::set<StopCause>& seen) {
  const Scenario& scenario = replay.own_scenario();
  for (const Stall& stall : stops_of(scenario, trace)) {
    for (std::int64_t tick = stall.first; tick <= stall.last; ++tick) {
      if (repeats(trace, stall, tick)) {
        continue;
      }
      const StopReason reason = explain_stall(replay, tick);
      SCOPED_TRACE("tick " + std::to_string(tick) + ": " + reason.sentence);
      seen.insert(reason.cause);
      expect_specific(reason, *replay.world());
      if (reason.body >= 0) {
        EXPECT_TRUE(holds(reason.sentence + reason.note, replay.scenario().body(reason.body).name));
      }
      expect_over_the_limit(reason, scenario);
      expect_borne_out(reason, replay);
      for (const StoryRow& row : tell_story(replay.scene(tick), replay.events(tick))) {
        EXPECT_TRUE(row.depth >= 0 && row.function.find("::") != std::string_view::npos) << row.text;
      }
    }
  }
}

void check_every_stall(const Scenario& scenario, const std::shared_ptr<const World>& world, std::set<StopCause>& seen) {
  Trace trace;
  refusal([&] { trace = run_scenario(scenario, world); });
  for (BodyIndex body = kMover; body <= (trace.empty() ? 0 : std::ssize(scenario.bodies)); ++body) {
    check_stalls_of({scenario, world, body}, trace_about(scenario, trace, body), seen);
  }
}

TEST(EveryStall, OfTheFixturesHasASpecificAndTrueReason) {
  std::set<StopCause> seen;
  for (const std::string& name : golden_names()) {
    Scenario scenario = fixture_scenario(name);
    for (const char* rules : {"ace", "retail", "legacy"}) {
      SCOPED_TRACE(name + " under " + rules);
      scenario.rules = parse_rules(rules);
      check_every_stall(scenario, build_world(scenario), seen);
    }
  }
  for (const StopCause cause :
       {StopCause::too_tall, StopCause::too_steep, StopCause::head_room, StopCause::ledge, StopCause::sea,
        StopCause::no_cell, StopCause::no_room_at_start, StopCause::creature, StopCause::hit}) {
    EXPECT_TRUE(seen.contains(cause)) << cause_name(cause);
  }
}

TEST(EveryStall, OfRandomWalksHasASpecificAndTrueReason) {
  RandomWalks walks(fixture(""));
  std::set<StopCause> seen;
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const Walk walk = walks(seed);
    check_every_stall(walk.scenario, walk.world, seen);
  }
  for (const StopCause cause :
       {StopCause::top_not_reached, StopCause::overlap, StopCause::floor_missed, StopCause::sliding_normal}) {
    EXPECT_TRUE(seen.contains(cause)) << cause_name(cause);
  }
}

}  // namespace
}  // namespace footfall::test
