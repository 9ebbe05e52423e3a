#include "mesh_records.hpp"

#include <utility>

#include "dat_limits.hpp"
#include "text_scan.hpp"

namespace footfall::dat {
namespace {

/// Keys are names, not positions.
using KeyMap = std::map<std::uint16_t, std::uint32_t>;

struct KeyedPolygon {
  std::uint16_t key = 0;
  std::vector<std::uint32_t> vertices;
};

std::uint32_t resolve_key(RecordReader& in, const KeyMap& keys, const char* what) {
  const std::uint16_t key = in.u16();
  const auto found = keys.find(key);
  if (found == keys.end()) {
    in.fail(std::string("there is no ") + what + " with the key " + std::to_string(key));
  }
  return found->second;
}

KeyMap read_vertices(RecordReader& in, std::vector<Vec3>& vertices) {
  if (const std::uint32_t format = in.u32(); format != 1) {
    in.fail("its vertices are in format " + std::to_string(format) + ", and only version 1 can be read");
  }
  KeyMap keys;
  in.repeat(in.u32(), [&] {
    keys[in.u16()] = static_cast<std::uint32_t>(vertices.size());
    const std::uint64_t texture_points = in.u16();
    vertices.push_back(in.vec3());
    if (!within_coordinate_limits(vertices.back())) {
      in.fail("a vertex is not a finite point within ±10000");
    }
    in.skip(12 + 8 * texture_points);
  });
  return keys;
}

KeyedPolygon read_polygon(RecordReader& in, const KeyMap& vertex_keys) {
  constexpr unsigned kNoFrontTexture = 0x4;
  constexpr unsigned kNoBackTexture = 0x8;
  constexpr std::uint32_t kTwoTextures = 2;
  KeyedPolygon polygon{.key = in.u16()};
  const std::uint8_t corners = in.u8();
  const std::uint8_t flags = in.u8();
  const std::uint32_t sides = in.u32();
  in.skip(4);  // Surfaces.
  polygon.vertices = in.items(corners, [&] { return resolve_key(in, vertex_keys, "vertex"); });
  in.skip((flags & kNoFrontTexture) == 0 ? corners : 0);
  in.skip(sides == kTwoTextures && (flags & kNoBackTexture) == 0 ? corners : 0);
  return polygon;
}

constexpr std::uint32_t tag_of(std::string_view letters) {
  std::uint32_t tag = 0;
  for (const char letter : letters) {
    tag = (tag << 8U) | static_cast<unsigned char>(letter);
  }
  return tag;
}

struct NodeTag {
  bool leaf = false;
  bool portal = false;
  bool front = false;
  bool back = false;
};

enum class Tree : std::uint8_t { cell, physics, drawing };

NodeTag read_tag(RecordReader& in, Tree tree, std::size_t depth) {
  if (depth >= limits::kTreeDepth) {
    in.refuse("a tree is more than " + std::to_string(limits::kTreeDepth) + " levels deep");
  }
  switch (in.u32()) {
    case tag_of("LEAF"):
      return {.leaf = true};
    case tag_of("BPnn"):
    case tag_of("BPIn"):
      return {.front = true};
    case tag_of("BpIN"):
    case tag_of("BpnN"):
      return {.back = true};
    case tag_of("BPIN"):
    case tag_of("BPnN"):
      return {.front = true, .back = true};
    case tag_of("PORT"):
      if (tree != Tree::drawing) {
        in.fail("a PORT node stands in a cell or physics tree");
      }
      return {.portal = true, .front = true, .back = true};
    default:
      return {};
  }
}

/// The tests on a cell tree answer "outside" behind any plane, so its chain of front children is the whole hull.
void read_cell_tree(RecordReader& in, std::vector<Plane>* hull, std::size_t depth = 0) {
  const NodeTag tag = read_tag(in, Tree::cell, depth);
  if (tag.leaf) {
    in.skip(4);
    return;
  }
  const Plane plane = in.plane();
  if (hull != nullptr) {
    hull->push_back(plane);
  }
  if (tag.front) {
    read_cell_tree(in, hull, depth + 1);
  }
  if (tag.back) {
    read_cell_tree(in, nullptr, depth + 1);
  }
}

void skip_drawing_tree(RecordReader& in, std::size_t depth = 0) {
  const NodeTag tag = read_tag(in, Tree::drawing, depth);
  if (tag.leaf) {
    in.skip(4);
    return;
  }
  in.plane();
  for (const bool has_child : {tag.front, tag.back}) {
    if (has_child) {
      skip_drawing_tree(in, depth + 1);
    }
  }
  in.sphere();
  const std::uint64_t polygons = in.u32();
  const std::uint64_t portals = tag.portal ? in.u32() : 0;
  in.skip(2 * polygons + 4 * portals);
}

NodeDescription read_physics_leaf(RecordReader& in, const KeyMap& polygon_keys) {
  NodeDescription leaf;
  in.skip(4);  // Its index.
  leaf.solid = in.u32() == 1;
  const Sphere bounds = in.sphere();
  leaf.polygons = in.list([&] { return resolve_key(in, polygon_keys, "physics polygon"); });
  leaf.bounds = leaf.polygons.empty() ? Sphere{} : bounds;  // An empty leaf's sphere is junk.
  return leaf;
}

/// Appends a subtree. One that the file leaves out becomes an empty leaf.
void read_physics_tree(RecordReader& in, const KeyMap& polygon_keys, std::vector<NodeDescription>& tree,
                       std::size_t depth = 0) {
  const NodeTag tag = read_tag(in, Tree::physics, depth);
  if (tag.leaf) {
    tree.push_back(read_physics_leaf(in, polygon_keys));
    return;
  }
  const std::size_t self = tree.size();
  tree.push_back({.plane = in.plane()});
  const auto add_child = [&](bool stored) {
    const auto child = static_cast<std::uint32_t>(tree.size());
    if (stored) {
      read_physics_tree(in, polygon_keys, tree, depth + 1);
    } else {
      tree.emplace_back();
    }
    return child;
  };
  const std::uint32_t front = add_child(tag.front);
  const std::uint32_t back = add_child(tag.back);
  tree[self].front = front;
  tree[self].back = back;
  tree[self].bounds = in.sphere();
}

void read_physics(RecordReader& in, std::size_t polygon_count, const KeyMap& vertex_keys, ShapeDescription& shape) {
  KeyMap polygon_keys;
  in.repeat(polygon_count, [&] {
    KeyedPolygon polygon = read_polygon(in, vertex_keys);
    polygon_keys[polygon.key] = static_cast<std::uint32_t>(shape.polygons.size());
    shape.polygons.push_back(std::move(polygon.vertices));
  });
  read_physics_tree(in, polygon_keys, shape.tree);
}

CellStruct read_cell_struct(RecordReader& in) {
  CellStruct cell;
  const std::uint32_t drawn_count = in.u32();
  const std::uint32_t physics_count = in.u32();
  const std::uint64_t portal_count = in.u32();
  const KeyMap vertex_keys = read_vertices(in, cell.shape.vertices);
  in.repeat(drawn_count, [&] {
    KeyedPolygon polygon = read_polygon(in, vertex_keys);
    cell.drawn[polygon.key] = std::move(polygon.vertices);
  });
  in.skip(2 * portal_count);  // Each cell's portals name their own polygons.
  in.align();
  read_cell_tree(in, &cell.hull);
  read_physics(in, physics_count, vertex_keys, cell.shape);
  if (in.u32() != 0) {
    skip_drawing_tree(in);
  }
  in.align();
  return cell;
}

}  // namespace

Environment read_environment(RecordReader& in) {
  Environment environment;
  in.repeat(in.u32(), [&] {
    const std::uint32_t key = in.u32();
    environment[key] = read_cell_struct(in);
  });
  return environment;
}

ShapeDescription read_gfx_obj(RecordReader& in) {
  constexpr std::uint32_t kHasPhysics = 0x1;
  ShapeDescription shape;
  const std::uint32_t flags = in.u32();
  in.skip(std::uint64_t{4} * in.packed());  // Surfaces.
  const KeyMap vertex_keys = read_vertices(in, shape.vertices);
  if ((flags & kHasPhysics) != 0) {
    read_physics(in, in.packed(), vertex_keys, shape);
  }
  if (shape.polygons.empty()) {
    shape.tree.clear();
  }
  return shape;
}

}  // namespace footfall::dat
