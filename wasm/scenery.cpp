// A world as flat arrays to draw, all in the frame of one landblock.

#include <cstdint>
#include <span>
#include <vector>

#include "convert.hpp"
#include "drawn_part.hpp"
#include "loaded_world.hpp"
#include "side.hpp"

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

/// Every terrain triangle and collision polygon. All arrays but `corners` have one entry for each. `ends` is one past
/// its last corner, and `instances` is -1 for terrain.
class Faces {
 public:
  void add_corner(Vec3 corner) { corners_.insert(corners_.end(), {corner.x, corner.y, corner.z}); }

  /// Makes a face of the corners added since the last.
  void close(Vec3 normal, CellId cell, int instance, std::size_t part, bool wet = false) {
    ends_.push_back(static_cast<std::uint32_t>(corners_.size() / 3));
    normals_.insert(normals_.end(), {normal.x, normal.y, normal.z});
    cells_.push_back(cell);
    instances_.push_back(instance);
    parts_.push_back(static_cast<std::uint32_t>(part));
    wet_.push_back(wet ? 1 : 0);
  }

  [[nodiscard]] auto arrays() const {
    return Object{"corners"_k = typed_array(corners_),
                  "ends"_k = typed_array(ends_),
                  "normals"_k = typed_array(normals_),
                  "cells"_k = typed_array(cells_),
                  "instances"_k = typed_array(instances_),
                  "parts"_k = typed_array(parts_),
                  "wet"_k = typed_array(wet_)};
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
    faces.close(triangle.plane.normal, cell.id, -1, part++, cell.terrain.has_water());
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
  }
}

/// Only the kind of part that collides is drawn.
auto instance_value(const Instance& instance, const ToScene& to_scene) {
  const Shape& shape = *instance.shape;
  const auto placed_cylinder = [&](const Cylinder& cylinder) {
    return cylinder_value(
        {to_scene.point(cylinder.base), cylinder.radius * to_scene.scale, cylinder.height * to_scene.scale});
  };
  const auto placed_sphere = [&](const Sphere& sphere) {
    return sphere_value({to_scene.point(sphere.center), sphere.radius * to_scene.scale});
  };
  const auto cylinders = shape.polygons.empty() ? std::span(shape.cylinders) : std::span<const Cylinder>();
  const auto spheres =
      shape.polygons.empty() && cylinders.empty() ? std::span(shape.spheres) : std::span<const Sphere>();
  return Object{"kind"_k = OneOf<"room", "building", "object">(instance.kind),
                "shape"_k = shape.name,
                "home"_k = instance.home,
                "origin"_k = to_scene.point({}),
                "cylinders"_k = each(cylinders, placed_cylinder),
                "spheres"_k = each(spheres, placed_sphere)};
}

/// `walls` is an instance, or -1. The hull's normals point inward, and a portal to the outdoors is `to` 0.
auto cell_value(const InteriorCell& cell, CellId frame) {
  const ToScene to_scene{cell.frame, 1, block_offset(frame, cell.id)};
  const auto portal_value = [&](const Portal& portal) {
    return Object{"to"_k = portal.to == kOutside ? 0 : cell_id(landblock_of(cell.id), portal.to),
                  "outline"_k = each(portal.outline, [&](Vec3 corner) { return to_scene.point(corner); })};
  };
  return Object{"id"_k = cell.id, "origin"_k = to_scene.point({}),
                "walls"_k = cell.walls == nullptr ? -1 : std::int64_t{cell.walls->index},
                "hull"_k = each(cell.hull, [&](const Plane& plane) { return to_scene.plane(plane); }),
                "portals"_k = each(cell.portals, portal_value)};
}

/// `whole` is false if the world is too large to draw. An empty instance then stands in for each that is left out, so
/// that the others keep their indices.
auto scenery(const LoadedWorld& loaded, const std::string& rules, CellId frame, double most_triangles) {
  const World& world = *loaded.builds().under(parse_side(rules).rules);
  const DrawnPart drawn(world, frame, most_triangles);
  Faces faces;
  List<decltype(cell_value({}, 0))> cells;
  for (const Landblock& landblock : world.landblocks()) {
    for (const InteriorCell& cell : landblock.interior) {
      if (drawn.has(cell)) {
        cells.push(cell_value(cell, frame));
      }
    }
    const bool shows_terrain = landblock.has_terrain && drawn.has(landblock);
    for (const LandCell& cell : std::span(landblock.land).first(shows_terrain ? landblock.land.size() : 0)) {
      add_terrain(faces, cell, frame);
    }
  }
  const Shape no_shape("(not drawn)", {});
  auto not_drawn = instance_value({.shape = &no_shape}, {Frame{}, 1, {}});
  const auto instances = each(world.instances(), [&](const Instance& instance) {
    if (!drawn.has(instance)) {
      return not_drawn;
    }
    const ToScene to_scene{instance.frame, instance.scale, block_offset(frame, instance.home)};
    add_polygons(faces, instance, to_scene);
    return instance_value(instance, to_scene);
  });
  return Object{"frame"_k = frame, "whole"_k = drawn.is_whole(), "faces"_k = faces.arrays(), "instances"_k = instances,
                "cells"_k = cells};
}

}  // namespace

EMSCRIPTEN_BINDINGS(scenery) { bind<scenery>("scenery(world, rules, frame, mostTriangles)"); }

}  // namespace footfall::wasm
