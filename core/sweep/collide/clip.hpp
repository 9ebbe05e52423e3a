#pragma once

#include "collide/answer.hpp"

// The camera's viewer is backed up to the moment at which it touched a surface, where a missile would stop short of it.
// ACE has no working camera, so these are the client's rules, as read, under every preset. Retail: PERFECT_CLIP.

namespace footfall {

/// Retail: BSPTREE::adjust_to_plane, 0x00539bf0.
[[gnu::cold]] Answer clip_to_tree(SweepState& state, const Instance& instance, const Polygon& touched);

/// `resting` is the distance between the centres when they touch. Retail: CSphere::collide_with_point, 0x00537230.
[[gnu::cold]] Answer clip_to_sphere(SweepState& state, Vec3 center, float resting);

/// The cylinder is in the trial's landblock, and its radius is the distance from its axis at which the viewer overlaps
/// it. Retail: CCylSphere::collide_with_point, 0x0053acb0.
[[gnu::cold]] Answer clip_to_cylinder(SweepState& state, const Cylinder& reach);

}  // namespace footfall
