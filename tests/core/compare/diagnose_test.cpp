// Diagnoses traces as another engine would write them: rounded, with few keys, and never with our bits.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <regex>
#include <string>
#include <utility>
#include <vector>

#include "body_rows.hpp"
#include "diagnosis_text.hpp"
#include "diff_report.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "hunt/dice.hpp"
#include "json_reader.hpp"
#include "link.hpp"
#include "markdown.hpp"
#include "rules_text.hpp"
#include "sides_support.hpp"
#include "slope.hpp"
#include "trace_jsonl.hpp"
#include "wording.hpp"

namespace footfall::test {
namespace {

constexpr RowKeys kOnlyPos = kAllRowKeys & ~key_bit(RowKey::pos);
constexpr RowKeys kOnlyPosAndCell = kOnlyPos & ~key_bit(RowKey::cell);

struct Habits {
  RowKeys lacks = 0;
  double step = 0.0001;
  std::int64_t first = 0;
  std::int64_t every = 1;
};

/// The trace as a port with these habits would print it, read back.
Trace as_a_port(const Trace& trace, const Habits& habits = {}) {
  const auto round = [&](float value) { return static_cast<float>(std::round(value / habits.step) * habits.step); };
  const auto round_position = [&](TraceRow& row) {
    const Vec3 at = row.position.origin;
    row.position.origin = {round(at.x), round(at.y), round(at.z)};
  };
  Trace rows;
  for (TraceRow row : trace) {
    round_position(row);
    if (AddedKeys keys = *row.added; keys.bodies) {
      std::ranges::for_each(*keys.bodies, round_position, &BodyRow::row);
      row.added = RowAdditions(keys);
    }
    row.lacks = habits.lacks;
    if (row.tick >= habits.first && (row.tick - habits.first) % habits.every == 0) {
      rows.push_back(row);
    }
  }
  return read_trace(write_trace(rows), "port");
}

Trace under(const Scenario& scenario, const std::string& rules) {
  return run_scenario(with_rules(scenario, parse_rules(rules)));
}

Runs against(const Scenario& scenario, const Trace& port) {
  return run_sides(scenario, {scenario.rules}, recorded_side("B.jsonl", port, scenario.rules));
}

Diff diff_against(const Scenario& scenario, const Trace& port) { return make_diff(scenario, against(scenario, port)); }

/// The switches that `diff --json` lists, as "name=value,name=value".
std::string named(const Scenario& scenario, const Trace& port) {
  const Runs runs = against(scenario, port);
  std::vector<std::string> changes;
  for (const JsonValue& change : JsonValue::parse(diff_json(make_diff(scenario, runs), runs), "")["switches"].items()) {
    changes.push_back(change["name"].string() + "=" + change["b"].string());
  }
  std::sort(changes.begin(), changes.end());
  return list_text(changes);
}

Trace golden_of(const std::string& name) { return cli::load_trace(fixture(name + ".trace.jsonl")); }

TEST(PartialTrace, NeedsOnlyTickAndPosAndIsWrittenBackAsItCame) {
  const Trace trace = read_trace(R"({"tick":3,"pos":[1,2,3],"hp":7,"vel":null})"
                                 "\r\n"
                                 R"({"tick":9,"cell":2847146033,"pos":[1,2,4],"contact":false})",
                                 "t");
  EXPECT_EQ(write_trace(trace), R"({"tick":3,"pos":[1,2,3]})"
                                "\n"
                                R"({"tick":9,"cell":"0xA9B40031","pos":[1,2,4],"contact":false,"plane":null})"
                                "\n");
  EXPECT_EQ(not_compared(coverage_of(trace, 10)),
            "vel, walkable, sliding and plane; cell and contact on some ticks; 9 skipped ticks");
}

TEST(PartialTrace, IsComparedByWhatItHas) {
  const Scenario scenario = slope_scenario({});
  const Trace ours = run_scenario(scenario);
  Trace port = as_a_port(ours, {.lacks = kOnlyPos, .first = 1, .every = 7});
  EXPECT_FALSE(first_stray(ours, port, kSamePath));
  const Runs runs = against(scenario, port);
  const std::string review = review_markdown(scenario, runs, "");
  EXPECT_TRUE(holds(review, ", on the 9 ticks that both have.")) << review;
  EXPECT_TRUE(holds(review, "| not recorded | not recorded | not recorded | not recorded |")) << review;
  EXPECT_TRUE(holds(review, "not compared: cell, vel, contact, walkable, sliding and plane; 52 skipped ticks."));

  port[3].position.origin.z += 0.01F;
  EXPECT_TRUE(mismatch_text(first_stray(ours, port, kSamePath).value()).starts_with("tick 22, pos[2]"));
}

TEST(PartialTrace, EndsEarlyOnlyIfItSkipsNothing) {
  const Trace ours = run_scenario(slope_scenario({}));
  Trace port = as_a_port(ours, {.lacks = kOnlyPos, .first = 1});
  port.resize(30);
  EXPECT_EQ(first_stray(ours, port, kSamePath).value().field, "row");
  port.erase(port.begin() + 5);
  EXPECT_FALSE(first_stray(ours, port, kSamePath));
}

TEST(PartialTrace, WithoutCellsCrossesASeamInEitherFrame) {
  const Scenario scenario = fixture_scenario("rules/fence-ace");
  const Trace ours = run_scenario(scenario);
  ASSERT_NE(landblock_of(ours.front().position.cell), landblock_of(ours.back().position.cell));
  Trace unbroken = ours;
  for (TraceRow& row : unbroken) {
    row.position.origin = rebased(row.position.origin, row.position.cell, scenario.start.cell);
  }
  for (const Trace& trace : {ours, unbroken}) {
    const Diff diff = diff_against(scenario, as_a_port(trace, {.lacks = kOnlyPos, .every = 3}));
    EXPECT_FALSE(diff.first_miss);
    EXPECT_LT(diff.comparison.widest_gap, 0.0002F);
  }
}

TEST(PartialTrace, ComesThroughALinkWithItsGaps) {
  const Scenario scenario = slope_scenario({});
  const Trace port = as_a_port(under(scenario, "legacy"), {.lacks = kOnlyPos, .first = 2, .every = 5});
  const Link link = read_link_payload(write_link_payload(make_link(scenario, against(scenario, port))));
  EXPECT_EQ(link.b.value().recording->trace, port);
  EXPECT_EQ(link.hash, traces_hash(run_sides(link.scenario, link.a, link.b)));
}

TEST(PartialTrace, ATickFarPastTheScenarioIsRefused) {
  EXPECT_THROW(against(slope_scenario({}), read_trace(R"({"tick":9000000,"pos":[0,0,0]})", "")), InputError);
}

TEST(Diagnose, APortInDoublesIsToldItsDownhillBug) {
  const std::vector<std::string> words{"diff", fixture("scenarios/slope-30-down.scenario.json"), "--b",
                                       fixture("ports/slope-30-down.port.jsonl"), "--json"};
  const CommandResult result = run_footfall(words);
  const JsonValue json = JsonValue::parse(result.out, "");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(json["switches"].items(1)[0]["name"].string(), "away_from_plane");
  EXPECT_FALSE(json["switches"].item(0)["explains_all"].boolean());
  EXPECT_EQ(json["first_tick"].text(), "0");
  EXPECT_EQ(json["first_miss"]["tick"].text(), "1");
  EXPECT_EQ(json["turning_point"]["part"].string(), "offset");
  EXPECT_EQ(json["left_over"]["misses"].size(), 0);
  EXPECT_LT(json["left_over"]["widest_gap"].number(), 0.001F);
}

TEST(Diagnose, ATightToleranceStillLeadsToTheBranch) {
  const CommandResult result = run_footfall({"diff", fixture("scenarios/slope-30-down.scenario.json"), "--b",
                                             fixture("ports/slope-30-down.port.jsonl"), "--tolerance", "0", "--json"});
  EXPECT_EQ(JsonValue::parse(result.out, "")["turning_point"]["part"].string(), "offset");
}

TEST(Diagnose, OnlyAGivenToleranceChangesTheExitStatus) {
  const auto status = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"diff", fixture("scenarios/slope-30-down.scenario.json"), "--a", "legacy", "--b",
                                 fixture("ports/slope-30-down.port.jsonl")});
    return run_footfall(flags).status;
  };
  EXPECT_EQ(status({}), 1);
  EXPECT_EQ(status({"--tolerance", "0.001"}), 0);
  EXPECT_EQ(status({"--tolerance", "0.000001"}), 1);
  EXPECT_EQ(status({"--tolerance", "1mm"}), 2);
}

