#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "files.hpp"
#include "fixtures.hpp"
#include "game_files.hpp"
#include "host.hpp"
#include "run.hpp"
#include "scenario_json.hpp"
#include "sent_link.hpp"
#include "spawn_files.hpp"
#include "spawns/spawn_bodies.hpp"

namespace footfall {
namespace {

const std::string kInsertSpawn =
    "INSERT INTO landblock_instance (guid, weenie_Class_Id, obj_Cell_Id, origin_X, origin_Y, origin_Z, angles_W, "
    "angles_X, angles_Y, angles_Z)\nVALUES ";

std::string dat_path(const std::string& name = "") { return test::fixture("dat/" + name).string(); }

SpawnTables invented_spawns(const std::string& more = "") {
  std::vector<std::string> files{dat_path("spawns.sql"), dat_path("weenies.sql")};
  SpawnTables tables = cli::take_spawn_files(files, {}).value();
  tables.read(more, "more.sql");
  return tables;
}

struct PopulatedCottage {
  explicit PopulatedCottage(const SpawnTables& tables) {
    GameData game = cli::open_game_data(dat_path());
    done = populate(scenario, build_world(scenario), tables, &game);
  }

  [[nodiscard]] std::string notes() const {
    std::string all;
    for (const ImportNote& note : done.notes) {
      all += note.text + "\n";
    }
    return all;
  }

  Scenario scenario = test::fixture_scenario("dat/cottage");
  Populated done;
};

std::string sql_refusal(const std::string& text) {
  try {
    SpawnTables().read(text, "a.sql");
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(SpawnSql, JoinsEachSpawnToItsWeenie) {
  const SpawnTables tables = invented_spawns();
  const std::vector<Spawn> town = tables.spawns_in(0x7F3F);
  std::vector<std::uint32_t> states;
  std::ranges::transform(town, std::back_inserter(states), &Spawn::state);

  ASSERT_EQ(states, (std::vector<std::uint32_t>{0x8, 0xC, 0x408, 0x414, 0xC0C, 0x410, 0}));
  EXPECT_EQ(town[0].scale, 1.5F);
  EXPECT_EQ(town[2].name, "Keeper's Rat; Tame (40003) 0x77F3F002");
  EXPECT_EQ(town[2].position.cell, 0x7F3F002EU);
  EXPECT_TRUE(town[3].is_servers_alone);
  EXPECT_EQ(town[5].setup, 0x02000801U);
  EXPECT_FALSE(town[6].has_weenie);
  EXPECT_EQ(tables.spawns_in(0x01D0).at(1).position, (Position{0x01D00101, {0, -10.5F, 0}}));
}

TEST(SpawnSql, APatchReplacesALandblockAWeenieOrARow) {
  const SpawnTables tables = invented_spawns(
      "delete from `ace_world`.`landblock_instance` where `landblock` = 0x7F3F; # it's gone\n" + kInsertSpawn +
      "(1, 40001, 0x7F3F0001, 1, 2, 3, 1, 0, 0, 0), (1, 40001, 0x7F3F0001, - 4, +.5e1, 6, 1, 0, 0, 0);\n"
      "INSERT INTO weenie (class_Id, type, last_Modified) VALUES (40001, 10, NOW());"
      "INSERT INTO weenie_properties_string (object_Id, type, value) VALUES (40001, 1, 'It\\'s -- new')");
  const std::vector<Spawn> town = tables.spawns_in(0x7F3F);

  ASSERT_EQ(town.size(), 1U);
  EXPECT_EQ(town[0].position.origin, (Vec3{-4, 5, 6}));
  EXPECT_EQ(town[0].name, "It's -- new 0x00000001");
  EXPECT_EQ(town[0].scale, 1);
  EXPECT_EQ(town[0].state, 0x400C08U);
  EXPECT_EQ(tables.spawns_in(0x01D0).size(), 2U);
}

TEST(SpawnSql, ABadStatementIsNamedByItsLine) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"INSERT INTO `weenie` VALUES (1, 'a', 19);", "does not name its columns"},
           {"INSERT INTO weenie (class_Id) VALUES (1);", "the column `type` is missing"},
           {kInsertSpawn + "(1, 2, 3);", "in its row on line 4, there are 10 columns, but 3 values"},
           {kInsertSpawn + "(1, 2, 3, 4, five, 6, 1, 0, 0, 0);", "`origin_Y` must be a number"},
           {kInsertSpawn + "(1, 2.5, 3, 4, 5, 6, 1, 0, 0, 0);", "`weenie_Class_Id` must be a whole number"},
           {kInsertSpawn + "(1, 2, 3, 4", "the file ends within"},
           {"INSERT INTO weenie (class_Id, type) VALUES (1, 2)\nINSERT INTO weenie", "a comma or a semicolon"},
           {"SET @a = 1\n" + kInsertSpawn, "no semicolon before the INSERT on line 4"},
           {"INSERT INTO other VALUES ('a);", "a string begins here"},
           {"/* a", "a comment begins here"}}) {
    const std::string refusal = sql_refusal("/* ; */\r\n-- '\n" + text);
    EXPECT_TRUE(refusal.starts_with("a.sql: line 3: ")) << refusal;
    EXPECT_NE(refusal.find(cause), std::string::npos) << refusal;
  }
}

