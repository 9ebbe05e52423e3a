#include "collision_tree.hpp"

#include <numeric>

namespace footfall {
namespace {

PolygonList list_of_all(std::span<const Polygon> polygons) {
  std::vector<std::uint32_t> all(polygons.size());
  std::iota(all.begin(), all.end(), 0);
  return {polygons, all};
}

}  // namespace

CollisionTree::CollisionTree(std::span<const Polygon> polygons, std::span<const NodeDescription> nodes)
    : nodes_(std::max<std::size_t>(nodes.size(), 1)), first_polygon_(polygons.data()) {
  if (nodes.empty()) {
    nodes_[0] = {.bounds = kBoundless, .holds = ~PolygonBits{0}, .polygons = list_of_all(polygons)};
  }
  // Children come after their parent, so going backwards they are ready for it.
  for (std::size_t i = nodes.size(); i-- > 0;) {
    const NodeDescription& source = nodes[i];
    Node& node = nodes_[i];
    node.bounds = source.bounds;
    if (source.is_leaf()) {
      node.solid = source.solid && !source.polygons.empty();
      node.polygons = PolygonList(polygons, source.polygons);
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
  if (polygons.size() <= TouchFinder::kMostPolygons) {
    finder_ = std::make_unique<const TouchFinder>(polygons);
  }

  if (root().solid) {
    // A solid leaf stops a sphere that touches none of its polygons.
    reach_ = box_of({root().bounds.center, std::abs(root().bounds.radius)});
    return;
  }
  for (const Polygon& polygon : polygons) {
    reach_.grow(touch_bounds(polygon));
  }
}

}  // namespace footfall
