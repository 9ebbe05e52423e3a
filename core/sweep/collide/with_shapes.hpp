#pragma once

#include "collide/answer.hpp"

// The trial position against one piece of one shape. None of these recurses: a climb is left to the driver.

namespace footfall {

/// Retail: BSPTREE::find_collisions, 0x0053a440.
Answer test_tree(SweepState& state, const Instance& instance);

/// Pushes a mover that is being placed out of a tree. Retail: BSPTREE::placement_insert, 0x00539960.
Answer push_clear_of_tree(SweepState& state, const Instance& instance);

/// Retail: CSphere::intersects_sphere, 0x00537fd0 and 0x00537a80.
Answer test_sphere(SweepState& state, const Instance& instance, const Sphere& sphere);

/// Retail: CCylSphere::intersects_sphere, 0x0053b8f0 and 0x0053b440.
Answer test_cylinder(SweepState& state, const Instance& instance, const Cylinder& cylinder);

inline bool solid_counts(const Probe& probe) { return !(probe.testing_building && probe.hits_interior); }

}  // namespace footfall
