#pragma once

#include <span>
#include <vector>

#include "description.hpp"
#include "polygon_list.hpp"

namespace footfall {

/// A shape's BSP tree, exactly as given: its order and its solid leaves are behaviour. Retail: BSPTREE.
class CollisionTree {
 public:
  struct Node {
    Sphere bounds;
    Plane plane;
    /// Both or neither.
    const Node* front = nullptr;
    const Node* back = nullptr;
    bool solid = false;
    PolygonList polygons;

    [[nodiscard]] bool is_leaf() const { return front == nullptr; }
  };

  /// With no `nodes`, the tree is one leaf, not solid, that lists every polygon and whose bounds exclude nothing.
  CollisionTree(std::span<const Polygon> polygons, std::span<const NodeDescription> nodes);
  CollisionTree(const CollisionTree&) = delete;
  CollisionTree& operator=(const CollisionTree&) = delete;

  [[nodiscard]] const Node& root() const { return nodes_.front(); }

  /// Every query finds nothing for a sphere that does not reach this box.
  [[nodiscard]] const Box& reach() const { return reach_; }

  /// Calls `visit(leaf, holds_center)` on each leaf with polygons that the sphere reaches, front first, until one
  /// call gives true. The leaf's own bounds are left to `visit`. A call may move the sphere; choices made stand.
  template <class Visit>
  bool any_leaf(const Sphere& sphere, Visit&& visit) const {
    if (root().is_leaf()) {
      return !root().polygons.empty() && meets(sphere, root().bounds) && visit(root(), true);
    }
    return walk(&root(), sphere, true, visit);
  }

  /// Calls `visit(polygon)` on each polygon that the sphere touches, in the tree's order, until one call gives true.
  template <class Visit>
  bool any_touched(const Sphere& sphere, Visit&& visit) const {
    return any_leaf(sphere, [&](const Node& leaf, bool /*holds_center*/) {
      return meets(sphere, leaf.bounds) && leaf.polygons.any_touched(sphere, visit);
    });
  }

 private:
  template <class Visit>
  static bool walk(const Node* node, const Sphere& sphere, bool holds_center, Visit& visit) {
    const float reach = sphere.radius - kEpsilon;
    while (!node->is_leaf()) {
      if (!meets(sphere, node->bounds)) {
        return false;
      }
      const float height = distance(node->plane, sphere.center);
      if (height >= reach) {
        node = node->front;
        continue;
      }
      if (!(height <= -reach)) {
        if (walk(node->front, sphere, holds_center && !(height < 0), visit)) {
          return true;
        }
        holds_center = holds_center && height < 0;
      }
      node = node->back;
    }
    return !node->polygons.empty() && visit(*node, holds_center);
  }

  std::vector<Node> nodes_;
  Box reach_ = kNowhere;
};

/// The bounds of a shape that has no tree.
inline constexpr Sphere kBoundless{{}, 1e9F};

}  // namespace footfall
