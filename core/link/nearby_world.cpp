#include "nearby_world.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "input_limits.hpp"
#include "survey.hpp"

namespace footfall {
namespace {

/// What comes this near a path, in metres, is kept, so that the scene can still be made out.
constexpr float kSurroundings = 6;

/// How far the shape reaches from its origin.
float reach_of(const ShapeDescription& shape) {
  float reach = 0;
  for (const Vec3 vertex : shape.vertices) {
    reach = std::max(reach, length(vertex));
  }
  for (const Sphere& sphere : shape.spheres) {
    reach = std::max(reach, length(sphere.center) + sphere.radius);
  }
  for (const Cylinder& cylinder : shape.cylinders) {
    reach = std::max(reach, length(cylinder.base) + cylinder.radius + cylinder.height);
  }
  return reach;
}

/// `cells`, and every cell that those lead to or see.
std::set<CellIndex> joined_cells(const LandblockDescription& block, std::vector<CellIndex> cells) {
  std::map<CellIndex, const CellDescription*> by_index;
  for (const CellDescription& cell : block.cells) {
    by_index[cell.index] = &cell;
  }
  std::set<CellIndex> joined;
  while (!cells.empty()) {
    const auto found = by_index.find(cells.back());
    cells.pop_back();
    if (found != by_index.end() && joined.insert(found->first).second) {
      cells.insert(cells.end(), found->second->visible.begin(), found->second->visible.end());
      for (const PortalDescription& portal : found->second->portals) {
        cells.push_back(portal.to);
      }
    }
  }
  return joined;
}

class Cropper {
 public:
  Cropper(const Scenario& scenario, const std::vector<const SideRun*>& runs)
      : whole_(*scenario.world), frame_(scenario.start.cell), visited_{scenario.start.cell} {
    Box box{scenario.start.origin, scenario.start.origin};
    for (const SideRun* run : runs) {
      for (const TraceRow& row : run->trace) {
        box.grow(seen_from(frame_, row.position));
        visited_.insert(row.position.cell);
      }
    }
    box_ = widened(box, kSurroundings);
  }

  WorldDescription crop() {
    for (const LandblockDescription& block : whole_.landblocks) {
      crop_landblock(block);
    }
    return std::move(kept_);
  }

 private:
  [[nodiscard]] bool is_near(const Box& local, LandblockId block) const {
    return overlap(moved(local, block_offset(frame_, cell_id(block, 1))), box_);
  }

  [[nodiscard]] bool is_near(const std::string& shape, Vec3 at, float scale, LandblockId block) const {
    return is_near(widened({at, at}, reach_of(whole_.shapes.at(shape)) * scale), block);
  }

  void keep_shape(const std::string& name) {
    if (!name.empty()) {
      kept_.shapes.try_emplace(name, whole_.shapes.at(name));
    }
  }

  void crop_objects(std::vector<ObjectDescription>& objects, LandblockId block) {
    std::erase_if(objects, [&](const ObjectDescription& object) {
      return !is_near(object.shape, object.position, object.scale, block);
    });
    for (const ObjectDescription& object : objects) {
      keep_shape(object.shape);
    }
  }

  /// Rooms stay or go by the house, since a portal must have its neighbour.
  void crop_interiors(LandblockDescription& block) {
    std::erase_if(block.buildings, [&](const BuildingDescription& building) {
      return !is_near(building.shape, building.position, 1, block.id);
    });
    std::vector<CellIndex> entered;
    for (const BuildingDescription& building : block.buildings) {
      keep_shape(building.shape);
      for (const BuildingPortalDescription& portal : building.portals) {
        entered.push_back(portal.cell);
        entered.insert(entered.end(), portal.visible.begin(), portal.visible.end());
      }
    }
    for (const CellId cell : visited_) {
      if (landblock_of(cell) == block.id) {
        entered.push_back(index_of(cell));
      }
    }
    const std::set<CellIndex> joined = joined_cells(block, entered);
    std::erase_if(block.cells, [&](const CellDescription& cell) { return !joined.contains(cell.index); });
    for (CellDescription& cell : block.cells) {
      keep_shape(cell.shape);
      crop_objects(cell.objects, block.id);
    }
  }

  void crop_landblock(LandblockDescription block) {
    crop_objects(block.objects, block.id);
    crop_interiors(block);
    const Box column{{0, 0, limits::kCoordinate.least}, {kLandblockSize, kLandblockSize, limits::kCoordinate.most}};
    if (is_near(column, block.id) || !block.objects.empty() || !block.buildings.empty() || !block.cells.empty()) {
      kept_.landblocks.push_back(std::move(block));
    }
  }

  const WorldDescription& whole_;
  CellId frame_;
  std::set<CellId> visited_;
  Box box_;
  WorldDescription kept_;
};

}  // namespace

Scenario with_nearby_world(const Scenario& scenario, const Runs& runs) {
  const auto sides = runs.b ? std::vector{&runs.a, &*runs.b} : std::vector{&runs.a};
  Scenario cropped = scenario;
  cropped.world = std::make_shared<const WorldDescription>(Cropper(scenario, sides).crop());
  cropped.world_path.clear();
  Worlds worlds(cropped);
  const auto runs_alike = [&](const SideRun* run) {
    return !run->world || run_side(cropped, {run->side.rules}, worlds).trace == run->trace;
  };
  try {
    return std::all_of(sides.begin(), sides.end(), runs_alike) ? cropped : scenario;
  } catch (const InputError&) {
    return scenario;  // What is left is no valid world.
  }
}

}  // namespace footfall
