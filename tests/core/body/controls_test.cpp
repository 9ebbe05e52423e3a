#include <gtest/gtest.h>

#include <tuple>

#include "gait.hpp"
#include "keyed.hpp"

// The exact cases are worked out from the pinned formulas, apart from this code.

namespace footfall::test {
namespace {

using enum Key;

TEST(Character, RunRatesAreExact) {
  const std::vector<std::tuple<Character, float, float>> cases{{{.run = 0}, 1, 1},
                                                               {{.run = 60}, 1.6346154F, 1.6346154F},
                                                               {{.run = 100}, 1.9166667F, 1.9166667F},
                                                               {{.run = 300, .burden = 1}, 2.65F, 2.65F},
                                                               {{.run = 300, .burden = 1.4F}, 2.65F, 1.99F},
                                                               {{.run = 300, .burden = 2}, 2.65F, 1},
                                                               {{.run = 300, .exhausted = true}, 2.65F, 1},
                                                               {{.run = 799}, 3.1994495F, 3.1994495F},
                                                               {{.run = 800, .burden = 2.5F}, 4.5F, 4.5F},
                                                               {{.run = 801}, 4.5F, 3.2005494F},
                                                               {{.run = 15225}, 4.5F, 3.7143435F}};
  for (const auto& [character, ace, retail] : cases) {
    EXPECT_EQ(run_rate(character, Rules(Preset::ace)), ace) << character.run;
    EXPECT_EQ(run_rate(character, Rules(Preset::retail)), retail) << character.run;
  }
}

TEST(Character, JumpsAreExact) {
  const std::vector<std::tuple<int, float, float, float, float, int>> cases{{0, 0, 1, 0.35F, 2.6191602F, 6},
                                                                            {100, 0, 0.001F, 0.35F, 2.6191602F, 3},
                                                                            {100, 0, 0.5F, 0.8178572F, 4.0037484F, 4},
                                                                            {100, 0, 1, 1.6357144F, 5.662155F, 6},
                                                                            {110, 0, 0.908F, 1.6179788F, 5.631375F, 6},
                                                                            {300, 0, 1, 4.2125006F, 9.086529F, 6},
                                                                            {300, 1.4F, 1, 2.5275004F, 7.0383954F, 18},
                                                                            {300, 1.99F, 1, 0.35F, 2.6191602F, 22},
                                                                            {600, 0, 1, 7.0605264F, 11.763771F, 6}};
  for (const auto& [skill, burden, extent, height, speed, cost] : cases) {
    const Character character{.jump = skill, .burden = burden};
    EXPECT_EQ(jump_height(character, extent), height) << skill;
    EXPECT_EQ(launch_speed(character, extent), speed) << skill;
    EXPECT_EQ(jump_cost(character, extent), cost) << skill;
  }
  EXPECT_EQ(jump_cost({}, 0.555F, true), 155);
}

TEST(Character, BurdenFollowsFromTheSheet) {
  EXPECT_EQ(burden_of(21000, 100), 1.4F);
  EXPECT_EQ(burden_of(21000, 100, 2), 1);
  EXPECT_EQ(burden_of(21000, 100, 9), burden_of(21000, 100, 5));
  EXPECT_EQ(burden_of(0, 0), 3);
}

TEST(Gait, SpeedsAreExact) {
  const std::vector<std::tuple<Keys, int, Vec3, Vec3>> cases{
      {{forward, walk}, 60, {0, 2.6F}, {0, 3.12F}},
      {{forward}, 60, {0, 6.5384617F}, {0, 6.5384617F}},
      {{backward, walk}, 60, {0, -1.6899998F}, {0, -2.0279999F}},
      {{backward}, 60, {0, -2.7624998F}, {0, -3.3149998F}},
      {{strafe_right, walk}, 60, {1.56F, 0}, {1.56F, 0}},
      {{forward, strafe_right}, 60, {2.55F, 6.5384617F}, {2.375719F, 6.0915875F}},
      {{strafe_left}, 300, {-3.75F, 0}, {-3.75F, 0}},
      {{forward, strafe_left}, 300, {-3.75F, 10.6F}, {-3.5352893F, 9.993084F}}};
  for (const auto& [keys, skill, ground, takeoff] : cases) {
    const Gait gait = gait_for(keys, {.run = skill}, {});
    EXPECT_EQ(gait.ground, ground) << ground.x << ", " << ground.y;
    EXPECT_EQ(gait.takeoff, takeoff) << takeoff.x << ", " << takeoff.y;
  }
}

TEST(Heading, DegreesGoInAndComeBackExactly) {
  const std::vector<std::tuple<float, float, float, float>> cases{{0, 1, 0, 0},
                                                                  {360, 1, 0, 0},
                                                                  {30, 0.9659259F, -0.25881907F, 30},
                                                                  {90, 0.7071068F, -0.7071068F, 90},
                                                                  {180, -4.371139e-8F, -1, 180},
                                                                  {270, -0.7071068F, -0.7071068F, 270},
                                                                  {-90, -0.7071068F, -0.7071068F, 270},
                                                                  {359.5F, -0.9999905F, -0.004363198F, 359.5F}};
  for (const auto& [degrees, w, z, back] : cases) {
    EXPECT_EQ(rotation_for_heading(degrees), (Quaternion{w, 0, 0, z})) << degrees;
    EXPECT_EQ(heading_of({w, 0, 0, z}), back) << degrees;
  }
}

TEST(Keys, TheLaterOfAPairCountsUntilItIsLetGo) {
  Keys keys{jump, walk, turn_left, strafe_left, strafe_right, turn_right, forward, backward};
  keys.press(forward);

  EXPECT_EQ(std::tuple(keys.size(), keys.ahead(), keys.aside(), keys.turning()), std::tuple(8U, -1, 1, 1));
  keys.release(backward);
  EXPECT_EQ(keys.ahead(), 1);
  keys.release(forward);
  EXPECT_EQ(keys, (Keys{jump, walk, turn_left, strafe_left, strafe_right, turn_right}));
}

double updates_a_second(int fps, const std::string& pacing) {
  std::size_t updates = 0;
  for (const TraceRow& row :
       run_scenario(keyed_scenario({}, {hold(1800)}, "fps=" + std::to_string(fps) + ",pacing=" + pacing))) {
    updates += row.added->quanta.value().size();
  }
  return static_cast<double>(updates) / 60;
}

TEST(FrameClock, NeverUpdatesOverThirtyTimesASecond) {
  const std::vector<std::tuple<int, double, double>> cases{{20, 20, 20},     {30, 30, 15},     {31, 15.5, 15.5},
                                                           {50, 25, 25},     {59, 29.5, 29.5}, {60, 30, 20},
                                                           {61, 20.3, 20.3}, {120, 30, 24},    {144, 28.8, 28.8}};
  for (const auto& [fps, client, server] : cases) {
    EXPECT_NEAR(updates_a_second(fps, "client"), client, 0.05) << fps;
    EXPECT_NEAR(updates_a_second(fps, "server"), server, 0.05) << fps;
  }
}

TEST(FrameClock, AtThirtyAndSixtyTheClientMovesAsWithNoClock) {
  const std::vector<Input> inputs{hold(20, {forward, turn_left}), hold(40, {forward, jump}), hold(60, {strafe_left})};
  const Trace plain = run_scenario(keyed_scenario({}, inputs));
  for (const char* rules : {"fps=30", "fps=60"}) {
    const Trace clocked = run_scenario(keyed_scenario({}, inputs, rules));
    for (std::size_t row = 0; row < plain.size(); ++row) {
      ASSERT_EQ(clocked[row].position, plain[row].position) << rules << ", tick " << row;
    }
  }
}

TEST(FrameClock, AHeadingWaitsForAFrameOnlyWithinItsInput) {
  const auto heading_after = [](const std::vector<Input>& inputs) {
    return run_scenario(keyed_scenario({}, inputs, "fps=4")).back().added->heading;
  };
  EXPECT_EQ(heading_after({{10, {.heading = 90}}}), 90);
  EXPECT_EQ(heading_after({{3, {.heading = 90}}, {7}}), 0);
}

TEST(FrameClock, AHostThatStepsByHandGetsWhatItsRecordedInputsGive) {
  Scenario scenario = keyed_scenario({}, {}, "fps=7");
  Simulation live(scenario, build_world(scenario));
  for (int tick = 0; tick < 90; ++tick) {
    const Controls controls{.keys = tick % 30 < 20 ? Keys{forward, jump} : Keys{forward},
                            .heading = tick % 11 == 0 ? std::optional(static_cast<float>(tick)) : std::nullopt};
    live.step(controls);
    append_tick(scenario.inputs, controls);
    ASSERT_EQ(live.row(), run_scenario(scenario).back()) << tick;
  }
}

TEST(JumpCharge, GoesByTheTimeWhenTheTickLengthChanges) {
  const Scenario scenario = keyed_scenario({}, {});
  Simulation simulation(scenario, build_world(scenario));
  for (const float dt : {0.5F, 0.125F, 0.25F}) {
    simulation.set_dt(dt);
    simulation.step({.keys = {jump}});
  }
  EXPECT_EQ(simulation.body().charge.power, 0.375F);
}

TEST(Scale, MultipliesAMoveButNotTheVelocityOfAJump) {
  const Trace trace = Scene{.mover = R"({"scale":2})", .inputs = {{30, {3, 0}}, {1, {3, 0, 5}}}}.run();

  EXPECT_NEAR(trace[30].position.origin.x - trace[0].position.origin.x, 6, 1e-4);
  EXPECT_NEAR(trace[30].position.origin.z, 0.01, 1e-5);
  EXPECT_EQ(trace[31].velocity.x, 3);
}

TEST(Start, AVelocityIsTakenUncappedAndThenFlies) {
  Scenario scenario = Scene{.start = {0xA9B40001, {10, 10, 30}}, .inputs = {{1}}}.scenario();
  scenario.start_velocity = {0, 80, 0};
  const Trace trace = run_scenario(scenario);

  EXPECT_EQ(trace[0].velocity, (Vec3{0, 80, 0}));
  EXPECT_NEAR(trace[1].position.origin.y, 10 + 50.0 / 30, 1e-4);
}

TEST(Start, ARotationTurnsTheSpheres) {
  Scenario scenario = Scene{.start = {0xA9B40001, {10, 10, 1}}, .inputs = {{5}}}.scenario();
  scenario.start_rotation = {0.70710677F, 0.70710677F, 0, 0};
  const TraceRow row = run_scenario(scenario).back();

  // On its side, the mover's origin is level with its foot's centre.
  EXPECT_NEAR(row.position.origin.z, 0.48, 1e-3);
  EXPECT_TRUE(row.walkable && row.added.empty());
}

}  // namespace
}  // namespace footfall::test
