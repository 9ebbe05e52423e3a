#include <gtest/gtest.h>

#include "game_files.hpp"
#include "track/scenes.hpp"
#include "track_support.hpp"

namespace footfall::tracks {
namespace {

using Counts = std::vector<std::size_t>;

Counts walk_counts(const WalkCounts& walks) { return {walks.reached, walks.blocked, walks.not_checkable}; }

void expect_ends_at(const Scene& scene, float x, float y, float within) {
  const Vec3 end = run_scenario(scene.scenario).back().position.origin;
  EXPECT_NEAR(end.x, x, within);
  EXPECT_NEAR(end.y, y, within);
}

TEST(Examine, TheWalkHasOneBlockedLegAndItsCorrection) {
  const TrackFile file = recording("walk.pcap");
  Grounds grounds = cottage();
  const Examination examined = examine(file, grounds);
  const TrackResult& result = examined.results.at(0);

  EXPECT_EQ(leg_counts(result), (Counts{22, 1, 1, 1, 1, 0}));
  EXPECT_EQ(walk_counts(result.walks), (Counts{22, 1, 0}));
  EXPECT_EQ(result.keys.checked, 13U);
  EXPECT_LT(result.keys.usual_miss, 0.001F);
  EXPECT_EQ(result.constants->gravity.count, 3U);
  ASSERT_EQ(examined.findings.size(), 2U);
  EXPECT_NEAR(examined.findings[0].time, 8.763, 0.001);
  EXPECT_NEAR(examined.findings[1].time, 8.433, 0.001);
  EXPECT_NE(examined.findings[1].reason.find("2.98 m short"), std::string::npos);
  expect_ends_at(Scenes(file, examined, grounds).of(examined.findings[1]), 164.02F, 10.67F, 0.1F);
}

TEST(Examine, WithNoWorldTheLegsAtTheWallAreHeldBack) {
  Grounds none{Rules()};
  const TrackResult result = examine(recording("walk.pcap"), none).results.at(0);

  EXPECT_EQ(walk_counts(result.walks), (Counts{0, 0, 23}));
  EXPECT_EQ((Counts{result.keys.checked, result.keys.agree, result.keys.outrun}), (Counts{13, 10, 0}));
}

TEST(Examine, ARunnerOutrunsASlowerModel) {
  Rules slow;
  slow.run_speed = 2;
  Grounds none{slow};

  EXPECT_GE(examine(recording("walk.pcap"), none).count(Finding::Kind::outruns), 5U);
}

TEST(Examine, TheLogsAreBlockedAtTheWall) {
  Grounds grounds = cottage();
  const TrackResult path = examine(recording("path.csv"), grounds).results.at(0);
  const TrackFile log = recording("openac.log");
  const Examination rat = examine(log, grounds);

  EXPECT_EQ(leg_counts(path), (Counts{6, 0, 0, 1, 0, 1}));
  EXPECT_EQ(walk_counts(path.walks), (Counts{5, 1, 0}));
  EXPECT_EQ(walk_counts(rat.results.at(0).walks), (Counts{3, 1, 0}));
  EXPECT_EQ(walk_counts(rat.aparts), (Counts{0, 1, 0}));
  expect_ends_at(Scenes(log, rat, grounds).of(rat.findings.at(0)), 165.99F, 10.21F, 0.1F);
}

TEST(Examine, ALegThatEndsInMidAirIsBlockedAndOneInAnotherWorldIsNotCheckable) {
  Grounds grounds = cottage();
  const Examination examined = examine(
      read_tracks("t,cell,x,y,z\n0,0xA9B4001C,80,80,94\n1,0xA9B4001C,81,80,97\n2,0xA9B40999,82,80,94\n", ""), grounds);

  EXPECT_EQ(walk_counts(examined.results.at(0).walks), (Counts{0, 1, 1}));
  EXPECT_NE(examined.findings.at(0).reason.find(" m below it"), std::string::npos);
}

TEST(Examine, LoadsTheGamesLandblocksAsATrackComesToThem) {
  const TrackFile file = read_tracks(
      "t,cell,x,y,z\n0,0x01D00102,0,-20,0.005\n1,0x01D00102,0,-19,0.005\n2,0x01D00102,-12,-19,0.005\n"
      "3,0x12340001,5,5,0\n4,0x12340001,6,5,0\n",
      "");
  Grounds grounds(Rules(), std::make_shared<GameData>(cli::open_game_data(test::fixture("dat"))));
  const Examination examined = examine(file, grounds);

  EXPECT_EQ(walk_counts(examined.results.at(0).walks), (Counts{1, 1, 1}));
  EXPECT_EQ(link_to(Scenes(file, examined, grounds).of(examined.findings.at(0))).place,
            std::vector<LandblockId>{0x01D0});
}

TEST(RunSkill, Is800OnlyForTheTopRate) {
  const Rules rules = rules_for_keys({});
  for (const int skill : {0, 100, 506, 799, 800, 801, 1200}) {
    EXPECT_EQ(run_skill_for(run_rate({.run = skill}, rules)), skill);
  }
  EXPECT_NE(run_skill_for(3.2F), 800);
}

/// The lengths of its inputs, with those that differ only in heading as one.
std::vector<std::int64_t> key_spans(const Scenario& scenario) {
  std::vector<Input> merged;
  for (const Input& input : scenario.inputs) {
    for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
      append_tick(merged, {.keys = input.controls.keys});
    }
  }
  std::vector<std::int64_t> spans;
  std::ranges::transform(merged, std::back_inserter(spans), &Input::ticks);
  return spans;
}

TEST(Stretch, HoldsTheRecordedKeysAndEndsWhereTheRecordingDoes) {
  const TrackFile file = recording("walk.pcap");
  const Track& track = file.tracks.front();
  const auto scene_of = [&](double from, double to) {
    const Stretch stretch{track.fixes.index_at(from), track.fixes.index_at(to)};
    Scene scene{
        keyed_scenario(track, stretch, tick_of(track.fixes[stretch.last].time, track.fixes[stretch.first].time))};
    scene.scenario.world = cli::load_world(test::fixture("worlds/cottage.world.json"));
    return scene;
  };
  const Scene indoors = scene_of(0, 8.5);
  const Scene outdoors = scene_of(10, 17);

  EXPECT_EQ(key_spans(indoors.scenario), (std::vector<std::int64_t>{15, 62, 21, 70, 55}));
  expect_ends_at(indoors, 164.019F, 10.670F, 0.01F);
  EXPECT_EQ(key_spans(outdoors.scenario), (std::vector<std::int64_t>{17, 45, 15, 80, 30, 22}));
  expect_ends_at(outdoors, 125.804F, 77.010F, 0.01F);
}

TEST(Scenes, ACorrectionHasTheClientAndTheServerSideBySide) {
  const TrackFile file = recording("walk.pcap");
  Grounds grounds = cottage();
  const Examination examined = examine(file, grounds);
  const Scene scene = Scenes(file, examined, grounds).of(examined.findings.at(0));
  const auto x_of = [&](const Side& side) {
    return std::ranges::find(side.recording->trace, scene.tick, &TraceRow::tick)->position.origin.x;
  };

  EXPECT_GE(scene.scenario.total_ticks(), 90);
  EXPECT_EQ(scene.a.recording->name, "client");
  EXPECT_NEAR(x_of(scene.a), 167, 0.01);
  EXPECT_NEAR(x_of(scene.b.value()), 164.02, 0.01);
}

TEST(Scenes, WithTheGamesFilesTheDoorIsABodyThatOpensAndShutsAsRecorded) {
  const TrackFile file = recording("walk.pcap");
  Grounds grounds(Rules(), Ground{cli::load_world(test::fixture("worlds/cottage.world.json"))},
                  std::make_shared<GameData>(cli::open_game_data(test::fixture("dat"))));
  const Examination examined = examine(file, grounds);
  Scenes scenes(file, examined, grounds);
  const std::string door = "Cottage Door 0x7A9B4001";
  const Scene correction = scenes.of(examined.findings.at(0));
  const Trace& rows = correction.a.recording->trace;
  const Scene played = scenes.played_from(0, 1);

  EXPECT_TRUE(find_body(rows.front(), door)->added->dealings.ethereal);
  EXPECT_FALSE(find_body(rows.back(), door)->added->dealings.ethereal);
  EXPECT_FALSE(played.scenario.body(played.scenario.body_index(door)).mover.nature.ethereal);
  EXPECT_EQ(run_scenario(played.scenario).back().position.cell, 0xA9B40171U);
  EXPECT_EQ(write_link_payload(link_to(played)).find("SECRET"), std::string::npos);
  EXPECT_EQ(read_link_payload(write_link_payload(link_to(correction))).a.recording->trace, rows);
}

TEST(Scenes, EveryMomentPlaysOnWithOrWithoutAWorld) {
  for (const char* name : {"walk.pcap", "path.csv", "openac.log"}) {
    const TrackFile file = recording(name);
    for (Grounds grounds : {cottage(), Grounds(Rules())}) {
      const Examination examined = examine(file, grounds);
      Scenes scenes(file, examined, grounds);
      for (int second = 0; second < 20; second += 3) {
        const Scene scene = scenes.played_from(0, second);
        EXPECT_TRUE(scene.scenario.is_keyed());
        EXPECT_EQ(scene.is_flat, !grounds.has_world());
        EXPECT_EQ(run_sides(scene.scenario, scene.a, scene.b).a.failure, "") << name << " at " << second;
      }
    }
  }
}

TEST(Scenes, ADungeonOffTheMapStillGetsFlatGround) {
  const TrackFile file = read_tracks("t,cell,x,y,z\n0,0x02000100,10,-70,-6\n1,0x02000100,14,-70,-6\n", "");
  Grounds none{Rules()};
  const Examination examined = examine(file, none);
  const Scene scene = Scenes(file, examined, none).played_from(0, 0);

  EXPECT_NEAR(length(offset_between(scene.scenario.start, run_scenario(scene.scenario).back().position)), 4, 0.2);
}

}  // namespace
}  // namespace footfall::tracks
