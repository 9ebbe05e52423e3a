#pragma once

#include <span>
#include <vector>

#include "hunt/oddity.hpp"
#include "simulation.hpp"

namespace footfall {

/// A gap or a depth, in metres, that rounding cannot explain.
inline constexpr float kPlainly = 0.01F;

/// Where the foot sphere's centre was before the tick that leads to `row`, and then after each of its sub-steps. The
/// straight line between two rows will not do: it cuts through a table that the mover stepped over.
/// `simulation` has the rules that the walk was played under, and its state is lost.
std::vector<Position> foot_path(Simulation& simulation, const Walk& walk, const Played& played, std::size_t row);

/// Whether the point, seen along the normal of a convex polygon, is plainly inside its outline.
bool is_within_outline(std::span<const Vec3> outline, Vec3 normal, Vec3 point);

}  // namespace footfall
