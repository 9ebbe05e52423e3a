#include <gtest/gtest.h>

#include "scenes.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"
#include "world_json.hpp"

namespace footfall::test {
namespace {

constexpr std::string_view kScenario = R"({"format":"footfall.scenario/1","rules":{"base":"ace","push_out":"bare"},
"mover":{"spheres":[{"center":[0,0,0.5],"radius":0.5}],"step_up":0.6,"step_down":1.5},
"start":{"cell":"0xA9B40001","position":[10,11,0]},"dt":0.1,"inputs":[{"ticks":2,"move":[1,2],"jump":3},{"ticks":1}],
"world":{"format":"footfall.world/1",
"shapes":{"tile":{"vertices":[[0,0,0],[4,0,0],[0,4,0]],"polygons":[[0,1,2]],"tree":{"polygons":[0],"bounds":[0,0,0,9]}},
"rock":{"spheres":[{"center":[0,0,1],"radius":2}],"cylinders":[{"base":[0,0,0],"radius":3,"height":4}]}},
"landblocks":[{"id":"0xA9B4","heights":0,"objects":[{"shape":"rock","position":[50,50,0],"rotation":[1,0,0,0],"scale":1}],
"buildings":[{"shape":"tile","position":[90,90,0],"portals":[{"cell":"0x0100","portal":0}]}],
"cells":[{"id":"0x0100","hull":[[1,0,0,-500]],"portals":[{"to":"0x0101","vertices":[[0,0,0],[1,0,0],[1,0,2]]}],"visible":["0x0101"]},
{"id":"0x0101","hull":[[1,0,0,-600]]}]}]}})";

/// What happens when the scenario above, with one piece of its text replaced, is read and its mover placed.
std::string outcome(const std::string& from, const std::string& to) {
  std::string text(kScenario);
  text.replace(text.find(from), from.size(), to);
  return refusal([&] {
    const Scenario scenario = read_scenario(text, "a.json", {});
    const Run run(scenario, build_world(scenario));
  });
}

struct Fault {
  const char* from;
  const char* to;
  const char* message;
};

