#include <gtest/gtest.h>

#include "file_kind.hpp"
#include "track_support.hpp"

namespace footfall::tracks {
namespace {

template <class Number>
std::string little(Number value) {
  const auto bytes = std::bit_cast<std::array<char, sizeof(Number)>>(value);
  return {bytes.begin(), bytes.end()};
}

template <class... Numbers>
std::string u32(Numbers... values) {
  return (little(static_cast<std::uint32_t>(values)) + ...);
}

template <class... Numbers>
std::string u16(Numbers... values) {
  return (little(static_cast<std::uint16_t>(values)) + ...);
}

std::string big16(std::size_t value) { return {static_cast<char>(value >> 8U), static_cast<char>(value)}; }

std::string place(float x) {
  return u32(0xA9B40031) + little(x) + little(30.0F) + little(94.0F) + little(1.0F) + u32(0, 0, 0);
}
std::string position_report(int number, float x) {
  return u32(0xF7B1, number, 0xF753) + place(x) + u16(1, 0, 0, 0) + "\x01";
}
std::string keys_report(int number, const std::string& keys) {
  return u32(0xF7B1, number, 0xF61C) + keys + place(1) + u16(1, 0, 0, 0) + "\x01";
}
std::string server_position(std::uint32_t id, int counter) {
  return u32(0xF748, id, 0x4) + place(1) + u16(1, counter, 0, 0);
}

std::string fragment(int id, const std::string& data, int index = 0, int count = 1) {
  return u32(id, 0) + u16(count, data.size() + 16, index, 0) + data;
}

std::string packet(int sequence, const std::string& body, std::uint32_t flags = 0x4) {
  return u32(sequence, flags, 0, 0) + u16(body.size(), 0) + body;
}

/// A pcap file between ports of one address.
struct CaptureBuilder {
  explicit CaptureBuilder(int link = 101, std::string link_header = "")
      : before_ip(std::move(link_header)), bytes(u32(0xA1B2C3D4, 0x00040002, 0, 0, 65535, link)) {}

  CaptureBuilder& send(int from, int to, const std::string& payload) {
    const std::string frame =
        before_ip + u32(0x45, 0, 0x1100, 1, 1) + big16(from) + big16(to) + big16(payload.size() + 8) + u16(0) + payload;
    bytes += u32(++seconds, 0, frame.size(), 0) + frame;
    return *this;
  }
  CaptureBuilder& up(const std::string& payload) { return send(50000, 9000, payload); }
  CaptureBuilder& down(const std::string& payload) { return send(9001, 50000, payload); }
  [[nodiscard]] TrackFile read() const { return read_tracks(bytes, "file"); }

