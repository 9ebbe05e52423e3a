#include <gtest/gtest.h>

#include <fstream>

#include "fixtures.hpp"
#include "sides_support.hpp"

namespace footfall::test {
namespace {

class Explain : public testing::Test {
 protected:
  /// A run east for `ticks`, into a post that is too tall and is met at once.
  std::string post(int ticks, const std::string& radius = "0.5") {
    std::string path = (folder_ / "post.scenario.json").string();
    std::ofstream(path) << R"({"format":"footfall.scenario/1","world":{"format":"footfall.world/1","landblocks":[{)"
                        << R"("id":"0x5050","heights":20,"objects":[{"shape":"post","position":[61.05,60,20]}]}],)"
                        << R"("shapes":{"post":{"cylinders":[{"base":[0,0,0],"radius":)" << radius
                        << R"(,"height":0.65}]}}},"start":{"cell":"0x50500013","position":[60,60,20.005]},)"
                        << R"("inputs":[{"ticks":)" << ticks << R"(,"move":[4,0]}]})";
    return path;
  }

 private:
  ScratchFolder folder_;
};

TEST_F(Explain, PrintsTheFirstStallAndItsStory) {
  const CommandResult result = run_footfall({"explain", post(1)});
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, R"(The post in 0013 is 650 mm tall, and step_up is 600.

Tick 1 under retail:
  Set out to move 133 mm                   CPhysicsObj::UpdatePositionInternal
  Laid the step along the ground: 133 mm   CTransition::adjust_offset
  Touched terrain triangle 1               CLandCell::find_env_collisions
  Hit cylinder 0 of post: blocked          CCylSphere::intersects_sphere
  Refused the step (collided), in contact  CTransition::validate_transition

Link  )" + url_in(result.out) +
                            "\n");
}

TEST_F(Explain, TakesATickRulesAndALinkAndWritesJson) {
  const std::string url = url_in(run_footfall({"link", post(9)}).out);
  const CommandResult result = run_footfall({"explain", url, "--tick", "5", "--rules", "ace", "--json"});
  EXPECT_TRUE(result.out.starts_with(
      R"({"rules":"ace","tick":5,"sentence":"The post in 0013 is 650 mm tall, and step_up is 600.","stall":{)"
      R"("first_tick":1,"last_tick":9,"cause":"too_tall","test":"step_up","cell":"0x50500013","object":"post","part":0,)"))
      << result.out;
  EXPECT_TRUE(holds(result.out, R"("limit":0.6,"unit":"m","tested_at":1,)"));
  EXPECT_TRUE(holds(result.out, R"("text":"Too short to take","function":"CTransition::find_transitional_position")"));
}

TEST_F(Explain, SaysWhenThereIsNoStall) {
  const std::string downhill = fixture("gallery/downhill.scenario.json").string();
  EXPECT_EQ(run_footfall({"explain", downhill}).out, "There is no stall in the run's 60 ticks.\n");
  EXPECT_TRUE(holds(run_footfall({"explain", downhill, "--json"}).out, R"("tick":null,)"));
  EXPECT_TRUE(run_footfall({"explain", downhill, "--tick", "3"})
                  .out.starts_with("Tick 3 is not a stall: the mover moves 154 mm.\n\nTick 3 under retail:\n"));
}

TEST_F(Explain, RefusesATickThatTheRunLacks) {
  for (const char* tick : {"10", "-1"}) {
    const CommandResult result = run_footfall({"explain", post(9), std::string("--tick=") + tick});
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(holds(result.err, "the run has ticks 0 to 9")) << result.err;
  }
}

TEST_F(Explain, ExplainsAStartThatCannotBePlaced) {
  const CommandResult result = run_footfall({"explain", post(9, "9")});
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(result.out.starts_with("The post in 0013 cuts 650 mm into the mover's foot sphere")) << result.out;
}

}  // namespace
}  // namespace footfall::test
