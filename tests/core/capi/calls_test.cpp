#include <gtest/gtest.h>

#include <cmath>
#include <thread>

#include "handles.hpp"

namespace footfall::test {
namespace {

// Level ground at a height of 20, with a wall across it at x = 16 and a rock that fills the far corner.
const std::string kYard = R"({
  "format": "footfall.world/1",
  "shapes": {
    "wall": {"vertices": [[0, 5, 0], [0, -5, 0], [0, -5, 3], [0, 5, 3]], "polygons": [[0, 1, 2, 3]]},
    "rock": {"spheres": [{"center": [0, 0, 0], "radius": 11}]}
  },
  "landblocks": [{"id": "0xA9B4", "heights": 20, "objects": [
    {"shape": "wall", "position": [16, 12, 20]}, {"shape": "rock", "position": [180, 180, 20]}]}]
})";
constexpr footfall_position kStart{0xA9B40001, {12, 12, 20.005F}};
constexpr footfall_controls kRunEast{.move_x = 4};

/// The library's message for a call that must be refused.
std::string refusal(footfall_status status) {
  EXPECT_EQ(status, FOOTFALL_BAD_INPUT);
  return footfall_last_error();
}

bool starts(const std::string& text, const std::string& prefix) { return text.starts_with(prefix); }

class CApi : public testing::Test {
 protected:
  CApi() { succeed(footfall_place(mover.get(), &kStart, &body)); }

  footfall_transition sweep_east(float distance) {
    footfall_sweep sweep{body.position, body.position.origin, body.contact};
    sweep.grounded = 1;
    sweep.on_walkable = 1;
    sweep.goal.x += distance;
    footfall_transition transition{};
    succeed(footfall_resolve(mover.get(), &sweep, &transition));
    return transition;
  }

  MoverHandle mover = c_mover(kYard);
  footfall_body body{};
};

// Other languages declare these structs for themselves, so a change of size breaks programs that are already built.
TEST(CApiLayout, NeverChanges) {
  EXPECT_EQ(sizeof(footfall_shape), 48);
  EXPECT_EQ(sizeof(footfall_controls), 12);
  EXPECT_EQ(sizeof(footfall_body), 80);
  EXPECT_EQ(sizeof(footfall_sweep), 88);
  EXPECT_EQ(sizeof(footfall_transition), 88);
  EXPECT_EQ(sizeof(footfall_footing), 64);
  EXPECT_EQ(sizeof(footfall_adjustment), 24);
  EXPECT_EQ(sizeof(footfall_character), 16);
  EXPECT_EQ(sizeof(footfall_abilities), 20);
  EXPECT_EQ(sizeof(footfall_actor_setup), 188);
  EXPECT_EQ(sizeof(footfall_input), 72);
  EXPECT_EQ(sizeof(footfall_actor_state), 108);
}

TEST_F(CApi, AClearTransitionReachesItsGoal) {
  const footfall_transition transition = sweep_east(0.25F);

  EXPECT_EQ(transition.ok, 1);
  EXPECT_EQ(transition.position.cell, kStart.cell);
  EXPECT_EQ(transition.position.origin.x, 12.25F);
  EXPECT_EQ(transition.contact.plane.d, -20);
  EXPECT_EQ(transition.collision_normal.valid, 0);
}

TEST_F(CApi, ATransitionIntoAWallStopsShortAndReportsIt) {
  const footfall_transition transition = sweep_east(6);

  // Sub-steps are at most one radius long, so it stops between one and two radii from the wall.
  EXPECT_LE(transition.position.origin.x, 16 - 0.48F);
  EXPECT_GE(transition.position.origin.x, 16 - 0.96F);
  EXPECT_EQ(transition.sliding_normal.valid, 1);
  EXPECT_EQ(vector_of(transition.sliding_normal.direction), (Vec3{-1, 0, 0}));
}

TEST_F(CApi, OneMoverTicksManyBodies) {
  footfall_body saved = body;
  footfall_body jumper = body;
  const footfall_controls jump{.jump = 5};

  succeed(footfall_tick(mover.get(), &kRunEast, 0.125F, &body));
  succeed(footfall_tick(mover.get(), &jump, 0.125F, &jumper));
  succeed(footfall_tick(mover.get(), &kRunEast, 0.125F, &saved));

  EXPECT_EQ(body.position.origin.x, 12.5F);
  EXPECT_EQ(jumper.contact.valid, 0);
  EXPECT_EQ(vector_of(saved.position.origin), vector_of(body.position.origin));
}

