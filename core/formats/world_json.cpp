#include "world_json.hpp"

#include "build_world.hpp"
#include "input_error.hpp"
#include "json_optional.hpp"
#include "piece_json.hpp"
#include "shape_json.hpp"
#include "text.hpp"

namespace footfall {
namespace {

constexpr std::size_t kCorners = kCellsPerSide + 1;

CellIndex read_cell_index(const JsonValue& json) { return static_cast<CellIndex>(json.hex(4)); }

template <class Placed>
void read_frame(const JsonValue& json, Placed& placed) {
  read_if_given(json, "position", placed.position, &JsonValue::vec3);
  read_if_given(json, "rotation", placed.rotation, read_rotation);
}

template <class Value>
CornerGrid<Value> read_grid(const JsonValue& json, Value (JsonValue::*read)() const) {
  CornerGrid<Value> grid{};
  const std::vector<JsonValue> columns = json.items(kCorners);
  for (std::size_t ix = 0; ix < kCorners; ++ix) {
    const std::vector<JsonValue> corners = columns[ix].items(kCorners);
    for (std::size_t iy = 0; iy < kCorners; ++iy) {
      grid[ix][iy] = (corners[iy].*read)();
    }
  }
  return grid;
}

CornerGrid<float> read_heights(const JsonValue& json) {
  if (json.is_array()) {
    return read_grid(json, &JsonValue::number);
  }
  CornerGrid<float> flat{};
  for (auto& column : flat) {
    column.fill(json.number());
  }
  return flat;
}

ObjectDescription read_object(const JsonValue& json) {
  json.allow_only({"shape", "position", "rotation", "scale"});
  ObjectDescription object{.shape = json["shape"].string(), .scale = read_number_or(json, "scale", 1)};
  read_frame(json, object);
  return object;
}

BuildingPortalDescription read_building_portal(const JsonValue& json) {
  json.allow_only({"cell", "portal", "visible"});
  return {read_cell_index(json["cell"]), static_cast<std::uint32_t>(json["portal"].integer(0, 0xFFFF)),
          read_list(json, "visible", read_cell_index)};
}

BuildingDescription read_building(const JsonValue& json) {
  json.allow_only({"shape", "position", "rotation", "portals"});
  BuildingDescription building{.shape = json["shape"].string(),
                               .portals = read_list(json, "portals", read_building_portal)};
  read_frame(json, building);
  return building;
}

PortalDescription read_portal(const JsonValue& json) {
  json.allow_only({"to", "vertices"});
  const JsonValue to = json["to"];
  return {lower_case(to.string()) == "outside" ? kOutside : read_cell_index(to),
          read_list(json, "vertices", [](const JsonValue& item) { return item.vec3(); })};
}

CellDescription read_cell(const JsonValue& json) {
  json.allow_only({"id", "shape", "position", "rotation", "hull", "portals", "visible", "seen_outside", "objects"});
  CellDescription cell{.index = read_cell_index(json["id"]),
                       .portals = read_list(json, "portals", read_portal),
                       .visible = read_list(json, "visible", read_cell_index),
                       .seen_outside = read_flag_or(json, "seen_outside", false),
                       .objects = read_list(json, "objects", read_object)};
  read_if_given(json, "shape", cell.shape, &JsonValue::string);
  cell.hull = json["hull"].map([](const JsonValue& plane) { return plane.plane(); });
  read_frame(json, cell);
  return cell;
}

LandblockDescription read_landblock(const JsonValue& json) {
  json.allow_only({"id", "heights", "water", "objects", "buildings", "cells", "pieces"});
  LandblockDescription block{.id = static_cast<LandblockId>(json["id"].hex(4)),
                             .objects = read_list(json, "objects", read_object),
                             .buildings = read_list(json, "buildings", read_building),
                             .cells = read_list(json, "cells", read_cell),
                             .pieces = read_list(json, "pieces", read_piece)};
  read_if_given(json, "heights", block.heights, read_heights);
  if (const std::optional<JsonValue> water = json.find("water")) {
    block.water = read_grid(*water, &JsonValue::boolean);
  }
  return block;
}

}  // namespace

WorldDescription read_world(const JsonValue& json) {
  require_format(json, kWorldFormat);
  json.allow_only({"format", "shapes", "landblocks", "$schema"});
  WorldDescription world;
  if (const std::optional<JsonValue> shapes = json.find("shapes")) {
    for (const auto& [name, shape] : shapes->members()) {
      world.shapes.emplace(name, read_shape(shape));
    }
  }
  world.landblocks = json["landblocks"].map(read_landblock);
  try {
    validate_world(world);
  } catch (const InputError& error) {
    const std::string above = json.place();
    throw InputError(json.file(), above.empty() ? error.place() : above + '.' + error.place(), error.cause());
  }
  return world;
}

WorldDescription read_world(std::string_view text, const std::string& file) {
  return read_world(JsonValue::parse(text, file));
}

}  // namespace footfall
