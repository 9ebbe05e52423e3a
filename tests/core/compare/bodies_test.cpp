// Whatever differs between two runs with bodies is noticed, and told truly.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "body_rows.hpp"
#include "dealing_spans.hpp"
#include "diagnosis_text.hpp"
#include "diff_report.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "json_reader.hpp"
#include "link.hpp"
#include "links.hpp"
#include "nearby_world.hpp"
#include "sides_support.hpp"
#include "trace_jsonl.hpp"
#include "variation.hpp"

namespace footfall::test {
namespace {

using Change = std::function<void(TraceRow& row, AddedKeys& keys)>;

/// With one body's row changed on each tick from `first` on.
Trace changed(Trace trace, const std::string& name, std::int64_t first, const Change& change) {
  const auto apply = [&](TraceRow& row) {
    AddedKeys keys = *row.added;
    change(row, keys);
    row.added = RowAdditions(keys);
  };
  for (auto row = trace.begin() + first; row != trace.end(); ++row) {
    AddedKeys all = *row->added;
    if (name == kMoverName) {
      apply(*row);
    } else {
      apply(std::ranges::find(all.bodies.value(), name, &BodyRow::name)->row);
      row->added = RowAdditions(all);
    }
  }
  return trace;
}

Runs against_port(const Scenario& scenario, const Trace& port) {
  return run_sides(scenario, {scenario.rules}, recorded_side("port", port, scenario.rules));
}

std::string about(const std::string& name, const std::string& subject) {
  const Scenario scenario = fixture_scenario(name);
  return make_verdict(scenario, run_sides(scenario, {scenario.rules}, std::nullopt), kSamePath, subject).text();
}

std::vector<std::string> crowd_goldens() {
  std::vector<std::string> names = golden_names();
  std::erase_if(names, [](const std::string& name) { return !name.starts_with("bodies/"); });
  return names;
}

TEST(BodiesCompared, EachKeyAloneIsADifferenceEverywhere) {
  struct Fault {
    std::string fixture;
    std::string body;
    std::int64_t tick;
    Change change;
    std::string field;
    std::string verdict;
  };
  const std::vector<Fault> faults{
      {"arrow-hill", "slow arrow", 47, [](auto&, auto& keys) { keys.dealings.hit = "environment"; },
       R"(bodies["slow arrow"].hit)",
       "Retail has the slow arrow hit the drudge at tick 47; port has it hit the environment at tick 47."},
      {"arrow-hill", "slow arrow", 20, [](auto& row, auto&) { row.position.origin.y += 0.5F; },
       R"(bodies["slow arrow"].pos[1])",
       "Port has the slow arrow up to 500 mm from where retail has it; they part at tick 20."},
      {"door-held", "door", 30, [](auto&, auto& keys) { keys.dealings = {}; }, R"(bodies["door"].ethereal)",
       "Retail has the door held open at tick 30, and port has it shut."},
      {"door-stuck", "mover", 20, [](auto&, auto& keys) { keys.dealings.touched.clear(); }, "touched",
       "Retail has the mover touch the door at tick 20; port does not."},
      {"tree-hides", "archer", 40, [](auto&, auto& keys) { keys.dealings.sees["mover"] = false; },
       R"(bodies["archer"].sees)", "Retail has the archer see the mover at tick 40; port does not."},
      {"head-stand", "mover", 50, [](auto&, auto& keys) { keys.bodies->clear(); }, R"(bodies["drudge"])",
       "Retail has the drudge in its row at tick 50; port does not."},
      {"camera-wall", "mover", 45, [](auto&, auto& keys) { keys.eye->origin.x -= 1; }, "eye.pos[0]",
       "Port has the camera up to 1.00 m from where retail has it; they part at tick 45."}};
  for (const Fault& fault : faults) {
    SCOPED_TRACE(fault.field);
    const Scenario scenario = fixture_scenario("gallery/" + fault.fixture);
    const Trace ours = run_scenario(scenario);
    const Trace port = changed(ours, fault.body, fault.tick, fault.change);
    const Runs runs = against_port(scenario, port);

    EXPECT_EQ(make_verdict(scenario, runs).text(), fault.verdict);
    const Mismatch stray = first_stray(ours, port, 0.01F).value_or(Mismatch{});
    EXPECT_EQ(stray.field, fault.field);
    EXPECT_EQ(stray.tick, fault.tick);
    EXPECT_EQ(first_divergence(scenario, runs).value_or(Divergence{}).tick, fault.tick);
    EXPECT_NE(trace_hash(ours), trace_hash(port));
    Worlds worlds(scenario);
    EXPECT_FALSE(follow({scenario, port, worlds, kSamePath}, scenario.rules).fits());
    EXPECT_EQ(read_link_payload(write_link_payload(make_link(scenario, runs))).b.value().recording->trace, port);
  }
}

TEST(BodiesCompared, ABodyWithinTheToleranceDoesNotStray) {
  const Scenario scenario = fixture_scenario("gallery/head-stand");
  const Trace ours = run_scenario(scenario);
  const Trace port = changed(ours, "drudge", 9, [](auto& row, auto&) { row.position.origin.z += 0.0005F; });

  EXPECT_FALSE(first_stray(ours, port, kSamePath));
  EXPECT_TRUE(first_stray(ours, port, kSamePath / 10));
  EXPECT_EQ(make_verdict(scenario, against_port(scenario, port)).kind, VerdictKind::rounding);
}

TEST(BodiesCompared, ATraceWithoutBodiesIsAGapAndNoBug) {
  const Scenario scenario = fixture_scenario("gallery/door-stuck");
  Trace port = run_scenario(scenario);
  std::ranges::transform(port, port.begin(), motion_of);
  const Runs runs = against_port(scenario, port);

  const Diff diff = make_diff(scenario, runs);

  EXPECT_FALSE(diff.comparison.first || diff.first_miss);
  EXPECT_EQ(diff.verdict.text(), "The mover takes the same path exactly; port has no other bodies to compare.");
  EXPECT_EQ(diff.caveats, std::vector<std::string>{"Not in B, and so not compared: bodies."});
  EXPECT_EQ(make_verdict(scenario, runs, kSamePath, "door").text(),
            "Nothing was compared: port has no row for the door.");
}

TEST(BodiesCompared, BodiesWithOnlyPositionsAreComparedByThose) {
  const Scenario scenario = fixture_scenario("gallery/head-stand");
  const Trace ours = run_scenario(scenario);
  const Trace port = changed(ours, "drudge", 0, [](auto& row, auto&) {
    row = {.tick = row.tick, .position = {0, row.position.origin}, .lacks = kAllRowKeys & ~key_bit(RowKey::pos)};
  });

  EXPECT_FALSE(first_stray(ours, port, 0));
  EXPECT_EQ(make_verdict(scenario, against_port(scenario, port)).text(),
            "The same paths exactly, in all that both sides have.");
  EXPECT_TRUE(holds(caveats(scenario, against_port(scenario, port), kSamePath).at(0), "bodies[].vel"));
}

TEST(BodiesCompared, TheFitFindsASwitchThatOnlyALookShows) {
  const Scenario scenario = fixture_scenario("gallery/tree-hides");
  Rules theirs = scenario.rules;
  theirs.missiles = Missiles::server;

  const Diff diff = make_diff(scenario, against_port(scenario, run_scenario(with_rules(scenario, theirs))));

  EXPECT_EQ(fit_text(*diff.diagnosis), "With missiles=server, our side gives every row of B exactly.");
  EXPECT_EQ(diff.divergence.value().body, "archer");
}

TEST(BodiesCompared, AnyBodyCanBeTheSubject) {
  EXPECT_EQ(about("gallery/arrow-hill", "fast arrow"), "The fast arrow hits the ground at tick 9.");
  EXPECT_EQ(about("gallery/arrow-hill", "drudge"), "The drudge stands still for 60 ticks.");
  EXPECT_EQ(about("gallery/door-stuck", "door"), "The door opens at tick 35.");
  EXPECT_EQ(about("gallery/tree-hides", "archer"),
            "The archer cannot see the mover at tick 10, as in 5 of its 8 looks.");
  EXPECT_THROW(about("gallery/tree-hides", "nobody"), InputError);
}

TEST(BodiesCompared, ABodysDealingsAreSpansOfTicks) {
  const Scenario scenario = fixture_scenario("gallery/door-held");

  const std::vector<DealingSpan> spans = dealing_spans(scenario, trace_about(scenario, run_scenario(scenario), 1), 1);

  ASSERT_EQ(spans.size(), 2);
  EXPECT_EQ(std::tuple(spans[0].first, spans[0].last, spans[0].text), std::tuple(0, 29, "is open"));
  EXPECT_EQ(std::tuple(spans[1].first, spans[1].last, spans[1].text), std::tuple(30, 56, "is held open"));
}

TEST(BodiesCompared, EverySubjectOfEveryGoldenGetsAVerdictThatKnowsWhetherItDiffers) {
  for (const std::string& name : crowd_goldens()) {
    const Scenario scenario = fixture_scenario(name);
    const Runs runs = runs_of(scenario, "ace", "retail");
    std::vector<std::string> subjects{"", "mover"};
    std::ranges::transform(scenario.bodies, std::back_inserter(subjects), &BodyDescription::name);
    for (const std::string& subject : subjects) {
      const Verdict verdict = make_verdict(scenario, runs, kSamePath, subject);
      const std::optional<Divergence> first = first_divergence(scenario, runs, subject);
      SCOPED_TRACE(testing::Message() << name << ", " << subject << ": " << verdict.text());
      EXPECT_EQ(verdict.kind == VerdictKind::identical, !first);
      EXPECT_LT(verdict.text().size(), 110);
      EXPECT_TRUE(!first || !turning_point(scenario, runs, verdict, *first).explanation.empty());
    }
  }
}

TEST(BodiesSent, ALinkHoldsEveryGoldenWholeInACroppedWorld) {
  for (const std::string& name : crowd_goldens()) {
    const Scenario scenario = fixture_scenario(name);
    const Runs runs = against_port(scenario, cli::load_trace(fixture(name + ".trace.jsonl")));
    const Scenario cropped = with_nearby_world(scenario, runs);
    Link link = make_link(cropped, runs);
    link.subject = scenario.bodies.empty() ? "" : scenario.bodies.back().name;

    const Link back = read_link_payload(write_link_payload(link));

    EXPECT_NE(cropped.world, scenario.world) << name;
    EXPECT_EQ(back.subject, link.subject) << name;
    EXPECT_EQ(traces_hash(run_sides(back.scenario, back.a, back.b)), link.hash) << name;
    EXPECT_EQ(link_version(write_link_payload(link)), 2) << name;
  }
}

TEST(BodiesHeld, TooManyRowsAreRefusedBeforeTheRun) {
  Scenario scenario = fixture_scenario("speed/crowd-200");
  scenario.inputs = {{1'000'000, {}}};

  EXPECT_THROW(run_scenario(scenario), InputError);
  EXPECT_THROW(runs_of(scenario, "ace", "retail"), InputError);
}

TEST(BodiesVaried, EventsKeepTheirTimesAtAnotherTickLength) {
  const Scenario scenario = fixture_scenario("gallery/door-held");

  EXPECT_EQ(Variation(scenario, "dt", std::nullopt).at(2 * scenario.dt).events.at(0).tick, 15);
  EXPECT_THROW(Variation(scenario, "slope", std::nullopt), InputError);
}

TEST(BodyCommands, ExplainNamesTheBodyAndTheDoorThatHasOpened) {
  const auto explain = [](const std::string& name, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"explain", fixture("gallery/" + name + ".scenario.json")});
    return run_footfall(flags).out;
  };

