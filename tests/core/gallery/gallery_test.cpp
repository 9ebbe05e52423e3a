#include "gallery.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "fixtures.hpp"
#include "gallery_files.hpp"
#include "jump_need.hpp"
#include "rules_text.hpp"
#include "run.hpp"
#include "slope.hpp"
#include "title.hpp"
#include "verdict.hpp"

namespace footfall {
namespace {

Trace run_under(Scenario scenario, const Rules& rules) {
  scenario.rules = rules;
  return run_scenario(scenario);
}

Runs runs_under(const Scenario& scenario, std::string_view a, std::string_view b) {
  return run_sides(scenario, {parse_rules(a)}, Side{parse_rules(b)});
}

Runs runs_of(const GalleryEntry& entry) {
  const auto [a, b] = gallery_sides(entry);
  return run_sides(gallery_scenario(entry), a, b);
}

struct Played {
  explicit Played(std::string_view id)
      : entry(find_gallery_entry(id)),
        scenario(gallery_scenario(*entry)),
        a(run_scenario(scenario)),
        b(runs_of(*entry).b.value().trace) {}

  const GalleryEntry* entry;
  Scenario scenario;
  Trace a;
  Trace b;
};

TEST(Gallery, OpensOnTheDownhillSnapAtThirtyDegrees) {
  const GalleryEntry& first = *gallery_entries().front();

  EXPECT_EQ(first.id, "downhill");
  EXPECT_EQ(slope_of(gallery_scenario(first)), Slope{});
}

TEST(Gallery, SlopeEntriesCanBeMovedByTheSlider) {
  for (const char* id : {"uphill", "short-step-down", "steep-slide", "snap-rounding"}) {
    EXPECT_TRUE(slope_of(gallery_scenario(*find_gallery_entry(id)))) << id;
  }
}

TEST(Gallery, EachFileAgreesWithItsRow) {
  std::set<std::string> names;
  std::set<std::string_view> questions;
  for (const GalleryEntry& entry : gallery_versions()) {
    const Scenario scenario = gallery_scenario(entry);
    EXPECT_EQ(scenario.name, entry.question);
    EXPECT_EQ(scenario.rules, parse_rules(entry.rules_a)) << entry.id;
    EXPECT_TRUE(scenario.rules != parse_rules(entry.rules_b) || !entry.traits_b.empty()) << entry.id;
    EXPECT_EQ(entry_shown(scenario, runs_of(entry)), &entry) << entry.id;
    EXPECT_TRUE(names.insert(gallery_file_name(entry)).second) << entry.id;
  }
  for (const GalleryEntry* entry : gallery_entries()) {
    EXPECT_TRUE(questions.insert(entry->question).second) << entry->id;
  }
  EXPECT_EQ(gallery_files().size(), names.size());
}

TEST(Gallery, KnowsNoOtherIdOrVersion) {
  EXPECT_EQ(find_gallery_entry("downhill", 0), nullptr);
  EXPECT_EQ(find_gallery_entry("sideways"), nullptr);
  EXPECT_EQ(find_witness(""), nullptr);
}

TEST(Gallery, EachSwitchAloneTurnsSideAOfItsWitnessIntoSideB) {
  for (const SwitchInfo& info : switch_table()) {
    const GalleryEntry* witness = find_witness(info.name);
    ASSERT_NE(witness, nullptr) << info.name;
    const Played played(witness->id);
    Rules changed = played.scenario.rules;
    set_rule(changed, info.name, rule_value(parse_rules(witness->rules_b), info.name));

    const Trace alone = run_under(played.scenario, changed);

    EXPECT_NE(alone, played.a) << info.name;
    EXPECT_EQ(alone, played.b) << info.name;
  }
}

TEST(Gallery, MeasuresAgreeWithClosedForms) {
  const auto expect_measures = [](std::string_view id, float a, float b) {
    const Played played(id);
    const Measure measure = played.entry->measure;
    EXPECT_NEAR(measure_run(measure, played.scenario, played.a, played.b).value_or(-99), a, 0.01) << id;
    EXPECT_NEAR(measure_run(measure, played.scenario, played.b, played.a).value_or(-99), b, 0.01) << id;
  };
  // Two seconds at 4 m/s, of which a projection at 30° keeps cos²30°.
  expect_measures("downhill", 8, 8 * 0.75F);
  expect_measures("short-step-down", 0, 8 * 0.75F);
  expect_measures("stairs", 8, 8);
  // Run skill s adds 11·s/(s + 200) to 4 m/s, and a burden of 140% leaves 60% of that.
  expect_measures("run-300", 1.5F * (4 + 11 * 0.6F), 1.5F * (4 + 11 / 3.0F));
  expect_measures("laden", 1.5F * (4 + 11 * 0.6F * 0.6F), 1.5F * (4 + 11 * 0.6F));
  expect_measures("skill-800", 4 + 11 * 9 / 11.0F, 18);
  expect_measures("catch-up", 0.5F * (4 + 11 / 3.0F), 0.5F * (4 + 11 / 3.0F));
  // A launch at v rises v²/2g.
  expect_measures("jump", 5.5F * 5.5F / (2 * 9.8F), 5.5F * 5.5F / (2 * 9.8F));
  // The door is 2.95 m away, at 0.1 m a tick. A sphere reaches it 0.48 m sooner than its centre.
  expect_measures("pick-sphere", std::ceil(2.95F / 0.1F), std::ceil((2.95F - 0.48F) / 0.1F));
}

TEST(Gallery, TheGapNeedsTheSkillThatItsReasonGives) {
  Scenario scenario = gallery_scenario(*find_gallery_entry("gap"));

  EXPECT_EQ(least_skill(scenario, build_world(scenario), {.press = jump_presses(scenario).at(0)}).least, 184);
  // The far ledge is at the height of the start, and begins at x = 94.
  for (int skill = 183; skill <= 220; ++skill) {
    scenario.character.value().jump = skill;
    const Vec3 end = offset_between(scenario.start, run_scenario(scenario).back().position);
    EXPECT_EQ(end.z > -1, skill >= 184) << skill;
    EXPECT_EQ(scenario.start.origin.x + end.x > 94, skill == 184 || skill >= 194) << skill;
  }
}

TEST(Gallery, AHumanTurnsAsFarAlongALedgeUnderAceAsUnderRetail) {
  Scenario scenario = gallery_scenario(*find_gallery_entry("ledge-turn"));
  scenario.mover.free_heading = true;

  const Runs runs = runs_under(scenario, "retail", "ace");

  EXPECT_NEAR(runs.a.trace.back().added->heading.value(), runs.b.value().trace.back().added->heading.value(), 0.1);
}

// These sentences are our own output, pinned so that a change to one is read beside its question. That they are true
// of the traces is checked in verdict_truth_test.cpp.
TEST(Gallery, EachVerdictAnswersItsQuestion) {
  const std::map<std::string_view, std::string> verdicts{
      {"downhill", "Projection ends 2.00 m behind retail: 25% slower over the ground, from tick 1."},
      {"cliff-foot", "ACE is stuck from tick 24; retail goes on, and they end 2.60 m apart."},
      {"steep-slide", "The sides end 1.42 m apart: A loses contact six times from tick 2, and B never does."},
      {"short-step-down", "A is stuck from tick 1; B goes on, and they end 6.93 m apart."},
      {"uphill",
       "The same path to within 0.03 mm: both climb 3.94 m and cover 4.69 m at 59% speed, never leaving the ground."},
      {"crease",
       "Both follow the ground without a stall, but legacy ends 474 mm to the left of retail; they part at tick 1."},
      {"stairs", "Both climb 1.80 m and cover 8.00 m at full speed, never leaving the ground, bit for bit alike."},
      {"posts", "Both climb 590 mm, then are stopped at tick 51, after 5.00 m, bit for bit alike."},
      {"ledge", "ACE ends 2.30 m behind retail: 50% slower over the ground, from tick 25."},
      {"fence", "Retail is stuck from tick 40; ACE goes on, and they end 2.60 m apart."},
      {"low-roof",
       "Both get stuck: A after 2.21 m, at tick 23, and B after 2.31 m, at tick 24; they end 100 mm apart."},
      {"ledge-tip",
       "Both get stuck: A after 1.44 m, at tick 21, and B after 1.37 m, at tick 21; they end 160 mm apart."},
      {"in-wall",
       "A is placed 530 mm west of the start and B 830 mm east of it; A is stuck from tick 1; they end 3.36 m apart."},
      {"doorstep", "B is stuck in the air from tick 7; A goes on, and they end 4.22 m apart."},
      {"shut-door", "Both are stopped in 0170 at tick 26, after 2.50 m, bit for bit alike."},
      {"threshold", "B changes cell six times from tick 16; A never does."},
      {"doorway-in", "Both enter 0170 at tick 30 and 0171 at tick 39, bit for bit alike."},
      {"doorway-out", "Both enter 0170 at tick 22 and 0031 at tick 31, bit for bit alike."},
      {"cellar-lip", "Both climb 3.00 m without a stall, but B enters 0101 eight ticks after A, at tick 26."},
      {"pick-sphere", "B enters 0170 five ticks before A, at tick 25."},
      {"pick-swept", "B enters 0170 five ticks before A, at tick 17."},
      {"pick-sticky", "B enters 0170 five ticks after A, at tick 27."},
      {"jump", "Both rise 1.54 m and land at tick 39, bit for bit alike."},
      {"bank-jump",
       "Both skip off steep ground to land at tick 25, but B bounces and ends 1.18 m ahead of A; they part at tick 5."},
      {"mound", "Both land at tick 20, but B skids further and ends 295 mm ahead of A."},
      {"run-300", "B (run skill 100) runs at 7.67 m/s and A (run skill 300) at 10.60 m/s; they end 4.40 m apart."},
      {"laden", "B runs at 10.60 m/s and A at 7.96 m/s; they end 3.96 m apart."},
      {"skill-800", "B runs at 18.00 m/s and A at 13.00 m/s; they end 5.00 m apart."},
      {"hitch", "Both follow the ground without a stall, but B strays up to 851 mm from A; they part at 1.43 s."},
      {"catch-up", "B (30 fps) strays up to 3.83 m from A (no clock) and closes in again; they part at 0.50 s."},
      {"stairs-fps", "A (30 fps) and B (144 fps) run at 7.67 m/s, and stay within one update, 340 mm, of each other."},
      {"ledge-turn", "ACE turns 95° and retail 158°; they end 1.75 m apart."},
      {"hopping", "Both hop three times and cover 24.60 m, 19% more than a level run would, bit for bit alike."},
      {"gap", "A (jump skill 184) lands the jump at 2.83 s; B (jump skill 183) falls short, 1.85 m below."},
      {"toboggan", "B ends 11.79 m behind A: 93% slower over the ground, from tick 1."},
      {"sled-nose", "B reaches walkable ground one tick before A, at tick 55; they get 348 mm apart."},
      {"in-boulder", "A is placed 1.33 m south-west of the start and B 1.33 m south of it; they get 608 mm apart."},
      {"wide-registers",
       "The same path to within 0.02 mm: both rise 459 mm, fall 1.36 m and are still in the air at tick 45."},
      {"wedge", "The sides get 84 mm apart: at tick 19 A meets an obstacle on its left, and B one on its right."},
      {"door-held", "On both sides the door is held open from tick 30, and shuts only at tick 57, bit for bit alike."},
      {"door-stuck",
       "On both sides the mover runs into the door and is stuck from tick 20, though it opens at tick 35."},
      {"crowd-jam",
       "On both sides the mover runs into the drudge and is stuck from tick 45; three others get stuck too."},
      {"head-stand",
       "On both sides the mover stands on the drudge at tick 30, 1.83 m up, and cannot walk off, bit for bit alike."},
      {"arrow-hill",
       "On both sides the slow arrow hits the drudge at tick 47, and the fast arrow the ground at tick 9."},
      {"tree-hides", "ACE has the archer see the mover at tick 10; retail does not."},
      {"camera-wall", "On both sides the camera is stopped short from tick 26, by up to 2.04 m, bit for bit alike."},
      {"snap-rounding", "The same path to within 0.02 mm: both cover 8.00 m at full speed, never leaving the ground."},
  };
  for (const GalleryEntry* entry : gallery_entries()) {
    const Scenario scenario = gallery_scenario(*entry);
    EXPECT_EQ(make_verdict(scenario, runs_of(*entry)).text(), verdicts.at(entry->id)) << entry->question;
  }
}

TEST(Gallery, EachEntryHasAReasonAndAPageOfTheDocs) {
  for (const GalleryEntry& entry : gallery_versions()) {
    const std::string reason = std::string(entry.reason) + " ";
    int sentences = 0;
    for (auto stop = reason.find(". "); stop != std::string::npos; stop = reason.find(". ", stop + 1)) {
      ++sentences;
    }
    EXPECT_TRUE(sentences == 2 || sentences == 3) << entry.id;
    const std::string page(entry.docs.substr(0, entry.docs.find('#')));
    EXPECT_TRUE(std::filesystem::exists(test::source_dir() / "docs" / (page + ".md"))) << entry.id;
  }
}

TEST(Title, AQuestionStaysOnlyOverItsOwnScenarioAndSides) {
  const GalleryEntry& entry = *find_gallery_entry("downhill");
  const auto title = [](const Scenario& scenario, std::string_view a, std::string_view b) {
    return true_title(scenario, runs_under(scenario, a, b));
  };
  const Scenario downhill = gallery_scenario(entry);
  EXPECT_EQ(title(downhill, entry.rules_a, entry.rules_b), entry.question);
  EXPECT_EQ(title(downhill, entry.rules_b, entry.rules_a), entry.question);
  EXPECT_EQ(title(downhill, "retail", "ace"), "Running downhill on a 30° slope");

  Scenario uphill = slope_scenario({.angle = 45, .heading = 180}, downhill);
  EXPECT_EQ(title(uphill, entry.rules_a, entry.rules_b), "Running uphill on a 45° slope");
  EXPECT_EQ(entry_shown(uphill, runs_under(uphill, entry.rules_a, entry.rules_b)), nullptr);
  uphill.name = "My own title";
  EXPECT_EQ(title(uphill, entry.rules_a, entry.rules_b), "My own title");

  Scenario stairs = gallery_scenario(*find_gallery_entry("stairs"));
  stairs.mover.step_up = 0.1F;
  EXPECT_EQ(title(stairs, "retail", "ace"), "Running on level ground, with a ledge and a staircase");
}

TEST(Gallery, ACellChangeThatNeverComesHasNoTick) {
  const Played played("threshold");

  EXPECT_FALSE(measure_run(Measure::first_cell_change, played.scenario, played.a, played.b));
}

TEST(Sketch, ASectionOfASlopeRunsUnderBothTrails) {
  const Played played("downhill");

  const Sketch sketch = sketch_runs(*build_world(played.scenario), played.a, played.b, SketchView::side);

  EXPECT_NEAR(sketch.a.points.back().right, 8, 0.001);
  EXPECT_NEAR(sketch.b.points.back().right, 6, 0.001);
  ASSERT_FALSE(sketch.surfaces.empty());
  for (const SketchLine& line : sketch.surfaces) {
    EXPECT_NEAR(line.to.up, -0.57735F * line.to.right - 0.005F, 0.001);
  }
}

TEST(Sketch, ShowsTheBodiesAndTheirPaths) {
  const GalleryEntry& entry = *find_gallery_entry("arrow-hill");

  const Sketch sketch = sketch_runs(gallery_scenario(entry), runs_of(entry), entry.view);

  ASSERT_EQ(sketch.others.size(), 3);
  EXPECT_NEAR(sketch.others[0].points.back().right, 32, 0.001);
  EXPECT_NEAR(sketch.others[2].points.back().right, 32 - 0.48 - 0.1, 0.1);
  EXPECT_FALSE(sketch.bodies.empty());
}

TEST(Sketch, APlanOfADoorwayShowsEachPortalAcrossThePath) {
  const Played played("doorway-in");

  const Sketch sketch = sketch_runs(*build_world(played.scenario), played.a, played.b, SketchView::plan);

  ASSERT_EQ(sketch.a.crossings.size(), 2);
  EXPECT_NEAR(sketch.a.crossings[0].right, 3, 0.001);
  ASSERT_EQ(sketch.portals.size(), 3);  // The inner one belongs to both cells.
  EXPECT_NEAR(sketch.portals[0].from.right, 2.95, 0.001);
  EXPECT_NEAR(std::abs(sketch.portals[0].from.up - sketch.portals[0].to.up), 1.9, 0.001);
}

}  // namespace
}  // namespace footfall
