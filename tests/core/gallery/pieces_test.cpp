#include <gtest/gtest.h>

#include <string>

#include "build_world.hpp"
#include "expand_pieces.hpp"
#include "run.hpp"
#include "world_json.hpp"

namespace footfall {
namespace {

WorldDescription world_with(const std::string& pieces) {
  return read_world(
      R"({"format": "footfall.world/1", "landblocks": [{"id": "0xA9B4", "heights": 10, "pieces": [)" + pieces + "]}]}",
      "yard.json");
}

std::string error_from(const std::string& pieces) {
  try {
    world_with(pieces);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

/// From the middle of land cell 0001, 12 m east and north of the landblock's corner.
Trace walk(const std::string& pieces, Controls controls, std::int64_t ticks) {
  Scenario scenario;
  scenario.world = std::make_shared<const WorldDescription>(world_with(pieces));
  scenario.start = {0xA9B40001, {12, 12, 10.005F}};
  scenario.inputs = {{ticks, controls}};
  return run_scenario(scenario);
}

/// Whether the leaf that holds `point` is solid.
bool is_solid(const ShapeDescription& shape, Vec3 point) {
  const NodeDescription* node = shape.tree.data();
  while (!node->is_leaf()) {
    node = &shape.tree[distance(node->plane, point) >= 0 ? node->front : node->back];
  }
  return node->solid;
}

ShapeDescription shape_of(const std::string& kind) {
  return expand_pieces(world_with(R"({"position": [12, 12, 10], "kind": ")" + kind + "\"}")).shapes.at(kind + " 1");
}

TEST(Pieces, EveryKindIsSolidInsideAndOpenOutside) {
  for (const PieceInfo& info : piece_table()) {
    const ShapeDescription shape = shape_of(std::string(info.name));
    EXPECT_TRUE(is_solid(shape, {0.01F, 0, 0.1F})) << info.name;
    for (const Vec3 outside : {Vec3{3, 0, 0.1F}, {-3, 0, 0.1F}, {0, 3, 0.1F}, {0, -3, 0.1F}, {0, 0, 4}, {0, 0, -2}}) {
      EXPECT_FALSE(is_solid(shape, outside)) << info.name;
    }
  }
}

TEST(Pieces, EveryFaceHasSolidBehindItAndAirInFront) {
  for (const PieceInfo& info : piece_table()) {
    const ShapeDescription shape = shape_of(std::string(info.name));
    for (const auto& polygon : shape.polygons) {
      std::vector<Vec3> corners;
      Vec3 middle;
      for (const std::uint32_t index : polygon) {
        corners.push_back(shape.vertices[index]);
        middle = middle + corners.back() / static_cast<float>(polygon.size());
      }
      const Vec3 out = make_plane(corners).normal * 0.01F;
      EXPECT_TRUE(is_solid(shape, middle - out)) << info.name;
      EXPECT_FALSE(is_solid(shape, middle + out)) << info.name;
    }
  }
}

TEST(Pieces, AWallAndAPillarStopAMoverOneRadiusShort) {
  for (const char* piece : {R"({"kind": "wall", "position": [15, 12, 10], "length": 1})",
                            R"({"kind": "pillar", "position": [15, 12, 10], "width": 1})"}) {
    const float stop = walk(piece, {1, 0}, 90).back().position.origin.x;
    EXPECT_LE(stop, 14.5F - 0.48F + kEpsilon) << piece;
    EXPECT_GT(stop, 14.5F - 0.48F - 0.034F) << piece;  // One stride.
  }
}

TEST(Pieces, ARampAndStairsLeadUpToALedge) {
  for (const std::string kind : {"ramp", "stairs"}) {
    const Trace trace = walk(R"({"kind": ")" + kind + R"(", "position": [14.5, 12, 10], "length": 3, "height": 1.5},
                                {"kind": "ledge", "position": [18, 12, 10], "length": 4, "height": 1.5})",
                             {3, 0}, 70);
    EXPECT_GT(trace.back().position.origin.x, 17) << kind;
    EXPECT_NEAR(trace.back().position.origin.z, 11.505, 0.001) << kind;
  }
}

TEST(Pieces, ATurnIsAnticlockwise) {
  const Trace trace = walk(R"({"kind": "ramp", "position": [12, 15, 10], "turn": 90, "length": 4})", {0, 3}, 40);

  const Vec3 normal = trace.back().plane.value_or(Plane{}).normal;
  EXPECT_NEAR(normal.x, 0, 1e-6);
  EXPECT_LT(normal.y, -0.3);
}

TEST(Pieces, ADoorwayLeadsThroughItsVestibuleToItsRoomAndItsBackWallHolds) {
  const Trace trace =
      walk(R"({"kind": "doorway", "position": [12, 17, 10], "turn": 90, "cell": "0x0170"})", {0, 3}, 90);

  std::vector<CellId> cells;
  for (const TraceRow& row : trace) {
    if (cells.empty() || cells.back() != row.position.cell) {
      cells.push_back(row.position.cell);
    }
    EXPECT_TRUE(row.walkable) << row.tick;
  }
  EXPECT_EQ(cells, (std::vector<CellId>{0xA9B40001, 0xA9B40170, 0xA9B40171}));
  EXPECT_NEAR(trace.back().position.origin.y, 19.5 - 0.3 - 0.48, 0.1);
}

TEST(Pieces, OneThatStandsInARoomBelongsToTheRoom) {
  const WorldDescription world = expand_pieces(world_with(R"({"kind": "pillar", "position": [12, 12, 10]},
                                                              {"kind": "doorway", "position": [12, 12, 10]},
                                                              {"kind": "wall", "position": [20, 12, 10]})"));

  const LandblockDescription& block = world.landblocks[0];
  ASSERT_EQ(block.cells[1].objects.size(), 1);
  EXPECT_EQ(block.cells[1].objects[0].shape, "pillar 1");
  ASSERT_EQ(block.objects.size(), 1);
  EXPECT_EQ(block.objects[0].shape, "wall 3");
  EXPECT_TRUE(world_warnings(world).empty());
}

TEST(Pieces, LeaveAShapeOfTheSameNameAlone) {
  WorldDescription world = world_with(R"({"kind": "wall", "position": [12, 12, 10]})");
  world.shapes["wall 1"].spheres = {{{}, 1}};

  const WorldDescription expanded = expand_pieces(world);

  EXPECT_EQ(expanded.shapes.at("wall 1"), world.shapes.at("wall 1"));
  EXPECT_EQ(expanded.shapes.at(expanded.landblocks[0].objects[0].shape).polygons.size(), 6);
}

TEST(Pieces, BuildAtTheEndsOfTheirRanges) {
  for (const char* piece :
       {R"({"kind": "stairs", "position": [0, 0, 10], "length": 0.05, "width": 0.05, "height": 0.05, "steps": 64})",
        R"({"kind": "pillar", "position": [191.9, 191.9, 10], "width": 0.05, "height": 100})",
        R"({"kind": "ramp", "position": [96, 96, 10], "length": 100, "width": 100, "height": 0.05})",
        R"({"kind": "doorway", "position": [12, 12, 10], "length": 2, "width": 2, "height": 2, "door": 1})"}) {
    EXPECT_FALSE(build_world(world_with(piece), Registration::full)->instances().empty()) << piece;
  }
}

TEST(PiecesInFiles, StayPiecesWhenWritten) {
  const WorldDescription world = world_with(R"({"kind": "Stairs", "position": [1, 2, 3], "turn": -15, "steps": 7},
                                               {"kind": "pillar", "position": [4, 5, 6], "width": 0.35},
                                               {"kind": "doorway", "position": [12, 12, 10], "door": 1.2})");

  const WorldDescription again = read_world(write_world(world), "again.json");

  EXPECT_EQ(again, world);
  EXPECT_EQ(again.landblocks[0].pieces.size(), 3);
  EXPECT_TRUE(again.shapes.empty());
}

TEST(PiecesInFiles, ErrorsNameThePlaceAndTheCause) {
  EXPECT_EQ(error_from(R"({"kind": "wall", "position": [1, 2, 3], "height": 0})"),
            "yard.json: landblocks[0].pieces[0].height: must be from 0.05 to 100, not 0");
  EXPECT_EQ(error_from(R"({"kind": "doorway", "position": [1, 2, 3], "door": 4.5})"),
            "yard.json: landblocks[0].pieces[0].door: must be from 0.5 to 4, not 4.5");
  EXPECT_EQ(error_from(R"({"kind": "doorway", "position": [1, 2, 3]},
                          {"kind": "doorway", "position": [40, 2, 3], "cell": "0x0101"})"),
            "yard.json: landblocks[0].pieces[1].cell: a doorway takes this cell and the next, but 0x0101 is in use");
  EXPECT_NE(error_from(R"({"kind": "tower", "position": [1, 2, 3]})").find("ramp, stairs, wall"), std::string::npos);
  EXPECT_NE(error_from(R"({"kind": "wall", "position": [1, 2, 3], "steps": 2})").find("steps"), std::string::npos);
  EXPECT_NE(error_from(R"({"kind": "wall", "position": [192, 2, 3]})").find("in its landblock"), std::string::npos);
}

TEST(PiecesInFiles, ADoorwayAcrossALandCellsBorderGetsAWarning) {
  const auto warnings = world_warnings(world_with(R"({"kind": "doorway", "position": [23, 12, 10]})"));

  ASSERT_EQ(warnings.size(), 1);
  EXPECT_TRUE(warnings[0].starts_with("landblocks[0].pieces[0]: the doorway reaches out of its land cell"));
}

}  // namespace
}  // namespace footfall