  EXPECT_TRUE(explain("door-stuck", {}).starts_with("The door is 2.50 m tall"));
  EXPECT_TRUE(explain("door-stuck", {"--tick", "40"}).starts_with("The door has opened, but meeting it at tick 20"));
  EXPECT_EQ(JsonValue::parse(explain("door-stuck", {"--json"}), "")["stall"]["body"].string(), "door");
  EXPECT_TRUE(holds(explain("door-held", {"--tick", "22"}), "Passed through the door"));
  EXPECT_TRUE(
      holds(explain("head-stand", {"--tick", "40"}), "invented at tick 30, when the drudge had stalled its fall"));
  const std::string shot = explain("arrow-hill", {"--subject", "slow arrow"});
  EXPECT_TRUE(shot.starts_with("The drudge meets the slow arrow")) << shot;
  EXPECT_EQ(cli::open_link(url_in(shot)).subject, "slow arrow");
}

TEST(BodyCommands, SweepTellsWhatAMissileHitsAndAWrongNameIsRefused) {
  const std::string file = fixture("gallery/arrow-hill.scenario.json");

  const CommandResult swept = run_footfall({"sweep", file, "--vary", "gravity", "--from", "-9.8", "--to", "-20",
                                            "--step", "10.2", "--subject", "slow arrow"});
  const CommandResult wrong = run_footfall({"diff", file, "--b", "ace", "--subject", "arow"});

  EXPECT_TRUE(holds(swept.out, ",drudge,47,") && holds(swept.out, ",environment,")) << swept.out;
  EXPECT_TRUE(holds(wrong.err, R"(--subject: no body is named "arow"; the scenario has "mover", "drudge")"))
      << wrong.err;
}

TEST(BodyCommands, CheckReportsAHitAndUpdateMendsIt) {
  const ScratchFolder folder;
  const std::string file = folder / "shot.scenario.json";
  const Trace ours = run_scenario(fixture_scenario("gallery/arrow-hill"));
  cli::write_file(file, cli::read_text(fixture("gallery/arrow-hill.scenario.json")));
  cli::write_file(folder / "shot.trace.jsonl",
                  write_trace(changed(ours, "slow arrow", 47, [](auto&, auto& keys) { keys.dealings.hit = "mover"; })));

  const CommandResult failed = run_footfall({"check", file, "--html", folder / "report.html"});
  run_footfall({"check", file, "--update"});

  EXPECT_TRUE(holds(failed.out, R"(tick 47, bodies["slow arrow"].hit)")) << failed.out;
  const std::string report = cli::read_text(folder / "report.html");
  EXPECT_TRUE(holds(report, "Old has the slow arrow hit the mover at tick 47") && holds(report, R"("figure":null)"));
  EXPECT_EQ(cli::load_trace(folder / "shot.trace.jsonl"), ours);
}

}  // namespace
}  // namespace footfall::test
