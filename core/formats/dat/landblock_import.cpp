#include "landblock_import.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "dat_limits.hpp"
#include "input_error.hpp"
#include "scenery.hpp"
#include "text_scan.hpp"

namespace footfall::dat {
namespace {

/// A dungeon has a terrain record like any other landblock. ACE exempts an island in the far north-west.
bool is_dungeon(LandblockId id, const TerrainRecord& terrain, const LandblockInfo& info) {
  const bool is_island = id >> 8U < 0x08 && (id & 0xFFU) >= 0xF8;
  const bool is_flat = std::all_of(terrain.corners.begin(), terrain.corners.end(), [](const auto& column) {
    return std::all_of(column.begin(), column.end(), [](const TerrainCorner& corner) { return corner.height == 0; });
  });
  return is_flat && !is_island && info.cell_count > 0 && info.buildings.empty();
}

ObjectDescription object_of(const Model::Part& part, const PlacedModel& placed) {
  const Pose& whole = placed.pose;
  ObjectDescription object{part.shape->name, whole.origin, whole.rotation, placed.scale * part.scale};
  if (part.pose.origin != Vec3{}) {
    object.position = Frame(whole.origin, whole.rotation).to_outer(part.pose.origin * placed.scale);
  }
  if (part.pose.rotation != Quaternion{}) {
    object.rotation = turned(part.pose.rotation, whole.rotation);
  }
  return object;
}

bool within_limits(const ObjectDescription& object) {
  const auto [w, x, y, z] = object.rotation;
  return within_coordinate_limits(object.position) && footfall::limits::kScale.holds(object.scale) &&
         footfall::limits::kRotationLength.holds(std::sqrt(w * w + x * x + y * y + z * z));
}

std::string listed(const std::set<std::uint32_t>& ids) { return id_list({ids.begin(), ids.end()}); }

}  // namespace

void LandblockImport::add(LandblockId id) {
  const std::string role = "part of landblock " + hex_text(id, 4);
  RecordReader terrain_record = cell_file_.require(terrain_id(id), role);
  const TerrainRecord terrain = read_terrain(terrain_record);
  std::optional<RecordReader> info_record = terrain.has_info ? cell_file_.find(landblock_info_id(id)) : std::nullopt;
  const LandblockInfo info = info_record ? read_landblock_info(*info_record) : LandblockInfo{};
  if (terrain.has_info && !info_record) {
    absent_.insert(landblock_info_id(id));
  }

  LandblockDescription landblock{.id = id};
  if (!is_dungeon(id, terrain, info)) {
    add_terrain(landblock, terrain);
    add_outdoor_models(landblock, info);
    for (int column = 0; column <= kCellsPerSide; ++column) {
      for (int row = 0; row <= kCellsPerSide; ++row) {
        add_scenery(landblock, terrain, column, row);
      }
    }
  }
  for (std::uint32_t i = 0; i < info.cell_count; ++i) {
    landblock.cells.push_back(read_cell(cell_id(id, static_cast<CellIndex>(kFirstInterior + i))));
  }
  mend_links(imported_, landblock);
  imported_.world.landblocks.push_back(std::move(landblock));
}

ImportedWorld LandblockImport::finish() {
  if (!absent_.empty()) {
    imported_.missing("Records that others name: " + listed(absent_) + ". Are the two files from one installation?");
  }
  if (!strays_.empty()) {
    imported_.warn("Left out, as ACE does, models whose origin is outside their landblock: " + listed(strays_) + ".");
  }
  if (!misshapen_.empty()) {
    imported_.warn("Left out models whose position, rotation or scale is past the limits: " + listed(misshapen_) + ".");
  }
  validate_import(imported_, cell_file_.source().name());
  return std::move(imported_);
}

void LandblockImport::add_terrain(LandblockDescription& landblock, const TerrainRecord& terrain) {
  CornerGrid<float>& heights = landblock.heights.emplace();
  for (std::size_t x = 0; x < heights.size(); ++x) {
    for (std::size_t y = 0; y < heights.size(); ++y) {
      heights[x][y] = models_.region().heights[terrain.corners[x][y].height];
      landblock.water[x][y] = terrain.corners[x][y].is_water();
    }
  }
}

void LandblockImport::add_outdoor_models(LandblockDescription& landblock, const LandblockInfo& info) {
  for (const PlacedModel& placed : info.objects) {
    if (is_in_landblock(placed.pose.origin)) {
      add_objects(landblock.objects, placed);
    } else {
      strays_.insert(placed.model);
    }
  }
  for (const auto& [placed, portals] : info.buildings) {
    if (!is_in_landblock(placed.pose.origin)) {
      strays_.insert(placed.model);
      continue;
    }
    const NamedShape& shell = *use_model(placed.model).shell;
    add_shape(imported_, shell.name, shell.shape);
    landblock.buildings.push_back({shell.name, placed.pose.origin, placed.pose.rotation, portals});
  }
}

void LandblockImport::add_scenery(LandblockDescription& landblock, const TerrainRecord& terrain, int column, int row) {
  const std::span<const std::uint32_t> scenes =
      models_.region().scenes_at(terrain.corners[static_cast<std::size_t>(column)][static_cast<std::size_t>(row)]);
  if (scenes.empty()) {
    return;
  }
  const SceneryCorner corner(landblock, terrain, column, row);
  const std::uint32_t scene_id = scenes[corner.pick_scene(scenes.size())];
  const Scene* scene = models_.scene(scene_id);
  if (scene == nullptr) {
    absent_.insert(scene_id);
    return;
  }
  spend(scene->size());
  for (std::uint32_t k = 0; k < scene->size(); ++k) {
    const std::optional<PlacedModel> placed = corner.place((*scene)[k], k);
    if (placed && fits_landblock(placed->pose, use_model(placed->model).footprint)) {
      add_objects(landblock.objects, *placed);
    }
  }
}

void LandblockImport::add_objects(std::vector<ObjectDescription>& objects, const PlacedModel& placed) {
  for (const Model::Part& part : use_model(placed.model).parts) {
    ObjectDescription object = object_of(part, placed);
    if (!within_limits(object)) {
      misshapen_.insert(placed.model);
      continue;
    }
    add_shape(imported_, part.shape->name, part.shape->shape);
    objects.push_back(std::move(object));
  }
}

CellDescription LandblockImport::read_cell(CellId id) {
  RecordReader in = cell_file_.require(id, "a cell of landblock " + hex_text(landblock_of(id), 4));
  const EnvCellRecord record = read_env_cell(in);
  const CellStruct& geometry = models_.cell_struct(record, id);
  spend(1 + geometry.hull.size() + record.visible.size() / 16);
  CellDescription cell{.index = index_of(id),
                       .shape = hex_text(record.environment) + "/" + std::to_string(record.cell_struct),
                       .position = record.pose.origin,
                       .rotation = record.pose.rotation,
                       .hull = geometry.hull,
                       .visible = record.visible,
                       .seen_outside = record.seen_outside};
  add_shape(imported_, cell.shape, geometry.shape);
  for (const CellPortalRecord& portal : record.portals) {
    cell.portals.push_back(portal_of(portal, geometry, id));
  }
  for (const PlacedModel& placed : record.objects) {
    add_objects(cell.objects, placed);
  }
  return cell;
}

PortalDescription LandblockImport::portal_of(const CellPortalRecord& portal, const CellStruct& geometry, CellId cell) {
  const auto polygon = geometry.drawn.find(portal.polygon);
  if (polygon == geometry.drawn.end()) {
    throw InputError(cell_file_.source().name(), "record " + hex_text(cell),
                     "a portal names polygon " + std::to_string(portal.polygon) + ", which its CellStruct lacks");
  }
  spend(polygon->second.size());
  PortalDescription description{.to = portal.to};
  for (const std::uint32_t vertex : polygon->second) {
    description.vertices.push_back(geometry.shape.vertices[vertex]);
  }
  if (!portal.faces_in) {
    std::reverse(description.vertices.begin(), description.vertices.end());
  }
  return description;
}

const Model& LandblockImport::use_model(std::uint32_t id) {
  const Model& model = models_.model(id);
  spend(std::max({model.parts.size(), model.footprint.size(), model.absent.size()}));
  absent_.insert(model.absent.begin(), model.absent.end());
  return model;
}

void LandblockImport::spend(std::size_t pieces) {
  pieces_ += pieces;
  if (pieces_ > limits::kPieces) {
    throw InputError(cell_file_.source().name(), "",
                     "the landblocks come to more than " + std::to_string(limits::kPieces) +
                         " objects, planes and corners: ask for fewer");
  }
}

}  // namespace footfall::dat
