#include "visibility.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>

namespace footfall {
namespace {

/// The angle, in radians, that stands in for one pixel of retail's screen.
constexpr float kPixel = 0.001F;
/// A chain of portals is walked by recursion.
constexpr std::size_t kLongestChain = 256;

/// The inward unit normals of planes through the eye.
using Cone = std::vector<Vec3>;
using CellList = std::vector<const InteriorCell*>;

/// The corners are offsets from the eye. Retail: PView::GetClip, 0x005a4320, for one edge of the view.
Outline clipped(const Outline& outline, Vec3 side) {
  Outline kept;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec3 start = outline[i];
    const Vec3 end = outline[(i + 1) % outline.size()];
    const float start_depth = dot(side, start);
    const float end_depth = dot(side, end);
    if (start_depth >= 0) {
      kept.push_back(start);
    }
    if ((start_depth >= 0) != (end_depth >= 0)) {
      kept.push_back(start + (end - start) * (start_depth / (start_depth - end_depth)));
    }
  }
  return kept;
}

/// The directions of the vertices, less those within a pixel of the one before. Retail: Render::copy_view.
std::vector<Vec3> distinct_rays(const Outline& outline) {
  std::vector<Vec3> rays;
  for (const Vec3 vertex : outline) {
    const std::optional<Vec3> ray = unit(vertex);
    if (ray && (rays.empty() || length(*ray - rays.back()) > kPixel)) {
      rays.push_back(*ray);
    }
  }
  if (rays.size() > 1 && length(rays.front() - rays.back()) <= kPixel) {
    rays.pop_back();
  }
  return rays;
}

bool is_sliver(const Cone& cone) {
  return std::any_of(cone.begin(), cone.end(), [&](Vec3 side) {
    return std::any_of(cone.begin(), cone.end(), [&](Vec3 other) { return length(side + other) < kPixel; });
  });
}

/// For an outline that winds counter-clockwise as the eye sees it. Nothing if it is less than a pixel wide.
std::optional<Cone> cone_through(const Outline& outline) {
  const std::vector<Vec3> rays = distinct_rays(outline);
  Cone cone;
  for (std::size_t i = 0; i < rays.size(); ++i) {
    if (const auto side = unit(cross(rays[(i + 1) % rays.size()], rays[i]))) {
      cone.push_back(*side);
    }
  }
  if (cone.size() < 3 || is_sliver(cone)) {
    return std::nullopt;
  }
  return cone;
}

bool are_near(CellId a, CellId b) {
  return std::abs(block_x(a) - block_x(b)) <= 1 && std::abs(block_y(a) - block_y(b)) <= 1;
}

/// The portals of the buildings that hold a land cell, which leaves out any that another has displaced.
std::vector<const BuildingPortal*> building_portals(const World& world) {
  std::vector<const BuildingPortal*> portals;
  for (const Landblock& block : world.landblocks()) {
    for (const LandCell& land : block.land) {
      if (land.building == nullptr) {
        continue;
      }
      for (const BuildingPortal& portal : land.building->portals) {
        portals.push_back(&portal);
      }
    }
  }
  return portals;
}

class PortalWalk {
 public:
  PortalWalk(const World& world, const Position& eye) : world_(world), eye_(eye) {}

  Sight from(const Cell& home, const Cone& screen) {
    if (const InteriorCell* room = home.as_interior()) {
      look_inside(*room, screen, room->visible, true);
    } else {
      outside_views_.push_back(screen);
    }
    sight_.outdoors = !outside_views_.empty();
    for (const BuildingPortal* portal : building_portals(world_)) {
      look_into(*portal);
    }
    sight_.cells.assign(seen_.begin(), seen_.end());
    return sight_;
  }

 private:
  /// Positive if the eye is on the cell's own side.
  [[nodiscard]] float eye_side(const InteriorCell& cell, const Portal& portal) const {
    return distance(portal.plane, cell.frame.to_inner(eye_.origin - block_offset(eye_.cell, cell.id)));
  }

