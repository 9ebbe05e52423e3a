#include <algorithm>

#include "json_optional.hpp"
#include "piece_json.hpp"
#include "shape_json.hpp"
#include "world_json.hpp"

namespace footfall {
namespace {

template <class Placed>
void write_placed(JsonWriter& out, const Placed& placed) {
  write_text(out, "shape", placed.shape);
  out.key("position").vec3(placed.position);
  write_unless(out, "rotation", placed.rotation, Quaternion{}, write_rotation);
}

void write_visible(JsonWriter& out, const std::vector<CellIndex>& cells) {
  write_list(out, "visible", cells, [&](CellIndex index) { out.hex(index, 4); });
}

void write_objects(JsonWriter& out, const std::vector<ObjectDescription>& objects) {
  write_list(out, "objects", objects, [&](const ObjectDescription& object) {
    write_placed(out.line_break().begin_object(), object);
    write_unless(out, "scale", object.scale, 1.0F, &JsonWriter::number);
    out.end_object();
  });
}

void write_building(JsonWriter& out, const BuildingDescription& building) {
  write_placed(out.line_break().begin_object(), building);
  write_list(out, "portals", building.portals, [&](const BuildingPortalDescription& portal) {
    out.begin_object().key("cell").hex(portal.cell, 4).key("portal").integer(portal.portal);
    write_visible(out, portal.visible);
    out.end_object();
  });
  out.end_object();
}

void write_cell(JsonWriter& out, const CellDescription& cell) {
  write_placed(out.line_break().begin_object().key("id").hex(cell.index, 4), cell);
  out.line_break().key("hull").array(cell.hull, [&](const Plane& plane) { out.plane(plane); });
  write_list(out, "portals", cell.portals, [&](const PortalDescription& portal) {
    out.line_break().begin_object().key("to").string(portal.to == kOutside ? "outside" : hex_text(portal.to, 4));
    out.key("vertices").array(portal.vertices, [&](Vec3 vertex) { out.vec3(vertex); }).end_object();
  });
  write_visible(out, cell.visible);
  out.key("seen_outside").boolean(cell.seen_outside);
  write_objects(out, cell.objects);
  out.end_object();
}

void write_heights(JsonWriter& out, const CornerGrid<float>& heights) {
  const auto is_level = [&](const auto& column) {
    return std::all_of(column.begin(), column.end(), [&](float height) { return height == heights[0][0]; });
  };
  if (std::all_of(heights.begin(), heights.end(), is_level)) {
    out.number(heights[0][0]);
    return;
  }
  out.array(heights, [&](const auto& column) { out.line_break().array(column, [&](float z) { out.number(z); }); });
}

void write_landblock(JsonWriter& out, const LandblockDescription& block) {
  out.line_break().begin_object().key("id").hex(block.id, 4);
  write_if_given(out, "heights", block.heights, write_heights);
  if (block.water != CornerGrid<bool>{}) {
    out.key("water").array(
        block.water, [&](const auto& column) { out.line_break().array(column, [&](bool wet) { out.boolean(wet); }); });
  }
  write_objects(out, block.objects);
  write_list(out, "buildings", block.buildings, [&](const auto& building) { write_building(out, building); });
  write_list(out, "cells", block.cells, [&](const auto& cell) { write_cell(out, cell); });
  write_list(out, "pieces", block.pieces, [&](const Piece& piece) { write_piece(out, piece); });
  out.end_object();
}

}  // namespace

void write_world(JsonWriter& out, const WorldDescription& world) {
  out.begin_object().key("format").string(kWorldFormat);
  if (!world.shapes.empty()) {
    out.line_break().key("shapes").begin_object();
    for (const auto& [name, shape] : world.shapes) {
      write_shape(out.line_break().key(name), shape);
    }
    out.end_object();
  }
  out.line_break().key("landblocks").array(world.landblocks, [&](const auto& block) { write_landblock(out, block); });
  out.end_object();
}

std::string write_world(const WorldDescription& world) {
  JsonWriter out;
  write_world(out, world);
  return out.text() + '\n';
}

}  // namespace footfall
