#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "features.hpp"
#include "trace.hpp"

// Short seeded walks that cover one landblock, for scoring another port there. See docs/porting.md.

namespace footfall {

struct SuiteScenario {
  /// Such as "a9b4-stairs-007". It has no ending.
  std::string file_name;
  Scenario scenario;
  Trace trace;
  /// For each row of the trace.
  std::vector<Features> features;
};

struct Suite {
  std::vector<SuiteScenario> scenarios;
  /// What they cover and what they do not, in lines for a terminal.
  std::string coverage;
};

/// "a9b4-", which begins the name of each file of that landblock's suite.
std::string suite_prefix(LandblockId landblock);
/// Whether a suite of that landblock could have a scenario of this file_name.
bool is_suite_name(std::string_view name, LandblockId landblock);

/// Up to `count` scenarios that begin in the landblock. `base` gives them all but their names, starts and inputs.
Suite make_suite(const Scenario& base, LandblockId landblock, std::uint64_t seed, std::size_t count);

}  // namespace footfall
