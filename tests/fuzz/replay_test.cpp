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

TEST(FuzzTargets, WhatOnceBrokeAReaderIsNowAcceptedOrRefused) {
  for (const Target& target : targets()) {
    std::error_code none_found;
    for (const auto& entry : std::filesystem::directory_iterator(test::fixture("fuzz") / target.name, none_found)) {
      EXPECT_NO_THROW(static_cast<void>(target.run(cli::read_bytes(entry.path())))) << entry.path();
    }
  }
}

}  // namespace
}  // namespace footfall::fuzz
