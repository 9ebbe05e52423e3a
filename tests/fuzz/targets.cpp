#include "targets.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "build_world.hpp"
#include "dat/game_data.hpp"
#include "dat/relief_map.hpp"
#include "dat_image.hpp"
#include "files.hpp"
#include "first_walk.hpp"
#include "fixtures.hpp"
#include "game_files.hpp"
#include "host.hpp"
#include "json_reader.hpp"
#include "link.hpp"
#include "log_report.hpp"
#include "openac/capture_geometry.hpp"
#include "openac/dump_world.hpp"
#include "recording/read_tracks.hpp"
#include "replay_report.hpp"
#include "scenario_json.hpp"
#include "seeds.hpp"
#include "spawns/spawn_bodies.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"
#include "track/scenes.hpp"
#include "track/track_report.hpp"
#include "verdict.hpp"
#include "visibility.hpp"
#include "world_json.hpp"

namespace footfall::fuzz {
namespace {

constexpr std::int64_t kTicks = 12;

void require(bool holds, const char* what) {
  if (!holds) {
    throw std::logic_error(what);
  }
}

/// A start that cannot be placed is no fault of the reader's.
void play(const Scenario& scenario, const std::shared_ptr<const World>& world) {
  try {
    Run run(scenario, world);
    while (!run.finished() && run.tick() < kTicks) {
      run.advance();
      const auto is_sound = [](const Body& body) {
        return is_finite(body.position.origin) && is_finite(body.velocity);
      };
      const PlayState& now = run.state();
      require(is_sound(now.body) && std::ranges::all_of(now.others, is_sound) &&
                  is_finite(now.eye.value_or(Position{}).origin),
              "the state is not finite");
    }
    look_from(*world, run.body().position);
  } catch (const PlacementError&) {
    return;
  }
}

void walk_in(WorldDescription description) {
  if (description.landblocks.empty()) {
    return;
  }
  const auto world = build_world(description, Rules{}.registration);
  Scenario scenario = first_walk(*world);
  scenario.world = std::make_shared<WorldDescription>(std::move(description));
  play(scenario, world);
}

struct Cottage {
  std::shared_ptr<const WorldDescription> description = cli::load_world(test::fixture("worlds/cottage.world.json"));
  std::shared_ptr<const World> world = build_world(*description, Rules{}.registration);

