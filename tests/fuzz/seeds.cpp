#include "seeds.hpp"

#include "dat_image.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "gallery.hpp"
#include "host.hpp"
#include "link.hpp"
#include "random_crowds.hpp"
#include "scenario_json.hpp"
#include "text_scan.hpp"
#include "trace_jsonl.hpp"
#include "world_json.hpp"

namespace footfall::fuzz {
namespace {

constexpr std::size_t kLargestSeed = 12'000;

Seeds lines_of(const std::string& relative) {
  Seeds lines;
  for_each_line(fixture_bytes(relative),
                [&](std::string_view line, std::size_t /*number*/) { lines.emplace_back(line); });
  return lines;
}

Seeds small_ones(Seeds seeds) {
  std::erase_if(seeds, [](const std::string& seed) { return seed.size() > kLargestSeed; });
  return seeds;
}

/// The gallery's, and a spread of the goldens'.
std::vector<Scenario> sample_scenarios() {
  std::vector<Scenario> scenarios;
  for (const GalleryEntry* entry : gallery_entries()) {
    scenarios.push_back(gallery_scenario(*entry));
  }
  const std::vector<std::string> names = test::golden_names();
  for (std::size_t i = 0; i < names.size(); i += 8) {
    scenarios.push_back(test::fixture_scenario(names[i]));
  }
  for (Scenario& scenario : scenarios) {
    scenario.world_path.clear();
  }
  return scenarios;
}

/// Crowds in which all enter, and all is done, within the few ticks that a target plays.
std::vector<Scenario> brief_crowds() {
  test::RandomCrowds crowds(test::fixture(""));
  std::vector<Scenario> scenarios;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Scenario& scenario = scenarios.emplace_back(crowds(seed).scenario);
    scenario.world_path.clear();
    scenario.inputs = {{4, {}}};
    for (BodyDescription& body : scenario.bodies) {
      body.enters = std::min<std::int64_t>(body.enters, 1);
    }
    for (BodyEvent& event : scenario.events) {
      event.tick = 2 + event.tick % 3;
    }
  }
  return scenarios;
}

}  // namespace

std::string fixture_bytes(const std::string& relative) { return cli::read_bytes(test::fixture(relative)); }

Seeds dat_seeds() {
  Seeds seeds{fixture_bytes("dat/client_cell_1.dat")};
  for (const char* name : {"dat/client_cell_1.dat", "dat/client_portal.dat"}) {
    for (const auto& [id, bytes] : test::DatImage(fixture_bytes(name)).records) {
      if (bytes.size() >= 4 && test::word_at(bytes, 0) == id) {
        seeds.push_back(bytes);
      }
    }
  }
  return seeds;
}

Seeds dump_seeds() {
  return {fixture_bytes("openac/0xA9B40170.json"), fixture_bytes("openac/0xA9B40172.json"),
          fixture_bytes("openac/0x01000001.gfxobj.json")};
}

Seeds capture_seeds() {
  Seeds seeds = lines_of("openac/capture.jsonl");
  seeds.push_back(seeds[3] + "\n" + seeds[5]);
  seeds.emplace_back(
      "[resolve] ent=0x1 in=(155.300,15.500,94.000) cell=0xA9B40170 tgt=(155.300,15.100,94.000) "
      "out=(155.300,15.100,94.000) cell=0xA9B40171 ok=True groundedIn=True cp=valid hit=yes n=(0,1,0) env");
  return seeds;
}

Seeds log_seeds() {
  return {fixture_bytes("openac/aligned.txt"), fixture_bytes("openac/skewed.txt"),
          "[fcl] seed=0xA9B40031 px=0x431B6000 py=0x41800000 pz=0x42BC0000 picked=0xA9B40170\n"
          "[cell-transit] 0xA9B40170 -> 0xA9B40171 pos=(155.344,15.134,94.000) reason=resolver"};
}

Seeds location_seeds() {
  return {"@teleloc 0xA9B40171 [155.36 12 94.005] 1 0 0 0", "A9B40031 155 18 94", "42.1N, 33.6E"};
}

Seeds link_seeds() {
  Seeds seeds;
  for (Scenario scenario : sample_scenarios()) {
    scenario.inputs = {{3, scenario.takes_moves() ? Controls{1, 2, 3} : Controls{}}};
    const Side a{scenario.rules};
    const bool recorded = seeds.size() % 3 == 0;
    const Side b = recorded ? recorded_side("old", run_scenario(scenario), {}) : Side{Rules(Preset::legacy)};
    seeds.push_back(write_link_payload(make_link(scenario, run_sides(scenario, a, b))));
  }
  seeds.push_back("https://example.org/#" + link_fragment(cli::deflate_raw(seeds[0])));
  return small_ones(seeds);
}

Seeds world_seeds() {
  Seeds seeds;
  for (const Scenario& scenario : sample_scenarios()) {
    seeds.push_back(write_world(*scenario.world));
  }
  return small_ones(seeds);
}

Seeds scenario_seeds() {
  Seeds seeds;
  for (const Scenario& scenario : sample_scenarios()) {
    seeds.push_back(write_scenario(scenario));
  }
  for (const Scenario& scenario : brief_crowds()) {
    seeds.push_back(write_scenario(scenario));
  }
  return small_ones(seeds);
}

Seeds trace_seeds() {
  const Seeds rows = lines_of("scenarios/cottage-in.trace.jsonl");
  Seeds seeds{rows[0], rows[0] + "\n" + rows[1] + "\n" + rows[2], lines_of("bodies/enter-refused.trace.jsonl")[0],
              lines_of("bodies/door-held.trace.jsonl")[0]};
  for (const Scenario& scenario : brief_crowds()) {
    seeds.push_back(write_trace(run_scenario(scenario)));
  }
  return small_ones(seeds);
}

Seeds pcap_seeds() {
  return {fixture_bytes("recordings/walk.pcap"), fixture_bytes("recordings/walk.pcapng"),
          fixture_bytes("recordings/walk-cut.pcap")};
}

Seeds message_list_seeds() { return {fixture_bytes("recordings/walk.jsonl")}; }

Seeds plain_log_seeds() { return {fixture_bytes("recordings/path.csv"), fixture_bytes("recordings/path.jsonl")}; }

Seeds position_log_seeds() { return {fixture_bytes("recordings/openac.log")}; }

Seeds sql_seeds() { return {fixture_bytes("dat/spawns.sql") + fixture_bytes("dat/weenies.sql")}; }

}  // namespace footfall::fuzz
