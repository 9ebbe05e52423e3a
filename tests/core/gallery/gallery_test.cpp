#include "gallery.hpp"

#include <gtest/gtest.h>

#include <set>

#include "gallery_files.hpp"
#include "rules_text.hpp"
#include "run.hpp"
#include "slope.hpp"

namespace footfall {
namespace {

Trace run_under(Scenario scenario, const Rules& rules) {
  scenario.rules = rules;
  return run_scenario(scenario);
}

struct Played {
  explicit Played(std::string_view id)
      : entry(find_gallery_entry(id)),
        scenario(gallery_scenario(*entry)),
        a(run_scenario(scenario)),
        b(run_under(scenario, parse_rules(entry->rules_b))) {}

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
    EXPECT_NE(scenario.rules, parse_rules(entry.rules_b)) << entry.id;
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

struct Answer {
  const char* id;
  float a;
  float b;
};

TEST(Gallery, EachEntryGivesTheAnswerThatItIsThereToShow) {
  // 8·cos²30° is 6. A mover's radius is 0.48, which is five strides of 0.1.
  const std::vector<Answer> answers{
      {"downhill", 8, 6},
      {"uphill", 0, 0},
      {"short-step-down", 0, 6},
      {"steep-slide", 39, 0},
      {"cliff-foot", 5.59F, 2.99F},
      {"crease", 7.32F, 6.97F},
      {"stairs", 8, 8},
      {"posts", 0.59F, 0.59F},
      {"ledge", 7.28F, 4.98F},
      {"fence", 4.46F, 7.06F},
      {"in-wall", -0.53F, 0.83F},
      {"doorway-in", 30, 30},
      {"doorway-out", 31, 31},
      {"threshold", 0, 6},
      {"pick-sphere", 30, 25},
      {"pick-swept", 22, 17},
      {"pick-sticky", 31, 36},
      {"cellar-lip", 67, 74},
      {"shut-door", 2.5F, 2.5F},
      {"doorstep", 7.39F, 3.17F},
      {"jump", 5.5F * 5.5F / (2 * 9.8F), 1.54F},
  };
  for (const auto& [id, a, b] : answers) {
    const Played played(id);
    const Measure measure = played.entry->measure;
    EXPECT_NEAR(measure_run(measure, played.scenario, played.a, played.b).value_or(-99), a, 0.01) << id;
    EXPECT_NEAR(measure_run(measure, played.scenario, played.b, played.a).value_or(-99), b, 0.01) << id;
  }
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
