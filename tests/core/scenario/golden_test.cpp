#include <gtest/gtest.h>

#include "files.hpp"
#include "fixtures.hpp"
#include "run.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {
namespace {

class Golden : public testing::TestWithParam<std::string> {};

TEST_P(Golden, MatchesOnEveryTickBitForBit) {
  const std::string file = fixture(GetParam() + ".trace.jsonl");
  const Trace expected = read_trace(cli::read_text(file), file);

  if (const auto mismatch = first_mismatch(expected, run_scenario(fixture_scenario(GetParam())))) {
    FAIL() << file << ": " << mismatch_text(*mismatch);
  }
}

std::string test_name(const testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::replace_if(
      name.begin(), name.end(), [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Fixtures, Golden, testing::ValuesIn(golden_names()), test_name);

}  // namespace
}  // namespace footfall::test
