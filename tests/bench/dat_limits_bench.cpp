// Writes a pair of data files for each side of each limit of their reader, for engine.mjs to time the command on.
// It takes a folder, and prints a line for each pair: its own folder, a tab, and what it tries.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "../support/dat_pair.hpp"
#include "dat/dat_limits.hpp"
#include "files.hpp"
#include "game_files.hpp"

namespace footfall::bench {
namespace {

using test::DatPair;

void with_tree(DatPair& pair, std::size_t depth) {
  pair.stand(DatPair::kModel);
  pair.add_mesh(depth);
}

void with_record(DatPair& pair, std::size_t bytes) {
  DatPair::edit(pair.cell_file, [&](test::DatImage& image) { image.records[0x7F3FFFFF].resize(bytes); });
}

void with_thousands_of_objects(DatPair& pair, std::size_t thousands) {
  pair.add_mesh();
  pair.add_setup(1000);
  pair.stand(DatPair::kSetup, static_cast<std::uint32_t>(thousands));
}

void save(const std::filesystem::path& folder, const char* name, void (*change)(DatPair&, std::size_t),
          std::size_t size) {
  const std::filesystem::path fixtures = "fixtures/dat";
  DatPair pair{cli::read_bytes(fixtures / kCellFileName), cli::read_bytes(fixtures / kPortalFileName)};
  change(pair, size);
  const std::filesystem::path own = folder / std::to_string(size);
  std::filesystem::create_directories(own);
  std::ofstream(own / kCellFileName, std::ios::binary) << pair.cell_file;
  std::ofstream(own / kPortalFileName, std::ios::binary) << pair.portal_file;
  std::cout << own.string() << '\t' << name << '\n';
}

}  // namespace
}  // namespace footfall::bench

int main(int argc, char** argv) {
  namespace bench = footfall::bench;
  namespace limits = footfall::dat::limits;
  if (argc != 2) {
    std::cerr << "usage: dat_limits_bench FOLDER\n";
    return 2;
  }
  bench::save(argv[1], "A data file's tree, 500 deep", bench::with_tree, limits::kTreeDepth);
  bench::save(argv[1], "A data file's record of 16 MB", bench::with_record, limits::kRecordBytes);
  bench::save(argv[1], "990,000 objects from the data files", bench::with_thousands_of_objects, 990);
  bench::save(argv[1], "A data file's tree, 501 deep", bench::with_tree, limits::kTreeDepth + 1);
  bench::save(argv[1], "A data file's record of 16 MB and a byte", bench::with_record, limits::kRecordBytes + 1);
  bench::save(argv[1], "1,001,000 objects from the data files", bench::with_thousands_of_objects, 1001);
  return 0;
}
