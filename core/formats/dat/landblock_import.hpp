#pragma once

#include <map>
#include <set>
#include <span>

#include "imported_world.hpp"
#include "model_library.hpp"

namespace footfall::dat {

/// Where one part of a model stands.
ObjectDescription object_of(const Model::Part& part, const PlacedModel& placed);

/// Gathers landblocks into one world. Stored numbers are copied bit for bit and lists keep their order, since order
/// decides which collision is found first. A cell, a model or a landblock whose record is damaged is left out.
class LandblockImport {
 public:
  LandblockImport(Archive& cell_file, ModelLibrary& models, Pitch pitch = Pitch::own)
      : cell_file_(cell_file), models_(models), pitch_(pitch) {}

  void add(LandblockId id);
  /// A few landblocks hold cells past the count that they give. Those are added if any of them is `named`.
  void add(LandblockId id, std::span<const CellId> named);
  /// Adds the notes that sum up, and validates the world. Throws if no landblock could be read.
  ImportedWorld finish();

 private:
  /// Whether `read` got to its end. If a record stopped it, `what` is noted as left out, and is never tried again.
  template <class Read>
  bool unless_damaged(const std::string& what, Read read);
  void add_cells(LandblockDescription& landblock, std::uint32_t count, std::span<const CellId> named);
  void add_building(LandblockDescription& landblock, const BuildingRecord& building);
  void require_sound_shape(const std::string& name, const ShapeDescription& shape);
  void add_terrain(LandblockDescription& landblock, const TerrainRecord& terrain);
  void add_outdoor_models(LandblockDescription& landblock, const LandblockInfo& info);
  void add_scenery(LandblockDescription& landblock, const TerrainRecord& terrain, int column, int row);
  void add_objects(std::vector<ObjectDescription>& objects, const PlacedModel& placed);
  CellDescription read_cell(CellId id);
  PortalDescription portal_of(const CellPortalRecord& portal, const CellStruct& geometry, CellId cell);
  const Model& use_model(std::uint32_t id);
  void spend(std::size_t pieces);

  Archive& cell_file_;
  ModelLibrary& models_;
  Pitch pitch_;
  ImportedWorld imported_;
  std::size_t pieces_ = 0;
  std::set<std::string> sound_shapes_;
  /// The ids of what was left out.
  std::set<std::uint32_t> absent_;
  std::set<std::uint32_t> strays_;
  std::set<std::uint32_t> misshapen_;
  std::map<std::string, RecordError> damaged_;
};

}  // namespace footfall::dat
