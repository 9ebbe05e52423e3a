#include "polygon_list.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <utility>

#include "any_polygons.hpp"

namespace footfall::test {
namespace {

TEST(PolygonList, GivesWhatTestingEveryPolygonInOrderWouldEvenAsTheSphereMoves) {
  Dice dice(7, 0);
  std::size_t touches = 0;
  for (const std::size_t count : {1, 5, 32, 33, 300}) {
    for (const Vec3 middle : {Vec3{}, Vec3{9000, -9000, 500}}) {
      const std::vector<Polygon> polygons = any_polygons(dice, count, middle);
      std::vector<std::uint32_t> order(count);
      std::iota(order.rbegin(), order.rend(), 0);
      const PolygonList list(polygons, order);

      for (int trial = 0; trial < 1000; ++trial) {
        const Sphere start{middle + any_point(dice, 5), dice.between(0.01F, 1.5F)};
        const Vec3 shove = any_point(dice, 0.3F);
        Sphere sphere = start;
        std::vector<const Polygon*> seen;
        const auto visit = [&](const Polygon& polygon) {
          seen.push_back(&polygon);
          sphere.center = sphere.center + shove;
          return false;
        };
        for (const std::uint32_t index : order) {
          if (hits_sphere(polygons[index], sphere)) {
            visit(polygons[index]);
          }
        }
        const std::vector<const Polygon*> expected = std::exchange(seen, {});
        sphere = start;
        list.any_touched(sphere, visit);

        ASSERT_EQ(seen, expected);
        touches += seen.size();
      }
    }
  }
  EXPECT_GT(touches, 3000U);
}

}  // namespace
}  // namespace footfall::test
