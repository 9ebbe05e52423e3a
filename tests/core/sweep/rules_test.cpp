#include <gtest/gtest.h>

#include "bits.hpp"
#include "fixtures.hpp"
#include "scenes.hpp"
#include "text.hpp"

namespace footfall::test {
namespace {

TEST(Rules, TheDefaultIsRetail) { EXPECT_EQ(Rules(), parse_rules("retail")); }

TEST(Rules, LegacyIsRetailWithTwoSubstitutions) {
  EXPECT_EQ(differing_rules(Rules(Preset::legacy), Rules(Preset::retail)),
            (std::vector<std::string_view>{"away_from_plane", "push_out"}));
}

TEST(Rules, ClientIsRetailWithItsOwnRoundingAndSearch) {
  Rules rules(Preset::client);
  rules.base = Preset::retail;

  EXPECT_EQ(rules_text(rules), "retail,snap_form=with_d,arithmetic=wide,refused_spot=cleared");
}

TEST(Rules, FloorZHasItsPinnedBits) { EXPECT_EQ(bits(Rules().floor_z), 0x3F2A0751U); }

TEST(Rules, TextRoundTripsEveryValue) {
  for (const SwitchInfo& info : switch_table()) {
    for (const SwitchValue& value : info.values()) {
      const Rules rules = parse_rules("ace,gravity=-12.3," + std::string(info.name) + '=' + std::string(value.name));

      EXPECT_EQ(rule_value(rules, info.name), value.name);
      EXPECT_EQ(parse_rules(rules_text(rules)), rules);
    }
  }
}

TEST(Rules, CaseAndSpacesDoNotMatter) {
  EXPECT_EQ(rules_text(parse_rules(" ACE, Push_Out = Tilted ")), "ace,push_out=tilted");
  EXPECT_EQ(rules_text(parse_rules("cell_pick=swept")), "retail,cell_pick=swept");
}

TEST(Rules, WhatIsUnknownIsRefusedWithTheChoices) {
  const auto message = [](const char* text) { return refusal([&] { parse_rules(text); }); };

  EXPECT_EQ(message("acee"), R"(unknown preset "acee"; the presets are ace, retail, legacy, client)");
  EXPECT_EQ(message("ace,push_out=x"), R"(unknown value "x" for push_out; its values are bare, tilted)");
  EXPECT_TRUE(message("ace,pushout=bare").starts_with(R"(unknown rule "pushout"; the rules are away_from_plane, )"));
  EXPECT_EQ(message("ace,retail"), R"(expected NAME=VALUE after the preset, not "retail")");
  EXPECT_EQ(message("ace,friction=nan"), R"(friction must be a number from 0 to 1, not "nan")");
}

TEST(Rules, AConstantIsTakenUpToEachEndOfItsRangeAndNoFurther) {
  for (const ConstantInfo& info : constant_table()) {
    const auto takes = [&](float value) {
      return refusal([&] { parse_rules(std::string(info.name) + '=' + number_text(value)); }) == "accepted";
    };

    EXPECT_TRUE(takes(info.range.least) && takes(info.range.most)) << info.name;
    EXPECT_FALSE(takes(std::nextafter(info.range.least, -1e9F))) << info.name;
    EXPECT_FALSE(takes(std::nextafter(info.range.most, 1e9F))) << info.name;
  }
}

TEST(Rules, EveryValueOfEverySwitchChangesItsWitness) {
  for (const SwitchInfo& info : switch_table()) {
    const Scenario witness = fixture_scenario("rules/" + std::string(info.witness) + "-ace");
    for (const SwitchValue& value : info.values()) {
      Scenario changed = witness;
      set_rule(changed.rules, info.name, value.name);

      EXPECT_EQ(run_scenario(changed) == run_scenario(witness), changed.rules == witness.rules) << value.name;
    }
  }
}

}  // namespace
}  // namespace footfall::test
