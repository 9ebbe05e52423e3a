#include "doorway.hpp"
#include "first_walk.hpp"
#include "import_support.hpp"
#include "log_report.hpp"
#include "motion.hpp"
#include "openac/capture_geometry.hpp"
#include "replay_report.hpp"
#include "rules_text.hpp"
#include "run.hpp"

// The Holtburg cottage as OpenAC dumped it, and a log of the retail client walking through its door.

namespace footfall::test {
namespace {

class RealCottage : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(folder() / "0xA9B40170.json")) {
      GTEST_SKIP() << "Set FOOTFALL_OPENAC_DIR to a folder that holds OpenAC's holtburg-cottage dumps.";
    }
    imported_ = world_from_dumps(dumps_in(folder()));
  }

  static std::filesystem::path folder() { return openac_dir() / "holtburg-cottage"; }
  static Capture wedge_capture() { return read_capture(cli::read_text(folder() / "wedge-records.jsonl"), ""); }

  [[nodiscard]] LogCheck check(const std::string& rules) const {
    const CellLog log = read_cell_log(cli::read_text(folder() / "find-cell-list-threshold.log"), "");
    return check_cell_log(log, built(imported_.world), parse_rules(rules));
  }

  static Scenario in_and_out(const std::string& rules, float speed = 4, std::int64_t ticks = 40) {
    return {.rules = parse_rules(rules),
            .start = {0xA9B40031, {155.37F, 18, 94.005F}},
            .inputs = {{ticks, {0, -speed}}, {ticks, {0, speed}}}};
  }

  /// How far the foot centre is past the portal at each change of cell, creeping at 5 mm a tick.
  [[nodiscard]] std::vector<float> crossing_depths(const std::string& pick) const {
    Scenario scenario = in_and_out("retail,cell_pick=" + pick, 0.15F, 800);
    scenario.world = std::make_shared<WorldDescription>(imported_.world);
    const auto world = build_world(scenario);
    const Trace trace = run_scenario(scenario, world);
    std::vector<float> depths;
    for (std::size_t i = 1; i < trace.size(); ++i) {
      const Position center{trace[i].position.cell, trace[i].position.origin + Mover{}.foot().center};
      if (const CellId from = trace[i - 1].position.cell; from != center.cell) {
        depths.push_back(distance_past_portal(*world, from, center.cell, center).value_or(99));
      }
    }
    return depths;
  }

  void recover_ramp() { add_recovered(imported_, recover_geometry(wedge_capture(), *built(imported_.world))); }

  ImportedWorld imported_;
};

TEST_F(RealCottage, TheDumpsGiveSixCellsAndNameTheSeventh) {
  const LandblockDescription& block = imported_.world.landblocks.at(0);
  std::vector<std::size_t> hull_sizes;
  hull_sizes.reserve(block.cells.size());
  for (const CellDescription& cell : block.cells) {
    hull_sizes.push_back(cell.hull.size());
  }

  EXPECT_EQ(hull_sizes, (std::vector<std::size_t>{6, 6, 9, 6, 6, 6}));
  EXPECT_EQ(block.cells[0].rotation, (Quaternion{4.37114e-8F, 0, 0, 1}));
  EXPECT_TRUE(mentions(notes_of(imported_), {"0xA9B4016F"}));
  EXPECT_FALSE(mentions(notes_of(imported_), {"warning"}));
}

TEST_F(RealCottage, AllNineteenRowsMatchAsPicksAndAllEighteenMovesAsSweeps) {
  for (const char* preset : {"retail", "ace", "legacy"}) {
    const LogCheck result = check(preset);

    EXPECT_EQ(result.rows.size(), 19);
    EXPECT_EQ(result.matched, 19) << preset;
    EXPECT_EQ(result.swept_matched, 18) << preset;
    EXPECT_TRUE(std::all_of(result.rows.begin() + 1, result.rows.end(),
                            [](const CheckedRow& row) { return row.swept && row.swept->arrived; }));
  }
}

TEST_F(RealCottage, TheLogIsAlignedWithOneGap) {
  const LogCheck result = check("retail");

  EXPECT_EQ(result.matched_shifted, 0);
  EXPECT_EQ(result.skew(), 0);
  EXPECT_TRUE(result.rows[16].after_gap);
  EXPECT_NEAR(result.rows[12].margin, 0.0046F, 0.0001F);
}

