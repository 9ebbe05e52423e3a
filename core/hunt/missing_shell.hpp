#pragma once

#include <set>
#include <span>

#include "hunt/oddity.hpp"

// A building's shell is what stops a mover from outside. A world made from dumps of cells has none unless it is given
// one, so a mover walks in through its walls. That is a gap in the input, and nothing that follows is a finding.

namespace footfall {

/// The rooms of each building whose shell has nothing to collide with.
std::set<CellId> rooms_without_shell(const World& world);

/// Drops the rows from the first on which a mover outdoors touches one of those `rooms`, other than at its way in.
/// `solids` are the ones near the walk.
void end_at_missing_shell(Played& played, const Resolver& resolver, const std::set<CellId>& rooms,
                          std::span<const Solid* const> solids, const Walk& walk, float dt);

}  // namespace footfall
