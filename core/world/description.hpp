#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cell_id.hpp"
#include "frame.hpp"
#include "piece.hpp"
#include "plane.hpp"
#include "sphere.hpp"

// A world as its file states it. Readers and importers make one; build_world checks it and makes a World of it.

namespace footfall {

/// Whether a world is built with the boxes and indexes that let a tick skip tests. The results are the same either way.
enum class ShortCuts : bool { off, on };

/// A convex polygon's corners, counter-clockwise from its front.
using Outline = std::vector<Vec3>;

/// One node of a collision tree. A leaf has no children; any other node has both.
struct NodeDescription {
  Plane plane;
  Sphere bounds;
  /// Indices into the shape's `tree`, greater than this node's own; 0 in a leaf.
  std::uint32_t front = 0;
  std::uint32_t back = 0;
  std::vector<std::uint32_t> polygons;
  bool solid = false;

  [[nodiscard]] bool is_leaf() const { return front == 0; }
  bool operator==(const NodeDescription&) const = default;
};

struct ShapeDescription {
  std::vector<Vec3> vertices;
  std::vector<std::vector<std::uint32_t>> polygons;
  /// Depth first: a node, its front subtree, its back subtree. Empty if the shape has no tree.
  std::vector<NodeDescription> tree;
  std::vector<Sphere> spheres;
  std::vector<Cylinder> cylinders;

  bool operator==(const ShapeDescription&) const = default;
};

/// A shape, put somewhere in a landblock's frame.
struct ObjectDescription {
  std::string shape;
  Vec3 position;
  Quaternion rotation;
  float scale = 1;

  bool operator==(const ObjectDescription&) const = default;
};

struct BuildingPortalDescription {
  CellIndex cell = 0;
  std::uint32_t portal = 0;
  std::vector<CellIndex> visible;

  bool operator==(const BuildingPortalDescription&) const = default;
};

struct BuildingDescription {
  std::string shape;
  Vec3 position;
  Quaternion rotation;
  std::vector<BuildingPortalDescription> portals;

  bool operator==(const BuildingDescription&) const = default;
};

struct PortalDescription {
  CellIndex to = kOutside;
  /// In the cell's frame. The front faces into the cell.
  std::vector<Vec3> vertices;

  bool operator==(const PortalDescription&) const = default;
};

struct CellDescription {
  CellIndex index = kFirstInterior;
  /// Empty if the cell has no shape.
  std::string shape;
  Vec3 position;
  Quaternion rotation;
  std::vector<Plane> hull;
  std::vector<PortalDescription> portals;
  std::vector<CellIndex> visible;
  bool seen_outside = false;
  std::vector<ObjectDescription> objects;

  bool operator==(const CellDescription&) const = default;
};

/// A value for each terrain corner, as `[ix][iy]`.
template <class Value>
using CornerGrid = std::array<std::array<Value, kCellsPerSide + 1>, kCellsPerSide + 1>;

struct LandblockDescription {
  LandblockId id = 0;
  /// Absent in a dungeon block.
  std::optional<CornerGrid<float>> heights;
  CornerGrid<bool> water{};
  std::vector<ObjectDescription> objects;
  std::vector<BuildingDescription> buildings;
  std::vector<CellDescription> cells;
  /// Not yet among the three lists above: build_world expands them.
  std::vector<Piece> pieces;

  bool operator==(const LandblockDescription&) const = default;
};

struct WorldDescription {
  std::map<std::string, ShapeDescription> shapes;
  std::vector<LandblockDescription> landblocks;

  bool operator==(const WorldDescription&) const = default;
};

}  // namespace footfall
