#include <gtest/gtest.h>

#include "scenes.hpp"

namespace footfall::test {
namespace {

constexpr const char* kPost = R"("it":{"cylinders":[{"base":[0,0,0],"radius":1,"height":9}]})";
constexpr const char* kBall = R"("it":{"spheres":[{"center":[0,0,0],"radius":1}]})";

std::vector<CellId> cells_of_object(const Scene& scene) {
  return build_world(scene.scenario())->instances().back().cells;
}

TEST(Registration, AnOutdoorObjectOutsideItsLandblockIsLeftOut) {
  const Scene scene{.shapes = kPost,
                    .landblock = R"("heights":0,"objects":[{"shape":"it","position":[192,10,0]}],)"
                                 R"("buildings":[{"shape":"it","position":[-1,10,0]}])"};

  EXPECT_TRUE(build_world(scene.scenario())->instances().empty());
}

TEST(Registration, ScalePlaysNoPart) {
  const Scene scene{.shapes = kBall, .landblock = R"("objects":[{"shape":"it","position":[22,10,0],"scale":5}])"};

  EXPECT_EQ(cells_of_object(scene), std::vector<CellId>{0xA9B40001});
}

TEST(Registration, OnlyTheFirstTenCylindersCount) {
  const auto with_far_one_after = [](int near) {
    std::string cylinders;
    for (int i = 0; i < near; ++i) {
      cylinders += R"({"base":[0,0,0],"radius":1,"height":1},)";
    }
    return cells_of_object(
        {.shapes = R"("it":{"cylinders":[)" + cylinders + R"({"base":[24,0,0],"radius":1,"height":1}]})",
         .landblock = R"("objects":[{"shape":"it","position":[10,10,0]}])"});
  };

  EXPECT_EQ(with_far_one_after(9), (std::vector<CellId>{0xA9B40001, 0xA9B40009}));
  EXPECT_EQ(with_far_one_after(10), std::vector<CellId>{0xA9B40001});
}

/// Two rooms with no walls meet at x = 5, and neither lists the other. The object stands in the opening.
Scene unlisted_neighbour(const char* shape, const char* rules) {
  return {.shapes = shape,
          .landblock = R"("cells":[{"id":"0x0100","hull":[[-1,0,0,5]],"objects":[{"shape":"it","position":[4.5,1,1]}],)"
                       R"("portals":[{"to":"0x0101","vertices":[[5,0,0],[5,0,2],[5,2,0]]}]},)"
                       R"({"id":"0x0101","hull":[[1,0,0,-5]]}])",
          .rules = rules};
}

TEST(Registration, AnUnlistedRoomGetsABoxOnlyUnderFullAndACylinderNever) {
  EXPECT_EQ(cells_of_object(unlisted_neighbour(kBall, "ace")), std::vector<CellId>{0xA9B40100});
  EXPECT_EQ(cells_of_object(unlisted_neighbour(kBall, "retail")), (std::vector<CellId>{0xA9B40100, 0xA9B40101}));
  EXPECT_EQ(cells_of_object(unlisted_neighbour(kPost, "ace")), std::vector<CellId>{0xA9B40100});
  EXPECT_EQ(cells_of_object(unlisted_neighbour(kPost, "retail")), std::vector<CellId>{0xA9B40100});
}

TEST(Registration, ABuildingsCylindersAreNeverMet) {
  const Scene scene{.shapes = kPost,
                    .landblock = R"("heights":0,"buildings":[{"shape":"it","position":[12,10,0]}])",
                    .inputs = {{30, {4, 0}}}};

  EXPECT_NEAR(scene.run().back().position.origin.x, 14, 1e-4F);
}

}  // namespace
}  // namespace footfall::test
