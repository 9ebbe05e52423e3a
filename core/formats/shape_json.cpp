#include "shape_json.hpp"

#include <limits>

#include "json_optional.hpp"

namespace footfall {
namespace {

using Indices = std::vector<std::uint32_t>;

Indices read_indices(const JsonValue& json) {
  return json.map([](const JsonValue& item) {
    return static_cast<std::uint32_t>(item.integer(0, std::numeric_limits<std::int32_t>::max()));
  });
}

void write_indices(JsonWriter& out, const Indices& indices) {
  out.array(indices, [&](std::uint32_t index) { out.integer(index); });
}

/// Appends the node and its subtrees, and gives its index.
std::uint32_t read_node(const JsonValue& json, std::vector<NodeDescription>& tree) {
  const auto index = static_cast<std::uint32_t>(tree.size());
  tree.emplace_back();
  NodeDescription node;
  if (json.find("plane") || json.find("front") || json.find("back")) {
    json.allow_only({"plane", "bounds", "front", "back"});
    node.plane = json["plane"].plane();
    node.front = read_node(json["front"], tree);
    node.back = read_node(json["back"], tree);
  } else {
    json.allow_only({"polygons", "solid", "bounds"});
    read_if_given(json, "polygons", node.polygons, read_indices);
    node.solid = read_flag_or(json, "solid", false);
  }
  // Nothing looks at the bounds of an empty leaf.
  if (!node.is_leaf() || !node.polygons.empty() || json.find("bounds")) {
    const Plane bounds = json["bounds"].plane();
    node.bounds = {bounds.normal, bounds.d};
  }
  tree[index] = std::move(node);
  return index;
}

void write_node(JsonWriter& out, const std::vector<NodeDescription>& tree, std::uint32_t index) {
  const NodeDescription& node = tree[index];
  out.begin_object();
  if (node.is_leaf()) {
    write_indices(out.key("polygons"), node.polygons);
    out.key("solid").boolean(node.solid);
  } else {
    out.key("plane").plane(node.plane);
  }
  out.key("bounds").plane({node.bounds.center, node.bounds.radius});
  if (!node.is_leaf()) {
    write_node(out.key("front"), tree, node.front);
    write_node(out.key("back"), tree, node.back);
  }
  out.end_object();
}

Cylinder read_cylinder(const JsonValue& json) {
  json.allow_only({"base", "radius", "height"});
  return {json["base"].vec3(), json["radius"].number(), json["height"].number()};
}

}  // namespace

ShapeDescription read_shape(const JsonValue& json) {
  json.allow_only({"vertices", "polygons", "tree", "spheres", "cylinders"});
  ShapeDescription shape{.vertices = read_list(json, "vertices", [](const JsonValue& item) { return item.vec3(); }),
                         .polygons = read_list(json, "polygons", read_indices),
                         .spheres = read_list(json, "spheres", read_sphere),
                         .cylinders = read_list(json, "cylinders", read_cylinder)};
  if (const std::optional<JsonValue> tree = json.find("tree")) {
    read_node(*tree, shape.tree);
  }
  return shape;
}

void write_shape(JsonWriter& out, const ShapeDescription& shape) {
  out.begin_object();
  write_list(out, "vertices", shape.vertices, [&](Vec3 vertex) { out.vec3(vertex); });
  write_list(out, "polygons", shape.polygons, [&](const Indices& polygon) { write_indices(out, polygon); });
  if (!shape.tree.empty()) {
    write_node(out.key("tree"), shape.tree, 0);
  }
  write_list(out, "spheres", shape.spheres, [&](const Sphere& sphere) { write_sphere(out, sphere); });
  write_list(out, "cylinders", shape.cylinders, [&](const Cylinder& cylinder) {
    out.begin_object().key("base").vec3(cylinder.base).key("radius").number(cylinder.radius);
    out.key("height").number(cylinder.height).end_object();
  });
  out.end_object();
}

}  // namespace footfall
