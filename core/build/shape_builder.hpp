#pragma once

#include <cstdint>
#include <vector>

#include "box.hpp"
#include "description.hpp"

namespace footfall {

/// Indices into a shape's polygons.
using FaceList = std::vector<std::uint32_t>;
/// A collision tree or a part of one, laid out as ShapeDescription::tree is, but without bounds.
using Subtree = std::vector<NodeDescription>;

/// The six faces of a box, looking outward.
struct BoxFaces {
  explicit BoxFaces(const Box& box);

  [[nodiscard]] std::vector<Outline> all() const { return {top, west, south, east, north, bottom}; }

  Outline top;
  Outline west;
  Outline south;
  Outline east;
  Outline north;
  Outline bottom;
};

Outline flipped(Outline face);

Subtree open_leaf(FaceList faces = {});
Subtree solid_leaf(FaceList faces);
Subtree split(const Plane& plane, const Subtree& front, const Subtree& back);
/// Solid behind all of `sides`. The one solid leaf lists every face, since a sphere that touches any reaches it.
Subtree convex_solid(const std::vector<Outline>& sides, FaceList faces);

/// Gathers faces into a shape, sharing the corners that coincide.
class ShapeBuilder {
 public:
  FaceList add(const std::vector<Outline>& faces);
  /// Every node is bounded by the sphere round the whole shape.
  [[nodiscard]] ShapeDescription finish(Subtree tree) const;

 private:
  std::uint32_t vertex_index(Vec3 vertex);

  ShapeDescription shape_;
};

}  // namespace footfall
