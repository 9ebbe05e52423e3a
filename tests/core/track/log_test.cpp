#include <gtest/gtest.h>

#include "track_support.hpp"

namespace footfall::tracks {
namespace {

const std::string kHeader = "t,cell,x,y,z,note\n0,0xA9B40031,150,20,94,\n";

TEST(PlainLog, CsvAndJsonLinesGiveTheSameFixes) {
  const TrackFile csv = recording("path.csv");
  const TrackFile json = recording("path.jsonl");

  ASSERT_EQ(csv.tracks.front().fixes.size(), 9U);
  for (std::size_t i = 0; i < 9; ++i) {
    EXPECT_EQ(csv.tracks.front().fixes[i].position, json.tracks.front().fixes[i].position);
    EXPECT_EQ(csv.tracks.front().fixes[i].time, json.tracks.front().fixes[i].time);
  }
}

TEST(PlainLog, ReadsAFileAsASpreadsheetSavesIt) {
  const std::string text =
      "A walk\r\n\r\nZ, Y ,X,\"Cell\",T,Ground,note\r\n94,20,150,-1447821263,2,FALSE,\"a\r\nb, "
      "\"\"c\"\"\"\r\n,,,,,,\r\n";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : text) {
    utf16 += {letter, '\0'};
  }
  const TrackFile file = read_tracks(utf16, "");

  ASSERT_EQ(file.tracks.front().fixes.size(), 1U);
  EXPECT_EQ(file.tracks.front().fixes[0].position, (Position{0xA9B40031, {150, 20, 94}}));
  EXPECT_TRUE(file.tracks.front().fixes[0].airborne);
}

TEST(PlainLog, ATraceIsOne) {
  const TrackFile file = read_tracks(cli::read_bytes(test::fixture("scenarios/cottage-in.trace.jsonl")), "");
  Grounds grounds = cottage(Rules(Preset::ace));

  EXPECT_EQ(file.tracks.front().fixes[30].time, 1);
  EXPECT_EQ(examine(file, grounds).results.front().walks.reached, file.tracks.front().fixes.size() - 1);
}

TEST(PlainLog, KeepsTheFractionsOfADateButNotTheDate) {
  const TrackFile file = read_tracks(R"({"t": 1767225600.25, "cell": 1, "pos": [1, 2, 3]}
{"t": 1767225600.5, "cell": 1, "x": 1, "y": 2, "z": 3, "heading": null})",
                                     "");

  EXPECT_EQ(file.tracks.front().fixes.back().time, 0.25);
}

TEST(PlainLog, AnIdMakesATrackAndNamesNoPlayer) {
  const TrackFile file = read_tracks(
      "id,t,cell,x,y,z\nSECRET,5,1,0,0,0\n0x50000007,1,1,0,0,0\n1342177287,2,1,0,0,0\n50000008,0,1,0,0,0\n0x80000101,0,"
      "1,0,0,0\n",
      "");
  std::vector<std::string> titles;
  std::ranges::transform(file.tracks, std::back_inserter(titles), title_of);

  EXPECT_EQ(titles, (std::vector<std::string>{"track 1", "player", "player 2", "track 4 0x80000101"}));
}

TEST(PlainLog, RefusesABadRowByItsNumberAndQuotesNothing) {
  for (const auto& [row, cause] : std::vector<std::pair<std::string, std::string>>{
           {"1,0xA9B40031,SECRET,20,94,\n", "`x` must be a number"},
           {"1,A9B40031,150,20,94,\n", "`cell` must be hex after 0x"},
           {"1,0xA9B40031,150,20,,\n", "`z` is missing"},
           {"-1,0xA9B40031,150,20,94,", "its time is before"},
           {"1,0xA9B40031,150,5,20,5,94,5,\n", "it has more fields"},
           {"1,0xA9B40031,150,20,94,\"SECRET\n2,0xA9B40031,150,20,94,\n", "a double quote opens"}}) {
    const std::string refusal = refusal_of(kHeader + row);
    EXPECT_TRUE(refusal.starts_with("file: line 3: " + cause)) << refusal;
    EXPECT_EQ(refusal.find("SECRET"), std::string::npos);
  }
  EXPECT_EQ(refusal_of("{\"cell\": 1, \"pos\": [1, 2, 3]}\n"), "file: line 1: `t` is missing");
  EXPECT_NE(refusal_of("t;cell;x;y;z\n0;1;1,5;2;3\n").find("points in numbers"), std::string::npos);
}

TEST(PlainLog, ALastRowThatIsCutOffIsLeftOut) {
  for (const std::string& text : {kHeader + "1,0xA9B40031,150,20,9", kHeader + "1,0xA9",
                                  std::string("{\"t\": 0, \"cell\": 1, \"pos\": [1, 2, 3]}\n{\"t\": 1, \"ce")}) {
    const TrackFile file = read_tracks(text, "");
    EXPECT_EQ(file.tracks.front().fixes.size(), 1U);
    EXPECT_FALSE(file.tally.cut.empty());
  }
}

TEST(PlainLog, SkipsAndCountsAPlacePastTheLimits) {
  EXPECT_EQ(read_tracks(kHeader + "1,1,NaN,0,0,\n2,1,1e9,0,0,\n", "").tally.bad_fixes, 2U);
}

TEST(OpenAcLog, GivesATrackForEachCreature) {
  const TrackFile file = recording("openac.log");

  ASSERT_EQ(file.tracks.size(), 2U);
  EXPECT_EQ(title_of(file.tracks[0]), "Test Rat 0x80000101");
  EXPECT_EQ(file.tracks[0].fixes.size(), 6U);
  EXPECT_EQ(title_of(file.tracks[1]), "player");
  EXPECT_TRUE(file.tracks[1].fixes[0].airborne);
  EXPECT_EQ(file.aparts.size(), 1U);
  EXPECT_EQ(file.tally.noise, 2U);
  EXPECT_NE(file.tally.cut.find("line 12"), std::string::npos);
}

TEST(OpenAcLog, ANameMayHoldAnything) {
  const auto update = [](const std::string& name, const std::string& counters) {
    return "12:00 [position] t=1 s=2 update 0x80000001 \"" + name + "\" seq=" + counters +
           " ground=yes glide server=0xA9B40031 (1.00, 2.00, 3.00) body=none\n";
  };
  const TrackFile file =
      read_tracks(update("A\" seq=9 server=B", "1/5/0/0") + update("", "1/4/0/0") + update("", "1/x/0/0"), "");

  EXPECT_EQ(file.tracks.front().name, "A\" seq=9 server=B");
  EXPECT_EQ(file.tally.stale, 1U);
  EXPECT_EQ(file.tally.first_bad_lines, std::vector<std::size_t>{3});
  EXPECT_EQ(read_tracks(update("SECRET's Pet", "1/1/0/0"), "").tracks.front().name, "creature");
}

}  // namespace
}  // namespace footfall::tracks
