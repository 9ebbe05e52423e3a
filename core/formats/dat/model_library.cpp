#include "model_library.hpp"

#include <utility>

namespace footfall::dat {
namespace {

bool is_gfx_obj(std::uint32_t id) { return id >> 24U == 0x01; }
bool is_setup(std::uint32_t id) { return id >> 24U == 0x02; }

std::shared_ptr<const NamedShape> named(std::uint32_t id, ShapeDescription shape) {
  return std::make_shared<const NamedShape>(NamedShape{hex_text(id), std::move(shape)});
}

/// For a Setup without a solid part, in which cylinders win over spheres.
void add_primitives(Model& model, std::uint32_t id, const Setup& setup) {
  if (!setup.cylinders.empty()) {
    model.parts.push_back({named(id, {.cylinders = setup.cylinders})});
    model.footprint.clear();
    for (const Cylinder& cylinder : setup.cylinders) {
      model.footprint.push_back({cylinder.base, cylinder.radius});
    }
  } else if (!setup.spheres.empty()) {
    model.parts.push_back({named(id, {.spheres = setup.spheres})});
  }
}

}  // namespace

ModelLibrary::ModelLibrary(std::shared_ptr<ByteSource> portal_file)
    : archive_(std::move(portal_file), ArchiveKind::portal) {
  RecordReader record = archive_.require(kRegionId, "the Region, with the table of heights");
  region_ = read_region(record);
}

const Model& ModelLibrary::model(std::uint32_t id) {
  if (const auto known = models_.find(id); known != models_.end()) {
    return known->second;
  }
  return models_.emplace(id, is_setup(id) ? read_setup_model(id) : read_mesh_model(id)).first->second;
}

const CellStruct& ModelLibrary::cell_struct(const EnvCellRecord& record, CellId cell) {
  if (!environments_.contains(record.environment)) {
    RecordReader in = archive_.require(record.environment, "the Environment of cell " + hex_text(cell));
    environments_.emplace(record.environment, read_environment(in));
  }
  const Environment& environment = environments_.at(record.environment);
  const auto found = environment.find(record.cell_struct);
  if (found == environment.end()) {
    throw RecordError(source().name(), "record " + hex_text(record.environment),
                      "it has no CellStruct " + std::to_string(record.cell_struct) + " for cell " + hex_text(cell));
  }
  return found->second;
}

const Scene* ModelLibrary::scene(std::uint32_t id) {
  if (const auto known = scenes_.find(id); known != scenes_.end()) {
    return &known->second;
  }
  std::optional<RecordReader> in = archive_.find(id);
  return in ? &scenes_.emplace(id, read_scene(*in)).first->second : nullptr;
}

std::optional<Setup> ModelLibrary::setup(std::uint32_t id) {
  std::optional<RecordReader> in = archive_.find(id);
  return in ? std::optional(read_setup(*in)) : std::nullopt;
}

Model ModelLibrary::read_mesh_model(std::uint32_t id) {
  std::optional<RecordReader> in = is_gfx_obj(id) ? archive_.find(id) : std::nullopt;
  if (!in) {
    return {.shell = named(id, {}), .absent = {id}};
  }
  Model mesh{.shell = named(id, read_gfx_obj(*in))};
  if (!mesh.shell->shape.polygons.empty()) {
    mesh.parts.push_back({mesh.shell});
    mesh.footprint.push_back(mesh.shell->shape.tree.front().bounds);
  }
  return mesh;
}

Model ModelLibrary::read_setup_model(std::uint32_t id) {
  const std::optional<Setup> record = setup(id);
  if (!record) {
    return {.shell = named(id, {}), .absent = {id}};
  }
  Model whole{.footprint = {record->sorting_sphere}};
  for (const SetupPart& part : record->parts) {
    if (!is_gfx_obj(part.gfx_obj) || !model(part.gfx_obj).absent.empty()) {
      whole.absent.push_back(part.gfx_obj);
      continue;
    }
    const Model& mesh = model(part.gfx_obj);
    if (&part == record->parts.data()) {
      whole.shell = mesh.shell;
    }
    if (!mesh.parts.empty()) {
      whole.parts.push_back({mesh.shell, part.pose, part.scale});
    }
  }
  if (whole.parts.empty()) {
    add_primitives(whole, id, *record);
  }
  if (!whole.shell) {
    whole.shell = std::make_shared<const NamedShape>(NamedShape{"no shell", {}});
  }
  return whole;
}

}  // namespace footfall::dat
