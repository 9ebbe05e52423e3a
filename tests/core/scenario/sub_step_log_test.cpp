#include <gtest/gtest.h>

#include "files.hpp"
#include "fixtures.hpp"
#include "run.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {
namespace {

TEST(SubStepLogs, AllNineMatchAcesBitForBit) {
  int logs = 0;
  for (const auto& entry : std::filesystem::directory_iterator(fixture("steps"))) {
    if (entry.path().extension() != ".jsonl") {
      continue;
    }
    const Scenario scenario = fixture_scenario("scenarios/" + entry.path().stem().stem().string());
    std::string text;
    for (footfall::Run run(scenario, build_world(scenario)); !run.finished();) {
      EventLog events;
      run.advance(&events);
      text += write_sub_steps(run.tick(), events);
    }

    // Both print each float's shortest exact text.
    EXPECT_EQ(text, cli::read_text(entry.path())) << entry.path();
    ++logs;
  }
  EXPECT_EQ(logs, 9);
}

}  // namespace
}  // namespace footfall::test
