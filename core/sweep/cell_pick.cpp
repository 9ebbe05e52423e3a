#include "cell_pick.hpp"

#include <algorithm>

namespace footfall {
namespace {

Vec3 seen_from(const Cell& cell, const Cell& home, Vec3 point) { return rebased(point, home.id, cell.id); }

/// The first room that `accepts`, or else the last land cell that holds `point`.
template <class Accepts>
const Cell* first_room_or_last_land(const CellSet& cells, const Cell& home, Vec3 point, Accepts accepts) {
  const Cell* land = nullptr;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Cell* cell = cells[i];
    if (cell == nullptr) {
      continue;
    }
    const Vec3 local = seen_from(*cell, home, point);
    if (const InteriorCell* room = cell->as_interior()) {
      if (accepts(*room, local)) {
        return room;
      }
    } else if (cell->contains(local)) {
      land = cell;
    }
  }
  return land;
}

/// The retail rule. The radius plays no part, and home gets no preference beyond its place in the order.
const Cell* holder_of(Vec3 point, const Cell& home, const CellSet& cells) {
  return first_room_or_last_land(cells, home, point,
                                 [](const InteriorCell& room, Vec3 local) { return room.contains(local); });
}

// The rest are mistakes that a port can plausibly make. They are here so that they can be shown.

const Cell* pick_by_sphere(const PickQuery& query, const CellSet& cells) {
  return first_room_or_last_land(cells, query.home, query.foot.center, [&](const InteriorCell& room, Vec3 local) {
    return room.touches({local, query.foot.radius});
  });
}

const Cell* pick_sticky(const PickQuery& query, const CellSet& cells) {
  const InteriorCell* room = query.home.as_interior();
  return room != nullptr && room->touches(query.foot) ? room : holder_of(query.foot.center, query.home, cells);
}

bool is_past_an_exit(const InteriorCell& room, Vec3 point) {
  constexpr float kPlainlyPast = 0.01F;
  return std::any_of(room.portals.begin(), room.portals.end(), [&](const Portal& portal) {
    return portal.to == kOutside && distance(portal.plane, room.frame.to_inner(point)) < -kPlainlyPast;
  });
}

const Cell* pick_swept(const PickQuery& query, const CellSet& cells) {
  const Cell* holder = holder_of(query.foot.center, query.home, cells);
  const Vec3 level{query.displacement.x, query.displacement.y, 0};
  if (holder == nullptr || length(level) < kEpsilon) {
    return holder;
  }
  const Vec3 lead = query.foot.center + level * (query.foot.radius / length(level));
  const Vec3 local_lead = seen_from(*holder, query.home, lead);
  const InteriorCell* room = holder->as_interior();
  if (room != nullptr && room->contains(local_lead)) {
    return holder;
  }
  const Cell* ahead = holder_of(lead, query.home, cells);
  const bool leads =
      ahead != nullptr && (is_interior(ahead->id) || (room != nullptr && is_past_an_exit(*room, local_lead)));
  return leads ? ahead : holder;
}

}  // namespace

const Cell* pick_cell(const PickQuery& query, const CellSet& cells, CellPick rule) {
  switch (rule) {
    case CellPick::sphere:
      return pick_by_sphere(query, cells);
    case CellPick::sticky:
      return pick_sticky(query, cells);
    case CellPick::swept:
      return pick_swept(query, cells);
    default:
      return holder_of(query.foot.center, query.home, cells);
  }
}

}  // namespace footfall
