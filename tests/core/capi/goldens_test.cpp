#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "files.hpp"
#include "fixtures.hpp"
#include "handles.hpp"
#include "rules_text.hpp"
#include "trace_jsonl.hpp"
#include "world_json.hpp"

namespace footfall::test {
namespace {

footfall_shape c_shape(const Mover& mover) {
  return {.foot = {c_vector(mover.foot().center), mover.foot().radius},
          .head = {c_vector(mover.head().center), mover.head().radius},
          .has_head = mover.has_head() ? 1 : 0,
          .step_up = mover.step_up,
          .step_down = mover.step_down,
          .edge_slide = mover.edge_slide ? 1 : 0};
}

void append_row(Trace& trace, const footfall_body& body) {
  TraceRow row{.tick = static_cast<std::int64_t>(trace.size()),
               .position = {body.position.cell, vector_of(body.position.origin)},
               .velocity = vector_of(body.velocity),
               .contact = body.contact.valid != 0,
               .walkable = body.walkable != 0,
               .sliding = body.sliding_normal.valid != 0};
  if (row.contact) {
    row.plane = Plane{vector_of(body.contact.plane.normal), body.contact.plane.d};
  }
  trace.push_back(row);
}

Trace run_through_c(const Scenario& scenario) {
  const footfall_shape shape = c_shape(scenario.mover);
  const MoverHandle mover = c_mover(write_world(*scenario.world), rules_text(scenario.rules), &shape);
  const footfall_position start{scenario.start.cell, c_vector(scenario.start.origin)};
  footfall_body body{};
  Trace trace;
  succeed(footfall_place(mover.get(), &start, &body));
  append_row(trace, body);
  for (const Input& input : scenario.inputs) {
    footfall_controls controls{input.controls.move_x, input.controls.move_y, input.controls.jump};
    for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
      succeed(footfall_tick(mover.get(), &controls, scenario.dt, &body));
      append_row(trace, body);
      controls.jump = 0;
    }
  }
  return trace;
}

footfall_heading c_heading(std::optional<float> degrees) { return {degrees ? 1 : 0, degrees.value_or(0)}; }

footfall_actor_setup c_setup(const Scenario& scenario) {
  const Character character = scenario.character.value_or(Character{});
  const Quaternion rotation = scenario.start_rotation.value_or(Quaternion{});
  const StartState state = scenario.start_state.value_or(StartState{});
  const Plane plane = state.plane.value_or(Plane{});
  return {.shape = c_shape(scenario.mover),
          .scale = scenario.mover.scale,
          .free_heading = scenario.mover.free_heading ? 1 : 0,
          .sledding = scenario.mover.sledding ? 1 : 0,
          .keyed = scenario.is_keyed() ? 1 : 0,
          .character = {character.run, character.jump, character.burden, character.exhausted ? 1 : 0},
          .start = {.position = {scenario.start.cell, c_vector(scenario.start.origin)},
                    .velocity = c_vector(scenario.start_velocity),
                    .contact = {state.plane ? 1 : 0, {c_vector(plane.normal), plane.d}, 0, state.water ? 1 : 0},
                    .walkable = state.walkable ? 1 : 0,
                    .sliding_normal = {state.sliding_normal ? 1 : 0, c_vector(state.sliding_normal.value_or(Vec3{}))},
                    .stalls = state.stalls},
          .as_given = scenario.start_state ? 1 : 0,
          .heading = c_heading(scenario.start_heading),
          .rotation = {rotation.w, rotation.x, rotation.y, rotation.z}};
}

footfall_input c_input(const Controls& controls) {
  const std::map<Key, std::int32_t> numbers{{Key::forward, FOOTFALL_KEY_FORWARD},
                                            {Key::backward, FOOTFALL_KEY_BACKWARD},
                                            {Key::strafe_left, FOOTFALL_KEY_STRAFE_LEFT},
                                            {Key::strafe_right, FOOTFALL_KEY_STRAFE_RIGHT},
                                            {Key::turn_left, FOOTFALL_KEY_TURN_LEFT},
                                            {Key::turn_right, FOOTFALL_KEY_TURN_RIGHT},
                                            {Key::walk, FOOTFALL_KEY_WALK},
                                            {Key::jump, FOOTFALL_KEY_JUMP}};
  footfall_input input{.heading = c_heading(controls.heading),
                       .hitch = controls.hitch ? 1 : 0,
                       .controls = {controls.move_x, controls.move_y, controls.jump},
                       .has_offset = controls.offset ? 1 : 0,
                       .offset = c_vector(controls.offset.value_or(Vec3{}))};
  for (std::size_t i = 0; i < controls.keys.size(); ++i) {
    input.keys[i] = numbers.at(controls.keys[i]);
  }
  return input;
}

/// With every added key, so that all of a golden's are compared.
void append_row(Trace& trace, const ActorHandle& actor) {
  const std::map<std::int32_t, JumpState> states{
      {FOOTFALL_JUMP_NONE, JumpState::none},         {FOOTFALL_JUMP_CHARGING, JumpState::charging},
      {FOOTFALL_JUMP_STANDING, JumpState::standing}, {FOOTFALL_JUMP_LAUNCHED, JumpState::launched},
      {FOOTFALL_JUMP_AIRBORNE, JumpState::airborne}, {FOOTFALL_JUMP_OVERLOADED, JumpState::overloaded}};
  const footfall_actor_state state = state_of(actor);
  std::size_t count = 0;
  succeed(footfall_actor_quanta(actor.get(), nullptr, 0, &count));
  std::vector<float> quanta(count);
  succeed(footfall_actor_quanta(actor.get(), quanta.data(), count, &count));
  const auto [w, x, y, z] = state.rotation;
  append_row(trace, state.body);
  trace.back().added =
      RowAdditions({Quaternion{w, x, y, z}, state.heading, state.power, states.at(state.jump), quanta});
}

Trace run_actor(const Scenario& scenario) {
  const ActorHandle actor = c_actor(write_world(*scenario.world), rules_text(scenario.rules), c_setup(scenario));
  Trace trace;
  append_row(trace, actor);
  for (const Input& input : scenario.inputs) {
    for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
      const footfall_input held = c_input(input.controls_on(tick));
      succeed(footfall_actor_tick(actor.get(), &held, input.controls.dt.value_or(scenario.dt)));
      append_row(trace, actor);
    }
  }
  return trace;
}

