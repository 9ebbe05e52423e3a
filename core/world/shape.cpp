#include "shape.hpp"

#include "collision_tree.hpp"

namespace footfall {

Shape::Shape(std::string shape_name, const ShapeDescription& description, ShortCuts short_cuts, Arithmetic arithmetic)
    : name(std::move(shape_name)), bounds(kBoundless) {
  polygons.reserve(description.polygons.size());
  std::vector<Vec3> outline;
  for (const auto& indices : description.polygons) {
    outline.clear();
    for (const std::uint32_t index : indices) {
      outline.push_back(description.vertices[index]);
    }
    polygons.emplace_back(outline, arithmetic);
  }

  Box extent = kNowhere;
  if (!polygons.empty()) {
    tree = std::make_shared<const CollisionTree>(polygons, description.tree, short_cuts);
    bounds = tree->root().bounds;
    for (const Vec3& vertex : description.vertices) {
      extent.grow(vertex);
    }
    box = extent;
  } else if (!description.cylinders.empty()) {
    cylinders = description.cylinders;
  } else if (!description.spheres.empty()) {
    spheres = description.spheres;
    for (const Sphere& sphere : spheres) {
      extent.grow(box_of(sphere));
    }
    box = extent;
  }
}

Box Instance::reach() const {
  // A rotation may be 0.1% too long, which bends its matrices by under 1%. The rest covers rounding.
  constexpr float kBend = 0.02F;
  constexpr float kRounding = 0.02F;
  constexpr float kVast = 1e7F;
  Box outer = kNowhere;
  if (shape->tree) {
    const Box& inner = shape->tree->reach();
    if (!(largest_coordinate(inner) < kVast)) {
      return kEverywhere;
    }
    for (const Vec3& corner : inner.corners()) {
      outer.grow(frame.to_outer(corner * scale));
    }
    return outer.padded(kRounding + kBend * largest_coordinate(inner) * scale);
  }
  for (const Cylinder& cylinder : shape->cylinders) {
    const Vec3 base = frame.to_outer(cylinder.base * scale);
    outer.grow(box_of({base, cylinder.radius * scale}));
    outer.grow(box_of({base + kUp * (cylinder.height * scale), cylinder.radius * scale}));
  }
  for (const Sphere& sphere : shape->spheres) {
    outer.grow(box_of({frame.to_outer(sphere.center * scale), sphere.radius * scale}));
  }
  return outer.padded(kRounding + 1e-5F * std::max(0.0F, largest_coordinate(outer)));
}

}  // namespace footfall
