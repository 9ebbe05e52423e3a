#include "sent_link.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "checked_crop.hpp"
#include "comparison.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "gallery.hpp"
#include "host.hpp"
#include "link_address.hpp"
#include "links.hpp"
#include "sides_support.hpp"
#include "survey.hpp"

namespace footfall::test {
namespace {

const std::string kAddress = "https://an-organisation.example.org/footfall/#";

SentLink send(const Link& link) {
  Worlds whole(link.scenario);
  return link_to_send(link, whole, cli::deflate_raw);
}

Link both_presets(const Scenario& scenario) { return make_link(scenario, runs_of(scenario, "retail", "ace")); }

/// Gives the link as its reader has it.
Link expect_same_traces(const Link& link, const SentLink& sent) {
  Link back = cli::open_link(sent.fragment);
  EXPECT_EQ(traces_hash(run_sides(back.scenario, back.a, back.b)), link.hash);
  return back;
}

/// 25 landblocks of rough ground, each with the scenery of the data files' hills.
Scenario wide_country() {
  WorldDescription world = *cli::load_world(fixture("dat/expected.world.json"));
  const LandblockDescription hills = *std::find_if(world.landblocks.begin(), world.landblocks.end(),
                                                   [](const auto& block) { return block.id == 0x8040; });
  world.landblocks.clear();
  for (unsigned x = 0; x < 5; ++x) {
    for (unsigned y = 0; y < 5; ++y) {
      LandblockDescription& block = world.landblocks.emplace_back(hills);
      block.id = static_cast<LandblockId>(0x4040 + 256 * x + y);
      for (unsigned corner = 0; corner < 81; ++corner) {
        std::mt19937 roughness((8 * x + corner / 9) * 100 + 8 * y + corner % 9);
        (*block.heights)[corner / 9][corner % 9] = 20 + static_cast<float>(roughness() % 600'000) / 1e5F;
      }
      for (ObjectDescription& object : block.objects) {
        object.position.z = 23;
      }
    }
  }
  return {.world = std::make_shared<const WorldDescription>(world), .inputs = {{90, {3, 2.5F}}}};
}

TEST(SentLink, OfAShortWalkInOpenCountryIsUnder2000Characters) {
  Scenario walk = wide_country();
  const auto built = build_world(walk);
  // Across the corner of four landblocks, and then at and past the scenery.
  std::vector<Vec3> starts{{188, 188, 0}};
  for (const ObjectDescription& object : walk.world->landblocks.front().objects) {
    starts.push_back(most_of(object.position - Vec3{4, 3, 0}, {1, 1, 0}));
  }
  starts.resize(std::min<std::size_t>(starts.size(), 12));
  for (Vec3 start : starts) {
    start.z = terrain_at(*built, {0x42420001, start}).value_or(Ground{}).height + 0.1F;
    walk.start = {0x42420001, start};
    const Link link = both_presets(walk);
    const SentLink sent = send(link);
    EXPECT_LT(kAddress.size() + sent.fragment.size(), 2000) << start.x << ", " << start.y;
    EXPECT_TRUE(sent.fragment.starts_with("v1.") && sent.holds_game_geometry);
    EXPECT_TRUE(expect_same_traces(link, sent).trimmed);
  }
}

TEST(SentLink, GivesTheSameTracesInRoomsAndAmongProps) {
  for (const char* name : {"dat/cottage", "dat/dungeon", "scenarios/cellar-down", "scenarios/junkyard-1",
                           "scenarios/dungeon-crate", "scenarios/cottage-roof"}) {
    SCOPED_TRACE(name);
    const Link link = both_presets(fixture_scenario(name));
    const SentLink sent = send(link);
    expect_same_traces(link, sent);
    EXPECT_EQ(sent.holds_game_geometry, std::string_view(name).starts_with("dat"));
  }
}

TEST(SentLink, LeavesOutTheFarRoomsOfADungeon) {
  Scenario stand = fixture_scenario("dat/dungeon");
  stand.inputs = {{5, {}}};
  const Link link = both_presets(stand);
  const Link back = expect_same_traces(link, send(link));
  ASSERT_EQ(back.scenario.world->landblocks.size(), 1);
  EXPECT_LT(back.scenario.world->landblocks[0].cells.size(), 5);
}

TEST(SentLink, KeepsWhatOnlyARecordingCameNear) {
  Scenario away = fixture_scenario("scenarios/cottage-in");
  const Trace indoors = run_scenario(away);
  away.start.origin = {60, 60, 94.005F};
  const auto rooms = [&](const std::optional<Side>& b) {
    return cli::open_link(send({.scenario = away, .b = b}).fragment).scenario.world->landblocks.at(0).cells.size();
  };
  EXPECT_EQ(rooms(std::nullopt), 0);
  EXPECT_GT(rooms(recorded_side("port", indoors, {})), 0);
}

TEST(SentLink, KeepsASmallSceneWholeAndAPlaceBare) {
  Scenario edited = gallery_scenario(*gallery_entries().front());
  WorldDescription world = *edited.world;
  world.landblocks[0].pieces.emplace_back(piece_info(PieceKind::wall).usual).position = {10, 10, 94};
  edited.world = std::make_shared<const WorldDescription>(world);
  EXPECT_EQ(*cli::open_link(send(both_presets(edited)).fragment).scenario.world, world);

  Link place = both_presets(fixture_scenario("dat/cottage"));
  place.place = {0x7F3F};
  const SentLink sent = send(place);
  EXPECT_FALSE(sent.trimmed || sent.holds_game_geometry);
  EXPECT_LT(sent.fragment.size(), 400);
}

TEST(NearbyWorld, TakesMoreWhenLessWouldChangeAResult) {
  Scenario away = fixture_scenario("scenarios/cottage-in");
  away.start.origin = {60, 60, 94.005F};
  Worlds whole(away);
  NearbyWorld nearby(away, {}, std::nullopt, whole);
  nearby.require([](Worlds& cropped) { return !cropped.under({})->instances().empty(); });
  EXPECT_FALSE(nearby.within({kSurroundings}));
  EXPECT_FALSE(nearby.with_surroundings().value_or(Scenario{}).world->shapes.empty());
}

TEST(LinkAddress, IsLocalOnlyOnThisComputer) {
  for (const char* local : {"http://localhost:5173/", "HTTP://LOCALHOST", "http://127.0.0.1:80/a", "http://[::1]:1/",
                            "file:///C:/footfall.html", "http://app.localhost/"}) {
    EXPECT_TRUE(is_local_address(local)) << local;
    EXPECT_THROW(public_address(local), InputError);
  }
  for (const char* open :
       {"https://localhost.example.org/", "https://127.example.org/", "http://example.org/localhost"}) {
    EXPECT_EQ(public_address(" " + std::string(open) + "#v1.AAAA"), open);
  }
  for (const char* bad : {"", "example.org", "https://", "javascript:alert(1)", "https://a b/"}) {
    EXPECT_THROW(public_address(bad), InputError) << bad;
  }
}

}  // namespace
}  // namespace footfall::test
