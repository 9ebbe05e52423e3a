#pragma once

#include <map>
#include <vector>

#include "description.hpp"
#include "record_reader.hpp"

// The portal file's records that hold polygons and trees.

namespace footfall::dat {

/// The geometry that interior cells share. Retail: CCellStruct.
struct CellStruct {
  ShapeDescription shape;
  std::vector<Plane> hull;
  /// The drawn polygons by key, as indices into the shape's vertices. The portals are among them.
  std::map<std::uint16_t, std::vector<std::uint32_t>> drawn;
};

/// By key.
using Environment = std::map<std::uint32_t, CellStruct>;

Environment read_environment(RecordReader& in);

/// All of a mesh's vertices, and its physics polygons and tree if it is solid.
ShapeDescription read_gfx_obj(RecordReader& in);

}  // namespace footfall::dat