  void play_here(Scenario scenario) const {
    scenario.world = description;
    play(scenario, world);
  }
};

const Cottage& cottage() {
  static const Cottage kCottage;
  return kCottage;
}

/// One of the pair, with the records that the physics never reads left out for speed.
test::DatImage lean_image(const std::string& name) {
  test::DatImage image(fixture_bytes(name));
  std::erase_if(image.records,
                [](const auto& each) { return each.second.size() < 4 || test::word_at(each.second, 0) != each.first; });
  return image;
}

/// The input is a whole cell file, or one record, which takes the place of the record with its id. Flipping bytes of a
/// whole portal file would seldom get past the container.
void read_dat(const std::string& bytes) {
  static const std::array kImages{lean_image("dat/client_cell_1.dat"), lean_image("dat/client_portal.dat")};
  static const std::array kFiles{test::DatImage(kImages[0]).bytes(), test::DatImage(kImages[1]).bytes()};
  std::array files = kFiles;
  const std::uint32_t id = bytes.size() < 4 ? 0 : test::word_at(bytes, 0);
  const std::size_t owner = kImages[1].records.contains(id) ? 1 : 0;
  if (kImages[owner].records.contains(id)) {
    test::DatImage image = kImages[owner];
    image.records[id] = bytes;
    files[owner] = image.bytes();
  } else {
    files[0] = bytes;
  }
  GameData data(std::make_shared<MemorySource>("cell", std::move(files[0])),
                std::make_shared<MemorySource>("portal", std::move(files[1])));
  const bool names_a_block = owner == 0 && data.has_landblock(landblock_of(id));
  data.human();
  data.relief_map();
  walk_in(
      data.import_landblocks(names_a_block ? std::vector{landblock_of(id)} : std::vector<LandblockId>{0x01D0, 0x7F3F})
          .world);
}

void read_one_dump(const std::string& bytes) {
  static const Dump kRoom = read_dump(fixture_bytes("openac/0xA9B40171.json"), "room");
  const Dump dump = read_dump(decode_text(bytes, ""), "");
  const bool alone = std::holds_alternative<GfxObjDump>(dump.content);
  walk_in(world_from_dumps(alone ? std::vector{dump} : std::vector{dump, kRoom}).world);
}

void read_and_replay(const std::string& bytes) {
  const Capture capture = read_capture(decode_text(bytes, ""), "");
  const Replay replay = replay_capture(capture, cottage().world, {});
  require(JsonValue::parse(replay_json(replay), "").is_object(), "the report is not JSON");
  replay_text(replay);
  ImportedWorld imported{*cottage().description};
  add_recovered(imported, recover_geometry(capture, *cottage().world));
  validate_import(imported, "");
  if (replay.records[0].agreement != Agreement::not_checkable) {
    inspect_record(replay.records[0].record, cottage().world, {});
    cottage().play_here(record_scenario(replay.records[0].record, {}, kTicks));
  }
}

void read_and_check_log(const std::string& bytes) {
  const LogCheck check = check_cell_log(read_cell_log(decode_text(bytes, ""), ""), cottage().world, {});
  log_json(check);
  log_text(check);
  cottage().play_here(log_scenario(check, 0));
}

void read_location(const std::string& bytes) {
  const Location location = parse_location(bytes, "");
  require(parse_location(teleloc_text(location.position), "").position.cell == location.position.cell,
          "a location does not read back");
  cottage().play_here(walk_from(location, *cottage().world, ""));
}

void read_link(const std::string& bytes) {
  const bool is_url = bytes.starts_with("http");
  const Link link = read_link_payload(is_url ? cli::inflate_raw(link_bytes(bytes), limits::kLinkBytes).bytes : bytes);
  write_link_payload(link);
  if (link.scenario.total_ticks() <= kTicks && link.place.empty()) {
    make_verdict(link.scenario, run_sides(link.scenario, link.a, link.b));
  } else {
    play(link.scenario, build_world(link.scenario));
  }
}

void read_one_world(const std::string& bytes) {
  WorldDescription world = read_world(decode_text(bytes, ""), "");
  require(read_world(write_world(world), "") == world, "a world does not read back");
  world_warnings(world);
  walk_in(std::move(world));
}

void read_one_scenario(const std::string& bytes) {
  const Scenario scenario =
      read_scenario(decode_text(bytes, ""), "", [](const std::string& /*path*/) { return cottage().description; });
  play(scenario, build_world(scenario));
}

void read_one_trace(const std::string& bytes) {
  static const Scenario kAlone = test::fixture_scenario("scenarios/cottage-in");
  static const Scenario kWithBodies = test::fixture_scenario("bodies/door-held");
  const Trace trace = read_trace(decode_text(bytes, ""), "");
  require(read_trace(write_trace(trace), "") == trace, "a trace does not read back");
  const Scenario& scenario = trace[0].added->bodies ? kWithBodies : kAlone;
  make_verdict(scenario, run_sides(scenario, {}, recorded_side("", trace, {})));
}

/// Whichever kind of recording the bytes are. The targets differ in their seeds.
void read_and_examine(const std::string& bytes) {
  const tracks::TrackFile file = tracks::read_tracks(bytes, "");
  tracks::Grounds grounds(Rules(), tracks::Ground{cottage().description, cottage().world});
  const tracks::Examination examined = tracks::examine(file, grounds);
  const tracks::Report report{file, examined, grounds.rules()};
  JsonValue::parse(tracks::report_json(report), "");
  require(!tracks::report_markdown(report).empty(), "there is no report");
  tracks::Scenes scenes(file, examined, grounds);
  const double end = file.tracks.front().fixes.back().time;
  for (const tracks::Scene& scene :
       {scenes.around(0, end), scenes.played_from(0, end),
        examined.findings.empty() ? scenes.around(0, 0) : scenes.of(examined.findings[0])}) {
    write_link_payload(tracks::link_to(scene));
  }
}

void read_and_populate(const std::string& bytes) {
  static const Scenario kWalk = test::fixture_scenario("dat/cottage");
  static const std::shared_ptr<const World> kWorld = build_world(kWalk);
  static GameData game = cli::open_game_data(test::fixture("dat"));
  SpawnTables tables;
  tables.read(decode_text(bytes, ""), "");
  Scenario scenario = kWalk;
  populate(scenario, kWorld, tables, &game);
  try {
    play(scenario, kWorld);
  } catch (const InputError&) {
    require(false, "a spawn made a body that a run refuses");
  }
}

constexpr std::array<Target, 14> kTargets{{
    {"dat", read_dat, dat_seeds},
    {"dump", read_one_dump, dump_seeds},
    {"capture", read_and_replay, capture_seeds},
    {"log", read_and_check_log, log_seeds},
    {"location", read_location, location_seeds},
    {"link", read_link, link_seeds},
    {"world", read_one_world, world_seeds},
    {"scenario", read_one_scenario, scenario_seeds},
    {"trace", read_one_trace, trace_seeds},
    {"pcap", read_and_examine, pcap_seeds},
    {"messages", read_and_examine, message_list_seeds},
    {"plain_log", read_and_examine, plain_log_seeds},
    {"position_log", read_and_examine, position_log_seeds},
    {"sql", read_and_populate, sql_seeds},
}};

}  // namespace

bool Target::run(const std::string& bytes) const {
  try {
    read(bytes);
  } catch (const InputError& error) {
    require(!error.cause().empty(), "a refusal has no cause");
    return false;
  }
  return true;
}

std::span<const Target> targets() { return kTargets; }

}  // namespace footfall::fuzz
