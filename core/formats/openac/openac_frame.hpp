#pragma once

#include <optional>

#include "world.hpp"

// OpenAC writes positions in the frame of whichever landblock the client was centred on, and does not say which. So x
// and y may be off by whole landblocks. A shift is what to subtract to get into the frame of a cell's own landblock.

namespace footfall {

/// For a point that is known to be within its landblock.
Vec3 shift_into_landblock(Vec3 point);

/// For a point in or next to `cell`. An interior cell's position may be anywhere, so it needs `room_origin`: without
/// that, nothing is shifted.
Vec3 shift_into_cell(CellId cell, Vec3 point, std::optional<Vec3> room_origin);
Vec3 shift_into_cell(CellId cell, Vec3 point, const World& world);

/// The same plane, once `shift` has been subtracted from its points.
constexpr Plane shifted(const Plane& plane, Vec3 shift) { return {plane.normal, distance(plane, shift)}; }

}  // namespace footfall