  [[nodiscard]] Outline outline_of(const InteriorCell& cell, const Portal& portal) const {
    Outline outline;
    for (const Vec3 vertex : portal.outline) {
      outline.push_back((cell.frame.to_outer(vertex) + block_offset(eye_.cell, cell.id)) - eye_.origin);
    }
    return outline;
  }

  /// Narrows `view` to an opening, and records what is left of it.
  std::optional<Cone> pass(Outline outline, const Cone& view, CellId from, CellId into) {
    for (const Vec3 side : view) {
      outline = clipped(outline, side);
    }
    std::optional<Cone> narrowed = cone_through(outline);
    if (!narrowed) {
      return std::nullopt;
    }
    if (sight_.views.size() == kMostViews || chain_.size() == kLongestChain) {
      sight_.cut_short = true;
      return std::nullopt;
    }
    for (Vec3& vertex : outline) {
      vertex = vertex + eye_.origin;
    }
    sight_.views.push_back({from, into, std::move(outline)});
    return narrowed;
  }

  /// Retail has no guard against loops; refusing a cell that is already on the chain is ours.
  [[nodiscard]] const InteriorCell* cell_to_enter(CellId id, const CellList& taking_part) const {
    const auto has_id = [&](const InteriorCell* cell) { return cell->id == id; };
    const auto found = std::find_if(taking_part.begin(), taking_part.end(), has_id);
    return found == taking_part.end() || std::any_of(chain_.begin(), chain_.end(), has_id) ? nullptr : *found;
  }

  /// Retail: PView::ClipPortals, 0x005a5520.
  void look_inside(const InteriorCell& cell, const Cone& view, const CellList& taking_part, bool may_look_out) {
    seen_.insert(cell.id);
    chain_.push_back(&cell);
    for (const Portal& portal : cell.portals) {
      if (sight_.cut_short || eye_side(cell, portal) <= 0) {
        continue;
      }
      if (portal.to == kOutside) {
        if (auto narrowed = may_look_out ? pass(outline_of(cell, portal), view, cell.id, 0) : std::nullopt) {
          outside_views_.push_back(std::move(*narrowed));
        }
      } else if (const InteriorCell* next = cell_to_enter(cell_id(landblock_of(cell.id), portal.to), taking_part)) {
        if (const auto narrowed = pass(outline_of(cell, portal), view, cell.id, next->id)) {
          look_inside(*next, *narrowed, taking_part, may_look_out);
        }
      }
    }
    chain_.pop_back();
  }

  /// Retail: PView::DrawPortal.
  void look_into(const BuildingPortal& door) {
    if (eye_side(*door.cell, *door.portal) >= -kEpsilon) {
      return;
    }
    Outline outline = outline_of(*door.cell, *door.portal);
    std::reverse(outline.begin(), outline.end());  // The eye is behind it.
    for (const Cone& view : outside_views_) {
      if (const auto narrowed = sight_.cut_short ? std::nullopt : pass(outline, view, 0, door.cell->id)) {
        look_inside(*door.cell, *narrowed, door.visible, false);
      }
    }
  }

  const World& world_;
  Position eye_;
  Sight sight_;
  std::set<CellId> seen_;
  CellList chain_;
  std::vector<Cone> outside_views_;
};

}  // namespace

std::vector<CellId> stab_list(const World& world, CellId cell) {
  if (const InteriorCell* room = is_interior(cell) ? world.interior_cell(cell) : nullptr) {
    std::vector<CellId> listed;
    listed.reserve(room->visible.size());
    for (const InteriorCell* other : room->visible) {
      listed.push_back(other->id);
    }
    return listed;
  }
  std::set<CellId> listed;
  for (const BuildingPortal* portal : building_portals(world)) {
    if (is_land_cell(cell) && are_near(cell, portal->cell->id)) {
      for (const InteriorCell* other : portal->visible) {
        listed.insert(other->id);
      }
    }
  }
  return {listed.begin(), listed.end()};
}

Sight look_from(const World& world, const Position& eye, std::span<const Vec3> screen) {
  const Cell* home = world.cell(eye.cell);
  return home == nullptr ? Sight{} : PortalWalk(world, eye).from(*home, {screen.begin(), screen.end()});
}

}  // namespace footfall
