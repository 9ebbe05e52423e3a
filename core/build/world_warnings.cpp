#include <algorithm>
#include <set>

#include "build_world.hpp"
#include "checks.hpp"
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
    each(block.buildings, place / "buildings", [&](const BuildingDescription& building, const Place& at) {
      const std::optional<Position> home = home_of(building.position, at);
      if (home && !built_on.insert(home->cell).second) {
        warn(at, "land cell " + hex_text(home->cell) + " has a building already, and only one of them takes effect");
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
