#pragma once

#include <optional>
#include <vector>

#include "trace.hpp"
#include "world.hpp"

// A world's geometry laid out plainly, to aim walks at, to hold runs up against and to draw. It knows nothing of which
// cells a thing is registered in, so it sees what the physics overlooks.

namespace footfall {

struct Face {
  std::vector<Vec3> vertices;
  Plane plane;
  Box box;
};

/// An instance, in the frame of its home's landblock.
struct Solid {
  const Instance* instance = nullptr;
  /// Only one of the three has anything, as in collision.
  std::vector<Face> faces;
  std::vector<Cylinder> cylinders;
  std::vector<Sphere> spheres;
  Box box;
};

/// Nothing for an instance that has nothing to collide with.
std::optional<Solid> solid_of(const Instance& instance);
/// Every instance that has something to collide with. The world must outlive them.
std::vector<Solid> survey_solids(const World& world);

Box widened(const Box& box, float margin);
Box moved(const Box& box, Vec3 offset);
bool overlap(const Box& a, const Box& b);

/// The point in the frame of `frame`'s landblock.
Vec3 seen_from(CellId frame, const Position& point);
/// The box round a trace that has rows, in the frame of `frame`'s landblock.
Box path_box(CellId frame, const Trace& trace);

/// The solids whose boxes meet `box`, which is in the frame of `frame`'s landblock.
std::vector<const Solid*> solids_in(const std::vector<Solid>& solids, CellId frame, const Box& box);

struct Ground {
  float height = 0;
  Vec3 normal;
};

/// The terrain under or over a point, if there is any.
std::optional<Ground> terrain_at(const World& world, const Position& point);

}  // namespace footfall
