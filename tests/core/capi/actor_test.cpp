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
  footfall_actor* made = nullptr;
  succeed(footfall_actor_copy(actor.get(), &made));
  const ActorHandle copy(made, footfall_actor_free);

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

TEST(CApiActor, IsNeededForAFrameClock) {
  const MoverHandle mover = c_mover(kField, "retail,fps=60");
  footfall_body body{};
  succeed(footfall_place(mover.get(), &kMiddle, &body));
  const footfall_controls controls{};

  EXPECT_EQ(refused_at(footfall_tick(mover.get(), &controls, kTick, &body)), "rules.fps");
}

}  // namespace
}  // namespace footfall::test
