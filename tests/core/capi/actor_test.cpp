#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <string>

#include "handles.hpp"

namespace footfall::test {
namespace {

const std::string kField = R"({
  "format": "footfall.world/1",
  "shapes": {"rock": {"spheres": [{"center": [0, 0, 0], "radius": 11}]}},
  "landblocks": [{"id": "0xA9B4", "heights": 20, "objects": [{"shape": "rock", "position": [180, 180, 20]}]}]
})";
constexpr footfall_position kMiddle{0xA9B40013, {60, 60, 20.005F}};
constexpr float kTick = 1.0F / 30;

footfall_actor_setup human() {
  footfall_actor_setup setup = footfall_default_actor_setup();
  setup.start.position = kMiddle;
  return setup;
}

footfall_actor_state play(const ActorHandle& actor, const footfall_input& input, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    succeed(footfall_actor_tick(actor.get(), &input, kTick));
  }
  return state_of(actor);
}

/// The place that the library's message names, for a call that must be refused.
std::string refused_at(footfall_status status) {
  EXPECT_EQ(status, FOOTFALL_BAD_INPUT);
  const std::string message = footfall_last_error();
  return message.substr(0, message.find(':'));
}

TEST(CApiActor, RunsAsFastAsItsAbilitiesSay) {
  constexpr footfall_character kLaden{.run = 300, .jump = 300, .burden = 1.4F};
  footfall_abilities abilities{};
  succeed(footfall_character_abilities(c_rules("retail").get(), &kLaden, 1, &abilities));
  EXPECT_NEAR(abilities.run_speed, 7.96, 0.001);
  EXPECT_NEAR(abilities.jump_height, 2.53, 0.005);
  EXPECT_NEAR(abilities.launch_speed, std::sqrt(19.6 * 2.53), 0.01);
  EXPECT_EQ(abilities.jump_cost, 18);
  EXPECT_EQ(abilities.can_jump, 1);

  footfall_actor_setup setup = human();
  setup.heading = {1, 90};
  const ActorHandle actor = c_actor(kField, "retail", setup);
  succeed(footfall_actor_set_character(actor.get(), &kLaden));
  EXPECT_NEAR(play(actor, {.keys = {FOOTFALL_KEY_FORWARD}}, 30).body.position.origin.x, 67.96, 0.001);
}

TEST(CApiActor, ACopyPlaysOnFromTheMiddleOfACharge) {
  const ActorHandle actor = c_actor(kField, "retail,fps=144", human());
  EXPECT_EQ(play(actor, {.keys = {FOOTFALL_KEY_JUMP}}, 15).jump, FOOTFALL_JUMP_STANDING);
  const ActorHandle copy = c_copy(actor);

  const footfall_actor_state first = play(actor, {.keys = {FOOTFALL_KEY_FORWARD}}, 9);
  EXPECT_EQ(state_of(copy).jump, FOOTFALL_JUMP_STANDING);
  const footfall_actor_state second = play(copy, {.keys = {FOOTFALL_KEY_FORWARD}}, 9);

  EXPECT_GT(first.body.position.origin.z, 20.5F);
  EXPECT_EQ(vector_of(first.body.position.origin), vector_of(second.body.position.origin));
}

TEST(CApiActor, CountsMoreUpdatesThanThereIsRoomFor) {
  const ActorHandle actor = c_actor(kField, "retail,fps=60", human());
  play(actor, {.hitch = 1}, 15);
  play(actor, {}, 1);
  std::array<float, 2> seconds{};
  std::size_t count = 0;

  succeed(footfall_actor_quanta(actor.get(), seconds.data(), 1, &count));

  EXPECT_EQ(count, 3U);
  EXPECT_EQ(seconds, (std::array{0.2F, 0.0F}));
}

TEST(CApiActor, ABadSetupIsRefusedWithItsPlace) {
  const RulesHandle rules = c_rules("retail");
  const WorldHandle world = c_world(kField, rules);
  footfall_actor* actor = nullptr;
  const auto create = [&](auto change) {
    footfall_actor_setup setup = human();
    change(setup);
    return footfall_actor_create(world.get(), rules.get(), &setup, &actor);
  };

  EXPECT_EQ(refused_at(create([](auto& setup) { setup.character.run = -1; })), "character.run");
  EXPECT_EQ(refused_at(create([](auto& setup) { setup.scale = 0; })), "mover.scale");
  EXPECT_EQ(refused_at(create([](auto& setup) { setup.heading = {1, NAN}; })), "heading.degrees");
  EXPECT_EQ(refused_at(create([](auto& setup) { setup.rotation = {0, 1, 0, 0}; })), "start.rotation");
  EXPECT_EQ(refused_at(create([](auto& setup) { setup.sledding = 1; })), "mover.sledding");
  EXPECT_EQ(refused_at(create([](auto& setup) { setup.start.position.cell = 0; })), "start.cell");
  EXPECT_EQ(create([](auto& setup) { setup.start.position = {0xA9B40040, {180, 180, 20.005F}}; }), FOOTFALL_NO_ROOM);
  EXPECT_EQ(actor, nullptr);
}

