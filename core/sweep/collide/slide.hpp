#pragma once

#include "sweep_state.hpp"

namespace footfall {

/// Keeps the part of `travel` that runs along both the obstacle and the ground. Gives nothing if they are parallel.
std::optional<Outcome> slide_along_crease(SweepState& state, Vec3 normal, Vec3 travel);

/// Takes out of one sphere's travel the part that runs into a surface. `normal` need not be of length 1, and is
/// rewritten if the surface faces the ground. Retail: CSphere::slide_sphere, 0x00537440.
Outcome slide_sphere(SweepState& state, Vec3& normal, std::size_t sphere);

}  // namespace footfall
