#include "adjust_offset.hpp"

#include <gtest/gtest.h>

#include "bits.hpp"
#include "rules_text.hpp"

// The expected values are pinned from the rules, on a 3-4-5 slope that can be checked on paper. None came from
// running this code.

namespace footfall::test {
namespace {

constexpr Vec3 kSlope{0.6F, 0, 0.8F};
constexpr CellId kCell = 0xA9B40031;

Footing on_plane(Vec3 normal, float d = 0) { return {.contact = Contact{{normal, d}}}; }

Footing against(Vec3 obstacle, Footing footing) {
  footing.sliding_normal = obstacle;
  return footing;
}

AdjustedOffset adjust(Vec3 wanted, const Footing& footing, const char* rules = "retail") {
  return adjust_offset(wanted, footing, parse_rules(rules));
}

TEST(AdjustOffset, SnapKeepsXYAndSolvesZ) {
  const AdjustedOffset result = adjust({1, 0.5F, 0}, on_plane(kSlope));

  EXPECT_EQ(result.arm, OffsetArm::snapped);
  EXPECT_EQ(bits(result.offset), bits({1, 0.5F, -0.75F}));
}

TEST(AdjustOffset, SnapIgnoresTheZThatWasWanted) {
  EXPECT_EQ(bits(adjust({1, 0.5F, 7}, on_plane(kSlope)).offset), bits({1, 0.5F, -0.75F}));
}

TEST(AdjustOffset, ProjectionGivesUpSomeOfXY) {
  const AdjustedOffset result = adjust({1, 0.5F, 0}, on_plane(kSlope), "retail,away_from_plane=project");

  EXPECT_EQ(result.arm, OffsetArm::projected);
  EXPECT_EQ(bits(result.offset), bits({0.64F, 0.5F, -0.48000002F}));
}

TEST(AdjustOffset, ThePlanesDCancelsExceptInAcesRounding) {
  EXPECT_EQ(bits(adjust({0.1F, 0, 0}, on_plane(kSlope, -300)).offset), bits({0.1F, 0, -0.075F}));
  EXPECT_EQ(bits(adjust({0.1F, 0, 0}, on_plane(kSlope, -300), "retail,snap_form=with_d").offset),
            bits({0.1F, 0, -0.07501221F}));
}

TEST(AdjustOffset, SnapDoesNothingAtEpsilon) {
  const auto epsilon = std::bit_cast<float>(0x3951B717U);
  for (const float normal_z : {epsilon, -epsilon, 0.0F}) {
    const AdjustedOffset result = adjust({1, 0, 0}, on_plane({1, 0, normal_z}));

    EXPECT_EQ(result.arm, OffsetArm::too_steep_to_snap);
    EXPECT_EQ(bits(result.offset), bits({1, 0, 0}));
  }
}

TEST(AdjustOffset, SnapActsJustAboveEpsilon) {
  EXPECT_EQ(bits(adjust({1, 0, 0}, on_plane({1, 0, std::bit_cast<float>(0x3951B718U)})).offset), bits({1, 0, -5000}));
}

TEST(AdjustOffset, IntoThePlaneTheNormalPartIsSubtractedUnderEitherRule) {
  for (const char* rules : {"retail", "retail,away_from_plane=project"}) {
    const AdjustedOffset result = adjust({-1, 0.5F, 0}, on_plane(kSlope), rules);

    EXPECT_EQ(result.arm, OffsetArm::into_plane);
    EXPECT_EQ(bits(result.offset), bits({-0.64F, 0.5F, 0.48000002F}));
  }
}

TEST(AdjustOffset, PressingOnAnObstacleFollowsTheCrease) {
  const AdjustedOffset result = adjust({1, 1, 0}, against({0, -1, 0}, on_plane(kSlope)));

  EXPECT_EQ(result.arm, OffsetArm::crease);
  EXPECT_TRUE(result.pressing);
  EXPECT_EQ(bits(result.offset), bits({0.64000005F, 0, -0.48000002F}));
}

TEST(AdjustOffset, WithNoCreaseNothingIsLeft) {
  const AdjustedOffset result = adjust({-1, 1, 0}, against({1, 0, 0}, on_plane({1, 0, 0})));

  EXPECT_EQ(result.arm, OffsetArm::no_crease);
  EXPECT_EQ(bits(result.offset), bits({0, 0, 0}));
}

TEST(AdjustOffset, NotPressingLeavesOnlyTheContactPlane) {
  const AdjustedOffset result = adjust({1, 0.5F, 0}, against({0, 1, 0}, on_plane(kSlope)));

  EXPECT_FALSE(result.pressing);
  EXPECT_EQ(bits(result.offset), bits({1, 0.5F, -0.75F}));
}

TEST(AdjustOffset, WithNoPlaneTheOffsetIsUnchanged) {
  const AdjustedOffset result = adjust({1, 1, 1}, {});

  EXPECT_EQ(result.arm, OffsetArm::free);
  EXPECT_EQ(result.push_out.arm, PushOutArm::no_plane);
  EXPECT_EQ(bits(result.offset), bits({1, 1, 1}));
}

TEST(AdjustOffset, WithNoPlanePressingDropsThePartIntoTheObstacle) {
  const AdjustedOffset result = adjust({1, 1, 1}, against({0, -1, 0}, {}));

  EXPECT_EQ(result.arm, OffsetArm::along_obstacle);
  EXPECT_EQ(bits(result.offset), bits({1, 0, 1}));
}

TEST(AdjustOffset, ProjectionLosesAQuarterAt30DegreesAndHalfAt45WhereSnapLosesNone) {
  const Footing thirty = on_plane({0.5F, 0, 0.8660254F});
  const Footing forty_five = on_plane({0.70710677F, 0, 0.70710677F});

  EXPECT_EQ(bits(adjust({1, 0, 0}, thirty, "legacy").offset.x), bits(0.75F));
  EXPECT_NEAR(adjust({1, 0, 0}, forty_five, "legacy").offset.x, 0.5F, 6e-8F);  // One ulp: √½ is no binary32.
  EXPECT_EQ(bits(adjust({1, 0, 0}, thirty).offset.x), bits(1.0F));
  EXPECT_EQ(bits(adjust({1, 0, 0}, forty_five).offset.x), bits(1.0F));
}

/// A foot of radius 0.5 whose centre is `center_z` over the slope, so 0.8·`center_z` from it.
Footing sunk(float center_z) {
  return {.contact = Contact{{kSlope, 0}, kCell}, .cell = kCell, .foot_center = {0, 0, center_z}, .foot_radius = 0.5F};
}

std::uint32_t lift(const Footing& footing, const char* rules) {
  const AdjustedOffset result = adjust({0, 1, 0}, footing, rules);
  EXPECT_EQ(bits(result.offset), bits({0, 1, 0}));
  return bits(result.push_out.arm == PushOutArm::lifted ? result.push_out.lift : 0);
}

TEST(PushOut, ATangentSphereIsLeftAlone) {
  EXPECT_EQ(lift(sunk(0.625F), "retail"), bits(0.0F));
  EXPECT_EQ(lift(sunk(0.625F), "retail,push_out=tilted"), bits(0.0F));
}

TEST(PushOut, TheTriggerIsTheBareRadius) {
  // 0.45 from the plane: under the radius, and over radius·N.z = 0.4.
  EXPECT_EQ(lift(sunk(0.5625F), "retail"), bits(0.062499978F));
  EXPECT_EQ(lift(sunk(0.5625F), "retail,push_out=tilted"), bits(0.0F));
}

TEST(PushOut, TheNumeratorIsTheBareRadius) {
  // 0.3 from the plane, so both triggers fire: (0.5 - 0.3) / 0.8 against (0.4 - 0.3) / 0.8.
  EXPECT_EQ(lift(sunk(0.375F), "retail"), bits(0.24999999F));
  EXPECT_EQ(lift(sunk(0.375F), "retail,push_out=tilted"), bits(0.12499999F));
}

TEST(PushOut, ALiftOfARadiusOrMoreIsRefused) {
  EXPECT_EQ(adjust({0, 1, 0}, sunk(0.0625F)).push_out.arm, PushOutArm::too_far);
  EXPECT_EQ(lift(sunk(0.0625F), "retail,push_out=tilted"), bits(0.4375F));
}

TEST(PushOut, IsIdleOnWaterAndOnAPlaneWithNoCell) {
  Footing wet = sunk(0.375F);
  wet.contact->water = true;
  Footing homeless = sunk(0.375F);
  homeless.contact->cell = 0;

  EXPECT_EQ(adjust({0, 1, 0}, wet).push_out.arm, PushOutArm::water);
  EXPECT_EQ(adjust({0, 1, 0}, homeless).push_out.arm, PushOutArm::no_cell);
}

TEST(PushOut, MeasuresInThePlanesOwnLandblock) {
  Footing footing = sunk(0.375F);
  footing.cell = 0xA8B40039;
  footing.foot_center.x = 192;

  EXPECT_EQ(lift(footing, "retail"), bits(0.24999999F));
}

}  // namespace
}  // namespace footfall::test