  std::string before_ip;
  std::string bytes;
  int seconds = 100;
};

TEST(Capture, EveryFormOfTheWalkGivesTheSameTracks) {
  for (const char* name : {"walk.pcap", "walk.pcapng", "walk-cut.pcap", "walk.jsonl"}) {
    SCOPED_TRACE(name);
    const TrackFile file = recording(name);
    const Track& player = file.tracks.front();

    EXPECT_EQ(file.tally.messages, 85U);
    EXPECT_EQ(file.tally.stale, 1U);
    EXPECT_EQ(file.tally.cut.empty(), std::string(name) != "walk-cut.pcap");
    ASSERT_EQ(player.fixes.size(), 27U);
    EXPECT_NEAR(player.fixes.front().time, 1, 1e-6);
    EXPECT_EQ(place_text(player.fixes.front().position), "0xA9B40032 (155.360, 30.000, 94.005)");
    EXPECT_NEAR(player.fixes.front().heading, 180, 1e-3);
    EXPECT_NEAR(player.fixes.back().time, 18.033333, 1e-6);
    EXPECT_NEAR(player.fixes.back().heading, 90, 1e-3);
    EXPECT_EQ(file.tracks.at(player.as_served.value()).fixes.size(), 22U);
    EXPECT_EQ(character_at(player, 0), (Character{100, 100}));
  }
}

TEST(Capture, KeepsItsObjectsButOnlyTheNamesThatAreNoPlayers) {
  const TrackFile file = recording("walk.pcap");
  std::vector<std::string> names;
  for (const Track& track : file.tracks) {
    names.push_back(track.name);
    EXPECT_FALSE(is_player_id(track.id));
  }
  std::ranges::sort(names);
  const Thing& door = track_with_id(file, 0x7A9B4001).thing.value();
  const Track& rat = track_with_id(file, 0x80000101);

  EXPECT_EQ(names, (std::vector<std::string>{"Cottage Door", "Test Rat", "creature", "object", "player", "player",
                                             "player 2"}));
  EXPECT_EQ(door.setup, 0x02000482U);
  EXPECT_EQ(door.state_at(1.1), 0x10008U);
  EXPECT_EQ(door.state_at(1.3), 0x1000CU);
  EXPECT_EQ(door.state_at(6.1), 0x10008U);
  EXPECT_EQ(rat.fixes.size(), 6U);
  EXPECT_EQ(rat.thing->scale, 1.2F);
}

TEST(Capture, ComesOutTheSameHoweverItsBytesArrive) {
  const std::string bytes = recording_bytes("walk.pcapng");
  std::size_t at = 0;
  const TrackFile file =
      read_tracks([&] { return std::string_view(bytes).substr(std::min(at++, bytes.size()), 1); }, "");

  EXPECT_EQ(file.tally.frames, 89U);
  EXPECT_EQ(file.tally.game_packets, 87U);
  EXPECT_EQ(file.tally.repeats, 1U);
  EXPECT_EQ(file.tracks.front().fixes.size(), 27U);
}

TEST(Capture, CutAnywhereKeepsWhatCameBefore) {
  for (const char* name : {"walk.pcap", "walk.pcapng"}) {
    const std::string bytes = recording_bytes(name);
    std::size_t fixes = 1;
    for (std::size_t size = bytes.size() / 2; size < bytes.size(); size += 97) {
      const std::size_t kept = read_tracks(bytes.substr(0, size), name).tracks.front().fixes.size();
      EXPECT_GE(kept, std::exchange(fixes, kept));
    }
    EXPECT_GE(fixes, 26U);
  }
}

TEST(Capture, ReadsEachLinkTypeAndRefusesOthersByNumber) {
  const std::string mac(12, 'm');
  for (const auto& [link, header] : {std::pair{1, mac + big16(0x88A8) + "id" + big16(0x8100) + "id" + big16(0x0800)},
                                     {108, "four"},
                                     {276, std::string(20, 'h')},
                                     {228, ""}}) {
    EXPECT_EQ(CaptureBuilder(link, header).up(packet(2, fragment(1, position_report(1, 5)))).read().tracks.size(), 1U);
  }
  EXPECT_NE(refusal_of(CaptureBuilder(105).bytes).find("link type 105"), std::string::npos);
}

TEST(Capture, AConnectStartsTheNumbersAgain) {
  CaptureBuilder capture;
  capture.up(packet(2, fragment(1, position_report(1, 5)))).up(packet(2, fragment(2, position_report(2, 6))));
  capture.down(packet(2, fragment(1, "half", 0, 2))).send(9000, 50000, packet(0, std::string(32, 'k'), 0x40000));
  const TrackFile file =
      capture.up(packet(2, fragment(1, position_report(1, 7)))).down(packet(2, fragment(1, "rest", 1, 2))).read();

  EXPECT_EQ(file.tally.repeats, 1U);
  EXPECT_EQ(file.tally.unfinished, 2U);
  EXPECT_EQ(file.tracks.front().fixes.back().position.origin.x, 7);
}

TEST(Capture, DropsTheOldestUnfinishedMessageWhenTooMuchWaits) {
  const std::string report = position_report(1, 5);
  CaptureBuilder capture;
  capture.up(packet(2, fragment(1, report))).up(packet(3, fragment(2, report.substr(0, 8), 0, 2)));
  for (int id = 3; id < 300; ++id) {
    capture.down(packet(id, fragment(id, std::string(60'000, 'x'), 0, 2)));
  }

  EXPECT_EQ(capture.up(packet(4, fragment(2, report.substr(8), 1, 2))).read().tracks.front().fixes.size(), 1U);
}

TEST(Capture, EachClientHasItsOwnTracks) {
  CaptureBuilder capture;
  capture.up(packet(2, fragment(1, position_report(1, 5))))
      .send(50001, 9000, packet(2, fragment(1, position_report(1, 9))));
  const TrackFile file =
      capture
          .send(9001, 50001,
                packet(2, fragment(1, u32(0xF7B0, 0x50000002)) + fragment(2, server_position(0x50000002, 1))))
          .read();

  ASSERT_EQ(file.tracks.size(), 3U);
  EXPECT_EQ(file.tracks[0].as_served, std::nullopt);
  EXPECT_EQ(file.tracks[1].as_served, 2U);
  EXPECT_EQ(file.tracks[2].name, "player 2");
}

TEST(Capture, CountersWrap) {
  const TrackFile file =
      CaptureBuilder()
          .down(packet(2, fragment(1, server_position(7, 65535)) + fragment(2, server_position(7, 0)) +
                              fragment(3, server_position(7, 65534))))
          .read();

  EXPECT_EQ(file.tracks.front().fixes.size(), 2U);
  EXPECT_EQ(file.tally.stale, 1U);
}

TEST(Capture, SkipsAndCountsWhatIsUnsound) {
  CaptureBuilder capture;
  capture.up(packet(2, fragment(1, position_report(1, NAN)) + fragment(2, position_report(2, 1e6F))));
  capture.up(packet(3, fragment(3, position_report(3, 1).substr(0, 30)))).up(packet(4, fragment(4, "data") + "x"));
  const TrackFile file = capture.up(packet(5, fragment(5, position_report(5, 1)))).read();

  EXPECT_EQ(file.tally.bad_fixes, 2U);
  EXPECT_EQ(file.tally.short_messages, 1U);
  EXPECT_EQ(file.tally.bad_packets, 1U);
  EXPECT_EQ(file.tracks.front().fixes.size(), 1U);
}

TEST(Capture, ASpeedAmongTheKeysMakesThemUnknown) {
  CaptureBuilder capture;
  capture.up(
      packet(2, fragment(1, keys_report(1, u32(0x1 | 0x4 | 0x8 | 0x20 | 0x800, 2, 0x45000006, 1, 0x65000010, 0, 0)))));
  const TrackFile file =
      capture.up(packet(3, fragment(2, keys_report(2, u32(0x100 | 0x400, 0x6500000D) + little(0.5F))))).read();

  EXPECT_EQ(file.tracks.front().fixes[0].keys(), (Keys{Key::backward, Key::strafe_left, Key::walk}));
  EXPECT_FALSE(file.tracks.front().fixes[1].knows_keys);
}

TEST(Capture, TimeGoesOnWhenTheClockIsSetBack) {
  CaptureBuilder capture;
  capture.up(packet(2, fragment(1, position_report(1, 1)))).up(packet(3, fragment(2, position_report(2, 1)))).seconds =
      0;
  const TrackFile file = capture.up(packet(4, fragment(3, position_report(3, 1))))
                             .up(packet(5, fragment(4, position_report(4, 1))))
                             .read();

  EXPECT_EQ(file.tracks.front().fixes.back().time, 2);
}

TEST(Recording, IsKnownByItsContent) {
  for (const char* name : {"walk.pcap", "walk.pcapng", "walk.jsonl", "path.csv", "path.jsonl", "openac.log"}) {
    EXPECT_EQ(kind_of_file("file", recording_bytes(name), false), FileKind::recording) << name;
  }
}

TEST(Recording, ARefusalSaysWhatTheFileIs) {
  for (const auto& [bytes, what] : std::vector<std::pair<std::string, std::string>>{
           {"PK\x03\x04 SECRET", "a zip archive"},
           {"7z\xBC\xAF\x27\x1C SECRET", "a 7z archive"},
           {"uTank2 NAV 1.2\r\n4\r\n", "VTank route"},
           {"~~ SECRET\nNAV: nav0 once\n", "VTank route"},
           {"INFO SECRET\nWARN SECRET.UpdateObjectInternalServer(0.2) - failed transition from A to B\n",
            "ACE server's log"},
           {"{\n \"scenarios\": {\"SECRET\": {}}}", "webAC report"},
           {"insert into `weenie` (class_Id) VALUES (1); /* SECRET */", "SQL"},
           {"{\"SECRET", "it is not a pcap"},
           {CaptureBuilder().up("SECRET").bytes, "1 frame, with 0 packets of the game"},
           {"", "empty"}}) {
    const std::string refusal = refusal_of(bytes);
    EXPECT_NE(refusal.find(what), std::string::npos) << refusal;
    EXPECT_EQ(refusal.find("SECRET"), std::string::npos) << refusal;
  }
}

}  // namespace
}  // namespace footfall::tracks