TEST(CApiActor, ABadInputIsRefusedAndPlaysNoTick) {
  const ActorHandle keyed = c_actor(kField, "retail", human());
  footfall_actor_setup setup = human();
  setup.keyed = 0;
  const ActorHandle plain = c_actor(kField, "retail", setup);
  const auto tick = [](const ActorHandle& actor, const footfall_input& input, float dt = kTick) {
    return refused_at(footfall_actor_tick(actor.get(), &input, dt));
  };

  EXPECT_EQ(tick(keyed, {.keys = {FOOTFALL_KEY_FORWARD, 9}}), "input.keys[1]");
  EXPECT_EQ(tick(keyed, {.keys = {FOOTFALL_KEY_FORWARD, 0, FOOTFALL_KEY_FORWARD}}), "input.keys[2]");
  EXPECT_EQ(tick(keyed, {.heading = {1, 361}}), "input.heading.degrees");
  EXPECT_EQ(tick(keyed, {.controls = {.move_x = 4}}), "input.controls");
  EXPECT_EQ(tick(keyed, {.has_offset = 1}), "input.offset");
  EXPECT_EQ(tick(keyed, {.keys = {FOOTFALL_KEY_FORWARD}}, 0), "dt");
  EXPECT_EQ(tick(plain, {.keys = {FOOTFALL_KEY_FORWARD}}), "input.keys");
  EXPECT_EQ(refused_at(footfall_actor_set_character(plain.get(), &setup.character)), "character");
  EXPECT_EQ(refused_at(footfall_actor_tick(keyed.get(), nullptr, kTick)), "input");
  EXPECT_EQ(state_of(keyed).body.position.origin.y, 60);
}

constexpr const char* kSlab =
    R"({"vertices": [[-2,0,0], [2,0,0], [2,0,3], [-2,0,3]], "polygons": [[0,1,2,3], [3,2,1,0]]})";

footfall_body_setup north_of_middle(std::int32_t kind, float metres, float height = 0) {
  footfall_body_setup setup = footfall_default_body_setup(kind);
  setup.start = {kMiddle.cell, {kMiddle.origin.x, kMiddle.origin.y + metres, kMiddle.origin.z + height}};
  return setup;
}

footfall_id add(const ActorHandle& actor, const char* name, const footfall_body_setup& setup,
                const char* shape = nullptr) {
  footfall_id id = FOOTFALL_ID_NONE;
  succeed(footfall_actor_add_body(actor.get(), name, &setup, nullptr, shape, &id));
  return id;
}

TEST(CApiBodies, AShutDoorStopsEachOfMoreShotsThanThereAreIds) {
  const ActorHandle actor = c_actor(kField, "ace", human());
  const footfall_id door = add(actor, "door", north_of_middle(FOOTFALL_KIND_FIXTURE, 3), kSlab);
  const footfall_id drudge = add(actor, "drudge", north_of_middle(FOOTFALL_KIND_CREATURE, 4));
  footfall_body_setup spell = north_of_middle(FOOTFALL_KIND_SPELL, 2, 1.3F);
  spell.velocity = {0, 30, 0};
  spell.target = drudge;
  const auto shoot = [&] {
    const footfall_id shot = add(actor, "shot", spell);
    EXPECT_EQ(state_of(actor, shot).hit, FOOTFALL_ID_NONE);
    play(actor, {}, 3);
    return state_of(actor, shot).hit;
  };

  for (int shot = 0; shot < 1001; ++shot) {
    ASSERT_EQ(shoot(), door);
  }
  succeed(footfall_actor_set_ethereal(actor.get(), door, 1));
  EXPECT_EQ(shoot(), drudge);
}

