#include "hunt/traps.hpp"

#include <gtest/gtest.h>

#include "files.hpp"
#include "fixtures.hpp"
#include "motion.hpp"
#include "sides_support.hpp"

namespace footfall::test {
namespace {

const std::string kInCottage = "0xA9B40171 [156 14 94.005]";

Scenario cottage_with_shut_door() {
  Scenario scenario = cli::load_scenario(fixture("bodies/door-opens.scenario.json"));
  scenario.events.clear();
  return scenario;
}

TrapReport search(const Scenario& base, const std::string& location, TrapSearch how = {.walks = 5}) {
  return find_traps(base, parse_location(location, "here"), "here", how);
}

TEST(Traps, NameTheDoorThatShutsARoomByMovesAndByKeys) {
  for (const bool by_keys : {false, true}) {
    const TrapReport report = search(cottage_with_shut_door(), kInCottage, {.walks = 3, .by_keys = by_keys});
    const SpotTried& spot = report.spots.front();
    EXPECT_EQ(report.traps(), 1);
    EXPECT_EQ(spot.hold, Hold::by_body);
    EXPECT_TRUE(holds(spot.sentence, "closed by door"));
    for (const WayTried& way : spot.ways) {
      const Trace trace = run_scenario(way.scenario);
      EXPECT_EQ(way.leads_out, way.name == "Without door") << way.name;
      EXPECT_EQ(way.leads_out, !is_interior(trace.back().position.cell)) << way.name;
    }
  }
}

TEST(Traps, CountOneRoomOnce) {
  const TrapReport report = search(cottage_with_shut_door(), kInCottage, {.walks = 120});
  EXPECT_EQ(report.traps(), 1);
  EXPECT_GT(report.spots.front().sightings, 20);
}

TEST(Traps, SayWhatWasSearchedWhereThereIsNone) {
  Scenario open = cottage_with_shut_door();
  open.bodies.clear();
  const TrapReport report = search(open, kInCottage);
  EXPECT_EQ(report.traps(), 0);
  EXPECT_EQ(report.spots.front().hold, Hold::free);
  EXPECT_TRUE(holds(report.summary, "No trap was found in the space within 4 m each way of the location, by 5 walks"));
}

TEST(Traps, AreSoughtAllOverAMapCoordinatesSquare) {
  const Scenario base = cottage_with_shut_door();
  const TrapReport report = search(base, map_coordinates_text(base.start).value(), {.walks = 20});
  EXPECT_EQ(report.area.high.x - report.area.low.x, 24);
  EXPECT_GE(report.traps(), 1);
  EXPECT_TRUE(holds(report.summary, "24 m square"));
}

TEST(Traps, RefuseALocationThatTheWorldLacks) {
  EXPECT_THROW(search(cottage_with_shut_door(), "0x10100001 [5 5 0]"), InputError);
}

}  // namespace
}  // namespace footfall::test