TEST(Diagnose, NamesTheSwitchOfEveryWitnessAndNoneForNoise) {
  const std::vector<std::string> names = golden_names();
  int witnesses = 0;
  for (const std::string& name : names) {
    const std::string partner = name.substr(0, name.rfind('-')) + "-ace";
    if (!name.starts_with("rules/") || name == partner || std::ranges::count(names, partner) == 0) {
      continue;
    }
    witnesses += first_stray(golden_of(name), golden_of(partner), kSamePath) ? 1 : 0;
    for (const auto& [ours, theirs] : {std::pair(name, partner), std::pair(partner, name)}) {
      const Scenario scenario = fixture_scenario(ours);
      const std::string change = changes_text(scenario.rules, fixture_scenario(theirs).rules);
      const bool shows = first_stray(golden_of(ours), golden_of(theirs), kSamePath).has_value();
      for (const RowKeys lacks : {RowKeys{0}, kOnlyPosAndCell}) {
        SCOPED_TRACE(testing::Message() << theirs << " against " << ours
                                        << (lacks == 0 ? "" : ", with only pos and cell"));
        EXPECT_EQ(named(scenario, as_a_port(golden_of(theirs), {lacks})), shows ? change : "");
        EXPECT_EQ(named(scenario, as_a_port(golden_of(ours), {lacks})), "");
      }
    }
  }
  EXPECT_GE(witnesses, 20);
  std::cout << witnesses << " witnesses differ in a cell or by over 1 mm\n";
}

