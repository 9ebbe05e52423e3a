#include <gtest/gtest.h>

#include "fixtures.hpp"
#include "scenes.hpp"
#include "stall.hpp"

namespace footfall::test {
namespace {

std::string box(float x, float low, float high) {
  const std::string a = std::to_string(x);
  const std::string l = std::to_string(low);
  const std::string h = std::to_string(high);
  // The top, the west face and the underside.
  return R"("box":{"vertices":[[-)" + a + ",-3," + h + "],[" + a + ",-3," + h + "],[" + a + ",3," + h + "],[-" + a +
         ",3," + h + "],[-" + a + ",3," + l + "],[-" + a + ",-3," + l + "],[" + a + ",-3," + l + "],[" + a + ",3," + l +
         R"(]],"polygons":[[0,1,2,3],[4,5,0,3],[4,7,6,5]]})";
}

/// A run east from (10, 10) at an object that stands at (13, 10).
Scene run_at(const std::string& name, const std::string& shape) {
  return {.shapes = shape,
          .landblock = R"("heights":0,"objects":[{"shape":")" + name + R"(","position":[13,10,0]}])",
          .inputs = {{40, {4, 0}}}};
}

Scene post(const std::string& height) {
  return run_at("post", R"("post":{"cylinders":[{"base":[0,0,0],"radius":0.5,"height":)" + height + "}]}");
}

StopReason reason_at(const Scenario& scenario, std::int64_t tick) {
  TickReplay replay(scenario, build_world(scenario));
  return explain_stall(replay, tick);
}

StopReason first_reason(const Scenario& scenario) {
  return reason_at(scenario, stalls_of(scenario, run_scenario(scenario)).at(0).first);
}

std::string first_sentence(const Scene& scene) { return first_reason(scene.scenario()).sentence; }

Scenario under(const std::string& name, const std::string& rules) {
  Scenario scenario = fixture_scenario(name);
  scenario.rules = parse_rules(rules);
  return scenario;
}

TEST(Stalls, AreSpansOfTicksThatAskForAMoveAndGetNone) {
  Scene scene = post("0.65");
  scene.inputs = {{20, {4, 0}}, {5, {}}, {3, {4, 0}}};
  // The foot meets the post 2.02 m on, in the 16th stride of 133 mm.
  EXPECT_EQ(stalls_of(scene.scenario(), scene.run()), (std::vector<Stall>{{16, 20}, {26, 28}}));
}

TEST(Stalls, DoNotIncludeTheFirstTickOfAFall) {
  const Scene scene{.start = {0xA9B40001, {10, 10, 5}}, .inputs = {{60, {}}}};
  EXPECT_EQ(scene.run()[1].position, scene.run()[0].position);
  EXPECT_TRUE(stalls_of(scene.scenario(), scene.run()).empty());
}

TEST(StopReason, HoldsAPostAgainstStepUp) {
  EXPECT_EQ(first_sentence(post("0.65")), "The post in 0001 is 650 mm tall, and step_up is 600.");
  EXPECT_EQ(first_sentence(post("2")), "The post in 0001 is 2.00 m tall, and step_up is 600 mm.");
  EXPECT_EQ(first_sentence(post("0.6003")), "The post in 0001 is 600.3 mm tall, and step_up is 600.0.");
}

TEST(StopReason, IsRememberedWhileTheMoverStaysPressed) {
  Scene scene = post("0.65");
  scene.inputs = {{1000, {4, 0}}};
  const StopReason reason = reason_at(scene.scenario(), 900);
  EXPECT_EQ(reason.sentence, "The post in 0001 is 650 mm tall, and step_up is 600.");
  EXPECT_EQ(reason.tick, 16);
  EXPECT_EQ(reason.note,
            "That was found at tick 16. The mover still presses the same way, so adjust_offset keeps 0 mm of the 133 "
            "mm step.");
}

TEST(StopReason, MeasuresASphereFromTheFeet) {
  EXPECT_EQ(first_sentence(run_at("0x02A1", R"("0x02A1":{"spheres":[{"center":[0,0,0.25],"radius":1}]})")),
            R"(The object "0x02A1" in 0001 rises 1.25 m above the mover's feet, and step_up is 600 mm.)");
}

TEST(StopReason, TellsAWallFromAStepWhoseTopIsNotTouched) {
  EXPECT_EQ(first_sentence(run_at("box", box(1, 0, 2))),
            "Polygon 1 of the box in 0001 is 2.00 m tall, and step_up is 600 mm.");
  // The foot centre gets to 400 mm from the face, 370 mm under its top: 545 mm away, against a radius of 480.
  EXPECT_EQ(first_sentence(run_at("box", box(1, 0, 0.85F))),
            "Polygon 1 of the box in 0001 rises 850 mm above the mover's feet, and step_up (600 mm) needs the foot "
            "sphere to touch its top, which it misses by 65 mm.");
}

TEST(StopReason, GivesTheHeadRoom) {
  Scene scene = run_at("box", box(1, 1.2F, 3));
  EXPECT_EQ(first_sentence(scene),
            "Polygon 1 of the box in 0001 is 1.20 m above the mover's feet, and the mover is 1.84 m tall, so "
            "slide_sphere stops its head.");
  scene = run_at("box", box(6, 2, 3));
  scene.inputs = {{10, {0, 0, 5}}};
  const StopReason in_air = first_reason(scene.scenario());
  EXPECT_EQ(in_air.cause, StopCause::head_room);
  EXPECT_EQ(in_air.part, 2);
  EXPECT_EQ(in_air.limit, 1.35F + 0.48F - (0.475F - 0.48F));
}

TEST(StopReason, GivesTheDropAtALedge) {
  Scene scene = run_at("box", box(4, 0, 2));
  scene.start.origin.z = 2.005F;
  scene.inputs = {{40, {0, 4}}};
  EXPECT_EQ(first_sentence(scene),
            "Past the edge of polygon 0 of the box in 0001, the ground is 2.00 m below the mover's feet, and "
            "check_walkable looks only 750 mm down.");
}

TEST(StopReason, NamesTheLandblockThatTheWorldLacks) {
  const Scene scene{.start = {0xA9B40039, {191.9F, 10, 0.005F}}, .inputs = {{3, {4, 0}}}};
  const StopReason reason = first_reason(scene.scenario());
  EXPECT_EQ(reason.sentence,
            "The step takes the foot centre 33 mm out of 0039, into landblock AAB4, which this world lacks, and "
            "find_cell_list finds no cell to hold it.");
  EXPECT_EQ(reason.note, "The whole sweep is then thrown away.");
}

TEST(StopReason, SaysWhenAStepIsTooLongToSweep) {
  Scenario scenario =
      Scene{.mover = R"({"spheres":[{"center":[0,0,0.05],"radius":0.05}]})", .inputs = {{1, {40, 0}}}}.scenario();
  scenario.dt = 2;
  EXPECT_EQ(first_reason(scenario).sentence,
            "In 0001 the mover sets out to move 80.00 m, and calc_num_steps allows 50.00 m in one tick, so the sweep "
            "is thrown away.");
}

TEST(StopReason, SaysWhatLeavesNoRoomForTheStart) {
  Scene scene = run_at("rock", R"("rock":{"spheres":[{"center":[-3,0,0.48],"radius":9}]})");
  EXPECT_EQ(reason_at(scene.scenario(), 0).sentence,
            "The rock in 0001 cuts 9.48 m into the mover's foot sphere, and find_placement_pos finds no room for the "
            "start in 271 spots nearby.");
}

TEST(StopReason, NamesTheSwitchThatMadeTheStop) {
  const StopReason cliff = first_reason(under("gallery/cliff-foot", "ace"));
  EXPECT_TRUE(cliff.sentence.ends_with("°, and floor_z allows 48.4°.")) << cliff.sentence;
  EXPECT_EQ(cliff.note, "Under steep_terrain=stop the mover does not slide along it.");
  EXPECT_EQ(first_reason(under("gallery/ledge", "ace")).note,
            "Under edge_order=slide_first the slide along the edge is made and then undone.");
  EXPECT_EQ(first_reason(under("gallery/mound", "retail,sphere_landing=any")).test, "sphere_landing");
}

}  // namespace
}  // namespace footfall::test
