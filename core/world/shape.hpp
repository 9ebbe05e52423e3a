#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "box.hpp"
#include "description.hpp"
#include "polygon.hpp"

namespace footfall {

class CollisionTree;

/// Geometry in its own frame. An object collides as the first of polygons, cylinders and spheres that it has.
struct Shape {
  Shape(std::string shape_name, const ShapeDescription& description, ShortCuts short_cuts = ShortCuts::on,
        Arithmetic arithmetic = Arithmetic::single);
  Shape(const Shape&) = delete;
  Shape& operator=(const Shape&) = delete;

  std::string name;
  std::vector<Polygon> polygons;
  std::vector<Cylinder> cylinders;
  std::vector<Sphere> spheres;
  /// Nothing without polygons.
  std::shared_ptr<const CollisionTree> tree;
  /// These two decide which cells an object is registered in.
  Box box;
  Sphere bounds;
};

enum class InstanceKind : std::uint8_t { room, building, object };

/// A shape in the world: an interior cell's own walls, a building's shell, a static object or a body.
struct Instance {
  /// Its place in World::instances().
  std::uint32_t index = 0;
  InstanceKind kind = InstanceKind::object;
  /// The cell that it belongs to. `frame` is in that cell's landblock.
  CellId home = 0;
  const Shape* shape = nullptr;
  Frame frame;
  float scale = 1;
  /// The cells in which a mover is tested against it. Empty for a building that another has displaced.
  std::vector<CellId> cells;
  /// The top of reach(), in an object.
  float top = kInfinity;
  /// Which of a run's bodies it is, or -1 if it is part of the world.
  int body = -1;
  /// No one steps or lands on a creature's spheres.
  bool creature = false;

  /// A mover that does not reach this box touches no part of the shape. It is only for skipping tests.
  [[nodiscard]] Box reach() const;
};

}  // namespace footfall
