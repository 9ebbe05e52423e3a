#include <gtest/gtest.h>

#include <cstdlib>

#include "comparison.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "scenes.hpp"
#include "sides_support.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {
namespace {

namespace fs = std::filesystem;

/// On level ground at height 20. `start` and `rest` are more keys, each with a comma before it.
std::string replay_text(const std::string& start, const std::string& rest = "") {
  return R"({"format":"footfall.scenario/1","world":{"format":"footfall.world/1","landblocks":[{"id":"0xA9B4",)"
         R"("heights":20}]},"start":{"cell":"0xA9B40013","position":[60,60,20.005])" +
         start + "}" + rest + "}";
}

std::string refusal_of(const std::string& start, const std::string& rest = "") {
  return refusal([&] { run_scenario(read_scenario(replay_text(start, rest), "r.json", {})); });
}

TEST(Replay, ABadStateIsRefusedAtItsKey) {
  const auto refused_at = [](const std::string& state, const std::string& place) {
    const std::string message = refusal_of(R"(,"state":)" + state);
    EXPECT_TRUE(message.starts_with("r.json: start.state." + place + ": ")) << message;
  };
  refused_at(R"({"plane":[0,0,1.002,-20]})", "plane");
  refused_at(R"({"plane":[0,0,1,-100001]})", "plane[3]");
  refused_at(R"({"walkable":true})", "walkable");
  refused_at(R"({"water":true})", "water");
  refused_at(R"({"sliding_normal":[1,0.1,0]})", "sliding_normal");
  refused_at(R"({"sliding_normal":[0,0,1]})", "sliding_normal[2]");
  refused_at(R"({"stalls":3})", "stalls");
  refused_at(R"({"contact":true})", "contact");
  EXPECT_EQ(refusal_of(R"(,"state":{"walkable":false,"sliding_normal":[0,0,0],"stalls":2})"), "accepted");
}

TEST(Replay, WhatItCannotBeCombinedWithIsRefusedAtItsKey) {
  const auto refused_at = [](const std::string& start, const std::string& rest, const std::string& place) {
    const std::string message = refusal_of(start, rest);
    EXPECT_TRUE(message.starts_with("r.json: " + place + ": ")) << message;
  };
  refused_at("", R"(,"inputs":[{"ticks":1,"dt":2.1}])", "inputs[0].dt");
  refused_at("", R"(,"inputs":[{"ticks":1,"offset":[0,1001,0]}])", "inputs[0].offset[1]");
  refused_at("", R"(,"inputs":[{"ticks":1,"move":[0,0]},{"ticks":1,"offset":[0,0,0]}])", "inputs[0].move");
  refused_at("", R"(,"mover":{"sledding":true},"inputs":[{"ticks":1,"jump":3}])", "inputs[0].jump");
  refused_at("", R"(,"inputs":[{"ticks":1,"keys":["forward"]},{"ticks":1,"dt":0.1}])", "inputs[1].dt");
  refused_at(R"(,"heading":90)", R"(,"mover":{"sledding":true})", "mover.sledding");
  refused_at(R"(,"state":{})", R"(,"character":{})", "start.state");
  refused_at(R"(,"state":{})", R"(,"rules":"client,fps=60")", "rules.fps");
}

TEST(Replay, AStateIsTakenAsGivenButItsCellMustExist) {
  Scenario scenario = read_scenario(replay_text(R"(,"state":{"plane":[0.8,0,0.6,5],"walkable":true})"), "r.json", {});
  scenario.start = {0xA9B40001, {60, 60, 3}};
  const TraceRow first = run_scenario(scenario).front();

  EXPECT_EQ(first.position, scenario.start);
  EXPECT_EQ(first.plane, (Plane{{0.8F, 0, 0.6F}, 5}));
  EXPECT_TRUE(first.walkable);
  scenario.start.cell = 0xA9B40100;
  EXPECT_EQ(refusal([&] { run_scenario(scenario); }),
            "r.json: start.cell: unknown cell 0xA9B40100: the world has no such cell");
}

TEST(Replay, EachSurvivesItsOwnFileAndKeepsItsRows) {
  for (const std::string& name : golden_names()) {
    if (name.starts_with("client/")) {
      const Scenario scenario = fixture_scenario(name);
      const Scenario again = read_scenario(write_scenario(scenario), "", [&](const auto&) { return scenario.world; });

      // Equal traces have the same keys too, so this also says which of them have a rotation.
      EXPECT_TRUE(run_scenario(again) == cli::load_trace(fixture(name + ".trace.jsonl"))) << name;
    }
  }
}

TEST(Replay, TicksAreAsLongAsTheirInputsSay) {
  const Scenario scenario =
      read_scenario(replay_text("", R"(,"dt":0.5,"inputs":[{"ticks":2,"dt":0.1},{"ticks":1}])"), "", {});

  EXPECT_EQ(tick_lengths(scenario, 5), (std::vector{0.5F, 0.1F, 0.1F, 0.5F, 0.5F}));
  EXPECT_EQ(tick_lengths(scenario, 2), (std::vector{0.5F, 0.1F}));
}

/// A made-up recording beside a walk of three ticks.
class ClientRecording : public testing::Test {
 protected:
  ClientRecording() { cli::write_file(scenario, replay_text("", R"(,"inputs":[{"ticks":3,"offset":[0,0.25,0]}])")); }

