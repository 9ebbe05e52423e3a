#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "files.hpp"
#include "fixtures.hpp"
#include "handles.hpp"
#include "rules_text.hpp"
#include "run.hpp"
#include "scenario_json.hpp"
#include "shape_json.hpp"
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

TraceRow row_of(const footfall_body& body, std::int64_t tick) {
  TraceRow row{.tick = tick,
               .position = {body.position.cell, vector_of(body.position.origin)},
               .velocity = vector_of(body.velocity),
               .contact = body.contact.valid != 0,
               .walkable = body.walkable != 0,
               .sliding = body.sliding_normal.valid != 0};
  if (row.contact) {
    row.plane = Plane{vector_of(body.contact.plane.normal), body.contact.plane.d};
  }
  return row;
}

void append_row(Trace& trace, const footfall_body& body) { trace.push_back(row_of(body, std::ssize(trace))); }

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

std::string name_of(const ActorHandle& actor, footfall_id body) {
  const char* name = "environment";
  if (body != FOOTFALL_ID_ENVIRONMENT) {
    succeed(footfall_actor_body_name(actor.get(), body, &name));
  }
  return name;
}

Dealings dealings_of(const ActorHandle& actor, footfall_id body) {
  const footfall_body_state state = state_of(actor, body);
  Dealings dealings{state.ethereal != 0 && state.presence != FOOTFALL_PRESENCE_OUTSIDE, state.waiting != 0};
  if (state.hit != FOOTFALL_ID_NONE) {
    dealings.hit = name_of(actor, state.hit);
  }
  for (const auto [who, what, other] : incidents_of(actor)) {
    if (who != body) {
      continue;
    }
    if (what == FOOTFALL_INCIDENT_REFUSED) {
      dealings.refused = true;
    } else if (what != FOOTFALL_INCIDENT_TOUCHED) {
      dealings.sees[name_of(actor, other)] = what == FOOTFALL_INCIDENT_SAW;
    } else if (std::ranges::count(dealings.touched, name_of(actor, other)) == 0) {
      dealings.touched.push_back(name_of(actor, other));
    }
  }
  return dealings;
}

/// Those that a row of the scenario lists, each with the keys that its kind has there.
std::vector<BodyRow> bodies_of(const ActorHandle& actor, const Scenario& scenario, std::int64_t tick) {
  std::int32_t count = 0;
  succeed(footfall_actor_count_bodies(actor.get(), &count));
  std::vector<BodyRow> bodies;
  for (footfall_id body = 1; body <= count; ++body) {
    const footfall_body_state state = state_of(actor, body);
    const Nature nature = scenario.body(body).mover.nature;
    const bool is_outside = state.presence == FOOTFALL_PRESENCE_OUTSIDE;
    TraceRow row = is_outside ? TraceRow{.tick = tick, .lacks = kAllRowKeys} : row_of(state.body, tick);
    AddedKeys keys{.dealings = dealings_of(actor, body)};
    if (nature.kind == BodyKind::fixture) {
      row.lacks = kAllRowKeys & ~(key_bit(RowKey::cell) | key_bit(RowKey::pos));
    } else if (nature.align_path && !is_outside) {
      keys.rotation = Quaternion{state.rotation.w, state.rotation.x, state.rotation.y, state.rotation.z};
    }
    row.added = RowAdditions(keys);
    if (is_outside ? keys.dealings.refused : state.presence == FOOTFALL_PRESENCE_INSIDE || keys.dealings.hit) {
      bodies.push_back({name_of(actor, body), row});
    }
  }
  return bodies;
}

/// With every added key, so that all of a golden's are compared.
void append_row(Trace& trace, const ActorHandle& actor, const Scenario& scenario) {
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
  footfall_position eye{};
  succeed(footfall_actor_eye(actor.get(), &eye));
  const std::vector<BodyRow> bodies = bodies_of(actor, scenario, std::ssize(trace));
  append_row(trace, state.body);
  trace.back().added =
      RowAdditions({Quaternion{w, x, y, z}, state.heading, state.power, states.at(state.jump), quanta,
                    dealings_of(actor, FOOTFALL_ID_ACTOR), bodies, Position{eye.cell, vector_of(eye.origin)}});
}

/// `prepare(actor, tick)` is called before each tick, and may put another actor in its place.
template <class Prepare>
Trace run_actor(ActorHandle actor, const Scenario& scenario, Prepare prepare) {
  Trace trace;
  append_row(trace, actor, scenario);
  for (const Input& input : scenario.inputs) {
    for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
      prepare(actor, std::ssize(trace));
      const footfall_input held = c_input(input.controls_on(tick));
      succeed(footfall_actor_tick(actor.get(), &held, input.controls.dt.value_or(scenario.dt)));
      append_row(trace, actor, scenario);
    }
  }
  return trace;
}

ActorHandle loaded_from(Scenario scenario) {
  scenario.world_path.clear();
  return c_loaded(write_scenario(scenario));
}

/// Only a file can give the mover a kind, or bodies that are there before it.
bool needs_a_file(const Scenario& scenario) { return scenario.has_crowd() || scenario.mover.nature != Nature{}; }

Trace run_actor(const Scenario& scenario) {
  return run_actor(needs_a_file(scenario)
                       ? loaded_from(scenario)
                       : c_actor(write_world(*scenario.world), rules_text(scenario.rules), c_setup(scenario)),
                   scenario, [](ActorHandle& /*actor*/, std::int64_t /*tick*/) {});
}

footfall_position c_position(const Position& position) { return {position.cell, c_vector(position.origin)}; }

footfall_id id_of(const ActorHandle& actor, const std::string& name) {
  footfall_id id = 0;
  succeed(footfall_actor_find_body(actor.get(), name.c_str(), &id));
  return id;
}

