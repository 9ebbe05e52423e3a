#include "collision_tree.hpp"

#include <numeric>

namespace footfall {
namespace {

PolygonList list_of_all(std::span<const Polygon> polygons, ShortCuts short_cuts) {
  std::vector<std::uint32_t> all(polygons.size());
  std::iota(all.begin(), all.end(), 0);
  return {polygons, all, short_cuts};
}

/// Round the part of `box` that is behind the plane or in it. Only a plane that is square to an axis cuts any off.
Box part_behind(Box box, const Plane& plane) {
  constexpr float kRounding = 1e-3F;
  for (float Vec3::*const axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    Vec3 along;
    along.*axis = plane.normal.*axis;
    if (along != plane.normal || !(std::abs(along.*axis) > 0.5F)) {
      continue;
    }
    const float at = -plane.d / along.*axis;
    const float slack = kRounding * (1 + std::abs(at) / 100);
    if (along.*axis > 0) {
      box.high.*axis = std::min(box.high.*axis, at + slack);
    } else {
      box.low.*axis = std::max(box.low.*axis, at - slack);
    }
  }
  return box;
}

/// `space` is round all that comes down to this node.
Box box_round_solid(const CollisionTree::Node& node, const Box& space) {
  if (!node.solid || node.is_leaf()) {
    return node.solid ? space : kNowhere;
  }
  Box box = box_round_solid(*node.back, part_behind(space, node.plane));
  box.grow(box_round_solid(*node.front, part_behind(space, {-node.plane.normal, -node.plane.d})));
  return box;
}

}  // namespace

CollisionTree::CollisionTree(std::span<const Polygon> polygons, std::span<const NodeDescription> nodes,
                             ShortCuts short_cuts)
    : nodes_(std::max<std::size_t>(nodes.size(), 1)), first_polygon_(polygons.data()) {
  if (nodes.empty()) {
    nodes_[0] = {.bounds = kBoundless, .holds = ~PolygonBits{0}, .polygons = list_of_all(polygons, short_cuts)};
  }
  // Children come after their parent, so going backwards they are ready for it.
  for (std::size_t i = nodes.size(); i-- > 0;) {
    const NodeDescription& source = nodes[i];
    Node& node = nodes_[i];
    node.bounds = source.bounds;
    if (source.is_leaf()) {
      node.solid = source.solid && !source.polygons.empty();
      node.polygons = PolygonList(polygons, source.polygons, short_cuts);
      for (const std::uint32_t index : source.polygons) {
        node.holds |= 1U << (index % TouchFinder::kMostPolygons);
      }
    } else {
      node.plane = source.plane;
      node.front = &nodes_[source.front];
      node.back = &nodes_[source.back];
      node.solid = node.front->solid || node.back->solid;
      node.holds = node.front->holds | node.back->holds;
    }
  }
  if (short_cuts == ShortCuts::off) {
    solid_box_ = reach_ = kEverywhere;
    return;
  }
  if (polygons.size() <= TouchFinder::kMostPolygons) {
    finder_ = std::make_unique<const TouchFinder>(polygons);
  }

  // A solid leaf stops a sphere that touches none of its polygons.
  solid_box_ = box_round_solid(root(), kEverywhere);
  reach_ = solid_box_;
  for (const Polygon& polygon : polygons) {
    reach_.grow(touch_bounds(polygon));
  }
  // Slanting planes can leave that box endless. The root's bounds serve too, so the smaller is kept.
  const Box bounds = box_of({root().bounds.center, std::abs(root().bounds.radius)});
  if (root().solid && !(largest_coordinate(reach_) < largest_coordinate(bounds))) {
    reach_ = bounds;
  }
}

}  // namespace footfall
