#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "keyed.hpp"

// Figures from the real game, which docs/controls.md lists with their credit. The run rates are Dereth's Arcanum's,
// timed in the live game. The rest are webAC's recordings of the last retail client.

namespace footfall::test {
namespace {

using enum Key;

/// The recordings state no skills. These were fitted, from one launch each.
constexpr Character kRecorded{.run = 60, .jump = 110};
/// Their times are good to some 50 ms, in which a runner covers this many metres.
constexpr double kTimingSlack = 0.33;

Trace play(std::vector<Input> inputs, const Character& character = kRecorded, const std::string& rules = "retail") {
  return run_scenario(keyed_scenario(character, std::move(inputs), rules + ",fps=60"));
}

/// X is aside and Y is ahead, for a mover that has not turned.
Vec3 moved(const Trace& trace, std::size_t from, std::size_t to) {
  return offset_between(trace.at(from).position, trace.at(to).position);
}

Vec3 in_a_second(Keys keys, const Character& character = kRecorded, const std::string& rules = "retail") {
  return moved(play({hold(30, keys)}, character, rules), 0, 30);
}

std::size_t first_row(const Trace& trace, JumpState state) {
  return static_cast<std::size_t>(std::ranges::find(trace, state, [](const TraceRow& row) { return row.added->jump; }) -
                                  trace.begin());
}

std::size_t landing_row(const Trace& trace) {
  const auto launch = trace.begin() + static_cast<std::ptrdiff_t>(first_row(trace, JumpState::launched));
  return static_cast<std::size_t>(std::find_if(launch, trace.end(), [](const TraceRow& row) { return row.walkable; }) -
                                  trace.begin());
}

/// The least jump, launched in tick 8, with `keys` held up to then and `after` from then on. Its key goes down after
/// row 3, which is where a hop is measured from.
Trace hop(Keys keys, Keys after) {
  Keys charging = keys;
  charging.press(jump);
  return play({hold(3, keys), hold(4, charging), hold(1, keys), hold(150, after)});
}

/// A jump on the spot, with `keys` pressed in the air.
Vec3 after_landing(Keys keys, std::size_t ticks) {
  const Trace trace = play({hold(4, {jump}), hold(5), hold(90, keys)});
  return moved(trace, 0, landing_row(trace) + ticks);
}

/// A map unit a minute is 4 m/s.
double run_rate_shown(const Character& character, const std::string& rules = "retail") {
  return in_a_second({forward}, character, rules).y / 4;
}

TEST(GameFigures, RunRatesAreThoseMeasuredInTheLiveGame) {
  for (const auto& [skill, measured] : {std::pair(45, 1.5), {115, 2.0}, {240, 2.5}, {385, 2.81}}) {
    EXPECT_NEAR(run_rate_shown({.run = skill}), measured, 0.006) << skill;
    EXPECT_NEAR(run_rate_shown({.run = skill, .burden = 1.5F}), (measured + 1) / 2, 0.006) << skill;
    EXPECT_NEAR(run_rate_shown({.run = skill, .burden = 2}), 1, 0.001) << skill;
    EXPECT_NEAR(run_rate_shown({.run = skill, .burden = 2}, "ace"), measured, 0.006) << "ACE has none of that";
  }
}

TEST(GameFigures, SteadySpeedsAreThoseRecorded) {
  EXPECT_NEAR(in_a_second({forward}).y, 6.52, 0.025);
  EXPECT_NEAR(in_a_second({forward, walk}).y, 2.58, 0.025);
  EXPECT_NEAR(in_a_second({backward}).y, -2.76, 0.01);
  EXPECT_NEAR(in_a_second({backward, walk}).y, -1.69, 0.01);
  EXPECT_NEAR(in_a_second({forward, strafe_right}).y, 6.53, 0.01);
  EXPECT_NEAR(in_a_second({forward, strafe_right}).x, 2.55, 0.01);
  EXPECT_NEAR(play({hold(30, {turn_right})}).back().added->heading.value(), 129.6, 0.8);
  EXPECT_NEAR(play({hold(30, {turn_right, walk})}).back().added->heading.value(), 85.9, 0.1);
  EXPECT_NEAR(in_a_second({forward}, {.run = 15225}).y, 14.8, 0.1);
  EXPECT_NEAR(in_a_second({forward}, {.run = 15225}, "ace").y, 18, 0.01) << "ACE misses this one";
}

TEST(GameFigures, TheBarFillsAndLaunchesAsRecorded) {
  for (const auto& [milliseconds, speed] :
       {std::pair(142, 2.62), {175, 2.62}, {250, 2.96}, {374, 3.62}, {807, 5.31}, {908, 5.63}}) {
    Scenario scenario = keyed_scenario(kRecorded, {hold(milliseconds, {jump}), hold(1)});
    scenario.dt = 0.001F;
    const TraceRow row = run_scenario(scenario).back();

    EXPECT_NEAR(row.added->power.value(), milliseconds / 1000.0, 1e-6);
    EXPECT_NEAR(row.velocity.z + 9.8 * 0.001, speed, 0.011) << milliseconds;
  }
}

TEST(GameFigures, LeavingTheGroundGivesTheRecordedVelocities) {
  const auto takeoff = [](Keys keys) { return hop(keys, keys).at(8).velocity; };

  EXPECT_NEAR(takeoff({forward, walk}).y, 3.12, 0.006);
  EXPECT_NEAR(takeoff({backward}).y, -3.31, 0.006);
  EXPECT_NEAR(takeoff({strafe_right}).x, 2.55, 0.006);
  EXPECT_NEAR(takeoff({forward, strafe_right}).x, 2.38, 0.006);
  EXPECT_NEAR(takeoff({forward, strafe_right}).y, 6.09, 0.006);
}

TEST(GameFigures, AStandingLongJumpStaysPutAndThenFlies) {
  const Trace trace = play({hold(3, {jump}), hold(24, {jump, forward}), hold(33, {forward})});

  EXPECT_EQ(moved(trace, 0, 27), Vec3{});
  EXPECT_NEAR(moved(trace, 27, 60).y, 7.24, 0.06);
}

TEST(GameFigures, HopsGoAsFarAsRecorded) {
  // 32 ticks are the nearest to the recorded 1.08 s, in which a plain run covers 7.05 m.
  EXPECT_NEAR(moved(hop({forward}, {forward}), 3, 35).y, 8.46, kTimingSlack);
  const Vec3 strafing = moved(hop({forward, strafe_right}, {forward, strafe_right}), 3, 35);
  EXPECT_NEAR(strafing.x, 3.08, kTimingSlack / 2);
  EXPECT_NEAR(strafing.y, 7.97, kTimingSlack);
  // The recording's east and south depend on which way it began, so only the distance is compared.
  EXPECT_NEAR(length_xy(moved(hop({forward, turn_right}, {forward, turn_right}), 3, 35)), std::hypot(3.59, 5.21),
              kTimingSlack);
  EXPECT_NEAR(after_landing({forward}, 17).y, 3.67, kTimingSlack);
}

TEST(GameFigures, ASkidEndsWhereRecorded) { EXPECT_NEAR(moved(hop({forward}, {}), 3, 158).y, 6.56, kTimingSlack); }

// The game plays an animation to start, to stop and to land, and the gait has none. These pin how far off that is.
TEST(GameFigures, StartsStopsAndLandingsAreKnownMisses) {
  EXPECT_NEAR(after_landing({strafe_right}, 19).x, 1.61, 0.01) << "0.10 m in the game";
  EXPECT_NEAR(moved(hop({backward}, {backward}), 7, 58).y, -5.99, 0.1) << "3.93 m in the game";
  EXPECT_NEAR(moved(play({hold(8, {forward}), hold(30)}), 0, 38).y, 1.74, 0.01) << "1.95 m in the game";
  const Input tap = hold(15, {forward});
  const Trace taps = play({tap, hold(9), tap, hold(9), tap, hold(9), tap});
  EXPECT_NEAR(moved(taps, 0, taps.size() - 1).y, 13.08, 0.01) << "7.45 m in the game, in the magic stance";
}

TEST(GameFigures, AStrafeAloneIsFourPercentFast) {
  EXPECT_NEAR(in_a_second({strafe_right}).x / 2.45, 1.04, 0.01);
  EXPECT_NEAR(in_a_second({strafe_right, walk}).x / 1.51, 1.04, 0.01);
}

}  // namespace
}  // namespace footfall::test
