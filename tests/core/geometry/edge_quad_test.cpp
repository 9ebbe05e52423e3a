#include <gtest/gtest.h>

#include <cmath>

#include "hunt/dice.hpp"
#include "polygon.hpp"

namespace footfall::test {
namespace {

/// The rule for a point in the polygon's plane, one edge at a time.
bool edge_by_edge(const Polygon& polygon, Vec3 point, float reach_squared, Corners corners) {
  bool inside = true;
  for (const Polygon::Edge& edge : polygon.edges) {
    const Vec3 offset = point - edge.start;
    const float depth = dot(offset, edge.inward);
    if (depth < 0) {
      if (edge.inward_squared * reach_squared < depth * depth) {
        return false;
      }
      const float progress = dot(offset, edge.along);
      const bool abreast = progress >= 0 && progress <= edge.along_squared;
      if (abreast || corners == Corners::cut) {
        return abreast;
      }
      inside = false;
    }
    if (squared(offset) <= reach_squared) {
      return true;
    }
  }
  return inside;
}

/// Level, and often not convex, so that its edges disagree and their order matters.
Polygon any_ring(Dice& dice, int corners) {
  std::vector<Vec3> vertices;
  for (int i = 0; i < corners; ++i) {
    const float angle = 6.2831F * static_cast<float>(i) / static_cast<float>(corners);
    vertices.push_back(Vec3{std::cos(angle), std::sin(angle), 0} * dice.between(0.6F, 2));
  }
  return Polygon(vertices);
}

TEST(EdgeQuad, FourEdgesAtOnceAnswerAsOneAtATimeDoes) {
  Dice dice(3, 0);
  int touches = 0;
  int cut_off = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    const Polygon polygon = any_ring(dice, 3 + trial % 11);
    const Sphere sphere{{dice.between(-2.5F, 2.5F), dice.between(-2.5F, 2.5F), 0}, dice.between(0.05F, 1)};
    const float reach_squared = squared(sphere.radius - kEpsilon);
    const bool round = edge_by_edge(polygon, sphere.center, reach_squared, Corners::round);
    const bool cut = edge_by_edge(polygon, sphere.center, reach_squared, Corners::cut);

    ASSERT_EQ(hits_sphere(polygon, sphere), round);
    ASSERT_EQ(is_over(polygon, sphere.center, reach_squared, kUp, Corners::round), round);
    ASSERT_EQ(is_over(polygon, sphere.center, reach_squared, kUp, Corners::cut), cut);
    touches += round ? 1 : 0;
    cut_off += round && !cut ? 1 : 0;
  }
  EXPECT_GT(touches, 2000);
  EXPECT_GT(cut_off, 200);
}

}  // namespace
}  // namespace footfall::test
