#include "landblock_import.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "build_world.hpp"
#include "dat_limits.hpp"
#include "input_error.hpp"
#include "scenery.hpp"
#include "text_scan.hpp"

namespace footfall::dat {
namespace {

bool within_limits(const ObjectDescription& object) {
  const auto [w, x, y, z] = object.rotation;
  return within_coordinate_limits(object.position) && footfall::limits::kScale.holds(object.scale) &&
         footfall::limits::kRotationLength.holds(std::sqrt(w * w + x * x + y * y + z * z));
}

std::string listed(const std::set<std::uint32_t>& ids) { return id_list({ids.begin(), ids.end()}); }

/// Holds one part of an import, as a world by itself, to the rules for worlds.
void require_sound(const WorldDescription& part, const std::string& file, const std::string& place) {
  try {
    validate_world(part);
  } catch (const InputError& error) {
    throw RecordError(file, place, error.cause());
  }
}

}  // namespace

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

template <class Read>
bool LandblockImport::unless_damaged(const std::string& what, Read read) {
  if (damaged_.contains(what)) {
    return false;
  }
  try {
    read();
    return true;
  } catch (const RecordError& error) {
    damaged_.emplace(what, error);
    return false;
  }
}

void LandblockImport::add(LandblockId id) { add(id, {}); }

void LandblockImport::add(LandblockId id, std::span<const CellId> named) {
  const std::string name = "landblock " + hex_text(id, 4);
  TerrainRecord terrain;
  const bool has_terrain = unless_damaged(name, [&] {
    RecordReader in = cell_file_.require(terrain_id(id), "part of " + name);
    terrain = read_terrain(in);
  });
  if (!has_terrain) {
    return;
  }
  LandblockInfo info;
  unless_damaged("the objects, buildings and cells of " + name, [&] {
    if (std::optional<RecordReader> in = terrain.has_info ? cell_file_.find(landblock_info_id(id)) : std::nullopt) {
      info = read_landblock_info(*in);
    } else if (terrain.has_info) {
      absent_.insert(landblock_info_id(id));
    }
  });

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
  add_cells(landblock, info.cell_count, named);
  mend_links(imported_, landblock);
  imported_.world.landblocks.push_back(std::move(landblock));
}

void LandblockImport::add_cells(LandblockDescription& landblock, std::uint32_t count, std::span<const CellId> named) {
  const auto add_cell = [&](CellId id) {
    return unless_damaged("cell " + hex_text(id), [&] { landblock.cells.push_back(read_cell(id)); });
  };
  const CellId first = cell_id(landblock.id, kFirstInterior);
  for (CellId id = first; id < first + count; ++id) {
    add_cell(id);
  }
  const auto is_uncounted = [&](CellId id) {
    return id >= first + count && id <= cell_id(landblock.id, kLastInterior) && cell_file_.contains(id);
  };
  if (std::any_of(named.begin(), named.end(), is_uncounted)) {
    for (CellId id = first + count; id <= cell_id(landblock.id, kLastInterior); ++id) {
      if (is_uncounted(id)) {
        add_cell(id);
      }
    }
    imported_.warn("Landblock " + hex_text(landblock.id, 4) + " counts only " + counted(count, "cell") +
                   ". The cells past that count were loaded too, since one of them was named.");
  } else if (is_uncounted(first + count)) {
    imported_.missing("The cells from " + hex_text(first + count) +
                      " on, which are past their landblock's count. They load when a location names one.");
  }
}

ImportedWorld LandblockImport::finish() {
  if (imported_.world.landblocks.empty() && !damaged_.empty()) {
    const RecordError& error = damaged_.begin()->second;
    throw InputError(error.file(), error.place(), error.cause());
  }
  for (const auto& [what, error] : damaged_) {
    imported_.warn("Left out " + what + ": " + error.what() + ".");
  }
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
  for (const BuildingRecord& building : info.buildings) {
    add_building(landblock, building);
  }
}

/// One whose shell is damaged has none, so that its rooms can still be entered.
void LandblockImport::add_building(LandblockDescription& landblock, const BuildingRecord& building) {
  const auto& [model, pose, scale] = building.shell;
  if (!is_in_landblock(pose.origin)) {
    strays_.insert(model);
    return;
  }
  if (!within_limits({"", pose.origin, pose.rotation})) {
    misshapen_.insert(model);
    return;
  }
  const Model& found = use_model(model);
  add_shape(imported_, found.shell->name, found.shell->shape);
  landblock.buildings.push_back({found.shell->name, pose.origin, pose.rotation, building.portals});
}

void LandblockImport::add_scenery(LandblockDescription& landblock, const TerrainRecord& terrain, int column, int row) {
  const std::span<const std::uint32_t> scenes =
      models_.region().scenes_at(terrain.corners[static_cast<std::size_t>(column)][static_cast<std::size_t>(row)]);
  if (scenes.empty()) {
    return;
  }
  const SceneryCorner corner(landblock, terrain, column, row, pitch_);
  const SceneryCorner as_in_ace(landblock, terrain, column, row, Pitch::world);
  const std::uint32_t scene_id = scenes[corner.pick_scene(scenes.size())];
  const Scene* scene = nullptr;
  if (unless_damaged("scene " + hex_text(scene_id), [&] { scene = models_.scene(scene_id); }) && scene == nullptr) {
    absent_.insert(scene_id);
  }
  if (scene == nullptr) {
    return;
  }
  spend(scene->size());
  for (std::uint32_t k = 0; k < scene->size(); ++k) {
    const std::optional<PlacedModel> placed = corner.place((*scene)[k], k);
    if (placed && placed->pose.rotation != as_in_ace.place((*scene)[k], k).value_or(*placed).pose.rotation) {
      imported_.scenery_pitch = Pitch::own;
    }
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
  const CellDescription bare{.position = cell.position, .rotation = cell.rotation, .hull = cell.hull};
  require_sound({.landblocks = {{.cells = {bare}}}}, cell_file_.source().name(), "record " + hex_text(id));
  for (const CellPortalRecord& portal : record.portals) {
    cell.portals.push_back(portal_of(portal, geometry, id));
  }
  require_sound_shape(cell.shape, geometry.shape);
  add_shape(imported_, cell.shape, geometry.shape);
  for (const PlacedModel& placed : record.objects) {
    add_objects(cell.objects, placed);
  }
  return cell;
}

PortalDescription LandblockImport::portal_of(const CellPortalRecord& portal, const CellStruct& geometry, CellId cell) {
  const auto polygon = geometry.drawn.find(portal.polygon);
  if (polygon == geometry.drawn.end()) {
    throw RecordError(cell_file_.source().name(), "record " + hex_text(cell),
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

void LandblockImport::require_sound_shape(const std::string& name, const ShapeDescription& shape) {
  if (!sound_shapes_.contains(name)) {
    ImportedWorld alone;
    add_shape(alone, name, shape);
    require_sound(alone.world, models_.source().name(), "shape " + name);
    sound_shapes_.insert(name);
  }
}

/// A damaged one collides with nothing.
const Model& LandblockImport::use_model(std::uint32_t id) {
  static const Model kNothing{.shell = std::make_shared<const NamedShape>(NamedShape{"no shell", {}})};
  const bool is_sound = unless_damaged("model " + hex_text(id), [&] {
    const Model& read = models_.model(id);
    require_sound_shape(read.shell->name, read.shell->shape);
    for (const Model::Part& part : read.parts) {
      require_sound_shape(part.shape->name, part.shape->shape);
    }
  });
  const Model& model = is_sound ? models_.model(id) : kNothing;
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
