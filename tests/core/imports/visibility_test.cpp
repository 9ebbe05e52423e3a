#include "visibility.hpp"

#include "doorway.hpp"
#include "import_support.hpp"

namespace footfall::test {
namespace {

using Cells = std::vector<CellId>;
constexpr CellId kYard = 0xA9B40031;
constexpr CellId kVestibule = 0xA9B40170;
constexpr CellId kRoom = 0xA9B40171;
constexpr CellId kBackRoom = 0xA9B40172;

// The front door is at y = 16.05 and the inner one at 15.15, both from x = 154.41 to 156.31. The back room's is at
// y = 8, from x = 156.93 to 158.93.
WorldDescription cottage() { return *cli::load_world(fixture("worlds/cottage.world.json")); }

TEST(Visibility, FromOutdoorsOnlyWhatLinesUpWithTheDoorIsSeen) {
  const auto world = built(cottage());

  EXPECT_EQ(look_from(*world, {kYard, {155.36F, 40, 95}}).cells, (Cells{kVestibule, kRoom}));
  EXPECT_EQ(look_from(*world, {kYard, {154, 20, 95}}).cells, (Cells{kVestibule, kRoom, kBackRoom}));
  EXPECT_EQ(look_from(*world, {kYard, {146, 17, 95}}).cells, (Cells{kVestibule}));
  EXPECT_EQ(look_from(*world, {kYard, {146, 10, 95}}).cells, Cells{});
}

TEST(Visibility, TheOutdoorsIsSeenOnlyThroughAChainOfOpenings) {
  const auto world = built(cottage());

  EXPECT_TRUE(look_from(*world, {kRoom, {155.36F, 12, 95}}).outdoors);
  EXPECT_FALSE(look_from(*world, {kRoom, {164, 14.5F, 95}}).outdoors);
}

TEST(Visibility, ACameraSeesOnlyWhatIsInFrontOfIt) {
  const std::vector<Vec3> facing_south{{0, -1, 0}};

  EXPECT_EQ(look_from(*built(cottage()), {kRoom, {155.36F, 12, 95}}, facing_south).cells, (Cells{kRoom, kBackRoom}));
}

TEST(Visibility, AnEyeInTheWrongCellLosesTheRoomThatItIsIn) {
  EXPECT_EQ(look_from(*built(cottage()), {kVestibule, {155.36F, 14.9F, 95}}).cells, (Cells{kVestibule}));
}

TEST(Visibility, OnlyTheStabListTakesPart) {
  WorldDescription world = cottage();
  world.landblocks[0].cells[1].visible = {0x170};

  EXPECT_EQ(look_from(*built(world), {kRoom, {155.36F, 12, 95}}).cells, (Cells{kVestibule, kRoom}));
  EXPECT_EQ(stab_list(*built(world), kRoom), (Cells{kVestibule}));
  EXPECT_EQ(stab_list(*built(world), kYard), (Cells{kVestibule, kRoom, kBackRoom}));
}

TEST(DoorwayGeometry, DistancePastAPortalIsSignedByTheWayOfTravel) {
  const auto world = built(cottage());
  const Position point{kYard, {155.36F, 15.95F, 94.5F}};

  EXPECT_NEAR(distance_past_portal(*world, kYard, kVestibule, point).value_or(0), 0.1F, 1e-4F);
  EXPECT_NEAR(distance_past_portal(*world, kVestibule, kYard, point).value_or(0), -0.1F, 1e-4F);
  EXPECT_NEAR(distance_past_portal(*world, kVestibule, kRoom, point).value_or(0), -0.8F, 1e-4F);
  EXPECT_FALSE(distance_past_portal(*world, kYard, kRoom, point));
  EXPECT_EQ(cells_holding(*world, point), (Cells{kVestibule, kYard}));
}

}  // namespace
}  // namespace footfall::test