TEST(SpawnBodies, TheFrontDoorStopsTheWalkIntoTheCottage) {
  const PopulatedCottage cottage(invented_spawns());
  const Position open = run_scenario(test::fixture_scenario("dat/cottage")).at(135).position;
  const Position shut = run_scenario(cottage.scenario).at(135).position;

  EXPECT_TRUE(is_interior(open.cell));
  EXPECT_EQ(shut.cell, 0x7F3F002EU);
  EXPECT_NEAR(shut.origin.x, 135.00, 0.1);
  EXPECT_NEAR(shut.origin.y, 126.80, 0.1);
}

TEST(SpawnBodies, EachSpawnBecomesWhatItsWeenieSays) {
  const PopulatedCottage cottage(invented_spawns());
  std::vector<std::string> bodies;
  bodies.reserve(cottage.scenario.bodies.size());
  for (const BodyDescription& body : cottage.scenario.bodies) {
    bodies.push_back(body.name.substr(body.name.size() - 8) + (body.kind() == BodyKind::creature ? " creature" : "") +
                     (body.mover.nature.ethereal ? " ethereal" : ""));
  }

  EXPECT_EQ(bodies, (std::vector<std::string>{"701D0000 creature", "701D0001", "77F3F000", "77F3F001 ethereal",
                                              "77F3F002 creature", "77F3F004 ethereal", "77F3F005"}));
  EXPECT_EQ(cottage.done.markers.at(0).weenie, 40007U);
  EXPECT_NE(cottage.notes().find(": 40007."), std::string::npos);
}

TEST(SpawnBodies, ListsThoseThatItLeavesOut) {
  std::string rows = "(1, 40001, 0x7F3F0999, 1, 2, 3, 1, 0, 0, 0), (2, 40001, 0x7F3F0001, 1e9, 2, 3, 1, 0, 0, 0)";
  for (int id = 3; id < 1003; ++id) {
    rows += ", (" + std::to_string(id) + ", 40006, 0x7F3F0000, 10, 10, 20, 2, 0, 0, 2)";
  }
  const PopulatedCottage cottage(invented_spawns(kInsertSpawn + rows));

  EXPECT_NO_THROW(validate_scenario(cottage.scenario));
  EXPECT_NE(cottage.scenario.body_index("Front Door 0x77F3F000"), kNoBody);
  for (const char* said :
       {"Left out Front Door 0x00000001", "Left out Front Door 0x00000002", "the 7 that are furthest"}) {
    EXPECT_NE(cottage.notes().find(said), std::string::npos) << cottage.notes();
  }
}