TEST_F(RealCottage, TheCellChangesAtTheTicksAtWhichAcesDoes) {
  for (const char* preset : {"retail", "ace"}) {
    const Walk walked = walk(in_and_out(preset), imported_.world);

    EXPECT_EQ(walked.crossings, (std::vector<Crossing>{{15, 0x170}, {22, 0x171}, {59, 0x170}, {66, 0x31}})) << preset;
    EXPECT_TRUE(walked.always_in_contact);
  }
}

TEST_F(RealCottage, EachWrongPickCrossesEarlyOrLate) {
  // In, room to room, back, and out. The radius is 0.48, and the sphere test adds 0.01.
  const std::vector<std::pair<std::string, std::vector<float>>> expected{{"center", {0, 0, 0, 0}},
                                                                         {"sphere", {-0.49F, 0.49F, 0.49F, 0.49F}},
                                                                         {"sticky", {0, 0.49F, 0.49F, 0.49F}},
                                                                         {"swept", {-0.48F, -0.48F, -0.48F, -0.48F}}};
  for (const auto& [pick, depths] : expected) {
    const std::vector<float> found = crossing_depths(pick);
    ASSERT_EQ(found.size(), 4) << pick;
    for (std::size_t i = 0; i < 4; ++i) {
      EXPECT_NEAR(found[i], depths[i], 0.02F) << pick << ", crossing " << i;
    }
  }
}

TEST_F(RealCottage, SphereAndStickyMissRowsOfTheLog) {
  // Only the four rows that come in from outdoors survive either.
  EXPECT_EQ(check("retail,cell_pick=sphere").matched, 4);
  EXPECT_EQ(check("retail,cell_pick=sticky").matched, 4);
  EXPECT_EQ(check("retail,cell_pick=swept").matched, 19);
}

TEST_F(RealCottage, TheFirstWalkUsesTheRealDoorway) {
  const Walk walked = walk(first_walk(*built(imported_.world)), imported_.world);

  EXPECT_EQ(walked.cells, (std::vector<CellIndex>{0x31, 0x170, 0x171, 0x170, 0x31}));
}

TEST_F(RealCottage, TheWalkFromTheLogHasNoPingPong) {
  Scenario scenario = log_scenario(check("retail"), 0);
  scenario.world = std::make_shared<WorldDescription>(imported_.world);
  const std::vector<CellChange> changes = measure_motion(scenario, run_scenario(scenario)).cell_changes;

  EXPECT_GE(changes.size(), 18);
  EXPECT_TRUE(std::none_of(changes.begin(), changes.end(), [](const CellChange& each) { return each.ping_pong; }));
}

TEST_F(RealCottage, TheWedgeCaptureGivesTheCellarRampBack) {
  recover_ramp();
  const Scenario down_and_up{.start = {0xA9B40171, {153.8F, 11.5F, 94.005F}}, .inputs = {{40, {0, -4}}, {50, {0, 4}}}};
  const Walk walked = walk(down_and_up, imported_.world);

  EXPECT_EQ(walked.cells, (std::vector<CellIndex>{0x171, 0x175, 0x174, 0x175, 0x171}));
  EXPECT_TRUE(walked.always_in_contact);
}

TEST_F(RealCottage, EveryWedgeRecordIsAStallThatPlaysOnIntoTheRoom) {
  recover_ramp();
  const Replay replay = replay_capture(wedge_capture(), built(imported_.world), {});

  EXPECT_EQ(replay.count(&Symptoms::stall), 13);
  for (const ReplayedRecord& each : replay.records) {
    const Position end = walk(record_scenario(each.record, {Rules(Preset::ace)}, 3), imported_.world).end;
    EXPECT_EQ(end.cell, 0xA9B40171) << each.record.line;
    EXPECT_NEAR(end.origin.z, 94, 0.001F);
  }
}

TEST(RealStairs, SixCopiesOfTheStepAreClimbed) {
  const std::filesystem::path folder = openac_dir() / "outdoor-stairs";
  if (!std::filesystem::exists(folder)) {
    GTEST_SKIP() << "Set FOOTFALL_OPENAC_DIR to a folder that holds OpenAC's outdoor-stairs dump.";
  }
  DumpChoices flight;
  for (const float step : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F, 5.0F}) {
    flight.placements.push_back({0x01000AC5, {{0xA9B4001C, {84 + 0.5F * step, 84, 0.4F * step}}}});
  }
  const Scenario climb{.start = {0xA9B4001C, {82, 84, -0.395F}}, .inputs = {{50, {4, 0}}}};
  const Walk walked = walk(climb, world_from_dumps(dumps_in(folder), flight).world);

  EXPECT_GT(walked.highest, 2.4F);
  EXPECT_TRUE(walked.always_in_contact);
}

}  // namespace
}  // namespace footfall::test
