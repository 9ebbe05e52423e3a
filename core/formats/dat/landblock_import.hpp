#pragma once

#include <set>

#include "imported_world.hpp"
#include "model_library.hpp"

namespace footfall::dat {

/// Gathers landblocks into one world. Stored numbers are copied bit for bit and lists keep their order, since order
/// decides which collision is found first.
class LandblockImport {
 public:
  LandblockImport(Archive& cell_file, ModelLibrary& models) : cell_file_(cell_file), models_(models) {}

  void add(LandblockId id);
  /// Adds the notes that sum up, and validates the world.
  ImportedWorld finish();

 private:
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
  ImportedWorld imported_;
  std::size_t pieces_ = 0;
  /// The ids of what was left out.
  std::set<std::uint32_t> absent_;
  std::set<std::uint32_t> strays_;
  std::set<std::uint32_t> misshapen_;
};

}  // namespace footfall::dat
