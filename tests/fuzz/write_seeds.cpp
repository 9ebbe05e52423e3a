#include "files.hpp"
#include "targets.hpp"

/// Writes each target's seeds into a folder of its name, under the folder given.
int main(int argc, char** argv) {
  if (argc != 2) {
    return 2;
  }
  for (const footfall::fuzz::Target& target : footfall::fuzz::targets()) {
    int number = 0;
    for (const std::string& seed : target.seeds()) {
      footfall::cli::write_file(std::filesystem::path(argv[1]) / target.name / ("seed-" + std::to_string(++number)),
                                seed);
    }
  }
  return 0;
}