void add_body(const ActorHandle& actor, const BodyDescription& body) {
  const Nature& nature = body.mover.nature;
  const auto [w, x, y, z] = body.rotation.value_or(Quaternion{});
  const footfall_body_setup setup{.kind = static_cast<std::int32_t>(nature.kind),
                                  .start = c_position(body.start),
                                  .rotation = {w, x, y, z},
                                  .scale = body.mover.scale,
                                  .ethereal = nature.ethereal ? 1 : 0,
                                  .ignore_collisions = nature.ignore_collisions ? 1 : 0,
                                  .pk = static_cast<std::int32_t>(nature.pk),
                                  .velocity = c_vector(body.velocity),
                                  .shape = c_shape(body.mover),
                                  .friction = {nature.friction ? 1 : 0, nature.friction.value_or(0)},
                                  .elasticity = {nature.elasticity ? 1 : 0, nature.elasticity.value_or(0)},
                                  .inelastic = nature.inelastic ? 1 : 0,
                                  .gravity = nature.gravity ? 1 : 0,
                                  .align_path = nature.align_path ? 1 : 0,
                                  .target = id_of(actor, body.target)};
  JsonWriter json;
  write_shape(json, body.shape.own.value_or(ShapeDescription{}));
  const std::string shape = json.text();
  footfall_id id = 0;
  succeed(footfall_actor_add_body(actor.get(), body.name.c_str(), &setup,
                                  body.shape.name.empty() ? nullptr : body.shape.name.c_str(),
                                  body.shape.own ? shape.c_str() : nullptr, &id));
}

void steer(const ActorHandle& actor, const BodyDescription& body, std::int64_t tick) {
  std::int64_t played = tick - body.enters - 1;
  for (const Input& input : body.inputs) {
    if (played >= 0 && played < input.ticks && body.takes_moves()) {
      const footfall_controls controls = c_input(input.controls_on(played)).controls;
      succeed(footfall_actor_steer(actor.get(), id_of(actor, body.name), &controls));
    }
    played -= input.ticks;
  }
}

footfall_status send(const ActorHandle& actor, const BodyEvent& event) {
  const footfall_id body = id_of(actor, event.body);
  const footfall_position to = c_position(event.to);
  switch (event.action) {
    case BodyAction::teleport:
      return footfall_actor_teleport(actor.get(), body, &to);
    case BodyAction::remove:
      return footfall_actor_remove_body(actor.get(), body);
    case BodyAction::look:
      return footfall_actor_look(actor.get(), body, id_of(actor, event.other));
    default:
      return footfall_actor_set_ethereal(actor.get(), body, event.action == BodyAction::turn_ethereal ? 1 : 0);
  }
}

/// As a server would play it: the last `added` bodies, all steering, the events and the camera are given by calls.
/// Now and then it goes on with a copy.
Trace run_by_calls(const Scenario& scenario, std::size_t added) {
  const std::size_t loaded = scenario.bodies.size() - added;
  Scenario file = scenario;
  file.bodies.resize(loaded);
  for (BodyDescription& body : file.bodies) {
    body.inputs.clear();
  }
  file.events.clear();
  file.camera.reset();
  const ActorHandle first = loaded_from(file);
  if (scenario.camera) {
    const footfall_camera camera{c_vector(scenario.camera->offset), c_vector(scenario.camera->pivot)};
    succeed(footfall_actor_set_camera(first.get(), &camera));
  }
  return run_actor(first, scenario, [&](ActorHandle& actor, std::int64_t tick) {
    for (std::size_t i = 0; i < scenario.bodies.size(); ++i) {
      if (i >= loaded && scenario.bodies[i].enters == tick) {
        add_body(actor, scenario.bodies[i]);
      }
      steer(actor, scenario.bodies[i], tick);
    }
    for (const BodyEvent& event : scenario.events) {
      succeed(event.tick == tick ? send(actor, event) : FOOTFALL_OK);
    }
    actor = tick % 7 == 0 ? c_copy(actor) : actor;
  });
}

bool needs_an_actor(const Scenario& scenario) {
  return needs_a_file(scenario) || !scenario.takes_moves() || scenario.rules.fps != 0 || scenario.mover.scale != 1 ||
         scenario.start_state || scenario.start_velocity != Vec3{} ||
         std::ranges::any_of(scenario.inputs, &Input::is_recorded);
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

TEST(CApiGoldens, BodiesThatAreDrivenByCallsMatchEveryTraceOnEveryKey) {
  int played = 0;
  for (const std::string& name : golden_names()) {
    if (const Scenario scenario = fixture_scenario(name); scenario.has_crowd()) {
      expect_golden(name, run_by_calls(scenario, 0));
      ++played;
    }
  }
  EXPECT_GE(played, 70);
}

// No call can add a body at tick 0, where most goldens' enter. So here all enter at tick 1, against our own run.
TEST(CApiGoldens, BodiesThatAreAddedByCallsPlayAsAScenariosDo) {
  int played = 0;
  for (const std::string& name : golden_names()) {
    Scenario scenario = fixture_scenario(name);
    if (scenario.bodies.empty()) {
      continue;
    }
    scenario.mover_target.clear();
    std::stable_partition(scenario.bodies.begin(), scenario.bodies.end(),
                          [](const BodyDescription& body) { return body.target.empty(); });
    for (BodyDescription& body : scenario.bodies) {
      body.enters = 1;
    }
    const auto mismatch = first_mismatch(run_scenario(scenario), run_by_calls(scenario, scenario.bodies.size()));
    EXPECT_FALSE(mismatch) << name << ": " << mismatch_text(mismatch.value_or(Mismatch{}));
    ++played;
  }
  EXPECT_GE(played, 60);
}

}  // namespace
}  // namespace footfall::test
