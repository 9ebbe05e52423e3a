#include "track/grounds.hpp"

#include <algorithm>
#include <set>

#include "build_world.hpp"

namespace footfall::tracks {
namespace {

/// Further than the fastest runner goes in the longest leg whose keys are played.
constexpr float kLoadedReach = 48;

}  // namespace

std::shared_ptr<const WorldDescription> flat_world(std::span<const LandblockId> landblocks, float height) {
  CornerGrid<float> heights;
  for (auto& column : heights) {
    column.fill(height);
  }
  WorldDescription world;
  for (const LandblockId id : landblocks) {
    world.landblocks.push_back({.id = id, .heights = heights});
  }
  return std::make_shared<const WorldDescription>(std::move(world));
}

std::vector<LandblockId> landblocks_near(std::span<const Position> positions, float reach) {
  std::set<LandblockId> ids;
  for (const auto& [cell, origin] : positions) {
    for (const Vec3 way : {Vec3{-1, -1, 0}, {-1, 1, 0}, {1, -1, 0}, {1, 1, 0}}) {
      if (const auto corner = adjust_to_outside({cell_id(landblock_of(cell), 1), origin + way * reach})) {
        ids.insert(landblock_of(corner->cell));
      }
    }
  }
  return {ids.begin(), ids.end()};
}

Grounds::Grounds(const Rules& rules, Ground only, std::shared_ptr<GameData> game)
    : rules_(rules), game_(std::move(game)), ground_(std::move(only)), is_only_ground_(true) {
  if (!ground_.world) {
    ground_.world = build_world(*ground_.description, rules.for_build());
  }
}

const Ground& Grounds::around(std::span<const Position> positions) {
  if (!game_ || is_only_ground_) {
    return ground_;
  }
  // A dungeon's rooms lie far outside their own landblock, and have nothing to do with its neighbours.
  std::set<LandblockId> wanted;
  std::vector<CellId> named;
  for (const Position& position : positions) {
    wanted.insert(landblock_of(position.cell));
    if (is_land_cell(position.cell)) {
      const std::vector<LandblockId> neighbours = landblocks_near({&position, 1}, kLoadedReach);
      wanted.insert(neighbours.begin(), neighbours.end());
    } else if (!ground_.has(position) && std::ranges::count(named_, position.cell) == 0) {
      named.push_back(position.cell);
    }
  }
  const bool is_loaded = std::ranges::includes(sought_, wanted);
  if (is_loaded && (named.empty() || !ground_.world)) {
    return ground_;
  }
  if (!is_loaded) {
    sought_.assign(wanted.begin(), wanted.end());
    named_.clear();
  }
  for (const Position& position : positions) {
    if (is_interior(position.cell) && std::ranges::count(named_, position.cell) == 0) {
      named_.push_back(position.cell);
    }
  }
  ground_ = {.place = sought_};
  std::erase_if(ground_.place, [&](LandblockId id) { return !game_->has_landblock(id); });
  if (!ground_.place.empty()) {
    ImportedWorld imported = game_->import_place(ground_.place, named_);
    ground_.scenery_pitch = imported.scenery_pitch;
    ground_.description = std::make_shared<const WorldDescription>(std::move(imported.world));
    ground_.world = build_world(*ground_.description, rules_.for_build());
  }
  return ground_;
}

const Ground& Grounds::along(const Position& from, const Position& to) {
  constexpr int kMostStops = 20;
  static const Ground kNoGround;
  std::vector<Position> way{from, to};
  if (game_ && !is_only_ground_ && (is_land_cell(from.cell) || is_land_cell(to.cell))) {
    const Vec3 step = offset_between(from, to);
    const int stops = static_cast<int>(length_xy(step) / kLoadedReach);
    if (stops > kMostStops) {
      return kNoGround;
    }
    for (int stop = 1; stop <= stops; ++stop) {
      const float share = static_cast<float>(stop) * kLoadedReach / length_xy(step);
      way.push_back(
          adjust_to_outside({cell_id(landblock_of(from.cell), 1), from.origin + step * share}).value_or(from));
    }
  }
  return around(way);
}

}  // namespace footfall::tracks
