#pragma once

#include <vector>

#include "hunt/dice.hpp"
#include "polygon.hpp"

namespace footfall::test {

inline Vec3 any_point(Dice& dice, float size) {
  return {dice.between(-size, size), dice.between(-size, size), dice.between(-size, size)};
}

/// Triangles, needles and badly warped quadrilaterals, round `middle`.
inline std::vector<Polygon> any_polygons(Dice& dice, std::size_t count, Vec3 middle) {
  std::vector<Polygon> polygons;
  while (polygons.size() < count) {
    const Vec3 corner = middle + any_point(dice, 4);
    std::vector<Vec3> vertices{corner, corner + any_point(dice, 2)};
    vertices.push_back(vertices[1] + any_point(dice, dice.one_in(8) ? 0.004F : 2));
    if (dice.one_in(3)) {
      vertices.push_back(corner + (vertices[2] - vertices[1]) + any_point(dice, 0.3F));
    }
    if (is_finite(make_plane(vertices).normal)) {
      polygons.emplace_back(vertices);
    }
  }
  return polygons;
}

}  // namespace footfall::test