TEST(CApiBodies, ABadCallIsRefusedWithItsPlaceAndAddsNothing) {
  const ActorHandle actor = c_actor(kField, "ace", human());
  const footfall_id door = add(actor, "door", north_of_middle(FOOTFALL_KIND_FIXTURE, 3), kSlab);
  const footfall_id gone = add(actor, "gone", north_of_middle(FOOTFALL_KIND_ITEM, 6));
  play(actor, {}, 1);
  succeed(footfall_actor_remove_body(actor.get(), gone));
  play(actor, {}, 1);
  footfall_id id = FOOTFALL_ID_NONE;
  const auto refusal = [&](const char* name, auto change, const char* shape = nullptr, const char* json = nullptr) {
    footfall_body_setup setup = north_of_middle(FOOTFALL_KIND_CREATURE, 9);
    change(setup);
    return refused_at(footfall_actor_add_body(actor.get(), name, &setup, shape, json, &id));
  };
  const auto as_it_is = [](auto& /*setup*/) {};

  EXPECT_EQ(refusal("door", as_it_is), "body.name");
  EXPECT_EQ(refusal("mover", as_it_is), "body.name");
  EXPECT_EQ(refusal("gone", as_it_is), "body.kind");
  EXPECT_EQ(refusal(nullptr, as_it_is), "name");
  EXPECT_EQ(refusal("new", as_it_is, "gate"), "body.shape");
  EXPECT_EQ(refusal("new", as_it_is, nullptr, "{"), "shape_json");
  EXPECT_EQ(refusal("new", as_it_is, "rock", kSlab), "shape_json");
  EXPECT_EQ(refusal("new", [](auto& setup) { setup = footfall_default_body_setup(258); }), "body.kind");
  EXPECT_EQ(refusal("new", [](auto& setup) { setup.pk = FOOTFALL_PK_LITE; }), "body.pk");
  EXPECT_EQ(refusal("new", [](auto& setup) { setup.gravity = 0; }), "body.gravity");
  EXPECT_EQ(refusal("new", [](auto& setup) { setup.target = 7; }), "body.target");
  EXPECT_EQ(refusal("new", [](auto& setup) { setup.velocity.y = NAN; }), "body.start.velocity[1]");
  EXPECT_EQ(refusal("new", [](auto& setup) { setup.start.cell = 0x01010001; }), "body.start");
  EXPECT_EQ(id, FOOTFALL_ID_NONE);

  const footfall_controls controls{};
  const footfall_camera far{.offset = {0, 101, 0}};
  footfall_body_state state{};
  EXPECT_EQ(refused_at(footfall_actor_steer(actor.get(), door, &controls)), "body");
  EXPECT_EQ(refused_at(footfall_actor_teleport(actor.get(), door, &kMiddle)), "event.body");
  EXPECT_EQ(refused_at(footfall_actor_remove_body(actor.get(), FOOTFALL_ID_ACTOR)), "event.body");
  EXPECT_EQ(refused_at(footfall_actor_look(actor.get(), FOOTFALL_ID_ACTOR, 3)), "other");
  EXPECT_EQ(refused_at(footfall_actor_read_body(actor.get(), FOOTFALL_ID_NONE, &state)), "body");
  EXPECT_EQ(refused_at(footfall_actor_set_camera(actor.get(), &far)), "camera.offset[1]");
  EXPECT_EQ(refused_at(footfall_actor_set_ethereal(nullptr, door, 1)), "actor");
}

TEST(CApiBodies, ALoadedScenarioNeedsAWorldAndRulesThatFitIt) {
  const std::string scenario = R"({"format": "footfall.scenario/1", "world": "field.world.json", "rules": "ace",
    "start": {"cell": "0xA9B40013", "position": [60, 60, 20.005]},
    "bodies": [{"name": "drudge", "start": {"cell": "0xA9B40013", "position": [63, 60, 20.005]}}]})";
  const WorldHandle world = c_world(kField, c_rules("ace"));
  footfall_actor* actor = nullptr;
  const auto load = [&](const footfall_world* in, const char* rules) {
    return refused_at(footfall_actor_load(scenario.data(), scenario.size(), nullptr, in, c_rules(rules).get(), &actor));
  };

  EXPECT_EQ(load(nullptr, "ace"), "world");
  EXPECT_EQ(load(world.get(), "ace,arithmetic=wide"), "rules");
  EXPECT_EQ(load(world.get(), "ace,fps=60"), "rules.fps");
  EXPECT_EQ(state_of(c_loaded(scenario, world.get()), 1).body.position.origin.x, 63);
}

TEST(CApiActor, IsNeededForAFrameClock) {
  const MoverHandle mover = c_mover(kField, "retail,fps=60");
  footfall_body body{};
  succeed(footfall_place(mover.get(), &kMiddle, &body));
  const footfall_controls controls{};

  EXPECT_EQ(refused_at(footfall_tick(mover.get(), &controls, kTick, &body)), "rules.fps");
}

}  // namespace
}  // namespace footfall::test
