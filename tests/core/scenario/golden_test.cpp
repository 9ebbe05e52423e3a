#include <gtest/gtest.h>

#include "files.hpp"
#include "fixtures.hpp"
#include "links.hpp"
#include "run.hpp"
#include "trace_jsonl.hpp"
#include "verdict.hpp"

namespace footfall::test {
namespace {

class Golden : public testing::TestWithParam<std::string> {};

TEST_P(Golden, MatchesOnEveryTickBitForBit) {
  const std::string file = fixture(GetParam() + ".trace.jsonl");
  const Trace expected = read_trace(cli::read_text(file), file);
  const Scenario scenario = fixture_scenario(GetParam());
  const Trace actual = run_scenario(scenario);

  if (const auto mismatch = first_mismatch(expected, actual)) {
    const Runs runs = cli::old_against_new(scenario, expected, actual);
    FAIL() << file << ": " << mismatch_text(*mismatch) << "\n"
           << make_verdict(scenario, runs).text() << "\n"
           << cli::evidence_url(scenario, runs);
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
