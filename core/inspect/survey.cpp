#include "survey.hpp"

#include "ground.hpp"

namespace footfall {
namespace {

Vec3 placed(const Instance& instance, Vec3 point) { return instance.frame.to_outer(point * instance.scale); }

Face face_of(const Instance& instance, const Polygon& polygon) {
  const Vec3 first = placed(instance, polygon.edges.front().start);
  const Vec3 normal = instance.frame.rotate_out(polygon.plane.normal);
  Face face{.plane = {normal, -dot(normal, first)}, .box = {first, first}};
  for (const Polygon::Edge& edge : polygon.edges) {
    face.box.grow(face.vertices.emplace_back(placed(instance, edge.start)));
  }
  return face;
}

}  // namespace

std::optional<Solid> solid_of(const Instance& instance) {
  const Shape& shape = *instance.shape;
  Solid solid{.instance = &instance, .box = kNowhere};
  if (!shape.polygons.empty()) {
    for (const Polygon& polygon : shape.polygons) {
      solid.box.grow(solid.faces.emplace_back(face_of(instance, polygon)).box);
    }
  } else if (!shape.cylinders.empty()) {
    for (const auto& [base, radius, height] : shape.cylinders) {
      const Cylinder post{placed(instance, base), radius * instance.scale, height * instance.scale};
      const Vec3 reach{post.radius, post.radius, 0};
      solid.box.grow(Box{post.base - reach, post.base + reach + kUp * post.height});
      solid.cylinders.push_back(post);
    }
  } else if (!shape.spheres.empty()) {
    for (const auto& [center, radius] : shape.spheres) {
      solid.box.grow(box_of(solid.spheres.emplace_back(Sphere{placed(instance, center), radius * instance.scale})));
    }
  } else {
    return std::nullopt;
  }
  return solid;
}

std::vector<Solid> survey_solids(const World& world) {
  std::vector<Solid> solids;
  for (const Instance& instance : world.instances()) {
    if (std::optional<Solid> solid = solid_of(instance)) {
      solids.push_back(std::move(*solid));
    }
  }
  return solids;
}

Box widened(const Box& box, float margin) { return box.padded(margin); }

Box moved(const Box& box, Vec3 offset) { return {box.low + offset, box.high + offset}; }

bool overlap(const Box& a, const Box& b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y &&
         a.low.z <= b.high.z && b.low.z <= a.high.z;
}

Vec3 seen_from(CellId frame, const Position& point) { return block_offset(frame, point.cell) + point.origin; }

Box path_box(CellId frame, const Trace& trace) {
  Box box = kNowhere;
  for (const TraceRow& row : trace) {
    box.grow(seen_from(frame, row.position));
  }
  return box;
}

std::vector<const Solid*> solids_in(const std::vector<Solid>& solids, CellId frame, const Box& box) {
  std::vector<const Solid*> found;
  for (const Solid& solid : solids) {
    if (overlap(moved(solid.box, block_offset(frame, solid.instance->home)), box)) {
      found.push_back(&solid);
    }
  }
  return found;
}

std::optional<Ground> terrain_at(const World& world, const Position& point) {
  const std::optional<GroundPoint> ground = ground_under(world, point);
  return ground ? std::optional(Ground{ground->point.z, ground->normal}) : std::nullopt;
}

}  // namespace footfall
