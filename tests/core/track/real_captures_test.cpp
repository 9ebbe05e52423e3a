// Captures of the retail game, which are not ours to publish. See docs/provenance.md.

#include <gtest/gtest.h>

#include <cstdlib>

#include "track/scenes.hpp"
#include "track_support.hpp"

namespace footfall::tracks {
namespace {

using Counts = std::vector<std::size_t>;

class RealCaptures : public testing::Test {
 protected:
  static std::filesystem::path folder() {
    const char* setting = std::getenv("FOOTFALL_CAPTURES_DIR");
    return setting == nullptr ? test::source_dir() / "../shared/real/captures" : setting;
  }

  void SetUp() override {
    if (!std::filesystem::exists(folder() / "academy.pcap")) {
      GTEST_SKIP() << "Set FOOTFALL_CAPTURES_DIR to a folder with the real captures.";
    }
  }

  const TrackResult& open(const std::string& name) {
    file = read_tracks(cli::read_bytes(folder() / name), name);
    examined = examine(file, grounds);
    return examined.results.at(0);
  }

  /// By Thing::Kind.
  [[nodiscard]] Counts thing_counts() const {
    Counts counts(6);
    for (const Track& track : file.tracks) {
      if (track.thing) {
        ++counts.at(static_cast<std::size_t>(track.thing->kind));
      }
    }
    return counts;
  }

  /// The player's, and all others'.
  [[nodiscard]] Counts server_fixes() const {
    Counts counts(2);
    for (std::size_t i = 1; i < file.tracks.size(); ++i) {
      counts.at(i == file.tracks.front().as_served ? 0 : 1) += file.tracks[i].fixes.size();
    }
    return counts;
  }

  TrackFile file;
  Grounds grounds{Rules()};
  Examination examined;
};

TEST_F(RealCaptures, TheAcademyAgreesWithOurControls) {
  const TrackResult& result = open("academy.pcap");
  const Thing& door = track_with_id(file, 0x77303033).thing.value();

  EXPECT_EQ((Counts{file.tally.game_packets, file.tally.messages, file.tally.unfinished, file.tally.stale}),
            (Counts{4717, 5756, 0, 56}));
  EXPECT_EQ(server_fixes(), (Counts{1582, 542}));
  EXPECT_EQ(thing_counts(), (Counts{1, 31, 8, 0, 121, 47}));
  EXPECT_EQ(track_with_id(file, 0xDCBE58BD).name, "Jonathan");
  EXPECT_NEAR(door.phases.at(1).time, 439.088, 0.001);
  EXPECT_NEAR(door.phases.at(2).time, 469.110, 0.001);
  EXPECT_EQ(leg_counts(result), (Counts{1543, 7, 214, 2, 4, 0}));
  EXPECT_EQ(result.keys.checked, 610U);
  EXPECT_GE(result.keys.agree, 589U);
  EXPECT_EQ(result.keys.outrun, 0U);
}

TEST_F(RealCaptures, TheDungeonAgreesWithOurControlsAndConstants) {
  const TrackResult& result = open("dungeon.pcapng");
  const Constants& constants = result.constants.value();

  EXPECT_EQ(server_fixes(), (Counts{611, 715}));
  EXPECT_EQ(thing_counts(), (Counts{0, 0, 0, 145, 28, 0}));
  EXPECT_EQ(leg_counts(result), (Counts{701, 17, 31, 1, 0, 0}));
  EXPECT_EQ(result.keys.checked, 451U);
  EXPECT_GE(result.keys.agree, 430U);
  EXPECT_EQ(character_at(file.tracks.front(), 0), (Character{506, 460}));
  EXPECT_EQ(constants.gravity.count, 8U);
  EXPECT_NEAR(constants.gravity.median, constants.gravity.model, 0.001);
  EXPECT_NEAR(constants.elasticity.median, constants.elasticity.model, 0.00001);
  EXPECT_NEAR(constants.turn_rate.median, constants.turn_rate.model, 2);
  for (const Launch& launch : constants.launches) {
    EXPECT_NEAR(launch.velocity.y, launch.model_ahead.value(), 0.0001);
    EXPECT_NEAR(launch.skill.value(), std::round(*launch.skill), 0.001);
  }
  EXPECT_NE(examined.findings.at(0).reason.find("6.01 m above"), std::string::npos);
  EXPECT_TRUE(Scenes(file, examined, grounds).of(examined.findings[0]).b.has_value());
}

TEST_F(RealCaptures, AMessageListOfTheRetailClientAgainstAce) {
  EXPECT_EQ(open("ace-walk.jsonl").keys.checked, 0U);
  EXPECT_EQ(file.tracks.front().fixes.size(), 17U);
  EXPECT_EQ(character_at(file.tracks.front(), 0), (Character{110, 75}));
}

}  // namespace
}  // namespace footfall::tracks
