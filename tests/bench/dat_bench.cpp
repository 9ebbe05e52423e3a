// Opens a generated pair of the real files' size and loads one landblock. It fails if that reads 1% of the bytes or
// holds 64 MB. The records that no landblock names are holes in a sparse file, so the pair takes little disk.

#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "../support/dat_image.hpp"
#include "../support/invented_land.hpp"
#include "build_world.hpp"
#include "dat/relief_map.hpp"
#include "files.hpp"
#include "game_files.hpp"

namespace footfall::bench {
namespace {

namespace fs = std::filesystem;

constexpr LandblockId kTown = 0x7F3F;
constexpr LandblockId kDungeon = 0x01D0;
constexpr std::uint32_t kDungeonCells = 1800;

fs::path folder() { return fs::temp_directory_path() / ("footfall-dat-bench-" + std::to_string(getpid())); }

test::DatImage small_file(std::string_view name) {
  const char* source = std::getenv("FOOTFALL_SOURCE_DIR");
  return test::DatImage(cli::read_bytes(fs::path(source == nullptr ? "." : source) / "fixtures/dat" / name));
}

void save(test::DatImage& image, const fs::path& path) {
  std::ofstream file(path, std::ios::binary);
  image.write([&](std::uint32_t address, std::string_view bytes) {
    file.seekp(address).write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  });
}

/// 805,348 records, as the real one has. The dungeon's nine cells are repeated to the size of a very large one.
void write_cell_file(const fs::path& into) {
  test::DatImage image = small_file(kCellFileName);
  test::set_word(image.records[cell_id(kDungeon, 0xFFFE)], 4, kDungeonCells);
  for (std::uint32_t i = 9; i < kDungeonCells; ++i) {
    const CellId first = cell_id(kDungeon, kFirstInterior);
    test::set_word(image.records[first + i] = image.records[first + i % 9], 0, first + i);
  }
  test::add_invented_land(image, 255, 0);
  for (std::uint32_t i = 0; image.records.size() + image.fillers.size() < 805'348; ++i) {
    image.fillers[cell_id(static_cast<LandblockId>(i / 13), static_cast<CellIndex>(0x1000 + i % 13))] =
        i % 100 < 47 ? 400 : 200;
  }
  save(image, into / kCellFileName);
}

/// 79,694 records, of which the fillers are spread over the ids of GfxObjs, Setups and the rest.
void write_portal_file(const fs::path& into) {
  test::DatImage image = small_file(kPortalFileName);
  for (std::uint32_t i = 0; image.records.size() + image.fillers.size() < 79'694; ++i) {
    image.fillers[((1 + i % 18) << 24U) + 0x10000 + i] = 11'000;
  }
  save(image, into / kPortalFileName);
}

/// In a process of its own, so that its memory is not counted.
bool write_pair(const fs::path& into) {
  fs::create_directories(into);
  if (fork() == 0) {
    write_cell_file(into);
    write_portal_file(into);
    _exit(0);
  }
  int status = 1;
  return wait(&status) > 0 && status == 0;
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

bool past_a_limit = false;

void open_and_load(benchmark::State& state, LandblockId id) {
  const auto cell_bytes = static_cast<double>(fs::file_size(folder() / kCellFileName));
  const auto portal_bytes = static_cast<double>(fs::file_size(folder() / kPortalFileName));
  double bytes_read = 0;
  while (state.KeepRunning()) {
    GameData data = cli::open_game_data(folder());
    benchmark::DoNotOptimize(build_world(data.import_landblocks({id}).world, Registration::full));
    bytes_read = static_cast<double>(data.bytes_read());
  }
  const double percent = 100 * bytes_read / (cell_bytes + portal_bytes);
  state.counters = {{"cell_MB", cell_bytes / 1e6},
                    {"portal_MB", portal_bytes / 1e6},
                    {"read_kB", bytes_read / 1e3},
                    {"read_percent", percent},
                    {"peak_MB", peak_megabytes()}};
  if (percent >= 1 || peak_megabytes() >= 64) {
    past_a_limit = true;
    state.SkipWithError("it read 1% of the files, or held 64 MB");
  }
}

void make_the_map(benchmark::State& state) {
  while (state.KeepRunning()) {
    GameData data = cli::open_game_data(folder());
    const ReliefMap map = data.relief_map();
    state.counters = {{"landblocks", static_cast<double>(map.blocks.size())},
                      {"read_MB", static_cast<double>(data.bytes_read()) / 1e6}};
  }
}

BENCHMARK_CAPTURE(open_and_load, town, kTown)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(open_and_load, dungeon, kDungeon)->Unit(benchmark::kMillisecond);
// Last, since its memory would count against the others.
BENCHMARK(make_the_map)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace footfall::bench

int main(int argc, char** argv) {
  namespace bench = footfall::bench;
  benchmark::Initialize(&argc, argv);
  const bool written = bench::write_pair(bench::folder());
  if (written) {
    benchmark::RunSpecifiedBenchmarks();
  }
  std::filesystem::remove_all(bench::folder());
  return written && !bench::past_a_limit ? 0 : 1;
}
