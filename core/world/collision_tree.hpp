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
    /// In a leaf, that it is solid and has polygons; without them the flag counts for nothing.
    /// In any other node, that there is such a leaf below.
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

  /// Whether the sphere's centre is in a solid leaf. That leaf's own bounds are not looked at, unless it is the root.
  [[nodiscard]] bool center_in_solid(const Sphere& sphere) const {
    const auto toward_center = [&](const Node* node) {
      return distance(node->plane, sphere.center) < 0 ? node->back : node->front;
    };
    const Node* node = &root();
    while (node->solid && !node->is_leaf()) {
      node = toward_center(node);
    }
    if (!node->solid) {
      return false;
    }
    // Only now is it worth asking whether the bounds on the way down let the sphere through.
    for (node = &root(); meets(sphere, node->bounds); node = toward_center(node)) {
      if (node->is_leaf() || toward_center(node)->is_leaf()) {
        return true;
      }
    }
    return false;
  }

  /// Calls `visit(polygon)` on each polygon that the sphere touches, front leaves first, until one call gives true.
  /// A call may move the sphere; choices already made stand.
  template <class Visit>
  bool any_touched(const Sphere& sphere, Visit&& visit) const {
    return may_touch(sphere) && walk(&root(), sphere, visit);
  }

  /// False means that the sphere is known to touch no polygon.
  [[nodiscard]] bool may_touch(const Sphere& sphere) const { return overview_.empty() || overview_.is_near(sphere); }

 private:
  template <class Visit>
  static bool walk(const Node* node, const Sphere& sphere, Visit& visit) {
    const float reach = sphere.radius - kEpsilon;
    while (meets(sphere, node->bounds)) {
      if (node->is_leaf()) {
        return node->polygons.any_touched(sphere, visit);
      }
      const float height = distance(node->plane, sphere.center);
      const bool straddles = !(height >= reach) && !(height <= -reach);
      if (straddles && walk(node->front, sphere, visit)) {
        return true;
      }
      node = height >= reach ? node->front : node->back;
    }
    return false;
  }

  std::vector<Node> nodes_;
  /// All the polygons of a small tree. Most spheres are near none, and that is quicker to see than to walk the tree.
  PolygonList overview_;
  Box reach_ = kNowhere;
};

/// The bounds of a shape that has no tree.
inline constexpr Sphere kBoundless{{}, 1e9F};

}  // namespace footfall
