#include "shape_builder.hpp"

#include <algorithm>
#include <utility>

namespace footfall {
namespace {

/// Keeps rounding from hiding a corner behind the bounds test.
constexpr float kBoundsMargin = 0.01F;

/// Gives the index of the branch's root.
std::uint32_t graft(Subtree& tree, const Subtree& branch) {
  const auto root = static_cast<std::uint32_t>(tree.size());
  for (NodeDescription node : branch) {
    if (!node.is_leaf()) {
      node.front += root;
      node.back += root;
    }
    tree.push_back(std::move(node));
  }
  return root;
}

Sphere sphere_round(const std::vector<Vec3>& points) {
  Box box{points.front(), points.front()};
  for (const Vec3& point : points) {
    box.grow(point);
  }
  return {(box.low + box.high) * 0.5F, length(box.high - box.low) * 0.5F + kBoundsMargin};
}

}  // namespace

BoxFaces::BoxFaces(const Box& box) {
  const auto [x0, y0, z0] = box.low;
  const auto [x1, y1, z1] = box.high;
  top = {{x0, y0, z1}, {x1, y0, z1}, {x1, y1, z1}, {x0, y1, z1}};
  west = {{x0, y1, z0}, {x0, y0, z0}, {x0, y0, z1}, {x0, y1, z1}};
  south = {{x0, y0, z0}, {x1, y0, z0}, {x1, y0, z1}, {x0, y0, z1}};
  east = {{x1, y0, z0}, {x1, y1, z0}, {x1, y1, z1}, {x1, y0, z1}};
  north = {{x1, y1, z0}, {x0, y1, z0}, {x0, y1, z1}, {x1, y1, z1}};
  bottom = {{x0, y1, z0}, {x1, y1, z0}, {x1, y0, z0}, {x0, y0, z0}};
}

Outline flipped(Outline face) {
  std::reverse(face.begin(), face.end());
  return face;
}

Subtree open_leaf(FaceList faces) { return {{.polygons = std::move(faces)}}; }

Subtree solid_leaf(FaceList faces) { return {{.polygons = std::move(faces), .solid = true}}; }

Subtree split(const Plane& plane, const Subtree& front, const Subtree& back) {
  Subtree tree(1);
  const std::uint32_t front_root = graft(tree, front);
  const std::uint32_t back_root = graft(tree, back);
  tree[0].plane = plane;
  tree[0].front = front_root;
  tree[0].back = back_root;
  return tree;
}

Subtree convex_solid(const std::vector<Outline>& sides, FaceList faces) {
  Subtree tree = solid_leaf(std::move(faces));
  for (std::size_t i = sides.size(); i > 0; --i) {
    tree = split(make_plane(sides[i - 1]), open_leaf(), tree);
  }
  return tree;
}

FaceList ShapeBuilder::add(const std::vector<Outline>& faces) {
  FaceList added;
  for (const Outline& face : faces) {
    added.push_back(static_cast<std::uint32_t>(shape_.polygons.size()));
    std::vector<std::uint32_t>& corners = shape_.polygons.emplace_back();
    for (const Vec3& corner : face) {
      corners.push_back(vertex_index(corner));
    }
  }
  return added;
}

ShapeDescription ShapeBuilder::finish(Subtree tree) const {
  const Sphere bounds = sphere_round(shape_.vertices);
  for (NodeDescription& node : tree) {
    node.bounds = bounds;
  }
  ShapeDescription shape = shape_;
  shape.tree = std::move(tree);
  return shape;
}

std::uint32_t ShapeBuilder::vertex_index(Vec3 vertex) {
  std::vector<Vec3>& vertices = shape_.vertices;
  const auto index = static_cast<std::uint32_t>(std::find(vertices.begin(), vertices.end(), vertex) - vertices.begin());
  if (index == vertices.size()) {
    vertices.push_back(vertex);
  }
  return index;
}

}  // namespace footfall
