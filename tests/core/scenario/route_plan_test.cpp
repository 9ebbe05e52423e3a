#include "route_plan.hpp"

#include <gtest/gtest.h>

#include "fixtures.hpp"
#include "run.hpp"

namespace footfall::test {
namespace {

TEST(RoutePlan, EachLegEndsWhereARunOnLevelGroundDoes) {
  for (const char* name : {"keys-turn", "keys-face", "jump-long", "jump-boost", "fps-144", "hitch-huge"}) {
    const Scenario scenario = fixture_scenario(std::string("controls/") + name);
    const Trace trace = run_scenario(scenario);
    const std::vector<RouteLeg> legs = plan_route(scenario);

    ASSERT_EQ(legs.size(), scenario.inputs.size()) << name;
    std::size_t tick = 0;
    for (std::size_t i = 0; i < legs.size(); ++i) {
      tick += static_cast<std::size_t>(scenario.inputs[i].ticks);
      const Vec3 reached = offset_between(trace.front().position, trace[tick].position);
      EXPECT_LT(length_xy(legs[i].path.back() - reached), 0.002F) << name << ", input " << i;
    }
  }
}

TEST(RoutePlan, TheGroundHasNoEndButThePlanDoes) {
  const Controls run{.keys = {Key::forward}};
  const std::vector<RouteLeg> legs =
      plan_route({.inputs = {{3000, run}, {1'000'000, run}}, .character = Character{.run = 0}});

  ASSERT_EQ(legs.size(), 1);
  EXPECT_NEAR(legs[0].path.back().y, 400, 0.1);
}

TEST(RoutePlan, AnAimedInputEndsWithinAStrideOfItsTargetWhateverItsKeys) {
  const Vec3 target{-3, 4, 0};
  for (const Keys keys :
       {Keys{Key::forward}, Keys{Key::backward, Key::strafe_left}, Keys{Key::forward, Key::turn_left}}) {
    Scenario scenario{.inputs = {{6, {.keys = {Key::forward, Key::turn_right}}}, {5, {.keys = keys}}}};
    const Aim aim = aim_input(scenario, 1, target).value_or(Aim{});
    scenario.inputs[1] = {aim.ticks, {.keys = keys, .heading = aim.heading}};

    EXPECT_LT(length(plan_route(scenario).back().path.back() - target), 0.13F);
    EXPECT_FALSE(aim_input(scenario, 2, target));
  }
}

}  // namespace
}  // namespace footfall::test