  /// The exit status of `check`, which `diff` must share.
  int status_with(const std::string& rows) {
    cli::write_file(recording, rows);
    checked = run_footfall({"check", folder.path(), "--update"});
    diffed = run_footfall({"diff", scenario, "--b", recording});
    EXPECT_EQ(diffed.status, checked.status) << diffed.out << diffed.err << checked.out << checked.err;
    EXPECT_EQ(cli::read_bytes(recording), rows);
    return checked.status;
  }

  ScratchFolder folder;
  fs::path scenario = folder / "walk.scenario.json";
  fs::path recording = folder / "walk.client.jsonl";
  CommandResult checked;
  CommandResult diffed;
};

TEST_F(ClientRecording, MayLackAnyKeyAndEndEarly) {
  EXPECT_EQ(status_with(R"({"tick":0,"plane":[0,0,1,-20]})"), 0);
  EXPECT_TRUE(holds(diffed.out, "The same, bit for bit, in all that both have")) << diffed.out;
  EXPECT_EQ(status_with("{\"tick\":0}\n{\"tick\":1,\"pos\":[60,60.25,20.005],\"achieved\":[0,9,0]}"), 0);
}

TEST_F(ClientRecording, MustHaveTheSameBitsAndSomethingToCompare) {
  EXPECT_EQ(status_with(R"({"tick":0,"plane":[0,0,1,-20.000002]})"), 1);
  EXPECT_TRUE(holds(checked.out, "tick 0, plane[3]: expected -20.000002, got -20")) << checked.out;
  EXPECT_EQ(status_with(R"({"tick":1,"pos":[60,60.250004,20.005]})"), 1);
  EXPECT_EQ(status_with(R"({"tick":2,"rotation":[0,0,0,1]})"), 1);
  EXPECT_EQ(status_with(R"({"tick":4,"vel":[0,0,0]})"), 1);
  EXPECT_EQ(status_with(R"({"tick":1,"position":[60,60.25,20.005]})"), 2);
}

TEST(Trace, OfAnyOtherNameStillNeedsItsPositions) {
  EXPECT_TRUE(holds(refusal([] { read_trace(R"({"tick":0,"vel":[0,0,0]})", "a.trace.jsonl"); }), "\"pos\""));
}

/// What the original client did, as the Dereth project published it.
class RealClient : public testing::Test {
 protected:
  struct Tally {
    int updates = 0;
    int exact_updates = 0;
    int planes = 0;
    int exact_planes = 0;
    float widest_gap = 0;
  };

  void SetUp() override {
    if (!fs::exists(folder() / "sled.client.jsonl")) {
      GTEST_SKIP() << "Set FOOTFALL_DERETH_DIR to a folder that holds Dereth's recordings as replays.";
    }
  }

  static fs::path folder() {
    const char* setting = std::getenv("FOOTFALL_DERETH_DIR");
    return setting == nullptr ? source_dir() / "../shared/real/dereth/scenarios" : setting;
  }

  static Tally tally_under(Preset preset) {
    Tally tally;
    for (const fs::path& file : fs::directory_iterator(folder())) {
      if (!cli::has_ending(file, cli::kScenarioEnding)) {
        continue;
      }
      const Trace ours = run_scenario(with_rules(cli::load_scenario(file), Rules(preset)));
      for (const TraceRow& theirs : cli::load_trace(cli::recording_beside(file))) {
        const TraceRow& row = ours.at(static_cast<std::size_t>(theirs.tick));
        const int exact = first_mismatch(&theirs, &row) ? 0 : 1;
        if (theirs.tick > 0) {
          ++tally.updates;
          tally.exact_updates += exact;
          tally.widest_gap = std::max(tally.widest_gap, length(theirs.position.origin - row.position.origin));
        } else if (!theirs.has(RowKey::pos)) {
          ++tally.planes;
          tally.exact_planes += exact;
        }
      }
    }
    return tally;
  }
};

TEST_F(RealClient, ThePresetClientGivesEveryUpdateAndPlane) {
  const Tally tally = tally_under(Preset::client);

  EXPECT_EQ(std::pair(tally.exact_updates, tally.updates), std::pair(21, 21));
  EXPECT_EQ(std::pair(tally.exact_planes, tally.planes), std::pair(6, 6));
  EXPECT_EQ(run_footfall({"check", folder()}).status, 0);
}

TEST_F(RealClient, RetailMissesOnlyLastBitsAndAceMissesTheSled) {
  const Tally retail = tally_under(Preset::retail);
  const Tally ace = tally_under(Preset::ace);

  EXPECT_EQ(std::pair(retail.exact_updates, retail.exact_planes), std::pair(10, 0));
  EXPECT_NEAR(retail.widest_gap, 0.000008, 0.000001);
  EXPECT_EQ(std::pair(ace.exact_updates, ace.exact_planes), std::pair(10, 0));
  EXPECT_NEAR(ace.widest_gap, 0.21, 0.005);
}

}  // namespace
}  // namespace footfall::test
