#pragma once

#include <span>
#include <vector>

#include "position.hpp"
#include "world.hpp"

// What an eye sees through portals. None of this affects movement, and no trace covers it.

namespace footfall {

/// The part of one portal that the eye sees. The cone from the eye through `outline` is a view of `into`.
struct PortalView {
  /// 0 stands for the outdoors.
  CellId from = 0;
  CellId into = 0;
  /// In the frame of the eye's landblock.
  std::vector<Vec3> outline;
};

struct Sight {
  /// The interior cells that have a view, the eye's own included, by rising id.
  std::vector<CellId> cells;
  /// The eye is outdoors, or looks out through a portal.
  bool outdoors = false;
  std::vector<PortalView> views;
  /// The walk stopped at kMostViews, so there may be more to see.
  bool cut_short = false;
};

/// Chains of portals can multiply without bound.
inline constexpr std::size_t kMostViews = 20'000;

/// The interior cells that might be seen from anywhere in `cell`, in the world's order. For a land cell, those that
/// the portals of buildings in its own and the eight neighbouring landblocks list, by rising id.
/// Retail: CEnvCell::grab_visible_cells, 0x0052e220.
std::vector<CellId> stab_list(const World& world, CellId cell);

/// Walks the portals from an eye that is taken to be in `eye.cell`, rightly or not. Only portals clip: walls hide
/// nothing. `screen` holds the inward unit normals of a camera's side planes; without any, the eye looks all round.
/// Retail: PView::ConstructView, 0x005a57b0 from a cell and 0x005a59a0 from a building's portal.
Sight look_from(const World& world, const Position& eye, std::span<const Vec3> screen = {});

}  // namespace footfall
