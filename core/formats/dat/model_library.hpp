#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "archive.hpp"
#include "mesh_records.hpp"
#include "region_records.hpp"
#include "setup_record.hpp"

namespace footfall::dat {

struct NamedShape {
  std::string name;
  ShapeDescription shape;
};

/// What a mover can hit of a GfxObj or a Setup.
struct Model {
  struct Part {
    std::shared_ptr<const NamedShape> shape;
    Pose pose;
    float scale = 1;
  };

  /// The solid meshes or, failing those, one part with the cylinders or spheres. Empty if it collides with nothing.
  std::vector<Part> parts;
  /// What it is as a building: its first mesh, solid or not.
  std::shared_ptr<const NamedShape> shell;
  /// Circles, in the model's frame, that must lie within a landblock for it to stand there as scenery.
  std::vector<Sphere> footprint;
  /// The ids, its own or its parts', that the portal file lacks.
  std::vector<std::uint32_t> absent;
};

/// The portal file. Each record is read once, when it is first asked for.
class ModelLibrary {
 public:
  explicit ModelLibrary(std::shared_ptr<ByteSource> portal_file);

  [[nodiscard]] const ByteSource& source() const { return archive_.source(); }
  [[nodiscard]] const Region& region() const { return region_; }

  const Model& model(std::uint32_t id);
  /// `cell` is the one that needs it, for messages.
  const CellStruct& cell_struct(const EnvCellRecord& record, CellId cell);
  /// Nothing if the file lacks it.
  const Scene* scene(std::uint32_t id);
  std::optional<Setup> setup(std::uint32_t id);

 private:
  Model read_mesh_model(std::uint32_t id);
  Model read_setup_model(std::uint32_t id);

  Archive archive_;
  Region region_;
  std::map<std::uint32_t, Model> models_;
  std::map<std::uint32_t, Environment> environments_;
  std::map<std::uint32_t, Scene> scenes_;
};

}  // namespace footfall::dat
