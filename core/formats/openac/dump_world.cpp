#include "dump_world.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "derived_hull.hpp"
#include "dump_ground.hpp"
#include "input_error.hpp"
#include "openac_frame.hpp"
#include "text.hpp"
#include "text_scan.hpp"

namespace footfall {
namespace {

/// Where models stand when there is no cell to go by: the middle of the map.
constexpr LandblockId kBareLandblock = 0x7F7F;
constexpr std::string_view kNoShell = "no shell";

template <class Content>
struct Sourced {
  const Content* content;
  const std::string* file;
};

template <class Content>
using ById = std::map<std::uint32_t, Sourced<Content>>;

/// The same dump may come twice, but not two that differ.
template <class Content>
ById<Content> gather(std::span<const Dump> dumps) {
  ById<Content> found;
  for (const Dump& dump : dumps) {
    if (const auto* content = std::get_if<Content>(&dump.content)) {
      const Sourced<Content> first = found.emplace(content->id, Sourced<Content>{content, &dump.file}).first->second;
      if (*first.content != *content) {
        throw InputError(dump.file, "", *first.file + " is also a dump of " + hex_text(content->id) + ", and differs");
      }
    }
  }
  return found;
}

bool is_way_out(const PortalDescription& portal) { return portal.to == kOutside; }

CornerGrid<float> flat_at(float height) {
  CornerGrid<float> heights{};
  for (auto& column : heights) {
    column.fill(height);
  }
  return heights;
}

/// A cell with a way out has its origin in its own landblock, which gives OpenAC's frame away. Another landblock
/// follows by the block offset, unless that puts it out of reach, as it would a dungeon from another run.
Vec3 shift_for(const CellDump& cell, const ById<CellDump>& cells) {
  std::optional<Vec3> borrowed;
  for (const auto& [id, other] : cells) {
    if (std::none_of(other.content->portals.begin(), other.content->portals.end(), is_way_out)) {
      continue;
    }
    const Vec3 shift = shift_into_landblock(other.content->position) + block_offset(id, cell.id);
    if (landblock_of(id) == landblock_of(cell.id)) {
      return shift;
    }
    borrowed = shift == shift_into_landblock(cell.position) ? shift : borrowed;
  }
  return borrowed.value_or(Vec3{});
}

void mark_seen_outside(LandblockDescription& landblock) {
  std::set<CellIndex> lit{kOutside};
  for (std::size_t before = 0; before != lit.size();) {
    before = lit.size();
    for (CellDescription& cell : landblock.cells) {
      cell.seen_outside = std::any_of(cell.portals.begin(), cell.portals.end(),
                                      [&](const PortalDescription& portal) { return lit.contains(portal.to); });
      if (cell.seen_outside) {
        lit.insert(cell.index);
      }
    }
  }
}

/// One building for each land cell that holds the origin of a cell with a way out.
void add_buildings(LandblockDescription& landblock, const std::string& shell) {
  std::map<CellId, std::size_t> by_land_cell;
  for (const CellDescription& cell : landblock.cells) {
    const std::optional<Position> ground = adjust_to_outside({cell_id(landblock.id, cell.index), cell.position});
    for (std::uint32_t i = 0; ground && i < cell.portals.size(); ++i) {
      if (!is_way_out(cell.portals[i])) {
        continue;
      }
      if (by_land_cell.emplace(ground->cell, landblock.buildings.size()).second) {
        landblock.buildings.push_back({shell, cell.position, cell.rotation});
      }
      BuildingPortalDescription portal{cell.index, i, cell.visible};
      portal.visible.insert(portal.visible.begin(), cell.index);
      landblock.buildings[by_land_cell[ground->cell]].portals.push_back(portal);
    }
  }
}

float lowest_corner(const ShapeDescription& shape) {
  const auto lowest =
      std::min_element(shape.vertices.begin(), shape.vertices.end(), [](Vec3 a, Vec3 b) { return a.z < b.z; });
  return lowest == shape.vertices.end() ? 0 : lowest->z;
}

class DumpImport {
 public:
  DumpImport(std::span<const Dump> dumps, const DumpChoices& choices)
      : cells_(gather<CellDump>(dumps)), models_(gather<GfxObjDump>(dumps)), choices_(choices) {}

