#include "drawn_part.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "position.hpp"

namespace footfall::wasm {
namespace {

// As web/src/stage/surface_geometry.ts makes them. A cylinder's rims cost about as much as its faces.
constexpr double kSphereTriangles = 1024;
constexpr double kCylinderTriangles = 140;
/// Even what has no faces is an entry in the page's lists.
constexpr double kLeastTriangles = 4;

struct Thing {
  const void* address;
  float away_squared;
  double triangles;
};

double triangles_of(const Shape& shape) {
  double triangles = 0;
  for (const Polygon& polygon : shape.polygons) {
    triangles += static_cast<double>(polygon.edges.size()) - 2;
  }
  const double round = shape.cylinders.empty() ? kSphereTriangles * static_cast<double>(shape.spheres.size())
                                               : kCylinderTriangles * static_cast<double>(shape.cylinders.size());
  return shape.polygons.empty() ? round : triangles;
}

/// A cell's volume is found by clipping each face of its hull with every other.
double triangles_of(const InteriorCell& cell) {
  const auto faces = static_cast<double>(cell.hull.size());
  return faces * faces / 4 + static_cast<double>(cell.portals.size());
}

/// In its own landblock's frame.
Vec3 middle_of(const World& world, CellId id) {
  if (const InteriorCell* room = world.interior_cell(id)) {
    return room->frame.origin();
  }
  const MapCell at = map_cell_of(id);
  const auto middle = [](int cells) { return (static_cast<float>(cells % kCellsPerSide) + 0.5F) * kLandCellSize; };
  return {middle(at.x), middle(at.y), 0};
}

std::vector<Thing> things_in(const World& world, CellId start) {
  const Vec3 here = middle_of(world, start);
  std::vector<Thing> things;
  const auto add = [&](const void* address, CellId home, Vec3 origin, double triangles) {
    const Vec3 away = origin + block_offset(start, home) - here;
    things.push_back({address, squared(away.x) + squared(away.y), std::max(triangles, kLeastTriangles)});
  };
  for (const Landblock& landblock : world.landblocks()) {
    const CellId home = landblock.land.front().id;
    const Vec3 seen = here + block_offset(home, start);
    const Vec3 nearest{std::clamp(seen.x, 0.0F, kLandblockSize), std::clamp(seen.y, 0.0F, kLandblockSize), 0};
    add(&landblock, home, nearest, landblock.has_terrain ? 2.0 * static_cast<double>(landblock.land.size()) : 0);
    for (const InteriorCell& cell : landblock.interior) {
      add(&cell, cell.id, cell.frame.origin(), triangles_of(cell));
    }
  }
  std::map<const Shape*, double> counted;
  for (const Instance& instance : world.instances()) {
    const auto [count, is_new] = counted.try_emplace(instance.shape);
    count->second = is_new ? triangles_of(*instance.shape) : count->second;
    add(&instance, instance.home, instance.frame.origin(), count->second);
  }
  return things;
}

}  // namespace

DrawnPart::DrawnPart(const World& world, CellId start, double most_triangles) {
  std::vector<Thing> things = things_in(world, start);
  // The nearest is on top.
  const auto is_further = [](const Thing& a, const Thing& b) { return a.away_squared > b.away_squared; };
  std::make_heap(things.begin(), things.end(), is_further);
  for (double room = most_triangles; !things.empty(); things.pop_back()) {
    std::pop_heap(things.begin(), things.end(), is_further);
    if (things.back().triangles <= room) {
      room -= things.back().triangles;
    } else {
      left_out_.insert(things.back().address);
    }
  }
}

}  // namespace footfall::wasm
