#include "adjust_position.hpp"

namespace footfall {
namespace {

Spot outdoors(const World& world, const Position& position) {
  const std::optional<Position> settled = adjust_to_outside(position);
  return settled ? Spot{*settled, world.cell(settled->cell)} : Spot{};
}

}  // namespace

Spot adjust_position(const World& world, const Position& position, Vec3 foot) {
  if (!is_interior(position.cell)) {
    return outdoors(world, position);
  }
  const InteriorCell* named = world.interior_cell(position.cell);
  if (named == nullptr) {
    return {};
  }
  const Vec3 center = position.origin + foot;
  if (named->contains(center)) {
    return {position, named};
  }
  for (const InteriorCell* room : named->visible) {
    if (room->contains(center)) {
      return {{room->id, position.origin}, room};
    }
  }
  return named->seen_outside ? outdoors(world, position) : Spot{};
}

}  // namespace footfall