bool needs_an_actor(const Scenario& scenario) {
  return !scenario.takes_moves() || scenario.rules.fps != 0 || scenario.mover.scale != 1 || scenario.start_state ||
         scenario.start_velocity != Vec3{} || std::ranges::any_of(scenario.inputs, &Input::is_recorded);
}

void expect_golden(const std::string& name, const Trace& ours) {
  const Trace golden = read_trace(cli::read_text(fixture(name + ".trace.jsonl")), name);
  if (const auto mismatch = first_mismatch(golden, ours)) {
    ADD_FAILURE() << name << ": " << mismatch_text(*mismatch);
  }
}

// The body is the caller's struct between ticks, so this also shows that the struct loses nothing.
TEST(CApiGoldens, ABodyMatchesEveryPlainTraceOnEveryTick) {
  int played = 0;
  for (const std::string& name : golden_names()) {
    if (const Scenario scenario = fixture_scenario(name); !needs_an_actor(scenario)) {
      expect_golden(name, run_through_c(scenario));
      ++played;
    }
  }
  EXPECT_GE(played, 246);
}

TEST(CApiGoldens, AnActorMatchesEveryTraceOnEveryKey) {
  const std::vector<std::string> names = golden_names();
  ASSERT_FALSE(names.empty());
  for (const std::string& name : names) {
    expect_golden(name, run_actor(fixture_scenario(name)));
  }
}

}  // namespace
}  // namespace footfall::test