  ImportedWorld run() {
    for (const auto& [id, model] : models_) {
      add_model(*model.content);
    }
    for (const auto& [id, cell] : cells_) {
      add_cell(*cell.content, *cell.file);
    }
    if (!cells_.empty()) {
      imported_.derived(
          "Each cell's hull, from its drawn polygons, and whether it is seen from outside, from its portals.");
    }
    for (LandblockDescription& landblock : imported_.world.landblocks) {
      mend_links(imported_, landblock);
      mark_seen_outside(landblock);
      add_outdoors(landblock);
    }
    if (!cells_.empty()) {
      imported_.missing("Collision trees. Where a sphere meets two polygons at once, the game may report the other.");
      imported_.missing("Objects: stairs, ramps, furniture and doors. A stairwell is an open pit.");
    }
    place_models();
    return std::move(imported_);
  }

 private:
  LandblockDescription& landblock(LandblockId id) {
    auto& all = imported_.world.landblocks;
    const auto at = std::find_if(all.begin(), all.end(), [&](const auto& other) { return other.id >= id; });
    return at != all.end() && at->id == id ? *at : *all.insert(at, {.id = id});
  }

  void add_model(const GfxObjDump& model) {
    ShapeDescription shape = shape_of(model.collision);
    if (model.bounds.radius > 0 && !shape.polygons.empty()) {
      NodeDescription& leaf = shape.tree.emplace_back(NodeDescription{.bounds = model.bounds});
      for (std::uint32_t i = 0; i < shape.polygons.size(); ++i) {
        leaf.polygons.push_back(i);
      }
    }
    add_shape(imported_, hex_text(model.id), shape);
  }

  Vec3 landblock_shift(const CellDump& cell) {
    const LandblockId block = landblock_of(cell.id);
    if (!shifts_.contains(block)) {
      const Vec3 shift = shifts_[block] = shift_for(cell, cells_);
      if (shift != Vec3{}) {
        imported_.derived("OpenAC's frame: (" + number_text(shift.x) + ", " + number_text(shift.y) +
                          ") was taken from positions in landblock " + hex_text(block, 4) + ".");
      }
    }
    return shifts_[block];
  }

  void add_cell(const CellDump& cell, const std::string& file) {
    const std::string name = hex_text(cell.id);
    const Vec3 position = cell.position - landblock_shift(cell);
    if (!within_coordinate_limits(position)) {
      throw InputError(file, "WorldTransform", "the cell's position is outside ±10000");
    }
    const DerivedHull hull = derive_hull(cell, file);
    if (hull.inner_portals > 0) {
      imported_.warn("Cell " + name + ": its hull leaves out " + counted(hull.inner_portals, "portal") +
                     " with part of the cell behind it.");
    }
    if (hull.boxed) {
      imported_.warn("Cell " + name + ": its polygons leave it open, so their bounding box closes its hull.");
    }
    add_shape(imported_, name, shape_of(cell.collision));
    landblock(landblock_of(cell.id))
        .cells.push_back({index_of(cell.id), name, position, cell.rotation, hull.planes, cell.portals, cell.visible});
  }

  std::string model_name(std::uint32_t id) const {
    if (!models_.contains(id)) {
      throw InputError("", "", "no file is a dump of GfxObj " + hex_text(id));
    }
    return hex_text(id);
  }

  void add_outdoors(LandblockDescription& block) {
    const std::optional<DerivedGround> ground = derive_ground(imported_.world, block);
    if (!ground) {
      return;
    }
    const std::string name = hex_text(block.id, 4);
    block.heights = flat_at(ground->height);
    add_buildings(block, choices_.shell ? model_name(*choices_.shell) : std::string(kNoShell));
    const std::string basis = ground->at_door ? "the foot of its lowest door" : "the floor behind its windows";
    imported_.derived("The terrain of " + name + ", flat at " + number_text(ground->height) + " m, " + basis +
                      ", and " + counted(block.buildings.size(), "building") + ".");
    if (!ground->at_door) {
      imported_.warn("No way out of " + name + " is a door, so the terrain's height is a guess. " +
                     "Add the dump of a cell that has one.");
    }
    if (!choices_.shell && imported_.world.shapes.emplace(kNoShell, ShapeDescription{}).second) {
      imported_.missing("The building's shell. From outside, its walls stop nobody.");
    }
  }

