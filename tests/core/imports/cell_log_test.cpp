#include "import_support.hpp"
#include "log_report.hpp"
#include "motion.hpp"
#include "run.hpp"
#include "text.hpp"

namespace footfall::test {
namespace {

CellLog parse(const std::string& text) { return read_cell_log(text, "log.txt"); }
std::shared_ptr<const WorldDescription> cottage() { return cli::load_world(fixture("worlds/cottage.world.json")); }
LogCheck check(const std::string& text) { return check_cell_log(parse(text), built(*cottage()), {}); }

std::string row(CellIndex seed, const std::string& y, CellIndex picked) {
  return "[fcl] seed=" + hex_text(cell_id(0xA9B4, seed)) + " px=155.36 py=" + y +
         " pz=94.005 picked=" + hex_text(cell_id(0xA9B4, picked)) + "\n";
}

/// What a debugger would log of a golden run, reading the position `lag` frames early.
std::string log_of(const Trace& trace, std::size_t lag) {
  std::string text;
  for (std::size_t i = 1; i < trace.size(); ++i) {
    const Vec3 at = trace[i - lag].position.origin;
    if (trace[i].position.cell != trace[i - 1].position.cell) {
      text += "[fcl] seed=" + hex_text(trace[i - 1].position.cell) + " px=" + number_text(at.x) +
              " py=" + number_text(at.y) + " pz=" + number_text(at.z) + " picked=" + hex_text(trace[i].position.cell) +
              "\n";
    }
  }
  return text;
}

TEST(CellLog, DecimalAndRawRowsReadAlike) {
  const CellLog log = parse(
      "[fcl] seed=0xA9B40031 px=155.375 py=16 pz=94 picked=0xA9B40170\r\n"
      "0:000> [FCL] seed=0xa9b40031 px=0x431B6000 py=0x41800000 pz=0x42bc0000 picked=a9b40170\r\n"
      "[cell-transit] 0xA9B40031 -> 0xA9B40170 pos=(155.375,16.000,94.000) reason=resolver\r\n");

  ASSERT_EQ(log.rows.size(), 3);
  for (const CellLogRow& each : log.rows) {
    EXPECT_EQ(each.position, (Vec3{155.375F, 16, 94}));
    EXPECT_EQ(each.seed, 0xA9B40031);
    EXPECT_EQ(each.picked, 0xA9B40170);
  }
  EXPECT_EQ(log.rows[1].rounding, 0);
}

TEST(CellLog, NoiseIsCountedAndBrokenRowsAreListed) {
  const CellLog log = parse("banner\n\nbp \".printf \\\"[fcl] seed=0x%x px=%f\n" + row(0x31, "16", 0x170) +
                            "[other] 1\n[fcl] seed=0xA9B40170 px=0x7FC00000 py=1 pz=1 picked=0x1\n[fcl] seed=0xA9B4");

  EXPECT_EQ(log.rows.at(0).line, 4);
  EXPECT_EQ(log.noise, 2);
  ASSERT_EQ(log.skipped.size(), 3);
  EXPECT_EQ(log.skipped[0].line, 3);
}

TEST(CellLog, ALogWithNoRowIsRefused) {
  EXPECT_TRUE(refuses([] { parse(""); }, {"log.txt", "empty"}));
  EXPECT_TRUE(refuses([] { parse("hello"); }, {"no [fcl]"}));
  EXPECT_TRUE(refuses([] { parse("\n[fcl] seed="); }, {"line 2", "not a whole row"}));
}

TEST(CellLog, TheLimitOnRowsHolds) {
  EXPECT_EQ(parse(repeated(row(0x31, "16", 0x170), kMostLogRows)).rows.size(), kMostLogRows);
  EXPECT_TRUE(refuses([] { parse(repeated(row(0x31, "16", 0x170), kMostLogRows + 1)); }, {"more than 100000"}));
}

TEST(LogCheck, AnAlignedLogIsCalledSo) {
  const LogCheck result = check(fixture_text("openac/aligned.txt"));

  EXPECT_EQ(result.matched, 8);
  EXPECT_EQ(result.swept_matched, 7);
  EXPECT_EQ(result.matched_shifted, 0);
  EXPECT_EQ(result.misses, 0);
  EXPECT_EQ(result.skew(), 0);
  EXPECT_EQ(result.rows[0].holders, (std::vector<CellId>{0xA9B40170, 0xA9B40031}));
}

TEST(LogCheck, ASkewedLogIsCalledSoAndNeverShiftedSilently) {
  const LogCheck result = check(fixture_text("openac/skewed.txt"));

  EXPECT_EQ(result.matched, 0);
  EXPECT_EQ(result.matched_shifted, 7);
  EXPECT_EQ(result.misses, 8);
  EXPECT_EQ(result.skew(), 1);
  EXPECT_TRUE(mentions(skew_text(result), {"previous frame's position", "Capture it again", "set_frame"}));
}

TEST(LogCheck, LogsOfRunsAreToldApartIndoorsOutdoorsAndAcrossSeams) {
  for (const char* name : {"scenarios/cottage-tour", "scenarios/seam-corner", "dat/cottage", "dat/dungeon"}) {
    const Scenario scenario = fixture_scenario(name);
    const Trace trace = run_scenario(scenario);
    const auto skew = [&](std::size_t lag) {
      return check_cell_log(parse(log_of(trace, lag)), build_world(scenario), {}).skew();
    };

    EXPECT_EQ(skew(0), 0) << name;
    EXPECT_EQ(skew(1), 1) << name;
  }
}

TEST(LogCheck, ALogThatFitsNeitherWayHasNoSkew) {
  EXPECT_EQ(check(repeated(row(0x31, "30", 0x170), 3)).skew(), std::nullopt);
}

TEST(LogCheck, RowsThatCannotBeJudgedAreNotMisses) {
  const LogCheck result = check(row(0x31, "16.051", 0x170) + row(0x170, "15", 0x199));

  EXPECT_EQ(result.rows[0].status, RowStatus::too_close);
  EXPECT_EQ(result.rows[1].status, RowStatus::not_checkable);
  EXPECT_EQ(result.misses, 0);
  EXPECT_EQ(check(row(0x31, "16.053", 0x170)).misses, 1);
}

TEST(LogCheck, GapsFlipsAndTeleportsAreMarked) {
  const LogCheck result = check(
      row(0x31, "16.04", 0x170) + row(0x170, "16.06", 0x31) + row(0x31, "16.03", 0x170) + row(0x171, "15.2", 0x170) +
      "[cell-transit] 0xA9B40001 -> 0xA9B40171 pos=(347.360,-180.000,94.000) reason=teleport\n");

  EXPECT_TRUE(result.rows[0].flip && result.rows[2].flip && !result.rows[3].flip);
  EXPECT_TRUE(result.rows[3].after_gap);
  EXPECT_FALSE(result.rows[4].swept || result.rows[4].after_gap);
  EXPECT_EQ(result.matched, 5);
}

TEST(LogCheck, AWalkFromALogHasNoPingPongSinceALogHasNoTimes) {
  std::string text;
  for (int i = 0; i < 3; ++i) {
    text += "[fcl] seed=0xA9B40031 px=167.0 py=24.005 pz=94.005 picked=0xA9B40032\n";
    text += "[fcl] seed=0xA9B40032 px=150.0 py=23.0 pz=94.005 picked=0xA9B40031\n";
  }
  Scenario scenario = log_scenario(check(text), 0);
  scenario.world = cottage();
  const std::vector<CellChange> changes = measure_motion(scenario, run_scenario(scenario)).cell_changes;

  EXPECT_EQ(changes.size(), 5);
  EXPECT_TRUE(std::none_of(changes.begin(), changes.end(), [](const CellChange& each) { return each.ping_pong; }));
}

TEST(LogCheck, ALogPlaysAsAScenario) {
  const Walk walked = walk(log_scenario(check(fixture_text("openac/aligned.txt")), 0), *cottage());

  EXPECT_EQ(walked.cells, (std::vector<CellIndex>{0x170, 0x171, 0x170, 0x31, 0x170, 0x171, 0x170, 0x31}));
}

}  // namespace
}  // namespace footfall::test