TEST_F(CApi, AStartWithNoRoomHasItsOwnStatus) {
  const footfall_position in_rock{0xA9B40040, {180, 180, 20.005F}};

  EXPECT_EQ(footfall_place(mover.get(), &in_rock, &body), FOOTFALL_NO_ROOM);
  EXPECT_EQ(body.position.cell, kStart.cell);
}

TEST_F(CApi, ABadTickNamesTheFieldAndLeavesTheBody) {
  const footfall_controls broken{.move_x = 4, .move_y = NAN};
  EXPECT_PRED2(starts, refusal(footfall_tick(mover.get(), &broken, 0.125F, &body)), "controls.move_y: ");
  EXPECT_EQ(refusal(footfall_tick(mover.get(), &kRunEast, 3, &body)), "dt: must be from 0.001 to 2, not 3");
  EXPECT_EQ(body.position.origin.x, 12);

  body.stalls = -1;
  EXPECT_PRED2(starts, refusal(footfall_tick(mover.get(), &kRunEast, 0.125F, &body)), "body.stalls: ");
  body.position.cell = 0xA9B40100;
  EXPECT_EQ(refusal(footfall_tick(mover.get(), &kRunEast, 0.125F, &body)),
            "body.position.cell: the world has no cell 0xA9B40100");
}

TEST_F(CApi, AGoalPastTheLimitsIsRefused) {
  const footfall_sweep sweep{.start = kStart, .goal = {1e30F, 0, 0}};
  footfall_transition transition{};
  EXPECT_PRED2(starts, refusal(footfall_resolve(mover.get(), &sweep, &transition)), "sweep.goal.x: ");
}

TEST_F(CApi, NullIsRefusedByNameAndFreedQuietly) {
  footfall_rules* rules = nullptr;
  EXPECT_EQ(refusal(footfall_rules_parse(nullptr, &rules)), "text: must not be NULL");
  EXPECT_EQ(refusal(footfall_place(nullptr, &kStart, &body)), "mover: must not be NULL");
  EXPECT_EQ(refusal(footfall_tick(mover.get(), &kRunEast, 0.125F, nullptr)), "body: must not be NULL");
  footfall_rules_free(nullptr);
  footfall_world_free(nullptr);
  footfall_mover_free(nullptr);
}

TEST(CApiSetUp, ABrokenWorldIsNamedInTheError) {
  footfall_world* world = nullptr;
  const footfall_status status = footfall_world_load(kYard.data(), 40, "yard.json", c_rules("ace").get(), &world);

  EXPECT_PRED2(starts, refusal(status), "yard.json: ");
  EXPECT_EQ(world, nullptr);
}

TEST(CApiSetUp, AWorldMayBeSavedAsUtf16) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : kYard) {
    bytes += {letter, '\0'};
  }
  EXPECT_NE(c_world(bytes, c_rules("ace")), nullptr);
}

TEST(CApiSetUp, AMoverMustAgreeWithItsWorldOnRegistration) {
  const WorldHandle world = c_world(kYard, c_rules("ace"));
  footfall_mover* mover = nullptr;
  EXPECT_PRED2(starts, refusal(footfall_mover_create(world.get(), c_rules("retail").get(), nullptr, &mover)),
               "rules: the world was loaded under another `registration`");
}

TEST(CApiSetUp, ATinyMoverIsRefused) {
  const RulesHandle rules = c_rules("ace");
  footfall_shape shape = footfall_default_shape();
  shape.foot.radius = 0.01F;
  footfall_mover* mover = nullptr;
  EXPECT_EQ(refusal(footfall_mover_create(c_world(kYard, rules).get(), rules.get(), &shape, &mover)),
            "shape.foot.radius: must be from 0.05 to 10, not 0.01");
}

TEST(CApiSetUp, EachThreadHasItsOwnLastError) {
  footfall_rules* rules = nullptr;
  const std::string mine = refusal(footfall_rules_parse("ace,push_out=sideways", &rules));
  std::thread([&] { footfall_rules_parse("no_such_preset", &rules); }).join();

  EXPECT_NE(mine.find("sideways"), std::string::npos);
  EXPECT_EQ(footfall_last_error(), mine);
}

}  // namespace
}  // namespace footfall::test
