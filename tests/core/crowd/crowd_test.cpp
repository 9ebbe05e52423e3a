#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "fixtures.hpp"
#include "scenes.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {
namespace {

std::string fixture_text(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(fixture(name)).rdbuf();
  return text.str();
}

TEST(Crowd, EachGoldenWithBodiesHasTheSameKeysAndNoOthers) {
  int compared = 0;
  for (const std::string& name : golden_names()) {
    if (const Scenario scenario = fixture_scenario(name); name.starts_with("bodies/") || scenario.has_crowd()) {
      EXPECT_TRUE(run_scenario(scenario) == read_trace(fixture_text(name + ".trace.jsonl"), name)) << name;
      ++compared;
    }
  }
  EXPECT_GE(compared, 75);
}

TEST(Crowd, TwoHundredWalkersEndOnAcesLastRow) {
  const Scenario scenario = fixture_scenario("speed/crowd-200");
  footfall::Run run(scenario, build_world(scenario));
  while (!run.finished()) {
    run.advance();
  }

  EXPECT_TRUE(run.row() == read_trace_row(fixture_text("speed/crowd-200.last-row.json"), "last row"));
}

TEST(Crowd, BodiesThatAHostAddsAndSteersPlayAsAScenariosDo) {
  const Scenario scenario = fixture_scenario("bodies/door-held");
  const Trace expected = run_scenario(scenario);
  Simulation simulation(Resolver(build_world(scenario), scenario.rules, scenario.mover), scenario.dt);
  std::vector<std::vector<Controls>> controls;
  for (BodyIndex body = kMover; body <= static_cast<BodyIndex>(scenario.bodies.size()); ++body) {
    BodyDescription described = scenario.body(body);
    controls.emplace_back();
    for (const Input& input : std::exchange(described.inputs, {})) {
      for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
        controls.back().push_back(input.controls_on(tick));
      }
    }
    ASSERT_EQ(body == kMover ? kMover : simulation.add_body(described), body);
  }
  ASSERT_TRUE(simulation.place(scenario.start));

  for (std::size_t played = 0; played < controls[0].size(); ++played) {
    for (const BodyEvent& event : scenario.events) {
      if (event.tick == simulation.state().tick + 1) {
        simulation.add_event({.body = event.body, .action = event.action});
      }
    }
    for (std::size_t body = 1; body < controls.size(); ++body) {
      if (played < controls[body].size()) {
        simulation.steer(static_cast<BodyIndex>(body), controls[body][played]);
      }
    }
    simulation.step(controls[0][played]);
    ASSERT_TRUE(simulation.row() == expected[played + 1]) << "tick " << played + 1;
  }
}

TEST(Crowd, ABodyAddedLaterMeetsAMoverThatHasStoodStill) {
  const Scenario scenario = Scene{}.scenario();
  Simulation simulation(scenario, build_world(scenario));
  simulation.step({});
  simulation.add_body({.name = "arrow",
                       .mover = Mover::of_kind(BodyKind::arrow),
                       .start = {0xA9B40001, {10, 5, 1.4F}},
                       .velocity = {0, 30, 0}});
  for (int tick = 0; tick < 10; ++tick) {
    simulation.step({});
  }

  EXPECT_EQ(find_body(simulation.row(), "arrow")->added->dealings.hit, "mover");
}

TEST(Crowd, KeysDriveTheMoverIntoABody) {
  Scenario scenario = Scene{.inputs = {{30, {.keys = {Key::forward}}}}}.scenario();
  scenario.bodies = {{.name = "drudge", .start = {0xA9B40001, {10, 13, 0.005F}}}};
  const Trace trace = run_scenario(scenario);
  const auto touches = [](const TraceRow& row) {
    return row.added->dealings.touched == std::vector<std::string>{"drudge"};
  };

  EXPECT_EQ(std::ranges::count_if(trace, touches), 1);
  // Two radii of 0.48 apart, and at most one stride more.
  EXPECT_LT(trace.back().position.origin.y, 13 - 0.959F);
  EXPECT_GT(trace.back().position.origin.y, 13 - 0.96F - 0.26F);
  EXPECT_EQ(trace.back().added->heading, 0);
}

TEST(Crowd, AnArrowAloneEndsItsFlightUnderAFrameClock) {
  Scenario scenario = Scene{.rules = "retail,fps=4", .mover = R"({"kind":"arrow"})", .inputs = {{60}}}.scenario();
  scenario.start.origin.z = 1;
  scenario.start_velocity = {5, 0, 0};
  const TraceRow last = run_scenario(scenario).back();

  EXPECT_EQ(last.added->dealings.hit, "environment");
  EXPECT_EQ(last.velocity, Vec3{});
}