TEST(Diagnose, RoundingAloneNamesNothingOnAnyGolden) {
  for (const std::string& name : golden_names()) {
    const Scenario scenario = fixture_scenario(name);
    const Diff diff = diff_against(scenario, as_a_port(golden_of(name)));
    EXPECT_TRUE(diff.switches.empty() && !diff.first_miss && !diff.turning_point) << name;
  }
  std::cout << golden_names().size() << " goldens\n";
}

TEST(Diagnose, FitsAConstantByValue) {
  for (const ConstantInfo& info : constant_table()) {
    const std::string name = "rules/tuned-" + std::string(info.name);
    if (!cli::is_there(fixture(name + ".scenario.json"))) {
      continue;
    }
    Scenario scenario = fixture_scenario(name);
    const float tuned = std::exchange(scenario.rules.*info.member, info.usual);
    const Diff diff = diff_against(scenario, as_a_port(golden_of(name), {kOnlyPos}));
    const Fit& fit = diff.diagnosis->fit;
    EXPECT_TRUE(fit.after.fits()) << name;
    EXPECT_EQ(differing_rules(scenario.rules, fit.rules), std::vector{info.name}) << fit_text(*diff.diagnosis);
    // Any limit that puts this one slope on the same side of it gives the same run.
    EXPECT_TRUE(info.name == "floor_z" || fit.rules.*info.member == tuned) << fit_text(*diff.diagnosis);
  }
  Scenario jump = slope_scenario({.angle = 0, .ticks = 5});
  jump.inputs.push_back({50, {2, 0, 6}});
  EXPECT_EQ(named(jump, as_a_port(under(jump, "retail,gravity=-9.81"), {kOnlyPos})), "gravity=-9.81");
}

TEST(Diagnose, FindsTwoSwitchesAndThenAPreset) {
  int pairs = 0;
  int presets = 0;
  for (const std::string& name : golden_names()) {
    if (name.starts_with("rules/retail-") || name.starts_with("rules/legacy-")) {
      const Scenario scenario = with_rules(fixture_scenario(name), Rules(Preset::ace));
      const Diff diff = diff_against(scenario, as_a_port(golden_of(name), {kOnlyPosAndCell}));
      const Fit& fit = diff.diagnosis->fit;
      EXPECT_FALSE(first_stray(run_scenario(with_rules(scenario, fit.rules)),
                               as_a_port(golden_of(name), {kOnlyPosAndCell}), kSamePath))
          << name;
      pairs += !fit.preset && differing_rules(scenario.rules, fit.rules).size() == 2 ? 1 : 0;
      presets += fit.preset ? 1 : 0;
    }
  }
  EXPECT_GT(pairs, 0);
  EXPECT_GT(presets, 0);
}

/// A port that is carried sideways at tick 4, which no rule does, and then plays `rules` from there.
Trace shoved(const Scenario& scenario, const std::string& rules) {
  Trace trace = under(scenario, rules);
  for (TraceRow& row : trace) {
    row.position.origin.y += row.tick >= 4 ? 0.25F : 0;
  }
  return as_a_port(trace, {kOnlyPos});
}

