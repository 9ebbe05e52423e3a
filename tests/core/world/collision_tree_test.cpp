#include "collision_tree.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <utility>

#include "any_polygons.hpp"

namespace footfall::test {
namespace {

using Visit = std::function<bool(const Polygon&)>;

/// No builder would make it: its planes and bounds take no heed of the polygons, and leaves repeat and omit them.
std::uint32_t add_any_node(Dice& dice, std::vector<NodeDescription>& nodes, std::size_t polygons, Vec3 middle) {
  const auto index = static_cast<std::uint32_t>(nodes.size());
  NodeDescription node{.bounds = {middle + any_point(dice, 2), dice.between(4, 12)}};
  nodes.emplace_back();
  if (index > 20 || (index > 0 && dice.one_in(3))) {
    for (std::size_t count = dice.below(2 * polygons); count > 0; --count) {
      node.polygons.push_back(static_cast<std::uint32_t>(dice.below(polygons)));
    }
  } else {
    const Vec3 normal = unit(any_point(dice, 1)).value_or(kUp);
    node.plane = {normal, -dot(normal, middle + any_point(dice, 3))};
    node.front = add_any_node(dice, nodes, polygons, middle);
    node.back = add_any_node(dice, nodes, polygons, middle);
  }
  nodes[index] = node;
  return index;
}

/// The walk with nothing skipped.
struct PlainWalk {
  const std::vector<Polygon>& polygons;
  const std::vector<NodeDescription>& nodes;
  const Sphere& sphere;
  Visit visit;

  [[nodiscard]] bool from(std::uint32_t index) const {
    const NodeDescription& node = nodes[index];
    if (!meets(sphere, node.bounds)) {
      return false;
    }
    if (node.is_leaf()) {
      return std::any_of(node.polygons.begin(), node.polygons.end(),
                         [&](std::uint32_t i) { return hits_sphere(polygons[i], sphere) && visit(polygons[i]); });
    }
    const float height = distance(node.plane, sphere.center);
    const float reach = sphere.radius - kEpsilon;
    return (height > -reach && from(node.front)) || (height < reach && from(node.back));
  }
};

TEST(CollisionTree, MeetsWhatAPlainWalkWouldInItsOrderEvenAsTheSphereMoves) {
  Dice dice(11, 0);
  const auto faces_up = [](const Polygon& polygon) { return polygon.plane.normal.z > -0.5F; };
  std::size_t touches = 0;
  for (int round = 0; round < 60; ++round) {
    const Vec3 middle = round % 2 == 0 ? Vec3{} : Vec3{9000, -9000, 500};
    const std::vector<Polygon> polygons = any_polygons(dice, std::array{1, 6, 31, 32, 33}.at(round % 5), middle);
    std::vector<NodeDescription> nodes;
    add_any_node(dice, nodes, polygons.size(), middle);
    const CollisionTree tree(polygons, nodes);

    for (int trial = 0; trial < 200; ++trial) {
      const Sphere start{middle + any_point(dice, 6), dice.between(0.01F, 2)};
      const Vec3 shove = dice.one_in(2) ? any_point(dice, 0.3F) : Vec3{};
      Sphere sphere = start;
      std::vector<const Polygon*> seen;
      const auto visit = [&](const Polygon& polygon) {
        seen.push_back(&polygon);
        sphere.center = sphere.center + shove;
        return seen.size() == 4;
      };
      const auto visit_if_wanted = [&](const Polygon& polygon) { return faces_up(polygon) && visit(polygon); };
      const bool stopped = PlainWalk{polygons, nodes, sphere, visit_if_wanted}.from(0);
      const std::vector<const Polygon*> expected = std::exchange(seen, {});
      sphere = start;

      ASSERT_TRUE(expected.empty() || tree.may_touch(sphere));
      ASSERT_EQ(tree.any_touched(sphere, faces_up, visit), stopped);
      ASSERT_EQ(seen, expected);
      touches += seen.size();
    }
  }
  EXPECT_GT(touches, 2000U);
}

/// A solid block round `middle`, cut by one slanting plane. Its planes need not be of unit length.
std::vector<NodeDescription> any_block(Dice& dice, Vec3 middle) {
  const Sphere bounds{middle, 20};
  const Vec3 slant = unit(any_point(dice, 1)).value_or(kUp);
  std::vector<NodeDescription> nodes;
  for (const Vec3 way : {slant, kUp, -kUp, Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, -1, 0}}) {
    const bool faces_in = dice.one_in(2);
    const Vec3 normal = way * (faces_in ? -dice.between(0.6F, 2) : 1);
    const auto outside = static_cast<std::uint32_t>(nodes.size() + 1);
    NodeDescription node{.bounds = bounds};
    node.plane = {normal, -dot(normal, middle + way * 2)};
    node.front = faces_in ? outside + 1 : outside;
    node.back = faces_in ? outside : outside + 1;
    nodes.push_back(node);
    nodes.push_back({.bounds = bounds});
  }
  nodes.push_back({.bounds = bounds});
  nodes.back().solid = true;
  nodes.back().polygons = {0};
  return nodes;
}

TEST(CollisionTree, FindsACentreInSolidWhereAPlainDescentWouldAndOnlyWithinItsReach) {
  Dice dice(12, 0);
  std::size_t in_solid = 0;
  std::size_t tight = 0;
  for (int round = 0; round < 60; ++round) {
    const Vec3 middle = round % 2 == 0 ? Vec3{} : Vec3{9000, -9000, 500};
    const std::vector<Polygon> polygons = any_polygons(dice, 1, middle);
    const std::vector<NodeDescription> nodes = any_block(dice, middle);
    const CollisionTree tree(polygons, nodes);
    tight += tree.reach().high.z < middle.z + 10 ? 1 : 0;

    for (int trial = 0; trial < 200; ++trial) {
      const auto near_a_face = [&] { return (dice.one_in(2) ? 2.0F : -2.0F) + dice.between(-0.002F, 0.002F); };
      const Vec3 center = middle + Vec3{near_a_face(), dice.between(-3, 3), near_a_face()};
      const NodeDescription* node = nodes.data();
      while (!node->is_leaf()) {
        node = &nodes[distance(node->plane, center) < 0 ? node->back : node->front];
      }

      ASSERT_EQ(tree.center_in_solid({center, 0.5F}), node->solid);
      ASSERT_TRUE(!node->solid || tree.reach().holds(center));
      in_solid += node->solid ? 1 : 0;
    }
  }
  EXPECT_GT(in_solid, 1000U);
  EXPECT_GT(tight, 40U) << "a needle, which rounding lets touch from afar, keeps the root's bounds";
}

}  // namespace
}  // namespace footfall::test
