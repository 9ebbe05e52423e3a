#include "link.hpp"

#include <gtest/gtest.h>

#include <random>

#include "checked_crop.hpp"
#include "comparison.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "gallery.hpp"
#include "host.hpp"
#include "json_patch.hpp"
#include "links.hpp"
#include "nearby_world.hpp"
#include "rules_text.hpp"
#include "scenario_json.hpp"
#include "sent_link.hpp"
#include "sides_support.hpp"
#include "slope.hpp"
#include "trace_jsonl.hpp"
#include "verdict.hpp"

namespace footfall::test {
namespace {

const std::string kAddress = "https://an-organisation.example.org/footfall/";

std::string whole_text(Scenario scenario) {
  scenario.world_path.clear();
  return write_scenario(scenario);
}

/// With all that the page adds to a link.
Link page_link(const Scenario& scenario) {
  Link link = make_link(scenario, runs_of(scenario, rules_text(scenario.rules), "retail,away_from_plane=project"));
  link.tick = 42;
  link.sub_step = 1;
  link.view = "offset";
  link.camera = {"orbit", {91.25F, 101.53F, 99.87F, 95.04F, 108.11F, 94.6F}};
  return link;
}

/// Gives the link's length.
std::size_t expect_round_trip(const Link& link) {
  const std::string url = kAddress + "#" + whole_fragment(link, cli::deflate_raw);
  const Link back = cli::open_link(url);
  EXPECT_EQ(whole_text(back.scenario), whole_text(with_rules(link.scenario, link.a.rules)));
  EXPECT_EQ(write_link_payload(back), write_link_payload(link));
  EXPECT_FALSE(url.ends_with('_') || url.ends_with('-'));
  return url.size();
}

Scenario with_piece(Scenario scenario, PieceKind kind, Vec3 position) {
  WorldDescription world = *scenario.world;
  Piece& piece = world.landblocks.front().pieces.emplace_back(piece_info(kind).usual);
  piece.position = position;
  piece.turn = 35;
  scenario.world = std::make_shared<const WorldDescription>(world);
  return scenario;
}

std::string url_of_payload(const std::string& payload) { return "#" + link_fragment(cli::deflate_raw(payload)); }

std::optional<LinkFault> fault_of(const std::string& url) {
  try {
    cli::open_link(url);
  } catch (const LinkError& error) {
    return error.fault();
  }
  return std::nullopt;
}

TEST(Link, CarriesEveryFixtureExactly) {
  for (const std::string& name : golden_names()) {
    SCOPED_TRACE(name);
    const Scenario scenario = fixture_scenario(name);
    const Trace trace = run_scenario(scenario);
    const Link link{.scenario = scenario, .a = {scenario.rules}, .b = recorded_side("é <b>", trace, scenario.rules)};
    expect_round_trip(link);
    EXPECT_EQ(*cli::open_link(whole_fragment(link, cli::deflate_raw)).b.value_or(Side{}).recording,
              (Recording{"é <b>", trace}));
  }
}

TEST(Link, AFixtureIsVersion1UnlessItHasANewKey) {
  for (const std::string& name : golden_names()) {
    const int version = link_version(write_link_payload(link_to(fixture_scenario(name))));
    if (name.starts_with("scenarios/") || name.starts_with("controls/") || name.starts_with("client/")) {
      EXPECT_EQ(version, name.starts_with("scenarios/") ? 1 : 2) << name;
    }
  }
}

TEST(Link, EachNewKeyAloneSurvivesInVersion2) {
  const std::vector<void (*)(Scenario&)> changes{
      [](Scenario& s) { s.character = Character{}; },
      [](Scenario& s) {
        s.character = Character{300, 250, 1.4F, true};
      },
      [](Scenario& s) { s.start_heading = 0; },
      [](Scenario& s) {
        s.start_rotation = Quaternion{0.8F, 0, 0, -0.6F};
      },
      [](Scenario& s) { s.start_velocity.z = 3; },
      [](Scenario& s) { s.start_state = StartState{}; },
      [](Scenario& s) { s.mover.scale = 2; },
      [](Scenario& s) { s.mover.free_heading = true; },
      [](Scenario& s) { s.mover.sledding = true; },
      [](Scenario& s) { s.rules.fps = 144; },
      [](Scenario& s) {
        s.inputs = {{3, {.keys = {Key::jump, Key::backward, Key::forward}}}};
      },
      [](Scenario& s) {
        s.inputs = {{3, {.heading = -360}}, {1}, {3, {.heading = 359.99F}}, {2, {.heading = 0}}};
      },
      [](Scenario& s) {
        s.inputs = {{3, {.heading = 33.333332F}}};
      },
      [](Scenario& s) {
        s.inputs = {{3, {.hitch = true}}};
      },
      [](Scenario& s) {
        s.inputs = {{3, {.move_x = 1, .hitch = true}}};
      },
      [](Scenario& s) {
        s.inputs = {{3, {.dt = 0.05F}}};
      },
      [](Scenario& s) {
        s.inputs = {{3, {.offset = Vec3{}}}};
      }};
  for (const auto change : changes) {
    Scenario scenario = gallery_scenario(*find_gallery_entry("downhill", 1));
    scenario.inputs = {{3}};
    change(scenario);
    SCOPED_TRACE(whole_text(scenario));
    scenario.character = scenario.keyed_character();
    const Link link = page_link(scenario);
    expect_round_trip(link);
    EXPECT_EQ(link_version(write_link_payload(link)), 2);
  }
}

/// A minute in which the keys change twice a second. With a mouse, the heading wanders in every tick too.
Scenario minute_of_driving(bool with_mouse) {
  Scenario scenario = gallery_scenario(*find_gallery_entry("downhill", 1));
  scenario.character = Character{.run = 300};
  scenario.inputs.clear();
  std::minstd_rand random;  // NOLINT(bugprone-random-generator-seed): it must be the same drive every time.
  const auto draw = [&](unsigned count) { return static_cast<int>(random() / 256 % count); };
  Controls controls;
  for (int tick = 0, heading = 0, turn = 0; tick < 1800; ++tick) {
    if (draw(15) == 0) {
      controls.keys = {Key::forward, static_cast<Key>(draw(8))};
      turn = draw(7) - 3;
    }
    heading = (heading + 360 + turn + draw(3) - 1) % 360;
    controls.heading = with_mouse ? std::optional(static_cast<float>(heading)) : std::nullopt;
    append_tick(scenario.inputs, controls);
  }
  return scenario;
}

TEST(Link, AMinuteOfKeyedDrivingIsShort) {
  EXPECT_LT(expect_round_trip(page_link(minute_of_driving(false))), 800);
  EXPECT_LT(expect_round_trip(page_link(minute_of_driving(true))), 2000);
}

TEST(Link, ARecordingsAddedKeysAreComparedAndHashed) {
  Scenario scenario = minute_of_driving(false);
  scenario.inputs.resize(2);
  Trace trace = run_scenario(scenario);
  const auto sent = [&] {
    const Runs runs = run_sides(scenario, {scenario.rules}, recorded_side("port", trace, scenario.rules));
    return cli::open_link(cli::link_url(make_link(scenario, runs)));
  };
  const std::string hash = sent().hash;
  trace[2].added = RowAdditions({.heading = 7});

  const Link link = sent();
  const Runs runs = run_sides(link.scenario, link.a, link.b);

  EXPECT_EQ(first_mismatch(runs.a.trace, runs.b.value().trace).value().field, "heading");
  EXPECT_EQ(traces_hash(runs), link.hash);
  EXPECT_NE(link.hash, hash);
}

TEST(Link, CarriesWhatWasOnScreen) {
  const Link link = page_link(slope_scenario({}));
  const Link back = cli::open_link(cli::link_url(link));
  EXPECT_EQ(back.tick, 42);
  EXPECT_EQ(back.sub_step, 1);
  EXPECT_EQ(back.view, "offset");
  EXPECT_EQ(back.camera, link.camera);
  EXPECT_EQ(back.hash, traces_hash(run_sides(back.scenario, back.a, back.b)));
}

TEST(Link, AnyGalleryScenarioWithEditsIsUnder500Characters) {
  for (const GalleryEntry* entry : gallery_entries()) {
    SCOPED_TRACE(entry->id);
    Scenario scenario = gallery_scenario(*entry);
    scenario = with_piece(scenario, PieceKind::stairs, {79.05F, 107.5F, scenario.start.origin.z});
    scenario.start.origin.y += 0.05F;
    const Controls keys{.keys = scenario.is_keyed() ? Keys{Key::forward, Key::jump} : Keys{}};
    scenario.inputs.push_back({25, scenario.takes_moves() ? Controls{-2.15F, 3.37F, 5} : keys});
    scenario.mover.step_down = 0.04F;
    EXPECT_LT(expect_round_trip(page_link(scenario)), 500);
  }
}

TEST(Link, AnotherSlopeWithPiecesOnItIsUnder500Characters) {
  Scenario scenario = slope_scenario({.angle = 41.5F, .heading = 23}, gallery_scenario(*gallery_entries().front()));
  scenario = with_piece(scenario, PieceKind::wall, {95.05F, 109.5F, 94.84F});
  scenario = with_piece(scenario, PieceKind::pillar, {93.5F, 110.25F, 96.21F});
  scenario.start.origin.y += 1;
  EXPECT_LT(expect_round_trip(page_link(scenario)), 500);
}

TEST(Link, ASmallCustomWorldIsUnder2000Characters) {
  for (const char* name : {"cottage-tour", "stairs-20-up", "junkyard-1", "wall-slide", "hills-run"}) {
    EXPECT_LT(expect_round_trip(page_link(fixture_scenario("scenarios/" + std::string(name)))), 2000) << name;
  }
}

TEST(Link, APlaceHoldsNoGeometryButKeepsAddedPieces) {
  const Scenario files = fixture_scenario("scenarios/cottage-in");
  Link link = page_link(with_piece(files, PieceKind::pillar, {150, 20, 94}));
  link.place = {0xA9B4, 0xA9B5};
  const std::string payload = write_link_payload(link);
  EXPECT_FALSE(holds(payload, "vertices") || holds(payload, "heights")) << payload;

  Link back = read_link_payload(payload);
  EXPECT_EQ(back.place, link.place);
  fill_place(back, *files.world);
  EXPECT_EQ(*back.scenario.world, *link.scenario.world);
}

TEST(NearbyWorld, DropsWhatIsFarAndKeepsTheRun) {
  const Scenario stairs = fixture_scenario("scenarios/stairs-20-up");
  const Scenario cropped = with_nearby_world(stairs, runs_of(stairs, "ace", "retail"));
  EXPECT_LT(cropped.world->shapes.size(), stairs.world->shapes.size());
  EXPECT_EQ(run_scenario(cropped), run_scenario(stairs));

  Scenario away = fixture_scenario("scenarios/cottage-in");
  EXPECT_EQ(with_nearby_world(away, runs_of(away, "ace", "retail")).world->landblocks.at(0).cells.size(), 3);
  away.start.origin = {60, 60, 94.005F};
  EXPECT_TRUE(with_nearby_world(away, runs_of(away, "ace", "retail")).world->shapes.empty());
}

TEST(Link, CutAnywhereSaysThatItWasCut) {
  std::string url = cli::link_url(page_link(slope_scenario({})));
  url.resize(url.size() - (url.ends_with("AA") ? 2 : 0));
  for (std::size_t size = url.find('#') + 1; size < url.size(); ++size) {
    EXPECT_EQ(fault_of(url.substr(0, size)), LinkFault::cut_short) << size;
  }
}

TEST(Link, OpensWithTheSentencesPunctuationAfterIt) {
  EXPECT_EQ(fault_of(cli::link_url(page_link(slope_scenario({}))) + ").\r\n"), std::nullopt);
}

TEST(Link, FromANewerVersionSaysSo) {
  EXPECT_EQ(fault_of("http://localhost/#v3.AAAA"), LinkFault::newer);
  EXPECT_EQ(fault_of(url_of_payload(R"({"g":["downhill",999],"a":"ace"})")), LinkFault::newer);
  EXPECT_EQ(fault_of(url_of_payload(R"({"g":["downhill",1],"a":"ace,wind=on"})")), LinkFault::newer);
  EXPECT_EQ(fault_of(url_of_payload(R"({"g":["downhill",1],"a":"ace","later":1})")), std::nullopt);
  EXPECT_EQ(fault_of("http://localhost/#top"), LinkFault::not_a_link);
}

TEST(Link, IsVersion1UnlessTheFirstReleaseWouldMissSomething) {
  for (const char* payload : {R"({"g":["mound",1],"a":"ace,cell_pick=swept,gravity=-1.5e+01","b":"legacy","n":true})",
                              R"({"s":{"dt":1,"mover":{"step_up":1},"world":{"landblocks":[]}},"a":"retail"})"}) {
    EXPECT_EQ(link_version(payload), 1) << payload;
  }
  for (const char* rest : {R"("g":["mound",2])", R"("g":["moat",1])", R"("b":"client")", R"("b":"ace,wind=on")",
                           R"("s":{"fps":60})", R"("s":{"inputs":[]})", R"("s":{"start":{"rotation":0}})",
                           R"("s":{"mover":{"scale":2}})", R"("log":{})", R"("b":{"rules":"ace","sweep":""})"}) {
    EXPECT_EQ(link_version(R"({"a":"ace",)" + std::string(rest) + "}"), 2) << rest;
  }
}

TEST(Link, CarriesAPartialTraceAsItIsInVersion2) {
  const Scenario slope = slope_scenario({});
  const Trace whole = run_scenario(slope);
  const Trace rounded = read_trace("{\"tick\":0,\"pos\":[91,108,96.9]}\n{\"tick\":1,\"pos\":[91.1,108,96.8]}", "");
  for (const Trace& trace : {whole, rounded, Trace{whole[0], whole[5]}}) {
    const std::string url = cli::link_url({.scenario = slope, .b = recorded_side("port", trace, {})});
    EXPECT_TRUE(holds(url, trace == whole ? "#v1." : "#v2.")) << url;
    EXPECT_EQ(cli::open_link(url).b.value_or(Side{}).recording->trace, trace);
  }
}

TEST(Link, MayInflateTo16MegabytesAndNoMore) {
  std::string payload = R"({"g":["downhill",1],"a":"ace"})";
  payload.resize(limits::kLinkBytes, ' ');
  EXPECT_EQ(fault_of(url_of_payload(payload)), std::nullopt);
  EXPECT_EQ(fault_of(url_of_payload(payload + " ")), LinkFault::too_large);
}

TEST(Link, ThatIsDamagedSaysHow) {
  for (const char* rest :
       {R"("s":{"world":"../secret.json"})", R"("s":{"dt":9})", R"("i":[[1,2]])", R"("l":89)",
        R"("b":{"name":"x","rules":"ace","columns":[]})", R"("t":-1)", R"("k":[[1],[],[null]])",
        R"("k":[[1],["w"],[361]])", R"("k":[[1],["w"],[1e30]])", R"("s":{"world":{"landblocks":{"items":[7]}}})"}) {
    EXPECT_EQ(fault_of(url_of_payload(R"({"g":["downhill",1],"a":"ace",)" + std::string(rest) + "}")),
              LinkFault::damaged)
        << rest;
  }
}

TEST(Link, EveryPinnedLinkStillOpensAsItDid) {
  const std::string file = fixture("links/v1.json");
  const std::vector<JsonValue> pins = JsonValue::parse(cli::read_text(file), file).items();
  ASSERT_GE(pins.size(), 5);
  for (const JsonValue& pin : pins) {
    SCOPED_TRACE(pin["about"].string());
    Link link = read_link_payload(cli::inflate_raw(link_bytes(pin["fragment"].string()), limits::kLinkBytes).bytes);
    EXPECT_EQ(link_version(write_link_payload(link)), 1);
    if (const std::optional<JsonValue> world = pin.find("place_world")) {
      fill_place(link, *cli::load_world(fixture(world->string())));
    }
    const Runs runs = run_sides(link.scenario, link.a, link.b);
    EXPECT_EQ(traces_hash(runs), link.hash);
    EXPECT_EQ(link.hash, pin["hash"].string());
    EXPECT_EQ(make_verdict(link.scenario, runs).text(), pin["verdict"].string());
  }
}

TEST(JsonPatch, NamesUnchangedItemsByTheirIndex) {
  const auto json = [](const char* text) { return JsonValue::parse(text, ""); };
  const JsonValue base = json(R"({"gone":1,"list":[{"long":"first item"},{"long":"second item","n":1}]})");
  const JsonValue edited = json(R"({"list":[{"new":1},{"long":"second item","n":2},{"long":"first item"}]})");
  const std::string patch = make_patch(base, edited);

  EXPECT_EQ(patch, R"({"list":{"items":[{"new":1},[1,{"n":2}],0]},"gone":null})");
  EXPECT_EQ(apply_patch(base, json(patch.c_str()), 100), edited.text());
  EXPECT_THROW(apply_patch(base, json(R"({"list":{"items":[0,0,0,0,0,0]}})"), 100), std::length_error);
}

}  // namespace
}  // namespace footfall::test