TEST(BadInput, NamesTheFileThePlaceAndTheCause) {
  const std::vector<Fault> faults{
      {R"("dt":0.1)", R"("dt":0.1.)", "line 3, column 60: broken JSON"},
      {R"("dt":0.1)", R"("dt":NaN)", "line 3, column 57: the number in dt is not finite"},
      {R"("dt":0.1)", R"("dt":1e39)", R"(line 3, column 60: the number "1e39" in dt is not finite)"},
      {R"("dt":0.1)", R"("dt":"NaN")", R"(dt: expected a finite number, but found "NaN")"},
      {R"("dt":0.1)", R"("dt":0.1,"dt":0.2)", R"(dt: the key "dt" is given twice)"},
      {R"("jump")", R"("jumps")", R"(inputs[0].jumps: unknown key "jumps"; the keys here are ticks, move, jump)"},
      {R"("ticks":2,)", "", R"(inputs[0]: the key "ticks" is missing)"},
      {R"("ticks":2)", R"("ticks":2.5)", "inputs[0].ticks: expected a whole number from 0 to 10000000, but found 2.5"},
      {"[1,2]", "[1,2,3]", "inputs[0].move: expected an array of 2, but found an array of 3"},
      {"scenario/1", "scenario/2",
       R"(format: expected "footfall.scenario/1", but found "footfall.scenario/2", which needs a newer)"},
      {R"("bare")", R"("naked")", R"(rules.push_out: unknown value "naked")"},
      {R"("push_out")", R"("pushout")", R"(rules.pushout: unknown rule "pushout")"},
      {R"("ace")", R"("gdle")", R"(rules.base: unknown preset "gdle")"},
      {R"([{"center":[0,0,0.5],"radius":0.5}])", "[]", "mover.spheres: a mover has one or two spheres, not 0"},
      {"0xA9B40001", "here", R"(start.cell: expected a hex id such as "0xA9B40031", but found "here")"},
      {"0xA9B40001", "0xA9B4FFFF", "start.cell: unknown cell 0xA9B4FFFF"},
      {"0xA9B40001", "0xA9B40041", "start.cell: unknown cell 0xA9B40041"},
      {"0xA9B40001", "0xA9B40177", "start.cell: unknown cell 0xA9B40177: the world has no such cell"},
      {"0xA9B40001", "0x12340001", "start.cell: unknown cell 0x12340001: the world has no landblock 0x1234"},
      {"0xA9B40001", "0xA9B40100", "start: the mover cannot be placed at 0xA9B40100 (10, 11, 0): neither that cell"},
      {"[10,11,0]", "[-10,11,0]",
       "start: the mover cannot be placed at 0xA9B40001 (-10, 11, 0): it is over no landblock"},
      {"[0,4,0]", "[8,0,0]", "world.shapes.tile.polygons[0]: a degenerate polygon: it has no area"},
      {"[[0,1,2]]", "[[0,1]]", "world.shapes.tile.polygons[0]: a degenerate polygon: it needs at least 3 vertices"},
      {"[[0,1,2]]", "[[0,1,3]]", "world.shapes.tile.polygons[0][2]: there is no vertex 3"},
      {R"("polygons":[0])", R"("polygons":[1])", "world.shapes.tile.tree.polygons[0]: there is no polygon 1"},
      {R"("polygons":[0])", R"("plane":[0,0,1,0])", R"(world.shapes.tile.tree: the key "front" is missing)"},
      {R"("shape":"rock")", R"("shape":"roc")", R"(world.landblocks[0].objects[0].shape: unknown shape "roc")"},
      {R"("heights":0)", R"("heights":[[0]])", "world.landblocks[0].heights: expected an array of 9"},
      {R"("id":"0xA9B4")", R"("id":"0xFFB4")", "world.landblocks[0].id: landblock 0xFFB4 is off the map"},
      {R"("landblocks":[)", R"("landblocks":[{"id":"0xa9b4"},)",
       "world.landblocks[1].id: landblock 0xA9B4 is given twice"},
      {R"("id":"0x0101")", R"("id":"0x0100")", "world.landblocks[0].cells[1].id: cell 0x0100 is given twice"},
      {R"("id":"0x0101")", R"("id":"0x0040")", "world.landblocks[0].cells[1].id: an interior cell's id is from 0x0100"},
      {R"(,"hull":[[1,0,0,-600]])", "", R"(world.landblocks[0].cells[1]: the key "hull" is missing)"},
      {R"("to":"0x0101")", R"("to":"0x0102")", "world.landblocks[0].cells[0].portals[0].to: unknown cell 0x0102"},
      {R"(["0x0101"])", R"(["0x0102"])", "world.landblocks[0].cells[0].visible[0]: unknown cell 0x0102"},
      {R"(["0x0101"])", R"(["0x0101","0x101"])",
       "world.landblocks[0].cells[0].visible[1]: cell 0x0101 is listed twice"},
      {R"("portal":0)", R"("portal":1)", "world.landblocks[0].buildings[0].portals[0].portal: there is no portal 1"},
  };
  ASSERT_EQ(outcome("ace", "ace"), "accepted");
  for (const Fault& fault : faults) {
    const std::string expected = std::string("a.json: ") + fault.message;

    EXPECT_EQ(outcome(fault.from, fault.to).substr(0, expected.size()), expected);
  }
}

TEST(BadInput, AStartWithNoRoomNamesWhatIsInItsWay) {
  const Scene scene{.shapes = R"("tower":{"cylinders":[{"base":[0,0,0],"radius":6,"height":9}]})",
                    .landblock = R"("heights":0,"objects":[{"shape":"tower","position":[11,10,0]}])"};

  EXPECT_EQ(
      refusal([&] { (void)scene.run(); }),
      R"(scene: start: the mover cannot be placed at 0xA9B40001 (10, 10, 0.005): the object "tower" at (11, 10, 0) )"
      "is in its way, and there is no room nearby in this landblock");
  EXPECT_GT(events_of<StageLeft>(inspect_tick(scene.scenario(), build_world(scene.scenario()), 0)).size(), 270U);
}

struct Limit {
  const char* from;
  /// With `#` for the number.
  std::string to;
  Range range;
  const char* place;
};

