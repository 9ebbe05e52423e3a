#include "hunt/targets.hpp"

#include <algorithm>

namespace footfall {
namespace {

/// Normals with a smaller dot product, 2.6° apart or more, make a crease.
constexpr float kFlatJoin = 0.999F;
/// How far to each side of an edge its two triangles are looked for.
constexpr float kBesideEdge = 0.5F;

struct Sorts {
  std::vector<Target> portals;
  std::vector<Target> edges;
  std::vector<Target> round_objects;
  std::vector<Target> creases;
  std::vector<Target> seams;
  std::vector<Target> open_ground;
};

/// The portal's lowest edge.
Target threshold_of(const InteriorCell& cell, const Portal& portal) {
  std::vector<Vec3> corners = portal.outline;
  for (Vec3& corner : corners) {
    corner = cell.frame.to_outer(corner);
  }
  std::stable_sort(corners.begin(), corners.end(), [](Vec3 a, Vec3 b) { return a.z < b.z; });
  return {cell.id, corners[0], corners[1]};
}

void add_solid(Sorts& sorts, const Solid& solid) {
  const CellId home = solid.instance->home;
  for (const Face& face : solid.faces) {
    // A ceiling's edges are met from the floor's.
    if (face.plane.normal.z < -0.5F) {
      continue;
    }
    Vec3 last = face.vertices.back();
    for (const Vec3 vertex : face.vertices) {
      const bool upright = length_xy(vertex - last) < kEpsilon;
      const Vec3 foot = least_of(last, vertex);
      sorts.edges.push_back(upright ? Target{home, foot, foot} : Target{home, last, vertex});
      last = vertex;
    }
  }
  for (const Cylinder& post : solid.cylinders) {
    sorts.round_objects.push_back({home, post.base, post.base, post.radius});
  }
  for (const Sphere& ball : solid.spheres) {
    const Vec3 foot = ball.center - kUp * ball.radius;
    sorts.round_objects.push_back({home, foot, foot, ball.radius});
  }
}

void add_terrain_edge(Sorts& sorts, const World& world, const Target& edge) {
  const Vec3 middle = (edge.from + edge.to) * 0.5F;
  const Vec3 across = unit(cross(edge.to - edge.from, kUp)).value_or(Vec3{}) * kBesideEdge;
  const std::optional<Ground> left = terrain_at(world, {edge.cell, middle - across});
  const std::optional<Ground> right = terrain_at(world, {edge.cell, middle + across});
  if (!left || !right) {
    return;
  }
  const auto on_rim = [](float at) { return at == 0 || at == kLandblockSize; };
  if (on_rim(middle.x) || on_rim(middle.y)) {
    sorts.seams.push_back(edge);
  }
  (dot(left->normal, right->normal) < kFlatJoin ? sorts.creases : sorts.open_ground).push_back(edge);
}

void add_terrain(Sorts& sorts, const World& world, const LandCell& cell) {
  for (const TerrainPatch::Triangle& triangle : cell.terrain.triangles()) {
    Vec3 last = triangle.vertices.back();
    for (const Vec3 vertex : triangle.vertices) {
      add_terrain_edge(sorts, world, {cell.id, last, vertex});
      last = vertex;
    }
  }
}

}  // namespace

std::vector<std::vector<Target>> find_targets(const World& world, const std::vector<Solid>& solids) {
  Sorts sorts;
  for (const Landblock& block : world.landblocks()) {
    for (const InteriorCell& cell : block.interior) {
      for (const Portal& portal : cell.portals) {
        sorts.portals.push_back(threshold_of(cell, portal));
      }
    }
    for (const LandCell& cell : block.land) {
      add_terrain(sorts, world, cell);
    }
  }
  for (const Solid& solid : solids) {
    add_solid(sorts, solid);
  }
  // Edges come twice, since most of what goes wrong does so at one.
  std::vector<std::vector<Target>> targets{sorts.portals, sorts.edges, sorts.edges,      sorts.round_objects,
                                           sorts.creases, sorts.seams, sorts.open_ground};
  std::erase_if(targets, [](const std::vector<Target>& sort) { return sort.empty(); });
  return targets;
}

}  // namespace footfall
