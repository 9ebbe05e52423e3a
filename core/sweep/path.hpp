#pragma once

#include <array>

#include "cell.hpp"
#include "mover.hpp"
#include "position.hpp"

namespace footfall {

/// A position and its cell. At the edge of the world a position has an id but no cell.
struct Spot {
  Position position;
  const Cell* cell = nullptr;
};

/// Where the mover last stood, and where it is being tried. Retail: the positions of SPHEREPATH.
class Path {
 public:
  Path(const Mover& mover, const Spot& start) : mover_(mover), accepted_(start), spheres_(mover.sphere_slots) {
    set_trial(start);
  }

  /// Retail: curr_pos and curr_cell.
  [[nodiscard]] const Spot& accepted() const { return accepted_; }
  /// Retail: check_pos and check_cell.
  [[nodiscard]] const Spot& trial() const { return trial_; }
  [[nodiscard]] CellId trial_id() const { return trial_.position.cell; }

  /// In the trial's landblock. Retail: global_sphere.
  [[nodiscard]] std::span<const Sphere> spheres() const { return {spheres_.data(), mover_.sphere_count}; }
  [[nodiscard]] Vec3 center(std::size_t sphere) const { return spheres_[sphere].center; }
  /// In the accepted position's landblock. Retail: global_curr_center.
  [[nodiscard]] Vec3 accepted_center(std::size_t sphere) const {
    return accepted_.position.origin + mover_.sphere_slots[sphere].center;
  }

  /// From the accepted position to the trial, across landblocks.
  [[nodiscard]] Vec3 travel(std::size_t sphere) const {
    return (center(sphere) - accepted_center(sphere)) + block_offset(accepted_.position.cell, trial_id());
  }

  /// Retail: SPHEREPATH::set_check_pos, 0x0050a8b0.
  void set_trial(const Spot& spot) {
    trial_ = spot;
    spheres_[0].center = spot.position.origin + mover_.foot().center;
    spheres_[1].center = spot.position.origin + mover_.head().center;
  }

  /// The centres are moved and not worked out again, which can differ in the last bit.
  /// Retail: SPHEREPATH::add_offset_to_check_pos, 0x00509d10.
  void nudge(Vec3 offset) {
    trial_.position.origin = trial_.position.origin + offset;
    spheres_[0].center = spheres_[0].center + offset;
    spheres_[1].center = spheres_[1].center + offset;
  }

  /// Only a land cell moves the trial into another landblock's frame. Retail: SPHEREPATH::adjust_check_pos, 0x0050cc00.
  void enter(const Cell& cell) {
    if (!is_interior(cell.id) && landblock_of(cell.id) != landblock_of(trial_id())) {
      nudge(block_offset(cell.id, trial_id()));
    }
    trial_.position.cell = cell.id;
    trial_.cell = &cell;
  }

  void leave_all_cells() { trial_.cell = nullptr; }
  void accept_trial() { accepted_ = trial_; }

  /// One slot, not a stack: a nested save overwrites it. Retail: SPHEREPATH::save_check_pos, 0x0050a880.
  void save() { saved_ = trial_; }
  /// Retail: SPHEREPATH::restore_check_pos, 0x0050b100.
  void restore() { set_trial(saved_); }

 private:
  const Mover& mover_;
  Spot accepted_;
  Spot trial_;
  Spot saved_;
  std::array<Sphere, 2> spheres_;
};

}  // namespace footfall
