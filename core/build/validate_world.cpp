#include <set>

#include "build_world.hpp"
#include "checks.hpp"
#include "piece_checks.hpp"
#include "position.hpp"

namespace footfall {
namespace {

void check_finite(const Plane& plane, const Place& place) {
  if (!is_finite(plane.normal) || !std::isfinite(plane.d)) {
    place.fail("a plane's numbers must be finite");
  }
}

void check_outline(std::span<const Vec3> vertices, const Place& place) {
  if (vertices.size() < 3) {
    place.fail("a degenerate polygon: it needs at least 3 vertices, and has " + std::to_string(vertices.size()));
  }
  if (!is_finite(make_plane(vertices).normal)) {
    place.fail("a degenerate polygon: it has no area");
  }
}

void check_index(std::size_t index, std::size_t count, const char* what, const Place& place) {
  if (index >= count) {
    place.fail(std::string("there is no ") + what + ' ' + std::to_string(index) + "; there are " +
               std::to_string(count) + ", counted from 0");
  }
}

/// Gives the index after the subtree, which is where the next must start.
std::size_t check_tree(const ShapeDescription& shape, std::size_t index, std::size_t depth, const Place& place) {
  if (depth > limits::kNesting) {
    place.fail("the tree is more than " + std::to_string(limits::kNesting) + " nodes deep");
  }
  check_index(index, shape.tree.size(), "node", place);
  const NodeDescription& node = shape.tree[index];
  check_finite(node.plane, place / "plane");
  if (!is_finite(node.bounds.center) || !std::isfinite(node.bounds.radius)) {
    (place / "bounds").fail("its numbers must be finite");
  }
  if (node.is_leaf()) {
    each(node.polygons, place / "polygons",
         [&](std::uint32_t polygon, const Place& at) { check_index(polygon, shape.polygons.size(), "polygon", at); });
    return index + 1;
  }
  if (node.front != index + 1 || node.back != check_tree(shape, node.front, depth + 1, place / "front")) {
    place.fail("the tree's nodes are not listed depth first");
  }
  return check_tree(shape, node.back, depth + 1, place / "back");
}

class LandblockCheck {
 public:
  LandblockCheck(const WorldDescription& world, const LandblockDescription& block) : world_(world), block_(block) {}

  void run(const Place& place) {
    if (block_.heights) {
      each(*block_.heights, place / "heights", [](const auto& column, const Place& at) {
        each(column, at, [](float height, const Place& corner) { check_range(height, limits::kCoordinate, corner); });
      });
    }
    each(block_.cells, place / "cells", [&](const auto& cell, const Place& at) { list_cell(cell, at / "id"); });
    each(block_.cells, place / "cells", [&](const auto& cell, const Place& at) { check_cell(cell, at); });
    each(block_.buildings, place / "buildings", [&](const auto& one, const Place& at) { check_building(one, at); });
    each(block_.objects, place / "objects", [&](const ObjectDescription& object, const Place& at) {
      check_object(object, at);
      check_on_map(object.position, at / "position");
    });
  }

 private:
  void list_cell(const CellDescription& cell, const Place& place) {
    if (cell.index < kFirstInterior || cell.index > kLastInterior) {
      place.fail("an interior cell's id is from 0x0100 to 0xFFFD, not " + hex_text(cell.index, 4));
    }
    if (!cells_.emplace(cell.index, &cell).second) {
      place.fail("cell " + hex_text(cell.index, 4) + " is given twice");
    }
  }

  const CellDescription& known_cell(CellIndex index, const Place& place) {
    const auto found = cells_.find(index);
    if (found == cells_.end()) {
      place.fail("unknown cell " + hex_text(index, 4) + ": landblock " + hex_text(block_.id, 4) + " has no such cell");
    }
    return *found->second;
  }

  void check_shape_name(const std::string& name, const Place& place) const {
    if (!world_.shapes.contains(name)) {
      place.fail("unknown shape " + in_quotes(name));
    }
  }

  void check_on_map(Vec3 position, const Place& place) const {
    if (!adjust_to_outside({cell_id(block_.id, 1), position})) {
      place.fail("it is off the map");
    }
  }