TEST(SpawnBodies, ALinkToAPlaceSaysThatItHoldsTheirShapes) {
  Link link = link_to(PopulatedCottage(invented_spawns()).scenario);
  link.place = {0x7F3F};
  Worlds worlds(link.scenario);

  EXPECT_TRUE(link_to_send(link, worlds, cli::deflate_raw).holds_game_geometry);
}

TEST(ImportCommand, WithSqlPrintsAScenarioThatHoldsTheWorldAndTheBodies) {
  const std::vector<std::string> place{"--dat", dat_path(), "--landblock", "0x7F3F"};
  for (std::vector<std::string> arguments :
       {std::vector<std::string>{"import", dat_path("spawns.sql"), dat_path("weenies.sql")},
        {"import", dat_path()},
        {"import", "--sql", dat_path("weenies.sql"), "--sql", dat_path("spawns.sql")}}) {
    arguments.insert(arguments.end(), place.begin(), place.end());
    const test::CommandResult result = test::run_footfall(arguments);
    ASSERT_EQ(result.status, 0) << result.err;
    const Scenario scenario = read_scenario(result.out, "", {});

    EXPECT_EQ(scenario.bodies.size(), 5U);
    EXPECT_NE(result.err.find("40007"), std::string::npos);
    EXPECT_TRUE(std::ranges::none_of(run_scenario(scenario),
                                     [](const TraceRow& row) { return is_interior(row.position.cell); }));
  }
}

TEST(ImportCommand, SaysWhatElseItNeedsBesideSql) {
  const auto complaint = [](const std::vector<std::string>& arguments) {
    const test::CommandResult result = test::run_footfall(arguments);
    return result.status == 2 && result.out.empty() ? result.err : "";
  };

  EXPECT_NE(complaint({"import", dat_path("weenies.sql"), "--dat", dat_path()}).find("no spawn"), std::string::npos);
  EXPECT_NE(complaint({"import", dat_path("spawns.sql"), "--dat", dat_path()}).find("0x01D0"), std::string::npos);
}

TEST(RealSpawns, AreReadAsAceWouldPlaceThem) {
  const char* setting = std::getenv("FOOTFALL_ACE_WORLD_DIR");
  std::vector<std::string> folder{setting == nullptr ? (test::source_dir() / "../shared/real/ace-world").string()
                                                     : setting};
  if (!std::filesystem::exists(folder[0])) {
    GTEST_SKIP() << "Set FOOTFALL_ACE_WORLD_DIR to a folder with 7303.sql, A9B4.sql and their weenies.";
  }
  const SpawnTables tables = cli::take_spawn_files(folder, {}).value();
  const Scenario any = test::fixture_scenario("dat/cottage");
  BodyMaker without_shapes(nullptr, build_world(any), any.rules);
  // The others, doors, portals and creatures; those with no weenie; and those that no mover meets.
  const auto census = [&](LandblockId id) {
    std::vector<int> counts(6);
    for (const Spawn& spawn : tables.spawns_in(id)) {
      ++counts.at(spawn.has_weenie ? static_cast<std::size_t>(spawn.kind) : 4);
      counts[5] += without_shapes.make(spawn).result == Embodied::Result::nothing ? 1 : 0;
      EXPECT_NE(index_of(spawn.position.cell), 0);
    }
    return counts;
  };
  const Spawn first = tables.spawns_in(0xA9B4).at(0);

  EXPECT_EQ(census(0x7303), (std::vector{36, 10, 3, 55, 0, 15}));
  EXPECT_EQ(census(0xA9B4), (std::vector{4, 24, 0, 0, 78, 2}));
  EXPECT_EQ(first.name, "Door 0x7A9B4000");
  EXPECT_EQ(first.setup, 0x020019FFU);
  EXPECT_EQ(first.state, 0x8U);
}

}  // namespace
}  // namespace footfall
