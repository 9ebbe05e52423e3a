#include "provenance.hpp"

#include <gtest/gtest.h>

#include "comparison.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"

namespace footfall::test {
namespace {

bool is_from_unpatched_ace(const std::string& name) {
  const bool patched = name.starts_with("scenarios/project-") || name.starts_with("scenarios/tilted-");
  if (fixture_scenario(name).is_keyed()) {
    return false;
  }
  const bool has_bodies = name.starts_with("bodies/") && !name.starts_with("bodies/camera/");
  return (name.starts_with("scenarios/") && !patched) || has_bodies ||
         (name.starts_with("rules/") && name.ends_with("-ace"));
}

TEST(Provenance, ExactlyTheFixturesOfUnpatchedAceAreKept) {
  for (const std::string& name : golden_names()) {
    if (!name.starts_with("scenarios/") && !name.starts_with("rules/") && !name.starts_with("bodies/")) {
      continue;
    }
    const auto reason = cli::reason_to_keep_golden(fixture(name + ".trace.jsonl"), fixture_scenario(name).rules);
    EXPECT_EQ(reason.has_value(), is_from_unpatched_ace(name)) << name;
  }
}

TEST(Provenance, EachOfThemIsKnownByItsHashAlone) {
  for (const std::string& name : golden_names()) {
    const Trace golden = cli::load_trace(fixture(name + ".trace.jsonl"));
    EXPECT_TRUE(is_known_ace_trace(golden) || !is_from_unpatched_ace(name)) << name << " is " << trace_hash(golden);
  }
  EXPECT_FALSE(is_known_ace_trace(cli::load_trace(fixture("scenarios/project-slope-30-down.trace.jsonl"))));
}

TEST(Provenance, TheLastLineThatFitsWins) {
  const std::string listing = "# A title\r\n\r\nACE *\r\nfootfall\tmy-*-walk\r\nretail door way\r\n";
  EXPECT_EQ(listed_source(listing, "", "other"), Source::ace);
  EXPECT_EQ(listed_source(listing, "", "My-long-walk"), Source::footfall);
  EXPECT_EQ(listed_source(listing, "", "my-walk"), Source::ace);
  EXPECT_EQ(listed_source(listing, "", "door way"), Source::retail);
  EXPECT_EQ(listed_source("# A title\race a\r", "", "a"), Source::ace);
  EXPECT_EQ(listed_source("ace a", "", "b"), std::nullopt);
}

TEST(Provenance, AMarkIsReadHoweverBrokenItsRowIs) {
  for (const char* text : {R"({"pos":[NaN,0,0],"source":"retail"})", R"({"Source" : "Retail",)",
                           "# source: retail\r\n{", "{\n  \"source\":\n  \"retail\"\n}", "{'source': 'retail'}"}) {
    EXPECT_EQ(marked_source(text), Source::retail) << text;
  }
  EXPECT_EQ(source_to_keep(R"({"source":"retail client, 2013"})"), "retail client, 2013");
  EXPECT_EQ(source_to_keep(R"({"source":"footfall"})"), "");
  EXPECT_EQ(source_to_keep(R"({"resource":"retail","note":"source"})"), "");
}

TEST(Provenance, ATypoIsRefusedAndNotPassedOver) {
  EXPECT_THROW(listed_source("retial *", "provenance.txt", "a"), InputError);
  EXPECT_THROW(listed_source("ace", "provenance.txt", "a"), InputError);
}

}  // namespace
}  // namespace footfall::test
