#include <gtest/gtest.h>

#include "bits.hpp"
#include "collide/shape_space.hpp"
#include "collide/with_terrain.hpp"
#include "rules_text.hpp"
#include "trial.hpp"
#include "velocity.hpp"

// One case for each formula that `arithmetic` changes, chosen so that a rounding left out, or put in, shows. The
// expected values are pinned from the rules. None came from running this code.

namespace footfall::test {
namespace {

constexpr Vec3 kNormal{0.36F, 0.48F, 0.8F};
constexpr float kRadius = 0.48F;
constexpr float kDt = 0.1F;
constexpr Quaternion kTurned{0.7F, 0.1F, -0.5F, 0.5F};
constexpr CellId kCell = 0xA9B40001;

class Formula : public testing::TestWithParam<const char*> {
 protected:
  const std::string rules_name = std::string("client,arithmetic=") + GetParam();
  const Rules rules = parse_rules(rules_name);

  template <class Value>
  [[nodiscard]] auto either(Value wide, Value single) const {
    return bits(rules.arithmetic == Arithmetic::wide ? wide : single);
  }
  [[nodiscard]] auto either(Vec3 wide, Vec3 single) const { return either<Vec3>(wide, single); }
};

TEST_P(Formula, APolygonsPlane) {
  const std::array<Vec3, 4> vertices{
      {{-0.7F, -1.8F, -2.25F}, {2.8F, -0.7F, -3.45F}, {4.6F, 3.6F, -2.2F}, {-1.7F, 1.4F, -0.15F}}};
  const Plane plane = make_plane(vertices, rules.arithmetic);

  EXPECT_EQ(bits(plane.normal),
            either({0.4082483F, -0.40824834F, 0.8164966F}, {0.40824828F, -0.40824834F, 0.81649655F}));
  EXPECT_EQ(bits(plane.d), either(1.3880442F, 1.3880441F));
}

TEST_P(Formula, ToOuter) {
  EXPECT_EQ(bits(Frame({-0.5F, 0.6F, 0.6F}, kTurned).to_outer({-0.5F, -0.4F, -1.1F}, rules.arithmetic)),
            either({0.48F, 0.81200004F, -0.18399997F}, {0.48000002F, 0.81200004F, -0.18400002F}));
}

TEST_P(Formula, AShapesPlaneAsAContactPlane) {
  const Instance instance{.home = kCell, .frame = Frame({100, 60, 20}, kTurned)};
  const Plane plane = contact_plane(instance, {kNormal, -2}, kCell, rules.arithmetic);

  EXPECT_EQ(bits(plane.normal),
            either({-0.86399996F, -0.06560001F, 0.49920002F}, {-0.86399996F, -0.06560004F, 0.49920005F}));
  EXPECT_EQ(bits(plane.d), either(78.352F, 78.352005F));
}

TEST_P(Formula, Friction) {
  Body body{.velocity = {-2.5F, -3.4F, -5.5F}, .contact = Contact{{kNormal}}, .walkable = true};
  integrate(body, kDt, rules);

  EXPECT_EQ(bits(body.velocity),
            either({-0.0033201792F, -0.053836092F, 0.033795685F}, {-0.0033201973F, -0.05383614F, 0.03379604F}));
}

TEST_P(Formula, TheBounce) {
  EXPECT_EQ(bits(bounced({-3.2F, -1.3F, -4.6F}, kNormal, rules)),
            either({-1.137632F, 1.4498241F, -0.016959667F}, {-1.1376319F, 1.4498241F, -0.016959667F}));
}

TEST_P(Formula, ThePushOut) {
  const Footing footing{Contact{{kNormal, -50}, kCell}, std::nullopt, kCell, {18.4F, 56.1F, 20.96F}, kRadius};

  EXPECT_EQ(bits(adjust_offset({}, footing, rules).push_out.lift), either(0.2000021F, 0.20000036F));
}

TEST_P(Formula, HeightOverTerrain) {
  Trial trial({.rules = rules_name}, {}, {});
  const Contact ground{{kNormal, -50}, kCell};
  at_width(rules.arithmetic, [&]<class Real> {
    validate_walkable(*trial, ground.plane, ground.cell, ground.water,
                      height_over<Real>(ground.plane, {{32.7F, 45.5F, 20.88F}, kRadius}));
  });

  EXPECT_EQ(bits(-trial.origin().z), either(-0.0850002F, -0.08500099F));
}

TEST_P(Formula, NormalisingAVector) {
  EXPECT_EQ(bits(unit({2.7F, 1.5F, 1.1F}, rules.arithmetic).value_or(Vec3{})),
            either({0.8234923F, 0.45749572F, 0.33549684F}, {0.8234922F, 0.4574957F, 0.33549684F}));
}

TEST_P(Formula, NormalisingAnOrientation) {
  const Quaternion rotation = normalised({0.70710677F, 0, 0, -0.70710677F}, rules.arithmetic);

  EXPECT_EQ(bits(rotation.w), either(0.70710677F, 0.7071068F));
  EXPECT_EQ(bits(rotation.z), either(-0.70710677F, -0.7071068F));
}

TEST_P(Formula, Integration) {
  Body body{.velocity = {3, 5.8F, 2.3F}};

  EXPECT_EQ(bits(integrate(body, {0.9F, -0.7F, -0.3F}, kDt, rules)),
            either({1.2F, -0.11999996F, -0.119F}, {1.2F, -0.119999945F, -0.11900002F}));
}

TEST_P(Formula, CountingSteps) {
  const Scenario scenario = Scene{.rules = rules_name}.scenario();
  EventLog log;
  Resolver(build_world(scenario), rules, {}).sweep({.start = {kCell, {}}, .goal = {-0.1F, -0.8F, 0.6F}}, &log);
  const auto& first = std::get<OffsetAdjusted>(log.at(0));

  EXPECT_EQ(first.count, 3);
  EXPECT_EQ(bits(first.wanted),
            either({-0.033333335F, -0.26666668F, 0.2F}, {-0.033333335F, -0.26666668F, 0.20000002F}));
}

TEST_P(Formula, IntoThePlane) {
  EXPECT_EQ(bits(adjust_offset({-0.05F, -0.23F, -0.31F}, {Contact{{kNormal}}}, rules).offset),
            either({0.085504F, -0.04932801F, -0.008879989F}, {0.08550401F, -0.049328014F, -0.008879989F}));
}

TEST_P(Formula, TheSnap) {
  EXPECT_EQ(bits(adjust_offset({0.1F, 0.2F, 0}, {Contact{{kNormal, -300}}}, rules).offset.z),
            either(-0.16499999F, -0.16497803F));
}

TEST_P(Formula, TheCrease) {
  EXPECT_EQ(bits(adjust_offset({-0.2F, 0.3F, 0}, {Contact{{kNormal}}, Vec3{0.6F, -0.8F, 0}}, rules).offset),
            either({0.0105374055F, 0.007903053F, -0.009483665F}, {0.010537408F, 0.007903056F, -0.009483668F}));
}

TEST_P(Formula, PressingWithNoContactPlane) {
  EXPECT_EQ(bits(adjust_offset({0.29F, 0.36F, -0.21F}, {std::nullopt, Vec3{-0.6F, -0.8F, 0}}, rules).offset),
            either({0.01279997F, -0.0096000135F, -0.21F}, {0.012799978F, -0.0096000135F, -0.21F}));
}

TEST_P(Formula, TheCliffSlide) {
  // The trial ends up at the origin, so that its position after the slide is the nudge.
  Trial trial({.rules = rules_name}, {-0.27F, 0.31F, 0}, {});
  trial->path.save();
  trial.stand_on({0.48F, -0.64F, 0.6F});
  trial->found.remembered.set({{0, 0.28F, 0.96F}, 0}, kCell, false);
  trial->edge_slide = true;
  edge_slide(*trial, rules.floor_z);

  EXPECT_EQ(bits(trial.origin()), either({-0.20509152F, 0.3482283F, 0}, {-0.20509154F, 0.34822834F, 0}));
}

INSTANTIATE_TEST_SUITE_P(Arithmetic, Formula, testing::Values("wide", "single"),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace footfall::test
