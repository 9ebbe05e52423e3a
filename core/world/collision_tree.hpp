#pragma once

#include <memory>
#include <span>
#include <vector>

#include "description.hpp"
#include "polygon_list.hpp"
#include "touch_finder.hpp"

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
    /// In a small shape, the polygons that are listed here or below.
    PolygonBits holds = 0;
    PolygonList polygons;

    [[nodiscard]] bool is_leaf() const { return front == nullptr; }
  };

  /// With no `nodes`, the tree is one leaf, not solid, that lists every polygon and whose bounds exclude nothing.
  CollisionTree(std::span<const Polygon> polygons, std::span<const NodeDescription> nodes,
                ShortCuts short_cuts = ShortCuts::on);
  CollisionTree(const CollisionTree&) = delete;
  CollisionTree& operator=(const CollisionTree&) = delete;

  [[nodiscard]] const Node& root() const { return nodes_.front(); }

  /// Every query finds nothing for a sphere that does not reach this box.
  [[nodiscard]] const Box& reach() const { return reach_; }

  /// Whether the sphere's centre is in a solid leaf. That leaf's own bounds are not looked at, unless it is the root.
  [[nodiscard, gnu::always_inline]] bool center_in_solid(const Sphere& sphere) const {
    if (!solid_box_.holds(sphere.center)) {
      return false;
    }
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
  [[gnu::always_inline]] bool any_touched(const Sphere& sphere, Visit&& visit) const {
    return any_touched(sphere, EveryPolygon{}, visit);
  }

  /// The same, for the polygons for which `wanted` gives true. Its answers must not change meanwhile.
  template <class Wanted, class Visit>
  [[gnu::always_inline]] bool any_touched(const Sphere& sphere, const Wanted& wanted, Visit&& visit) const {
    if (finder_ == nullptr) {
      EveryLeaf<Wanted, Visit> leaves{sphere, wanted, visit};
      return walk(&root(), sphere, leaves);
    }
    const PolygonBits touched = finder_->touched_by(sphere, wanted);
    if (touched == 0) {
      return false;
    }
    TouchedLeaves<Wanted, Visit> leaves{*this, sphere, wanted, visit, touched};
    return walk(&root(), sphere, leaves);
  }

  /// False means that the sphere is known to touch no polygon.
  [[nodiscard]] bool may_touch(const Sphere& sphere) const {
    return finder_ == nullptr || finder_->touched_by(sphere, EveryPolygon{}) != 0;
  }

 private:
  /// For a large shape: each leaf that the walk reaches looks for its own polygons.
  template <class Wanted, class Visit>
  struct EveryLeaf {
    const Sphere& sphere;
    const Wanted& wanted;
    Visit& visit;

    static bool are_below(const Node& /*node*/) { return true; }
    bool visit_leaf(const Node& leaf) { return leaf.polygons.any_touched(sphere, wanted, visit); }
  };

  /// For a small shape, what is touched is known beforehand. The walk only decides which of it is met, and in what
  /// order, so it leaves out the branches that hold none.
  template <class Wanted, class Visit>
  struct TouchedLeaves {
    const CollisionTree& tree;
    const Sphere& sphere;
    const Wanted& wanted;
    Visit& visit;
    PolygonBits touched;

    [[nodiscard]] bool are_below(const Node& node) const { return (node.holds & touched) != 0; }
    bool visit_leaf(const Node& leaf) {
      for (const Polygon* polygon : leaf.polygons.all()) {
        if (((touched >> (polygon - tree.first_polygon_)) & 1U) == 0) {
          continue;
        }
        const Vec3 before = sphere.center;
        if (visit(*polygon)) {
          return true;
        }
        touched = sphere.center == before ? touched : tree.finder_->touched_by(sphere, wanted);
        if (touched == 0) {
          break;
        }
      }
      return false;
    }
  };

  template <class Leaves>
  static bool walk(const Node* node, const Sphere& sphere, Leaves& leaves) {
    const float reach = sphere.radius - kEpsilon;
    while (leaves.are_below(*node) && meets(sphere, node->bounds)) {
      if (node->is_leaf()) {
        return leaves.visit_leaf(*node);
      }
      const float height = distance(node->plane, sphere.center);
      const bool straddles = !(height >= reach) && !(height <= -reach);
      if (straddles && leaves.are_below(*node->front) && walk(node->front, sphere, leaves)) {
        return true;
      }
      node = height >= reach ? node->front : node->back;
    }
    return false;
  }

  std::vector<Node> nodes_;
  const Polygon* first_polygon_;
  /// Only for a small shape. Most spheres touch none of it, and that is quicker to see than to walk the tree.
  std::unique_ptr<const TouchFinder> finder_;
  /// Round every solid leaf.
  Box solid_box_ = kNowhere;
  Box reach_ = kNowhere;
};

/// The bounds of a shape that has no tree.
inline constexpr Sphere kBoundless{{}, 1e9F};

}  // namespace footfall