TEST(Crowd, AMismatchNamesTheBodyAndItsKey) {
  const Trace trace = run_scenario(fixture_scenario("bodies/door-opens"));
  const auto against = [&](const std::string& from, const std::string& to) {
    std::string line = write_trace_row(trace.back());
    const TraceRow changed = read_trace_row(line.replace(line.find(from), from.size(), to), "changed");
    const std::optional<Mismatch> mismatch = first_mismatch(&trace.back(), &changed);
    return mismatch ? mismatch->field : "none";
  };

  EXPECT_EQ(against(R"(,"ethereal":true)", ""), R"(bodies["door"].ethereal)");
  EXPECT_EQ(against("16,94]", "16,95]"), R"(bodies["door"].pos[2])");
  EXPECT_EQ(against(R"("door")", R"("gate")"), R"(bodies["door"])");
  // A trace that does not report bodies has a gap, and no bug.
  EXPECT_EQ(against(R"("bodies")", R"("others")"), "none");
}

struct Clip {
  const char* shape;
  Vec3 start;
  Vec3 movement;
  Vec3 end;
};

TEST(Camera, StopsWhereItsSphereTouches) {
  const char* wall = R"({"vertices":[[0,-2,-2],[0,-2,2],[0,2,2],[0,2,-2]],"polygons":[[0,1,2,3]]})";
  const char* sphere = R"({"spheres":[{"center":[0,0,0],"radius":0.7}]})";
  const char* cylinder = R"({"cylinders":[{"base":[0,0,0],"radius":0.7,"height":2}]})";
  // The viewer's radius is 0.3, so its centre stops that far from the wall, and 1 from the round shapes' centres.
  for (const Clip& clip : {Clip{wall, {-0.5F, 0, 0}, {0.3F, 0, 0}, {-0.3F, 0, 0}},
                           Clip{wall, {-0.25F, 0, 0}, {0.3F, 0, 0}, {-0.25F, 0, 0}},
                           Clip{sphere, {-1.15F, 0, 0}, {0.3F, 0, 0}, {-1, 0, 0}},
                           Clip{sphere, {-0.9F, 0.6F, 0}, {0.3F, 0, 0}, {-0.8F, 0.6F, 0}},
                           Clip{cylinder, {-0.9F, 0.6F, 1}, {0.3F, 0, 0}, {-0.8F, 0.6F, 1}},
                           Clip{cylinder, {0, 0, 2.4F}, {0, 0, -0.3F}, {0, 0, 2.3F}},
                           Clip{cylinder, {-1.09F, 0, 2.36F}, {0.24F, 0, -0.18F}, {-1, 0, 2.2925F}},
                           Clip{sphere, {5, 0, -2.6F}, {0.18F, 0, -0.24F}, {5.075F, 0, -2.7F}}}) {
    const Vec3 origin{3, 3, 3};
    Scenario scenario = Scene{.shapes = std::string(R"("it":)") + clip.shape,
                              .landblock = R"("heights":0,"objects":[{"shape":"it","position":[3,3,3]}])"}
                            .scenario();
    scenario.camera = {clip.movement, origin + clip.start - run_scenario(scenario)[0].position.origin};
    const Vec3 eye = run_scenario(scenario)[0].added->eye.value_or(Position{}).origin;

    EXPECT_LT(length(eye - origin - clip.end), 1e-5F) << clip.shape << " from x = " << clip.start.x;
  }
}

struct Refused {
  std::string keys;
  std::string message;
};

