#include "capture_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "dump_world.hpp"
#include "input_error.hpp"
#include "input_limits.hpp"
#include "openac_frame.hpp"

namespace footfall {
namespace {

constexpr float kPlaneTolerance = 0.001F;

bool is_terrain_corner(Vec3 point) {
  return std::fmod(point.x, kLandCellSize) == 0 && std::fmod(point.y, kLandCellSize) == 0;
}

bool lies_in(const Plane& plane, const Outline& outline) {
  return std::all_of(outline.begin(), outline.end(),
                     [&](Vec3 corner) { return std::abs(distance(plane, corner)) <= kPlaneTolerance; });
}

bool has_plane_of(const Instance& instance, Outline outline) {
  for (Vec3& corner : outline) {
    corner = instance.frame.to_inner(corner) / instance.scale;
  }
  const std::vector<Polygon>& polygons = instance.shape->polygons;
  return std::any_of(polygons.begin(), polygons.end(),
                     [&](const Polygon& polygon) { return lies_in(polygon.plane, outline); });
}

bool is_known(const World& world, const RecoveredFace& face) {
  return std::any_of(world.instances().begin(), world.instances().end(), [&](const Instance& instance) {
    return landblock_of(instance.home) == landblock_of(face.cell) && has_plane_of(instance, face.outline);
  });
}

Vec3 centroid(const Outline& outline) {
  Vec3 total;
  for (const Vec3 corner : outline) {
    total = total + corner;
  }
  return total / static_cast<float>(outline.size());
}

/// The triangle may be of a neighbouring landblock's.
void add_heights(RecoveredGeometry& recovered, const World& world, const RecoveredFace& triangle) {
  const std::optional<Position> middle = adjust_to_outside({triangle.cell, centroid(triangle.outline)});
  const Landblock* block = middle ? world.landblock(landblock_of(middle->cell)) : nullptr;
  if (block == nullptr || !block->has_terrain) {
    return;
  }
  const auto& known = world.cell(middle->cell)->as_land()->terrain.triangles();
  for (const Vec3 vertex : triangle.outline) {
    const Vec3 corner = vertex - block_offset(triangle.cell, middle->cell);
    const auto has_corner = [&](const TerrainPatch::Triangle& each) {
      return std::find(each.vertices.begin(), each.vertices.end(), corner) != each.vertices.end();
    };
    const Range side{0, kLandblockSize};
    if (side.holds(corner.x) && side.holds(corner.y) && std::none_of(known.begin(), known.end(), has_corner)) {
      recovered.heights.push_back({block->id, static_cast<std::size_t>(corner.x / kLandCellSize),
                                   static_cast<std::size_t>(corner.y / kLandCellSize), corner.z});
    }
  }
}

/// What the record stood on, if it is sound and belongs to a cell of the world.
std::optional<RecoveredFace> face_under(const CaptureRecord& record, const World& world) {
  const Position& start = record.request.start;
  const CellId owner = record.request.contact ? record.request.contact->cell : start.cell;
  if (!names_a_cell(owner) || world.cell(owner) == nullptr) {
    return std::nullopt;
  }
  const Vec3 shift = shift_into_cell(start.cell, start.origin, world) + block_offset(start.cell, owner);
  RecoveredFace face{record.line, owner, record.stood_on};
  for (Vec3& corner : face.outline) {
    corner = corner - shift;
  }
  const bool sound = has_area(face.outline) && lies_in(make_plane(face.outline), face.outline) &&
                     std::all_of(face.outline.begin(), face.outline.end(), within_coordinate_limits);
  return sound ? std::optional(face) : std::nullopt;
}

LandblockDescription& landblock_in(WorldDescription& world, LandblockId id) {
  return *std::find_if(world.landblocks.begin(), world.landblocks.end(),
                       [&](const LandblockDescription& block) { return block.id == id; });
}

std::string unused_name(const WorldDescription& world) {
  std::size_t number = 1;
  while (world.shapes.contains("recovered " + std::to_string(number))) {
    ++number;
  }
  return "recovered " + std::to_string(number);
}

void add_face(ImportedWorld& imported, const RecoveredFace& face) {
  const ObjectDescription object{unused_name(imported.world), centroid(face.outline)};
  Outline outline = face.outline;
  for (Vec3& corner : outline) {
    corner = corner - object.position;
  }
  add_shape(imported, object.shape, shape_of({&outline, 1}));
  LandblockDescription& block = landblock_in(imported.world, landblock_of(face.cell));
  const auto room = std::find_if(block.cells.begin(), block.cells.end(),
                                 [&](const CellDescription& cell) { return cell.index == index_of(face.cell); });
  (room == block.cells.end() ? block.objects : room->objects).push_back(object);
  imported.derived("The object " + in_quotes(object.shape) + " in " + hex_text(face.cell) +
                   ": the face that the mover stood on at line " + std::to_string(face.line) + " of the capture.");
}

}  // namespace

RecoveredGeometry recover_geometry(const Capture& capture, const World& world) {
  RecoveredGeometry recovered;
  std::set<std::tuple<LandblockId, float, float, float>> seen;
  for (const CaptureRecord& record : capture.records) {
    const std::optional<RecoveredFace> face = face_under(record, world);
    if (!face || seen.size() == kMostRecoveredPolygons) {
      continue;
    }
    const Outline& outline = face->outline;
    if (const Vec3 middle = centroid(outline);
        !seen.emplace(landblock_of(face->cell), middle.x, middle.y, middle.z).second) {
      continue;
    }
    if (outline.size() == 3 && std::all_of(outline.begin(), outline.end(), is_terrain_corner)) {
      add_heights(recovered, world, *face);
    } else if (!is_known(world, *face)) {
      recovered.faces.push_back(*face);
    }
  }
  return recovered;
}

void add_recovered(ImportedWorld& imported, const RecoveredGeometry& recovered) {
  for (const RecoveredFace& face : recovered.faces) {
    add_face(imported, face);
  }
  std::set<std::tuple<LandblockId, std::size_t, std::size_t>> corners;
  for (const auto& [landblock, column, row, height] : recovered.heights) {
    if (auto& heights = landblock_in(imported.world, landblock).heights) {
      (*heights)[column][row] = height;
      corners.emplace(landblock, column, row);
    }
  }
  if (!corners.empty()) {
    imported.derived("The heights of " + counted(corners.size(), "terrain corner") + ", from the capture.");
  }
}

}  // namespace footfall