TEST(Limits, EachIsTakenAtItsValueAndRefusedJustPastIt) {
  const std::vector<Limit> all{
      {R"("radius":0.5)", R"("radius":#)", {0.05F, 10}, "mover.spheres[0].radius"},
      {R"("step_up":0.6)", R"("step_up":#)", {0, 10}, "mover.step_up"},
      {R"("step_down":1.5)", R"("step_down":#)", {0, 10}, "mover.step_down"},
      {"[10,11,0]", "[10,11,#]", {-10000, 10000}, "start.position[2]"},
      {R"("dt":0.1)", R"("dt":#)", {0.001F, 2}, "dt"},
      {"[1,2]", "[#,2]", {-1000, 1000}, "inputs[0].move[0]"},
      {"[1,2]", "[1,#]", {-1000, 1000}, "inputs[0].move[1]"},
      {R"("jump":3)", R"("jump":#)", {-1000, 1000}, "inputs[0].jump"},
      {"[4,0,0]", "[#,0,0]", {-10000, 10000}, "world.shapes.tile.vertices[1][0]"},
      {R"("radius":2)", R"("radius":#)", {0, 10000}, "world.shapes.rock.spheres[0].radius"},
      {R"("height":4)", R"("height":#)", {0, 10000}, "world.shapes.rock.cylinders[0].height"},
      {R"("heights":0)", R"("heights":#)", {-10000, 10000}, "world.landblocks[0].heights[0][0]"},
      {"[50,50,0]", "[50,50,#]", {-10000, 10000}, "world.landblocks[0].objects[0].position[2]"},
      {R"([50,50,0],"rotation":[1,0,0,0],"scale":1)",
       R"([50,50,900],"scale":#)",
       {0.01F, 100},
       "world.landblocks[0].objects[0].scale"},
      {"[1,0,0,0]", "[#,0,0,0]", {0.999F, 1.001F}, "world.landblocks[0].objects[0].rotation"},
  };
  for (const Limit& limit : all) {
    const auto with = [&](float value) {
      return outcome(limit.from, std::string(limit.to).replace(limit.to.find('#'), 1, number_text(value)));
    };
    const std::string refused = "a.json: " + std::string(limit.place) + ": ";

    EXPECT_EQ(with(limit.range.least), "accepted");
    EXPECT_EQ(with(limit.range.most), "accepted");
    EXPECT_EQ(with(std::nextafter(limit.range.least, -1e9F)).substr(0, refused.size()), refused);
    EXPECT_EQ(with(std::nextafter(limit.range.most, 1e9F)).substr(0, refused.size()), refused);
  }
}

TEST(Limits, TicksAreCountedOverAllInputs) {
  EXPECT_EQ(outcome(R"("ticks":2)", R"("ticks":9999999)"), "accepted");
  EXPECT_EQ(outcome(R"("ticks":2)", R"("ticks":10000000)"),
            "a.json: inputs[1].ticks: ticks cannot be negative, nor add up to more than 10000000");
}

TEST(Limits, NestingStopsAt512TreesIncluded) {
  const auto with_tree = [](int nodes) {
    const std::string leaf = R"({"polygons":[0],"bounds":[0,0,0,9]})";
    std::string tree;
    for (int i = 0; i < nodes; ++i) {
      tree += R"({"plane":[0,0,1,0],"bounds":[0,0,0,9],"back":{},"front":)";
    }
    return outcome(leaf, tree + leaf + std::string(static_cast<std::size_t>(nodes), '}'));
  };

  // The scenario, its world, `shapes`, the shape, the leaf and its lists are the other six levels.
  EXPECT_EQ(with_tree(506), "accepted");
  EXPECT_EQ(with_tree(507), "a.json: world.shapes.tile.tree...: nested more than 512 levels deep");
  EXPECT_EQ(refusal([] { read_world(std::string(1000000, '['), "deep"); }),
            "deep: [0][0][0][0]...: nested more than 512 levels deep");
}

TEST(Limits, VastObjectsAreClampedToTheWorldAndTooManyAreRefused) {
  const auto with_objects = [](std::size_t count) {
    WorldDescription world;
    world.shapes["sky"] = {.vertices = {{-10000, -10000, 90}, {10000, -10000, 90}, {0, 10000, 90}},
                           .polygons = {{0, 1, 2}}};
    for (LandblockId id = 0; id < 50; ++id) {
      world.landblocks.push_back({.id = id});
    }
    world.landblocks[0].objects.assign(count, {.shape = "sky"});
    return refusal([&] { build_world({.source = "a.json", .world = std::make_shared<WorldDescription>(world)}); });
  };

  // Each reaches all 3,200 cells, and the limit is 2,000,000 and 16 for each.
  EXPECT_EQ(with_objects(628), "accepted");
  EXPECT_EQ(with_objects(629),
            "a.json: world.shapes.sky: too many vast objects: together they reach more than 2000000 cells");
}

TEST(BadInput, ATraceNamesItsLine) {
  const std::string row = write_trace_row({});
  const auto message = [](const std::string& text) { return refusal([&] { read_trace(text, "t"); }); };

  EXPECT_EQ(message(row + row), "t: line 2, tick: expected tick 1 or later: the ticks of a trace must rise");
  EXPECT_TRUE(message(row + R"({"tick":1,"ce)").starts_with("t: line 2, column 14: broken JSON"));
  EXPECT_EQ(message("\n"), "t: it has no rows: a trace is one JSON object a line, with tick and pos");
}

}  // namespace
}  // namespace footfall::test
