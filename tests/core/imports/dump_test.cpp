#include <algorithm>
#include <cmath>

#include "elementary.hpp"
#include "first_walk.hpp"
#include "import_support.hpp"
#include "openac/derived_hull.hpp"

namespace footfall::test {
namespace {

std::string vestibule_text() { return fixture_text("openac/0xA9B40170.json"); }
Dump wedge() { return read_dump(fixture_text("openac/0x01000001.gfxobj.json"), "wedge.json"); }
CellDump& cell_of(Dump& dump) { return std::get<CellDump>(dump.content); }

testing::AssertionResult refused(const std::string& text, const std::vector<std::string>& parts) {
  return refuses([&] { read_dump(text, "cell.json"); }, parts);
}

TEST(Dumps, TheyGiveBackTheCellsThatTheyWereMadeFrom) {
  const LandblockDescription original = cli::load_world(fixture("worlds/cottage.world.json"))->landblocks[0];
  const LandblockDescription block = world_from_dumps(cottage_dumps()).world.landblocks.at(0);

  EXPECT_EQ(block.heights, original.heights);
  EXPECT_EQ(block.buildings.at(0).portals, original.buildings[0].portals);
  ASSERT_EQ(block.cells.size(), 3);
  for (std::size_t i = 0; i < 3; ++i) {
    EXPECT_EQ(block.cells[i].rotation, original.cells[i].rotation);
    EXPECT_EQ(block.cells[i].portals, original.cells[i].portals);
    EXPECT_EQ(block.cells[i].visible, original.cells[i].visible);
    EXPECT_EQ(block.cells[i].hull.size(), 6);
    EXPECT_TRUE(block.cells[i].seen_outside);
  }
}

TEST(Dumps, OrderAndRepeatsDoNotMatter) {
  std::vector<Dump> dumps = dumps_in(fixture("openac"));
  const WorldDescription world = world_from_dumps(dumps).world;
  std::reverse(dumps.begin(), dumps.end());
  dumps.push_back(dumps[0]);
  EXPECT_TRUE(world_from_dumps(dumps).world == world);

  cell_of(dumps.back()).position.z += 1;
  EXPECT_TRUE(refuses([&] { world_from_dumps(dumps); }, {"0xA9B40172", "differs"}));
}

TEST(Dumps, TheNotesSayWhatWasDerivedAndWhatIsMissing) {
  EXPECT_TRUE(mentions(notes_of(world_from_dumps(dumps_in(fixture("openac")))),
                       {"derived: Each cell's hull", "flat at 94 m", "missing: The building's shell",
                        "missing: Objects", "missing: A place for 0x01000001"}));
}

TEST(Dumps, TheFirstWalkGoesThroughTheDoorAndBack) {
  const WorldDescription world = world_from_dumps(cottage_dumps()).world;
  const Walk walked = walk(first_walk(*built(world)), world);

  EXPECT_EQ(walked.cells, (std::vector<CellIndex>{0x31, 0x170, 0x171, 0x170, 0x31}));
  EXPECT_TRUE(walked.always_in_contact);
}

TEST(Dumps, AMoverStopsAtTheOpeningToAMissingCell) {
  const ImportedWorld imported = world_from_dumps(std::vector{cottage_dumps()[0]});
  const Walk walked = walk(first_walk(*built(imported.world)), imported.world);

  EXPECT_EQ(walked.cells, (std::vector<CellIndex>{0x31, 0x170, 0x31}));
  EXPECT_TRUE(mentions(notes_of(imported), {"0xA9B40171, 0xA9B40172"}));
  EXPECT_EQ(imported.dead_ends.at(0).missing, 0xA9B40171);
}

TEST(Dumps, ABuildingNamesItsPortalByItsIndexAfterOmissions) {
  std::vector<Dump> dumps{cottage_dumps()[0]};
  std::swap(cell_of(dumps[0]).portals[0], cell_of(dumps[0]).portals[1]);

  EXPECT_EQ(world_from_dumps(dumps).world.landblocks[0].buildings.at(0).portals.at(0).portal, 0);
}

TEST(Dumps, OpenAcsFrameIsFoundFromACellWithAWayOut) {
  std::vector<Dump> dumps = cottage_dumps();
  for (Dump& dump : dumps) {
    cell_of(dump).position = {161 + 384, 7.5F - 192, 94};
  }
  const ImportedWorld imported = world_from_dumps(dumps);
  EXPECT_EQ(imported.world.landblocks[0].cells[2].position, (Vec3{161, 7.5F, 94}));
  EXPECT_TRUE(mentions(notes_of(imported), {"(384, -192)"}));

  dumps.erase(dumps.begin());
  const LandblockDescription indoors = world_from_dumps(dumps).world.landblocks[0];
  EXPECT_EQ(indoors.cells[0].position, cell_of(dumps[0]).position);
  EXPECT_FALSE(indoors.heights);
  EXPECT_FALSE(indoors.cells[0].seen_outside);
}

TEST(Dumps, FurnitureIsNoPartOfTheHullAndAnOpenCellIsBoxed) {
  Dump dump = cottage_dumps()[0];
  CellDump& cell = cell_of(dump);
  cell.drawn.push_back({{6, -8, 1}, {7, -8, 1}, {7, -7.8F, 1}});
  EXPECT_EQ(derive_hull(cell, "").planes.size(), 6);
  EXPECT_FALSE(derive_hull(cell, "").boxed);

  std::erase_if(cell.drawn, [](const Outline& polygon) { return make_plane(polygon).normal.z < 0; });
  EXPECT_EQ(derive_hull(cell, "").planes.size(), 6);
  EXPECT_TRUE(mentions(notes_of(world_from_dumps({&dump, 1})), {"warning: ", "bounding box"}));
}

TEST(Dumps, TheGroundIsAtADoorAndNeverAtAWindowsSill) {
  const auto dump = [](const std::string& name) { return read_dump(fixture_text("openac/hut/" + name), name); };
  std::vector<Dump> dumps{dump("room.json"), dump("window.json")};
  const auto ground = [&] { return world_from_dumps(dumps).world.landblocks.at(0).heights.value()[0][0]; };

  EXPECT_EQ(ground(), 20);
  EXPECT_TRUE(mentions(notes_of(world_from_dumps(dumps)), {"warning: No way out of 0x5050 is a door"}));

  dumps.push_back(dump("hut.json"));
  cell_of(dumps.back()).id = 0x50500102;
  cell_of(dumps.back()).position.z = 23;
  EXPECT_EQ(ground(), 23);
  EXPECT_EQ(notes_of(world_from_dumps(dumps)).find("warning"), std::string::npos);
}

TEST(Dumps, AGfxObjAloneStandsOnFlatGroundAndIsWalkedOver) {
  const WorldDescription world = world_from_dumps(std::vector{wedge()}).world;

  EXPECT_EQ(world.landblocks.at(0).objects, (std::vector<ObjectDescription>{{"0x01000001", {84, 84, 0.25F}}}));
  EXPECT_EQ(world.shapes.at("0x01000001").tree.at(0).bounds.radius, 1.5F);
  EXPECT_GT(walk(first_walk(*built(world)), world).highest, 0.45F);
}

TEST(Dumps, AnUnknownBoundingSphereLeavesTheTreeOut) {
  Dump dump = wedge();
  std::get<GfxObjDump>(dump.content).bounds.radius = 0;

  EXPECT_TRUE(world_from_dumps({&dump, 1}).world.shapes.at("0x01000001").tree.empty());
}

TEST(Dumps, TheUserMayMakeAGfxObjTheShellOrPlaceIt) {
  const std::vector<Dump> dumps = dumps_in(fixture("openac"));
  const DumpChoices choices{0x01000001, {{0x01000001, parse_location("0xA9B40171 157 10 94.25", ""), 2}}};
  const LandblockDescription block = world_from_dumps(dumps, choices).world.landblocks[0];

  EXPECT_EQ(block.buildings[0].shape, "0x01000001");
  EXPECT_EQ(block.cells[1].objects, (std::vector<ObjectDescription>{{"0x01000001", {157, 10, 94.25F}, {}, 2}}));
  EXPECT_TRUE(refuses([&] { world_from_dumps(dumps, {.shell = 0x01000002}); }, {"0x01000002"}));
}

TEST(Dumps, BadOnesAreRefusedWithThePlace) {
  const std::string text = vestibule_text();

  EXPECT_TRUE(refused("", {"cell.json", "empty"}));
  EXPECT_TRUE(refused(text.substr(0, 500), {"cell.json", "line"}));
  EXPECT_TRUE(refused("[1]", {"not an OpenAC dump"}));
  EXPECT_TRUE(refused(replaced(text, "\"M41\": 161.93", "\"M41\": \"NaN\""), {"WorldTransform.M41"}));
  EXPECT_TRUE(refused(replaced(text, "\"M11\": -1", "\"M11\": 1"), {"WorldTransform", "not a rotation"}));
  EXPECT_TRUE(refused(replaced(text, "\"M33\": 1", "\"M33\": 2"), {"not a rotation"}));
  EXPECT_TRUE(refused(replaced(text, "\"PolygonId\": 100", "\"PolygonId\": 7"), {"Portals[0].PolygonId"}));
  EXPECT_TRUE(refused(replaced(text, "2847146352", "2847146033"), {"CellId", "0xA9B40031"}));
}

TEST(Dumps, TheLimitOnSizeHolds) {
  std::string text = vestibule_text();
  text.resize(kMostDumpBytes, ' ');

  EXPECT_NO_THROW(read_dump(text, ""));
  EXPECT_TRUE(refused(text + " ", {"16 MB"}));
}

TEST(Dumps, TheLimitOnCornersHolds) {
  const auto with_corners = [](std::size_t extra) {
    const std::string corner = R"({"X": 6, "Y": -8, "Z": 1})";
    return replaced(vestibule_text(), "\"ResolvedPolygons\": [",
                    R"("ResolvedPolygons": [{"Vertices": [)" + repeated(corner + ",", extra - 1) + corner + "]},");
  };
  constexpr std::size_t kAlready = 40;

  EXPECT_NO_THROW(world_from_dumps(std::vector{read_dump(with_corners(kMostCellCorners - kAlready), "")}));
  EXPECT_TRUE(refused(with_corners(kMostCellCorners - kAlready + 1), {"16384 corners"}));
}

TEST(Dumps, TheLimitOnPortalsHolds) {
  const auto with_portals = [](std::size_t count) {
    const std::string portal = R"({"OtherCellId": 369, "PolygonId": 101, "Flags": 3},)";
    return replaced(vestibule_text(), "\"Portals\": [", "\"Portals\": [" + repeated(portal, count - 2));
  };

  EXPECT_NO_THROW(read_dump(with_portals(255), ""));
  EXPECT_TRUE(refused(with_portals(256), {"at most 255 portals"}));
}

CellDump cone_cell(std::size_t sides) {
  const auto rim = [&](std::size_t i) {
    const double angle = 2 * elementary::kPi * static_cast<double>(i) / static_cast<double>(sides);
    return Vec3{static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle)), 0} * 20;
  };
  CellDump cell{.drawn = {{rim(0), rim(sides / 3), rim(2 * sides / 3)}}};
  for (std::size_t i = 0; i < sides; ++i) {
    cell.drawn.push_back({rim(i + 1), rim(i), {0, 0, 20}});
  }
  return cell;
}

TEST(Dumps, TheLimitOnHullFacesHolds) {
  EXPECT_EQ(derive_hull(cone_cell(kMostHullPlanes - 1), "").planes.size(), kMostHullPlanes);
  EXPECT_TRUE(refuses([] { derive_hull(cone_cell(kMostHullPlanes), "cell.json"); }, {"cell.json", "128 faces"}));
}

}  // namespace
}  // namespace footfall::test