TEST(Crowd, BadBodiesAreRefusedByPlaceAndCause) {
  const std::string start = R"("start":{"cell":"0xA9B40001","position":[5,5,0]})";
  const auto body = [&](const std::string& keys) { return R"("bodies":[{"name":"a",)" + start + keys + "}]"; };
  const auto event = [&](const std::string& kind, const std::string& keys) {
    return body(R"(,"kind":")" + kind + '"') + R"(,"events":[{)" + keys + "}]";
  };
  for (const Refused& refused : std::vector<Refused>{
           {body(R"(,"kind":"troll")"), "bodies[0].kind: unknown kind \"troll\""},
           {body(R"(,"pk":"pk")"), "bodies[0].pk: this key is only for a player, and this is a creature"},
           {body(R"(,"kind":"fixture")"), "bodies[0]: a fixture needs"},
           {body(R"(,"shape":"gate")"), "bodies[0].shape: the world has no shape \"gate\""},
           {body(R"(,"shape":{"spheres":[{"center":[0,0,0],"radius":1}]})"), "needs polygons or cylinders"},
           {body(R"(,"shape":{"polygons":[[0,1,2]]})"), "bodies[0].shape.polygons[0][0]: there is no vertex 0"},
           {body(R"(,"kind":"arrow","target":"b")"), "bodies[0].target: no body has the name \"b\""},
           {body(R"(,"kind":"arrow","target":"a")"), "bodies[0].target: it must be a player or a creature"},
           {body(R"(,"kind":"item","inputs":[{"ticks":1,"move":[0,0]}])"), "bodies[0].inputs[0].move: only a player"},
           {body(R"(,"inputs":[{"ticks":1,"keys":[]}])"), "bodies[0].inputs[0]"},
           {body(R"(,"scale":0.05)"), "bodies[0].scale: it makes a sphere's radius"},
           {body(R"(,"elasticity":0.2)"), "bodies[0].elasticity: must be from 0 to 0.1"},
           {body(R"(},{"name":"a",)" + start), "bodies[1].name: another body is already named"},
           {body(R"(},{"name":"environment",)" + start), "bodies[1].name: the name \"environment\" is reserved"},
           {body(R"(},{"name":"b","start":{"cell":"0xA9B40105","position":[1,1,0]})"), "bodies[1].start: unknown cell"},
           {body("") + R"(,"rules":"retail,fps=60")", "rules.fps: must be 0 in a scenario with bodies"},
           {body("") + R"(,"mover":{"sledding":true})", "makes this a replay"},
           {R"("mover":{"kind":"fixture"})", "mover.kind: the mover cannot be a fixture"},
           {R"("mover":{"kind":"item"},"character":{})", "mover.kind: a mover that is driven by keys"},
           {R"("camera":{"offset":[0,101,0]})", "camera.offset[1]: must be from -100 to 100"},
           {event("creature", R"("tick":0,"body":"a","remove":true)"), "events[0].tick"},
           {event("creature", R"("body":"a","remove":true)"), "\"tick\" is missing"},
           {event("creature", R"("tick":1,"body":"a")"), "events[0]: an event needs exactly one"},
           {event("creature", R"("tick":1,"body":"mover","remove":true)"), "the mover cannot be removed"},
           {event("creature", R"("tick":1,"body":"a","look":"a")"), "events[0].look: a body cannot look at itself"},
           {event("item", R"("tick":1,"body":"a","ethereal":true)"), "events[0].body: only a fixture"},
           {event("creature", R"("tick":9,"body":"a","teleport":{"cell":"0x01010001","position":[1,1,0]})"),
            "events[0].teleport: it is over no landblock"}}) {
    const std::string message = refusal([&] {
      run_scenario(
          read_scenario(R"({"format":"footfall.scenario/1","start":{"cell":"0xA9B40001","position":[9,9,0]},)"
                        R"("world":{"format":"footfall.world/1","landblocks":[{"id":"0xA9B4","heights":0}]},)" +
                            refused.keys + "}",
                        "crowd.json", {}));
    });

    EXPECT_TRUE(message.starts_with("crowd.json") && message.find(refused.message) != std::string::npos) << message;
  }
}

TEST(Crowd, ACopyKeepsTheOrdersForTheNextTickButARestoredMomentDoesNotRepeatThem) {
  Scenario scenario = Scene{}.scenario();
  scenario.bodies = {{.name = "drudge", .start = {scenario.start.cell, scenario.start.origin + Vec3{3, 0, 0}}}};
  Simulation simulation(scenario, build_world(scenario));
  const Simulation::State before = simulation.state();
  simulation.steer(1, {.move_x = 3});
  simulation.add_event({.body = "drudge", .action = BodyAction::turn_ethereal});
  Simulation copy = simulation;
  copy.step({});
  simulation.step({});

  EXPECT_TRUE(copy.state() == simulation.state());
  EXPECT_TRUE(copy.state().status_of(1).ethereal);
  simulation.restore(before);
  simulation.step({});
  EXPECT_FALSE(simulation.state().status_of(1).ethereal);
}

TEST(Crowd, AMoverWithNoRoomIsToldWhichBodyIsInItsWay) {
  Scenario scenario = Scene{}.scenario();
  scenario.bodies = {{.name = "vat",
                      .mover = Mover::of_kind(BodyKind::fixture),
                      .shape = {.own = ShapeDescription{.cylinders = {{{}, 6, 4}}}},
                      .start = scenario.start}};

  EXPECT_NE(refusal([&] { run_scenario(scenario); }).find("the body \"vat\" is in its way"), std::string::npos);
}

}  // namespace
}  // namespace footfall::test
