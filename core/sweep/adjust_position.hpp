#pragma once

#include "path.hpp"
#include "world.hpp"

namespace footfall {

/// The cell that a placement starts in, or a spot with no cell. `foot` is the foot sphere's centre, from the position's
/// origin. From outdoors no building is searched; from a room, only its stab list.
/// Retail: CPhysicsObj::AdjustPosition, 0x00511d80, and CEnvCell::find_visible_child_cell, 0x0052dc50.
Spot adjust_position(const World& world, const Position& position, Vec3 foot);

}  // namespace footfall
