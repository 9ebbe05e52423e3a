// fixtures/exact/adjust-offset.json, run as another port would run it.

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "files.hpp"
#include "fixtures.hpp"
#include "handles.hpp"
#include "json_reader.hpp"

namespace footfall::test {
namespace {

const std::map<std::string, int> kArms{
    {"free", FOOTFALL_ARM_FREE},
    {"along_obstacle", FOOTFALL_ARM_ALONG_OBSTACLE},
    {"crease", FOOTFALL_ARM_CREASE},
    {"no_crease", FOOTFALL_ARM_NO_CREASE},
    {"into_plane", FOOTFALL_ARM_INTO_PLANE},
    {"snapped", FOOTFALL_ARM_SNAPPED},
    {"too_steep_to_snap", FOOTFALL_ARM_TOO_STEEP_TO_SNAP},
    {"projected", FOOTFALL_ARM_PROJECTED},
};

std::vector<JsonValue> exact_cases() {
  const std::filesystem::path path = fixture("exact/adjust-offset.json");
  return JsonValue::parse(cli::read_text(path), path.string())["cases"].items();
}

footfall_footing footing_of(const JsonValue& given) {
  footfall_footing footing{.cell = given["cell"].hex(8),
                           .foot = {c_vector(given["foot"]["center"].vec3()), given["foot"]["radius"].number()}};
  if (const JsonValue contact = given["contact"]; !contact.is_null()) {
    const Plane plane = contact["plane"].plane();
    footing.contact = {.valid = 1, .plane = {c_vector(plane.normal), plane.d}, .cell = contact["cell"].hex(8)};
  }
  if (const JsonValue normal = given["sliding_normal"]; !normal.is_null()) {
    footing.sliding_normal = {.valid = 1, .direction = c_vector(normal.vec3())};
  }
  return footing;
}

TEST(ExactCases, EachGivesItsStatedResult) {
  for (const JsonValue& given : exact_cases()) {
    SCOPED_TRACE(given["name"].string());
    const footfall_vec3 offset = c_vector(given["offset"].vec3());
    const footfall_footing footing = footing_of(given);
    footfall_adjustment result{};

    succeed(footfall_adjust_offset(c_rules(given["rules"].string()).get(), &offset, &footing, &result));

    const JsonValue expected = given["expect"];
    EXPECT_EQ(vector_of(result.offset), expected["offset"].vec3());
    EXPECT_EQ(result.lift, expected["lift"].number());
    EXPECT_EQ(result.sliding != 0, expected["sliding"].boolean());
    EXPECT_EQ(result.arm, kArms.at(expected["arm"].string()));
  }
}

TEST(ExactCases, ReachEveryArm) {
  std::set<std::string> reached;
  for (const JsonValue& given : exact_cases()) {
    reached.insert(given["expect"]["arm"].string());
  }
  EXPECT_EQ(reached.size(), kArms.size());
}

}  // namespace
}  // namespace footfall::test
