#include <gtest/gtest.h>

#include "files.hpp"
#include "fixtures.hpp"
#include "targets.hpp"

namespace footfall::fuzz {
namespace {

TEST(FuzzTargets, EachAcceptsItsSeeds) {
  for (const Target& target : targets()) {
    const std::vector<std::string> seeds = target.seeds();

    EXPECT_FALSE(seeds.empty()) << target.name;
    for (const std::string& seed : seeds) {
      EXPECT_NO_THROW(target.read(seed)) << target.name << ": " << seed.substr(0, 200);
    }
  }
}

TEST(FuzzTargets, NoSavedInputCausesAFaultAndEachTargetRefusesOne) {
  for (const Target& target : targets()) {
    int refused = 0;
    for (const std::filesystem::path& path : cli::files_in(test::fixture("fuzz") / target.name)) {
      SCOPED_TRACE(path);
      refused += target.run(cli::read_bytes(path)) ? 0 : 1;
    }
    EXPECT_GT(refused, 0) << target.name;
  }
}

}  // namespace
}  // namespace footfall::fuzz