TEST(Diagnose, SaysWhenNothingFitsAndListsEachMiss) {
  const Scenario scenario = slope_scenario({});
  Trace port = shoved(scenario, "retail");
  for (TraceRow& row : port) {
    row.position.origin.y -= row.tick >= 40 ? 0.5F : 0;
  }
  const Runs runs = against(scenario, port);
  const Diff diff = make_diff(scenario, runs);
  const std::string text = diff_text(diff, runs);
  EXPECT_TRUE(diff.switches.empty());
  EXPECT_EQ(diff.diagnosis->fit.before.missed_ticks, (std::vector<std::int64_t>{4, 40}));
  for (const char* part :
       {"First difference  tick 4; pos[1]", "tick 4: B is 250 mm from our side, which is going down.",
        "tick 40: B is 500 mm from", "No switch, pair of switches, constant or preset fits B."}) {
    EXPECT_TRUE(holds(text, part)) << text;
  }
}

TEST(Diagnose, AnEarlyMissDoesNotHideASwitch) {
  const Scenario scenario = slope_scenario({});
  const Trace port = shoved(scenario, "retail,away_from_plane=project");
  EXPECT_EQ(named(scenario, port), "away_from_plane=project");
  EXPECT_EQ(diff_against(scenario, port).diagnosis->fit.after.missed_ticks, std::vector<std::int64_t>{4});
}

TEST(Diagnose, ADriftAsSlowAsRoundingIsNoMissAndHidesNoSwitch) {
  // 400 ticks up the slope, which both rules climb alike, and then back down.
  Scenario scenario = slope_scenario({.heading = 180, .speed = 0.5F, .ticks = 400});
  scenario.inputs.push_back({20, {-scenario.inputs[0].controls.move_x, -scenario.inputs[0].controls.move_y, 0}});
  const auto drifting = [&](const std::string& rules) {
    Trace trace = under(scenario, rules);
    for (TraceRow& row : trace) {
      row.position.origin.y += static_cast<float>(row.tick) * 0.000007F;
    }
    return as_a_port(trace, {kOnlyPos});
  };
  const Diff sound = diff_against(scenario, drifting("retail"));
  EXPECT_TRUE(sound.first_miss && sound.switches.empty());
  EXPECT_TRUE(holds(fit_text(*sound.diagnosis), "a drift as slow as rounding"));

  const Diff buggy = diff_against(scenario, drifting("retail,away_from_plane=project"));
  EXPECT_EQ(buggy.switches.at(0).name, "away_from_plane");
  EXPECT_EQ(buggy.turning_point.value().tick, 401);
}

TEST(Diagnose, AllowsForPositionsInWholeCentimetres) {
  const Scenario scenario = slope_scenario({});
  EXPECT_EQ(named(scenario, as_a_port(under(scenario, "legacy"), {kOnlyPos, 0.01})), "away_from_plane=project");
  const Diff diff = diff_against(scenario, as_a_port(run_scenario(scenario), {kOnlyPos, 0.01}));
  EXPECT_FALSE(diff.first_miss);
  EXPECT_TRUE(holds(diff.caveats.at(1), "whole centimetres"));
}

TEST(Diagnose, PointsOutTicksThatAreCountedFromTheWrongRow) {
  const Scenario scenario = slope_scenario({});
  Trace port = as_a_port(run_scenario(scenario), {.lacks = kOnlyPos, .first = 1});
  for (TraceRow& row : port) {
    --row.tick;
  }
  EXPECT_TRUE(holds(fit_text(*diff_against(scenario, port).diagnosis), "our side's positions one tick early"));
}

TEST(Diagnose, TheRecordingMayBeSideA) {
  const Scenario scenario = slope_scenario({});
  const Side port = recorded_side("port", as_a_port(under(scenario, "legacy"), {kOnlyPos}), {});
  const Diff diff = make_diff(scenario, run_sides(scenario, port, Side{}));
  ASSERT_EQ(diff.switches.size(), 1);
  EXPECT_EQ(diff.switches[0].value_a, "project");
}

TEST(Diagnose, TheSearchCanBeGivenUp) {
  const Scenario scenario = slope_scenario({});
  const Side port = recorded_side("port", as_a_port(under(scenario, "legacy"), {kOnlyPos}), {});
  const Runs runs = run_sides(scenario, Side{}, port);
  Worlds worlds(scenario);
  int trials = 0;
  const auto give_up = [&] {
    if (++trials == 3) {
      throw InputError("", "", "given up");
    }
  };
  EXPECT_THROW(diagnose(scenario, runs, worlds, std::nullopt, give_up), InputError);
  EXPECT_EQ(trials, 3);
}

/// Holds the sentences on a partial trace against its rows and ours, with none of the measurements behind them.
class PartialTruth {
 public:
  /// `port` is `whole` as it was printed.
  PartialTruth(const Trace& ours, const Trace& whole, Trace port) : ours_(ours), port_(std::move(port)) {
    for (TraceRow& row : port_) {
      row.position.cell = whole[static_cast<std::size_t>(row.tick)].position.cell;
    }
  }

