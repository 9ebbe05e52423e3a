#pragma once

#include <cstdint>
#include <string>

#include "events.hpp"
#include "tick_scene.hpp"

// What the story of a tick and the reason for a stall call the things that a mover meets.

namespace footfall {

enum class PartKind : std::uint8_t { triangle, polygon, cylinder, sphere };

/// Nothing for terrain.
const Instance* instance_of(const TickScene& scene, const SurfaceTested& test);
PartKind part_kind(const TickScene& scene, const SurfaceTested& test);

/// "polygon 12 of stairs 1", "sphere 0 of the drudge", "terrain triangle 0".
std::string part_text(const TickScene& scene, const SurfaceTested& test);

/// Its body_text. The scenario's mover is told apart from whichever body a tick is moving.
std::string scene_body_text(const SceneBody& body);

/// "0013", or "AAB40005" for a cell that is not in the landblock of `start`.
std::string cell_text(CellId cell, CellId start);

/// "the post in 0013", "polygon 3 of the object "box 1" in 0013", "the terrain in 0013", "the drudge".
std::string located_text(const TickScene& scene, const SurfaceTested& test, CellId start);

}  // namespace footfall
