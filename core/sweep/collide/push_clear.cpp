#include "collide/shape_space.hpp"
#include "collide/with_shapes.hpp"
#include "collision_tree.hpp"

namespace footfall {
namespace {

using Node = CollisionTree::Node;

constexpr int kMostRounds = 20;

/// Looks for a polygon to push a sphere away from. Retail: BSPNODE::sphere_intersects_solid_poly, 0x0053cd50.
struct OffenderSearch {
  SolidExit rule;
  /// Stands in for the radius at nodes, and is how far a push goes.
  float clearance;
  bool center_in_solid = false;
  const Polygon* offender = nullptr;

  bool is_caught(const Node& root, const Sphere& sphere, bool solid_counts) {
    return meets(sphere, root.bounds) && visit(root, sphere, solid_counts);
  }

  bool visit(const Node& node, const Sphere& sphere, bool center_counts) {
    if (node.is_leaf()) {
      return visit_leaf(node, sphere, center_counts);
    }
    if (!meets(sphere, node.bounds)) {
      return false;
    }
    const float height = distance(node.plane, sphere.center);
    const float reach = clearance - kEpsilon;
    if (height >= reach || height <= -reach) {
      return visit(height >= reach ? *node.front : *node.back, sphere, center_counts);
    }
    // The near side's answer is thrown away, so a shallow overlap under a splitting plane is often not pushed out.
    const bool behind = rule == SolidExit::outward ? height < 0 : height <= 0;
    visit(behind ? *node.back : *node.front, sphere, center_counts);
    return offender != nullptr ? center_in_solid : visit(behind ? *node.front : *node.back, sphere, false);
  }

  bool visit_leaf(const Node& leaf, const Sphere& sphere, bool center_counts) {
    if (leaf.polygons.empty()) {
      return false;
    }
    center_in_solid = center_in_solid || (center_counts && leaf.solid);
    const bool touches = meets(sphere, leaf.bounds) && leaf.polygons.any_touched(sphere, [&](const Polygon& polygon) {
      offender = &polygon;
      return true;
    });
    return touches || center_in_solid;
  }

  /// Retail: CPolygon::adjust_to_placement_poly, 0x00538ce0.
  [[nodiscard]] Vec3 push(const Sphere& sphere, bool solid_counts) const {
    const float height = distance(offender->plane, sphere.center);
    const bool behind = height <= 0;
    const bool to_back = rule == SolidExit::outward ? center_in_solid != behind : center_in_solid || behind;
    return offender->plane.normal * ((solid_counts && to_back ? -clearance : clearance) - height);
  }
};

}  // namespace

[[gnu::noinline]] Answer push_clear_of_tree(SweepState& state, const Instance& instance) {
  const Node& root = instance.shape->tree->root();
  const bool solid = solid_counts(state.probe);
  const Sphere start = sphere_in_shape(instance, state.path, state.path.trial(), 0);
  Sphere foot = start;
  Sphere head = sphere_in_shape(instance, state.path, state.path.trial(), 1);
  OffenderSearch search{state.rules.solid_exit, start.radius};
  Answer answer;

  for (int round = 0; round < kMostRounds; ++round) {
    search.center_in_solid = false;
    const bool foot_caught = search.is_caught(root, foot, solid);
    if (!foot_caught && !(state.mover.has_head() && search.is_caught(root, head, solid))) {
      if (round > 0) {
        state.path.nudge(instance.frame.rotate_out(foot.center - start.center));
        answer.outcome = Outcome::adjusted;
      }
      return answer;
    }
    if (search.offender == nullptr) {
      search.clearance *= 2;
      continue;
    }
    const Vec3 push = search.push(foot_caught ? foot : head, solid);
    foot.center = foot.center + push;
    head.center = head.center + push;
    answer.part = static_cast<int>(search.offender - instance.shape->polygons.data());
    answer.normal = instance.frame.rotate_out(search.offender->plane.normal);
    if (search.rule == SolidExit::outward) {
      search.offender = nullptr;
      search.clearance = start.radius;
    }
  }
  answer.outcome = Outcome::collided;
  return answer;
}

}  // namespace footfall