  static void check_frame(Vec3 position, Quaternion rotation, const Place& place) {
    check_point(position, place / "position");
    check_rotation(rotation, place / "rotation");
  }

  void check_object(const ObjectDescription& object, const Place& place) const {
    check_shape_name(object.shape, place / "shape");
    check_frame(object.position, object.rotation, place);
    check_range(object.scale, limits::kScale, place / "scale");
  }

  void check_cell(const CellDescription& cell, const Place& place) {
    if (!cell.shape.empty()) {
      check_shape_name(cell.shape, place / "shape");
    }
    check_frame(cell.position, cell.rotation, place);
    each(cell.hull, place / "hull", check_finite);
    each(cell.portals, place / "portals", [&](const PortalDescription& portal, const Place& at) {
      if (portal.to != kOutside) {
        known_cell(portal.to, at / "to");
      }
      each(portal.vertices, at / "vertices", check_point);
      check_outline(portal.vertices, at / "vertices");
    });
    std::set<CellIndex> listed;
    each(cell.visible, place / "visible", [&](CellIndex index, const Place& at) {
      known_cell(index, at);
      if (!listed.insert(index).second) {
        at.fail("cell " + hex_text(index, 4) + " is listed twice");
      }
    });
    each(cell.objects, place / "objects", [&](const auto& object, const Place& at) { check_object(object, at); });
  }

  void check_building(const BuildingDescription& building, const Place& place) {
    check_shape_name(building.shape, place / "shape");
    check_frame(building.position, building.rotation, place);
    check_on_map(building.position, place / "position");
    each(building.portals, place / "portals", [&](const BuildingPortalDescription& portal, const Place& at) {
      check_index(portal.portal, known_cell(portal.cell, at / "cell").portals.size(), "portal", at / "portal");
      each(portal.visible, at / "visible", [&](CellIndex index, const Place& entry) { known_cell(index, entry); });
    });
  }

  const WorldDescription& world_;
  const LandblockDescription& block_;
  std::map<CellIndex, const CellDescription*> cells_;
};

}  // namespace

void check_shape(const ShapeDescription& shape, const Place& place) {
  constexpr Range kSize{0, limits::kCoordinate.most};
  each(shape.vertices, place / "vertices", check_point);
  std::vector<Vec3> outline;
  each(shape.polygons, place / "polygons", [&](const std::vector<std::uint32_t>& polygon, const Place& at) {
    outline.clear();
    each(polygon, at, [&](std::uint32_t vertex, const Place& corner) {
      check_index(vertex, shape.vertices.size(), "vertex", corner);
      outline.push_back(shape.vertices[vertex]);
    });
    check_outline(outline, at);
  });
  if (!shape.tree.empty() && check_tree(shape, 0, 1, place / "tree") != shape.tree.size()) {
    (place / "tree").fail("it has nodes that its root does not lead to");
  }
  each(shape.spheres, place / "spheres", [&](const Sphere& sphere, const Place& at) {
    check_point(sphere.center, at / "center");
    check_range(sphere.radius, kSize, at / "radius");
  });
  each(shape.cylinders, place / "cylinders", [&](const Cylinder& cylinder, const Place& at) {
    check_point(cylinder.base, at / "base");
    check_range(cylinder.radius, kSize, at / "radius");
    check_range(cylinder.height, kSize, at / "height");
  });
}

void validate_world(const WorldDescription& description) {
  const Place root;
  const Place shapes = root / "shapes";
  for (const auto& [name, shape] : description.shapes) {
    if (name.empty()) {
      shapes.fail("a shape needs a name");
    }
    check_shape(shape, shapes / name);
  }
  std::set<LandblockId> listed;
  each(description.landblocks, root / "landblocks", [&](const LandblockDescription& block, const Place& at) {
    if (!on_map(map_cell_of(cell_id(block.id, 1)))) {
      (at / "id").fail("landblock " + hex_text(block.id, 4) + " is off the map, whose X and Y end at 0xFE");
    }
    if (!listed.insert(block.id).second) {
      (at / "id").fail("landblock " + hex_text(block.id, 4) + " is given twice");
    }
    LandblockCheck(description, block).run(at);
  });
  validate_pieces(description);
}

}  // namespace footfall
