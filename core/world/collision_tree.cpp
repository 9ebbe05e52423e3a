#include "collision_tree.hpp"

#include <numeric>

namespace footfall {

CollisionTree::CollisionTree(std::span<const Polygon> polygons, std::span<const NodeDescription> nodes)
    : nodes_(std::max<std::size_t>(nodes.size(), 1)) {
  if (nodes.empty()) {
    std::vector<std::uint32_t> all(polygons.size());
    std::iota(all.begin(), all.end(), 0);
    nodes_[0] = {.bounds = kBoundless, .polygons = PolygonList(polygons, all)};
  }
  bool has_solid = false;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const NodeDescription& node = nodes[i];
    if (node.is_leaf()) {
      nodes_[i] = {.bounds = node.bounds, .solid = node.solid, .polygons = PolygonList(polygons, node.polygons)};
      has_solid = has_solid || node.solid;
    } else {
      nodes_[i] = {
          .bounds = node.bounds, .plane = node.plane, .front = &nodes_[node.front], .back = &nodes_[node.back]};
    }
  }

  if (has_solid) {
    // A solid leaf stops a sphere that touches none of its polygons.
    reach_ = box_of({root().bounds.center, std::abs(root().bounds.radius)});
    return;
  }
  for (const Polygon& polygon : polygons) {
    reach_.grow(touch_bounds(polygon));
  }
}

}  // namespace footfall