  /// Gives the position at which the model now stands.
  Position place(const ModelPlacement& placement) {
    const Location& location = placement.location;
    const auto [cell, origin] = location.position;
    ObjectDescription object{model_name(placement.model), origin, location.tilt.value_or(location.rotation),
                             placement.scale};
    LandblockDescription& block = landblock(landblock_of(cell));
    if (is_interior(cell)) {
      const auto room = std::find_if(block.cells.begin(), block.cells.end(),
                                     [index = index_of(cell)](const auto& other) { return other.index == index; });
      if (room == block.cells.end()) {
        throw InputError("", "", "no file is a dump of cell " + hex_text(cell) + ", in which a model is to stand");
      }
      room->objects.push_back(object);
      return location.position;
    }
    const float foot = lowest_corner(imported_.world.shapes.at(object.shape)) * object.scale;
    if (!block.heights) {
      block.heights = flat_at(location.has_height ? origin.z + foot : 0);
      imported_.derived("The terrain of " + hex_text(block.id, 4) + ", flat at the foot of " + object.shape + ".");
    }
    object.position.z = location.has_height ? origin.z : (*block.heights)[0][0] - foot;
    block.objects.push_back(object);
    return {cell, object.position};
  }

  /// Each stands unturned in the middle of a land cell of its own, as far as one landblock goes.
  void stand_alone(std::vector<std::uint32_t>& models) {
    const std::size_t count = std::min<std::size_t>(models.size(), 64);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t square = (i + 27) % 64;  // The first is near the middle of the landblock.
      const auto middle = [](std::size_t step) { return (static_cast<float>(step) + 0.5F) * kLandCellSize; };
      const Position position{cell_id(kBareLandblock, 1), {middle(square / 8), middle(square % 8), 0}};
      place({models[i], {.position = position, .has_height = false}});
      imported_.derived("A place for " + hex_text(models[i]) + ": unturned, on the ground, mid land cell.");
    }
    models.erase(models.begin(), models.begin() + static_cast<std::ptrdiff_t>(count));
  }

  void place_models() {
    std::set<std::uint32_t> used;
    for (const ModelPlacement& placement : choices_.placements) {
      const Location& location = placement.location;
      const std::string read_as = teleloc_text(place(placement), location.tilt.value_or(location.rotation));
      imported_.derived("The place of " + hex_text(placement.model) + ", read as " + read_as + ".");
      for (const std::string& warning : location.warnings) {
        imported_.warn("The place of " + hex_text(placement.model) + ": " + warning);
      }
      used.insert(placement.model);
    }
    std::vector<std::uint32_t> idle;
    for (const auto& [id, model] : models_) {
      if (!used.contains(id) && (id != choices_.shell || cells_.empty())) {
        idle.push_back(id);
      }
    }
    if (imported_.world.landblocks.empty()) {
      stand_alone(idle);
    }
    if (!idle.empty()) {
      imported_.missing("A place for " + id_list(idle) + ". A GfxObj dump has none, so it is only a shape.");
    }
  }

  ById<CellDump> cells_;
  ById<GfxObjDump> models_;
  const DumpChoices& choices_;
  std::map<LandblockId, Vec3> shifts_;
  ImportedWorld imported_;
};

}  // namespace

ImportedWorld world_from_dumps(std::span<const Dump> dumps, const DumpChoices& choices) {
  ImportedWorld imported = DumpImport(dumps, choices).run();
  validate_import(imported, dumps.size() == 1 ? dumps[0].file : "the dumps");
  return imported;
}

ShapeDescription shape_of(std::span<const Outline> polygons) {
  ShapeDescription shape;
  std::map<std::array<float, 3>, std::uint32_t> places;
  for (const Outline& polygon : polygons) {
    std::vector<std::uint32_t>& corners = shape.polygons.emplace_back();
    for (const Vec3 vertex : polygon) {
      const auto next = static_cast<std::uint32_t>(shape.vertices.size());
      corners.push_back(places.emplace(std::array{vertex.x, vertex.y, vertex.z}, next).first->second);
      if (corners.back() == next) {
        shape.vertices.push_back(vertex);
      }
    }
  }
  return shape;
}

}  // namespace footfall
