#include <algorithm>
#include <set>

#include "build_world.hpp"
#include "checks.hpp"
#include "piece_checks.hpp"
#include "position.hpp"

namespace footfall {

std::vector<std::string> world_warnings(const WorldDescription& description) {
  std::vector<std::string> warnings;
  const auto warn = [&](const Place& place, const std::string& cause) {
    warnings.push_back(place.path() + ": " + cause);
  };
  const Place root;
  each(description.landblocks, root / "landblocks", [&](const LandblockDescription& block, const Place& place) {
    const auto home_of = [&](Vec3 position, const Place& at) {
      const std::optional<Position> home = settle_in_landblock(block.id, position);
      if (!home) {
        warn(at / "position", "it is outside its landblock, so it is left out, as in ACE");
      }
      return home;
    };
    each(block.objects, place / "objects", [&](const auto& object, const Place& at) { home_of(object.position, at); });

    std::set<CellId> built_on;
    const auto build_on = [&](Vec3 position, const Place& at) {
      const std::optional<Position> home = home_of(position, at);
      if (home && !built_on.insert(home->cell).second) {
        warn(at, "land cell " + hex_text(home->cell) + " has a building already, and only one of them takes effect");
      }
    };
    each(block.buildings, place / "buildings",
         [&](const auto& building, const Place& at) { build_on(building.position, at); });
    each(block.pieces, place / "pieces", [&](const Piece& piece, const Place& at) {
      if (piece.kind != PieceKind::doorway) {
        return;
      }
      build_on(piece.position, at);
      if (overhangs_its_land_cell(piece)) {
        warn(at, "the doorway reaches out of its land cell, and is not met from the next");
      }
    });

    each(block.cells, place / "cells", [&](const CellDescription& cell, const Place& at) {
      const std::set<CellIndex> visible(cell.visible.begin(), cell.visible.end());
      each(cell.portals, at / "portals", [&](const PortalDescription& portal, const Place& door) {
        if (portal.to != kOutside && !visible.contains(portal.to)) {
          warn(door, "cell " + hex_text(cell.index, 4) + " does not list " + hex_text(portal.to, 4) +
                         " as visible, so under ace (registration=partial) this portal is a wall");
        }
      });
    });
  });
  return warnings;
}

}  // namespace footfall