  [[nodiscard]] bool holds_of(const std::string& text) const {
    std::smatch m;
    const auto is = [&](const char* form) { return std::regex_match(text, m, std::regex(form)); };
    if (is(R"(B is (.+) from A at tick (\d+); they are first seen apart at tick (\d+)\.)")) {
      return m[1] == length_text(gap(row(m[2]))) && first_apart() == row(m[3]).tick;
    }
    if (is(R"(B (?:ends|strays) .* tick (\d+)\.)")) {
      return first_apart() == row(m[1]).tick;
    }
    if (is(R"(B is (.+) at tick (\d+), when A is (.+)\.)")) {
      const TraceRow& theirs = row(m[2]);
      return is_true(m[1], theirs) && is_true(m[3], ours_[static_cast<std::size_t>(theirs.tick)]);
    }
    if (is(R"(The same path (?:exactly|to within (.+)), on the (\d+) ticks? that both have\.)")) {
      const auto widest = std::ranges::max(port_, {}, [&](const TraceRow& one) { return gap(one); });
      return m[2] == std::to_string(port_.size()) &&
             (m[1].matched ? m[1] == length_text(gap(widest)) : gap(widest) == 0);
    }
    return is(R"(The same path, but B has another .* at tick (\d+)\.)") && first_apart() < 0 &&
           row(m[1]).lacks != kOnlyPos;
  }

 private:
  [[nodiscard]] const TraceRow& row(const std::string& tick) const {
    return port_.at(
        static_cast<std::size_t>(std::ranges::find(port_, std::stoll(tick), &TraceRow::tick) - port_.begin()));
  }
  [[nodiscard]] float gap(const TraceRow& theirs) const {
    return gap_between(ours_[static_cast<std::size_t>(theirs.tick)], theirs);
  }
  [[nodiscard]] std::int64_t first_apart() const {
    const auto apart = std::ranges::find_if(port_, [&](const TraceRow& one) { return gap(one) >= kSamePath; });
    return apart == port_.end() ? -1 : apart->tick;
  }
  static bool is_true(const std::string& words, const TraceRow& row) {
    if (words.ends_with("walkable ground")) {
      return row.has(RowKey::walkable) && row.walkable == words.starts_with("on");
    }
    if (words == "in the air" || words == "on the ground") {
      return row.has(RowKey::contact) && row.contact == words.starts_with("on");
    }
    return row.has(RowKey::cell) && words == "in " + short_cell_text(row.position.cell);
  }

  const Trace& ours_;
  Trace port_;
};

TEST(Diagnose, SaysOnlyWhatIsTrueOfAPartialTrace) {
  std::uint64_t stream = 0;
  for (const std::string& name : golden_names()) {
    Dice dice(2, ++stream);
    const Scenario scenario = with_rules(fixture_scenario(name), {});
    const Runs whole = run_sides(scenario, {}, Side{parse_rules(dice.one_in(2) ? "ace,cell_pick=sticky" : "legacy")});
    const Trace& theirs = whole.b.value().trace;
    // PartialTruth reads only the mover. bodies_test.cpp has the partial traces of crowds.
    if (!name.starts_with("rules/") || has_crowd_keys(whole) || whole.a.trace.size() < 10 || theirs.size() < 10) {
      continue;
    }
    const auto lacks = static_cast<RowKeys>((dice.below(kAllRowKeys) | key_bit(RowKey::vel)) & kOnlyPos);
    const Trace port = as_a_port(theirs, {lacks, 0.0001, dice.one_in(2) ? 1 : 0, dice.one_in(2) ? 4 : 1});
    const Diff diff = diff_against(scenario, port);
    EXPECT_TRUE(PartialTruth(whole.a.trace, theirs, port).holds_of(diff.verdict.text()))
        << name << ": " << diff.verdict.text();
    EXPECT_LT(diff.verdict.text().size(), 110);

    // The fit's claim is checked by a plain run of the rules that it names.
    const Trace fitted = run_scenario(with_rules(scenario, diff.diagnosis->fit.rules));
    const float widest = compare_traces(fitted, against(scenario, port).b.value().trace).widest_gap;
    const std::string text = fit_text(*diff.diagnosis);
    EXPECT_TRUE(holds(text, widest > 0 ? "follows B to within " + length_text(widest) : "exactly"))
        << name << ": " << text;
  }
}

}  // namespace
}  // namespace footfall::test
