#include <gtest/gtest.h>

#include "collide/shape_space.hpp"
#include "hunt/dice.hpp"
#include "trial.hpp"

namespace footfall::test {
namespace {

/// The foot hangs far below everything, so that only the head can touch.
constexpr const char* kTall = R"({"spheres":[{"center":[0,0,-9],"radius":0.5},{"center":[0,0,0],"radius":0.8}]})";
constexpr const char* kRoof = R"({"vertices":[[-1,-1,1],[1,-1,1],[1,1,1],[-1,1,1]],"polygons":[[0,1,2,3]]})";

TEST(HeadRoom, AHeadThatDipsIntoAnObjectsTopHitsItAtAnyScaleAndTilt) {
  Dice dice(14, 0);
  int hits = 0;
  for (const char* placing : {R"("scale":1)", R"("scale":0.1)", R"("scale":3)", R"("rotation":[0.9807,0.199,0,0])"}) {
    Scene scene = lone_object(kRoof);
    scene.landblock.insert(scene.landblock.size() - 2, std::string(",") + placing);
    scene.mover = kTall;
    for (int round = 0; round < 300; ++round) {
      const Vec3 to{10, dice.between(9, 11), dice.between(0.5F, 4)};
      Trial trial(scene, to + kUp, to);
      const Instance& roof = *trial->path.trial().cell->objects.at(0);
      const Sphere head = in_shape_space(roof, trial->trial(), trial->mover.head());
      const bool touches = hits_sphere(roof.shape->polygons.at(0), head);

      ASSERT_EQ(trial.collide() != Outcome::ok, touches) << placing << " at " << to.z;
      hits += touches ? 1 : 0;
    }
  }
  EXPECT_GT(hits, 200);
}

}  // namespace
}  // namespace footfall::test
