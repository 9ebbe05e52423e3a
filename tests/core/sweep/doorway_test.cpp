#include <gtest/gtest.h>

#include "fixtures.hpp"
#include "scenes.hpp"

// On the invented cottage. Its door is at y = 16.05, and its vestibule opens into the room at y = 15.15.

namespace footfall::test {
namespace {

constexpr CellId kYard = 0xA9B40031;
constexpr CellId kVestibule = 0xA9B40170;
constexpr CellId kRoom = 0xA9B40171;
constexpr float kDoor = 16.05F;
constexpr float kInnerDoor = 15.15F;
constexpr float kRadius = 0.48F;

Position at(CellId cell, float y) { return {cell, {155.36F, y, 94.005F}}; }

Scenario in_cottage(const std::string& rules, const Position& start, const std::vector<Input>& inputs) {
  Scenario scenario = fixture_scenario("scenarios/cottage-in");
  scenario.rules = parse_rules(rules);
  scenario.start = start;
  scenario.inputs = inputs;
  return scenario;
}

/// The first row, and each that enters a cell.
Trace entries(Trace trace) {
  const auto same_cell = [](const TraceRow& a, const TraceRow& b) { return a.position.cell == b.position.cell; };
  trace.erase(std::unique(trace.begin(), trace.end(), same_cell), trace.end());
  return trace;
}

std::vector<CellId> cells_of(const Scenario& scenario) {
  std::vector<CellId> cells;
  for (const TraceRow& row : entries(run_scenario(scenario))) {
    cells.push_back(row.position.cell);
  }
  return cells;
}

CellId pick(const Position& position, const Mover& mover = {}) {
  const Scenario scenario = fixture_scenario("scenarios/cottage-in");
  return Resolver(build_world(scenario), Rules(), mover).pick_cell(position);
}

class Doorway : public testing::TestWithParam<std::string> {};

TEST_P(Doorway, StandingOnAThresholdFor300TicksNeverChangesCell) {
  for (const Position& start :
       {at(kYard, kDoor), at(kVestibule, kDoor), at(kVestibule, kInnerDoor), at(kRoom, kInnerDoor)}) {
    EXPECT_EQ(cells_of(in_cottage(GetParam(), start, {{300, {}}})).size(), 1U);
  }
}

TEST_P(Doorway, ShufflingAlongAThresholdNeverChangesCell) {
  std::vector<Input> shuffle;
  for (int i = 0; i < 15; ++i) {
    shuffle.insert(shuffle.end(), {{5, {1, 0}}, {10, {-1, 0}}, {5, {1, 0}}});
  }
  for (const Position& start :
       {at(kYard, kDoor), at(kYard, kDoor + 0.001F), at(kVestibule, kInnerDoor), at(kRoom, kInnerDoor)}) {
    const Trace trace = run_scenario(in_cottage(GetParam(), start, shuffle));

    EXPECT_GT(trace[5].position.origin.x - trace[15].position.origin.x, 0.3F);
    EXPECT_EQ(entries(trace).size(), 1U);
  }
}

TEST_P(Doorway, WalkingInAndOutMeetsEachCellOnce) {
  EXPECT_EQ(cells_of(in_cottage(GetParam(), at(kYard, 18), {{40, {0, -4}}})), (std::vector{kYard, kVestibule, kRoom}));
  EXPECT_EQ(cells_of(in_cottage(GetParam(), at(kRoom, 13), {{40, {0, 4}}})), (std::vector{kRoom, kVestibule, kYard}));
}

TEST_P(Doorway, TheCellNeverLeadsTheFootNorLags) {
  const Trace trace = run_scenario(in_cottage(GetParam(), at(kYard, 17.003F), {{400, {0, -0.21F}}, {400, {0, 0.21F}}}));

  for (const TraceRow& row : trace) {
    const float y = row.position.origin.y;
    if (std::min(std::abs(y - kDoor), std::abs(y - kInnerDoor)) > 2 * kEpsilon) {
      const CellId indoors = y > kInnerDoor ? kVestibule : kRoom;
      ASSERT_EQ(row.position.cell, y > kDoor ? kYard : indoors) << "tick " << row.tick;
    }
  }
  EXPECT_EQ(entries(trace).size(), 5U);
}

INSTANTIATE_TEST_SUITE_P(EachPreset, Doorway, testing::Values("ace", "retail", "legacy"),
                         [](const auto& info) { return info.param; });

TEST(CellPick, AStaleSeedCellIsPickedAgain) {
  EXPECT_EQ(pick(at(kYard, 15.6F)), kVestibule);
  EXPECT_EQ(pick(at(kVestibule, 14.9F)), kRoom);
  EXPECT_EQ(pick(at(kRoom, 15.4F)), kVestibule);
  EXPECT_EQ(pick(at(kVestibule, 16.3F)), kYard);
  EXPECT_EQ(cells_of(in_cottage("retail", at(kVestibule, 13), {})), std::vector{kRoom});
  EXPECT_EQ(cells_of(in_cottage("retail", at(kRoom, 18), {})), std::vector{kYard});
}

TEST(CellPick, OnlyTheFootCentreCounts) {
  Mover leaning;
  leaning.sphere_slots[1].center.y = -0.6F;

  EXPECT_EQ(pick(at(kYard, kDoor + 0.001F)), kYard);
  EXPECT_EQ(pick(at(kYard, kDoor - 0.001F)), kVestibule);
  EXPECT_EQ(pick(at(kVestibule, kInnerDoor - 0.001F)), kRoom);
  EXPECT_EQ(pick(at(kYard, kDoor + 0.1F), leaning), kYard);
}

TEST(CellPick, TheRadiusMakesARoomACandidateAndNoMore) {
  const Scenario scenario = fixture_scenario("scenarios/cottage-in");
  EventLog log;
  Resolver(build_world(scenario), Rules(), Mover()).pick_cell(at(kYard, kDoor + 0.3F), &log);

  const CellPicked picked = events_of<CellPicked>(log).at(0);
  ASSERT_EQ(picked.candidates.size(), 2U);
  EXPECT_EQ(picked.candidates[1].cell, kVestibule);
  EXPECT_FALSE(picked.candidates[1].holds_center);
  EXPECT_EQ(picked.pick, kYard);
}

/// How far the centre is past the portal when the cell changes: in, on into the room, back, and out.
void expect_crossings(const std::string& rule, const std::array<float, 4>& wanted) {
  constexpr float kStride = 0.005F;
  const Trace rows = entries(run_scenario(
      in_cottage("retail,cell_pick=" + rule, at(kYard, 17.002F), {{600, {0, -0.15F}}, {600, {0, 0.15F}}})));

  ASSERT_EQ(rows.size(), 5U);
  const std::array<float, 4> past{kDoor - rows[1].position.origin.y, kInnerDoor - rows[2].position.origin.y,
                                  rows[3].position.origin.y - kInnerDoor, rows[4].position.origin.y - kDoor};
  for (std::size_t i = 0; i < past.size(); ++i) {
    EXPECT_NEAR(past[i], wanted[i] + kStride / 2, kStride / 2 + kEpsilon) << rule << ", crossing " << i;
  }
}

TEST(CellPick, EachRuleCrossesEarlyOrLateByItsOwnAmount) {
  constexpr float kReach = kRadius + 0.01F;
  expect_crossings("center", {0, 0, 0, 0});
  expect_crossings("sphere", {-kReach, kReach, kReach, kReach});
  expect_crossings("sticky", {0, kReach, kReach, kReach});
  // Going out, the leading point must be 10 mm past the door.
  expect_crossings("swept", {-kRadius, -kRadius, -kRadius, -(kRadius - 0.01F)});
}

}  // namespace
}  // namespace footfall::test
