#pragma once

#include <array>
#include <deque>
#include <vector>

#include "cell.hpp"

namespace footfall {

struct Landblock {
  LandblockId id = 0;
  /// False in a dungeon block, whose land cells are flat at height 0.
  bool has_terrain = false;
  /// By index, less one.
  std::array<LandCell, 64> land;
  /// By rising id.
  std::vector<InteriorCell> interior;
};

/// Immutable once built, so movers and threads can share it. Made by build_world.
class World {
 public:
  World() = default;
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// In file order.
  [[nodiscard]] const std::vector<Landblock>& landblocks() const { return landblocks_; }
  [[nodiscard]] const std::deque<Instance>& instances() const { return instances_; }
  [[nodiscard]] const std::deque<Building>& buildings() const { return buildings_; }

  // Each look-up gives nothing for what the world lacks.
  [[nodiscard]] const Landblock* landblock(LandblockId id) const { return landblock_at(id >> 8U, id & 0xFF); }
  [[nodiscard]] const Cell* cell(CellId id) const {
    if (!is_land_cell(id)) {
      return interior_cell(id);
    }
    const Landblock* block = landblock(landblock_of(id));
    return block == nullptr ? nullptr : &block->land[index_of(id) - 1U];
  }
  [[nodiscard]] const InteriorCell* interior_cell(CellId id) const;
  [[nodiscard]] const LandCell* land_cell(MapCell at) const {
    const Landblock* block = on_map(at) ? landblock_at(at.x >> 3, at.y >> 3) : nullptr;
    return block == nullptr ? nullptr : &block->land[(at.x & 7) * 8 + (at.y & 7)];
  }

  [[nodiscard]] const Shape* shape(std::string_view name) const;

  [[nodiscard]] std::size_t cell_count() const { return cell_count_; }
  /// No cell set of this world can need more slots.
  [[nodiscard]] std::size_t most_slots() const { return most_slots_; }

  [[nodiscard]] ShortCuts short_cuts() const { return short_cuts_; }

 private:
  friend class WorldBuilder;

  [[nodiscard]] const Landblock* landblock_at(int x, int y) const {
    const auto column = static_cast<std::size_t>(x - grid_west_);
    const auto row = static_cast<std::size_t>(y - grid_south_);
    return column < grid_columns_ && row < grid_rows_ ? grid_[column * grid_rows_ + row] : nullptr;
  }

  std::vector<Landblock> landblocks_;
  std::deque<Shape> shapes_;
  std::deque<Instance> instances_;
  std::deque<Building> buildings_;
  /// The smallest rectangle of the map that holds every landblock.
  std::vector<Landblock*> grid_;
  int grid_west_ = 0;
  int grid_south_ = 0;
  std::size_t grid_columns_ = 0;
  std::size_t grid_rows_ = 0;
  std::size_t most_slots_ = 0;
  ShortCuts short_cuts_ = ShortCuts::on;
  std::uint32_t cell_count_ = 0;
};

}  // namespace footfall
