#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dump.hpp"
#include "imported_world.hpp"
#include "location.hpp"

namespace footfall {

struct ModelPlacement {
  std::uint32_t model = 0;
  Location location;
  float scale = 1;
};

/// What a GfxObj dump does not say, and so comes from the user.
struct DumpChoices {
  /// The model that is every building's outside.
  std::optional<std::uint32_t> shell;
  std::vector<ModelPlacement> placements;
};

/// A valid world of cell and GfxObj dumps. Their order does not matter. The notes say what was derived or is missing.
ImportedWorld world_from_dumps(std::span<const Dump> dumps, const DumpChoices& choices = {});

/// Polygons in the order given, with shared corners merged.
ShapeDescription shape_of(std::span<const Outline> polygons);

}  // namespace footfall
