#include <gtest/gtest.h>

#include "elementary.hpp"
#include "fixtures.hpp"
#include "scenes.hpp"
#include "text.hpp"

// The pinned figures are closed forms, or were measured on ACE patched to follow each rule.

namespace footfall::test {
namespace {

enum class Ground : std::uint8_t { terrain, polygon };

struct Hill {
  int degrees;
  /// 8·cos²θ, the XY covered in 60 ticks at 4 m/s.
  float covered;
  /// radius / N.z - 0.475, since on a polygon the sphere rests tangent.
  float height_on_polygon;

  [[nodiscard]] float surface(float x) const {
    const double radians = degrees * elementary::kRadiansPerDegree;
    return x * static_cast<float>(elementary::sin(radians) / elementary::cos(radians));
  }

  /// The ground rises along +X. The mover runs up it for 60 ticks, and stands for 15.
  [[nodiscard]] Scene scene(Ground ground, const std::string& rules) const {
    Scene made{.rules = rules, .start = {0xA9B40001, {5, 7, surface(5) + 0.3F}}, .inputs = {{60, {4, 0}}, {15, {}}}};
    if (ground == Ground::polygon) {
      const std::string top = number_text(surface(20));
      made.shapes =
          R"("ramp":{"vertices":[[0,1,0],[20,1,)" + top + "],[20,20," + top + R"(],[0,20,0]],"polygons":[[0,1,2,3]]})";
      made.landblock = R"("heights":0,"objects":[{"shape":"ramp"}])";
      return made;
    }
    made.landblock = R"("heights":[)";
    for (int ix = 0; ix < 9; ++ix) {
      for (int iy = 0; iy < 9; ++iy) {
        made.landblock += (iy == 0 ? "[" : ",") + number_text(surface(24 * static_cast<float>(ix)));
      }
      made.landblock += ix < 8 ? "]," : "]]";
    }
    return made;
  }
};

constexpr std::array<Hill, 4> kHills{
    {{30, 6.000F, 0.079F}, {40, 4.695F, 0.152F}, {45, 4.000F, 0.204F}, {48, 3.582F, 0.242F}}};
/// The figures are given to the millimetre.
constexpr float kHalfMillimetre = 0.0005F;

class Uphill : public testing::TestWithParam<std::tuple<Hill, Ground, std::string>> {};

TEST_P(Uphill, ContactNeverFlapsAndTheHeightHolds) {
  const auto& [hill, ground, rules] = GetParam();
  const Trace trace = hill.scene(ground, rules).run();

  const float height = ground == Ground::terrain ? 0.005F : hill.height_on_polygon;
  for (const TraceRow& row : trace) {
    ASSERT_TRUE(row.contact && row.walkable) << "tick " << row.tick;
    ASSERT_NEAR(row.position.origin.z - hill.surface(row.position.origin.x), height, kHalfMillimetre)
        << "tick " << row.tick;
  }
  EXPECT_NEAR(trace.back().position.origin.x - 5, hill.covered, kHalfMillimetre);
}

std::string case_name(const testing::TestParamInfo<Uphill::ParamType>& info) {
  std::string rules = std::get<2>(info.param);
  std::erase_if(rules, [](char c) { return c == ',' || c == '='; });
  return (std::get<1>(info.param) == Ground::terrain ? "terrain_" : "polygon_") +
         std::to_string(std::get<0>(info.param).degrees) + '_' + rules;
}

INSTANTIATE_TEST_SUITE_P(EachPushOut, Uphill,
                         testing::Combine(testing::ValuesIn(kHills), testing::Values(Ground::terrain, Ground::polygon),
                                          testing::Values("ace", "ace,push_out=tilted", "retail",
                                                          "retail,push_out=tilted", "legacy")),
                         case_name);

TEST(BareRadius, AStepDownOf40mmCannotTakeBackTheLiftSoTheClimbStalls) {
  for (const Hill& hill : kHills) {
    const auto covered = [&](const char* rules) {
      Scene scene = hill.scene(Ground::terrain, rules);
      scene.mover = R"({"step_down":0.04})";
      scene.start.origin.z = hill.surface(5) + 0.02F;
      return scene.run().back().position.origin.x - 5;
    };

    EXPECT_EQ(covered("retail"), 0) << hill.degrees;
    EXPECT_EQ(covered("ace"), 0) << hill.degrees;
    EXPECT_NEAR(covered("retail,push_out=tilted"), hill.covered, kHalfMillimetre) << hill.degrees;
  }
}

TEST(BareRadius, SlidingDown50DegreesKeepsContactIn9RowsOf81WhereTiltedKeepsItInAll) {
  const auto rows_in_contact = [](const char* rules) {
    Scene scene = Hill{50}.scene(Ground::terrain, rules);
    scene.start = {0xA9B40011, {60.3F, 7, Hill{50}.surface(60.3F) + 0.005F}};
    scene.inputs = {{80, {}}};
    const Trace trace = scene.run();
    return std::count_if(trace.begin(), trace.end(), [](const TraceRow& row) { return row.contact; });
  };

  EXPECT_EQ(rows_in_contact("retail"), 9);
  EXPECT_EQ(rows_in_contact("retail,push_out=tilted"), 81);
}

}  // namespace
}  // namespace footfall::test
