// A world as flat arrays to draw, all in the frame of one landblock.

#include <cstdint>
#include <vector>

#include "convert.hpp"
#include "drawn_part.hpp"
#include "json_writer.hpp"
#include "loaded_world.hpp"
#include "rules_text.hpp"

namespace footfall::wasm {
namespace {

/// Takes a shape's or a cell's own coordinates to the scene's.
struct ToScene {
  const Frame& frame;
  float scale;
  Vec3 shift;

  [[nodiscard]] Vec3 point(Vec3 inner) const { return frame.to_outer(inner * scale) + shift; }
  [[nodiscard]] Plane plane(const Plane& inner) const {
    const Vec3 normal = frame.rotate_out(inner.normal);
    return {normal, inner.d - dot(normal, frame.origin() + shift)};
  }
};

class Faces {
 public:
  void add_corner(Vec3 corner) { corners_.insert(corners_.end(), {corner.x, corner.y, corner.z}); }

  /// Makes a face of the corners added since the last.
  void close(Vec3 normal, CellId cell, int instance, std::size_t part) {
    ends_.push_back(static_cast<std::uint32_t>(corners_.size() / 3));
    normals_.insert(normals_.end(), {normal.x, normal.y, normal.z});
    cells_.push_back(cell);
    instances_.push_back(instance);
    parts_.push_back(static_cast<std::uint32_t>(part));
  }

  void add_water(bool wet) { wet_.push_back(wet ? 1 : 0); }

  [[nodiscard]] val arrays() const {
    val arrays = val::object();
    arrays.set("corners", typed_array(corners_));
    arrays.set("ends", typed_array(ends_));
    arrays.set("normals", typed_array(normals_));
    arrays.set("cells", typed_array(cells_));
    arrays.set("instances", typed_array(instances_));
    arrays.set("parts", typed_array(parts_));
    arrays.set("wet", typed_array(wet_));
    return arrays;
  }

 private:
  std::vector<float> corners_;
  std::vector<std::uint32_t> ends_;
  std::vector<float> normals_;
  std::vector<std::uint32_t> cells_;
  std::vector<std::int32_t> instances_;
  std::vector<std::uint32_t> parts_;
  std::vector<std::uint8_t> wet_;
};

void add_terrain(Faces& faces, const LandCell& cell, CellId frame) {
  const Vec3 shift = block_offset(frame, cell.id);
  std::size_t part = 0;
  for (const TerrainPatch::Triangle& triangle : cell.terrain.triangles()) {
    for (const Vec3& vertex : triangle.vertices) {
      faces.add_corner(vertex + shift);
    }
    faces.close(triangle.plane.normal, cell.id, -1, part++);
    faces.add_water(cell.terrain.has_water());
  }
}

void add_polygons(Faces& faces, const Instance& instance, const ToScene& to_scene) {
  std::size_t part = 0;
  for (const Polygon& polygon : instance.shape->polygons) {
    for (const Polygon::Edge& edge : polygon.edges) {
      faces.add_corner(to_scene.point(edge.start));
    }
    faces.close(instance.frame.rotate_out(polygon.plane.normal), instance.home, static_cast<int>(instance.index),
                part++);
    faces.add_water(false);
  }
}

/// Only the kind of part that collides is drawn.
void write_round_parts(JsonWriter& out, const Shape& shape, const ToScene& to_scene) {
  out.key("cylinders").begin_array();
  if (shape.polygons.empty()) {
    for (const Cylinder& cylinder : shape.cylinders) {
      out.begin_object().key("base").vec3(to_scene.point(cylinder.base));
      out.key("radius").number(cylinder.radius * to_scene.scale);
      out.key("height").number(cylinder.height * to_scene.scale).end_object();
    }
  }
  out.end_array().key("spheres").begin_array();
  if (shape.polygons.empty() && shape.cylinders.empty()) {
    for (const Sphere& sphere : shape.spheres) {
      out.begin_object().key("center").vec3(to_scene.point(sphere.center));
      out.key("radius").number(sphere.radius * to_scene.scale).end_object();
    }
  }
  out.end_array();
}

void write_instance(JsonWriter& out, const Instance& instance, const ToScene& to_scene) {
  constexpr std::array kKinds{"room", "building", "object"};
  out.begin_object().key("kind").string(kKinds.at(static_cast<std::size_t>(instance.kind)));
  out.key("shape").string(instance.shape->name).key("home").integer(instance.home);
  out.key("origin").vec3(to_scene.point({}));
  write_round_parts(out, *instance.shape, to_scene);
  out.end_object();
}

void write_cell(JsonWriter& out, const InteriorCell& cell, CellId frame) {
  const ToScene to_scene{cell.frame, 1, block_offset(frame, cell.id)};
  out.begin_object().key("id").integer(cell.id).key("origin").vec3(to_scene.point({}));
  out.key("walls").integer(cell.walls == nullptr ? -1 : std::int64_t{cell.walls->index});
  out.key("hull").array(cell.hull, [&](const Plane& plane) { out.plane(to_scene.plane(plane)); });
  out.key("portals").array(cell.portals, [&](const Portal& portal) {
    out.begin_object().key("to").integer(portal.to == kOutside ? 0 : cell_id(landblock_of(cell.id), portal.to));
    out.key("outline").array(portal.outline, [&](Vec3 corner) { out.vec3(to_scene.point(corner)); });
    out.end_object();
  });
  out.key("stabList").array(cell.visible, [&](const InteriorCell* seen) { out.integer(seen->id); });
  out.end_object();
}

/// An instance that is not drawn is null, so that the others keep their indices.
val scenery_of(const World& world, CellId frame, const DrawnPart& drawn) {
  Faces faces;
  JsonWriter out;
  out.begin_object().key("frame").integer(frame).key("whole").boolean(drawn.is_whole()).key("cells").begin_array();
  for (const Landblock& landblock : world.landblocks()) {
    for (const InteriorCell& cell : landblock.interior) {
      if (drawn.has(cell)) {
        write_cell(out, cell, frame);
      }
    }
    const bool shows_terrain = landblock.has_terrain && drawn.has(landblock);
    for (const LandCell& cell : std::span(landblock.land).first(shows_terrain ? landblock.land.size() : 0)) {
      add_terrain(faces, cell, frame);
    }
  }
  out.end_array().key("instances").array(world.instances(), [&](const Instance& instance) {
    if (!drawn.has(instance)) {
      out.null();
      return;
    }
    const ToScene to_scene{instance.frame, instance.scale, block_offset(frame, instance.home)};
    add_polygons(faces, instance, to_scene);
    write_instance(out, instance, to_scene);
  });
  val scenery = parsed(out.end_object().text());
  scenery.set("faces", faces.arrays());
  return scenery;
}

Result scenery(const LoadedWorld& loaded, const std::string& rules, CellId frame, double most_triangles) {
  return guarded([&] {
    const World& world = *loaded.builds().under(parse_rules(rules));
    return scenery_of(world, frame, DrawnPart(world, frame, most_triangles));
  });
}

Result registered_cells(const LoadedWorld& world, const std::string& rules, std::size_t instance) {
  return guarded([&] { return val::array(world.builds().under(parse_rules(rules))->instances().at(instance).cells); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(scenery) {
  emscripten::function("scenery(world, rules, frame, mostTriangles)", &scenery);
  emscripten::function("registeredCells(world, rules, instance)", &registered_cells);
}

}  // namespace footfall::wasm
