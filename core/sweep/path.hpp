#pragma once

#include <array>

#include "cell.hpp"
#include "mover.hpp"
#include "orientation.hpp"
#include "position.hpp"

namespace footfall {

/// A position and its cell. At the edge of the world a position has an id but no cell.
struct Spot {
  Position position;
  const Cell* cell = nullptr;
  Quaternion rotation;
};

/// Where the mover last stood, and where it is being tried. Retail: the positions of SPHEREPATH.
class Path {
 public:
  /// `swings` says that an orientation on the way may move the spheres, as Mover::is_swung_by tells. If none does,
  /// they are never rotated, which gives the same bits sooner.
  Path(const Mover& mover, const Spot& start, bool swings = false)
      : mover_(mover),
        accepted_(start),
        spheres_{{{{}, mover.foot().radius}, {{}, mover.head().radius}}},
        swings_(swings) {
    set_trial(start);
    if (swings_) [[unlikely]] {
      accepted_centers_ = {center(0), center(1)};
    }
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
    return swings_ ? accepted_centers_[sphere] : accepted_.position.origin + mover_.sphere_slots[sphere].center;
  }
  /// What terrain is looked up under: the foot's bottom, which tilts with the mover. Only its X and Y are of use.
  /// It is kept only if the spheres swing, and is otherwise under the foot's centre.
  /// Retail: global_low_point.
  [[nodiscard]] Vec3 low_point() const { return low_point_; }

  [[nodiscard]] bool swings() const { return swings_; }
  /// One of the mover's spheres, about its origin, as it is turned at `spot`.
  [[nodiscard, gnu::always_inline]] Sphere turned_sphere(const Spot& spot, std::size_t sphere) const {
    const Sphere& model = mover_.sphere_slots[sphere];
    if (swings_) [[unlikely]] {
      return {rotated_out(spot.rotation, model.center), model.radius};
    }
    return model;
  }

  /// From the accepted position to the trial, across landblocks.
  [[nodiscard]] Vec3 travel(std::size_t sphere) const { return store(travel_at_width<float>(sphere)); }
  template <class Real>
  [[nodiscard]] Loaded<Real> travel_at_width(std::size_t sphere) const {
    return (load<Real>(center(sphere)) - load<Real>(accepted_center(sphere))) +
           load<Real>(block_offset(accepted_.position.cell, trial_id()));
  }

  /// Retail: SPHEREPATH::set_check_pos, 0x0050a8b0.
  void set_trial(const Spot& spot) {
    trial_ = spot;
    spheres_[0].center = spot.position.origin + mover_.foot().center;
    spheres_[1].center = spot.position.origin + mover_.head().center;
    if (swings_) [[unlikely]] {
      swing_trial();
    }
  }

  /// Neither rebuilds any centres, so these keep the old orientation until the position is next set or accepted.
  void turn_trial(Quaternion rotation) { trial_.rotation = rotation; }
  void turn_accepted(Quaternion rotation) { accepted_.rotation = rotation; }

  /// The centres are moved and not worked out again, which can differ in the last bit.
  /// Retail: SPHEREPATH::add_offset_to_check_pos, 0x00509d10.
  void nudge(Vec3 offset) {
    trial_.position.origin = trial_.position.origin + offset;
    spheres_[0].center = spheres_[0].center + offset;
    spheres_[1].center = spheres_[1].center + offset;
    if (swings_) [[unlikely]] {
      low_point_ = low_point_ + offset;
    }
  }

  /// A nudge straight up, or down if `height` is negative. The low point's Z is of no use, and is left.
  void lift(float height) {
    trial_.position.origin.z += height;
    spheres_[0].center.z += height;
    spheres_[1].center.z += height;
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
  /// Retail: SPHEREPATH::cache_global_curr_center.
  void accept_trial() {
    accepted_ = trial_;
    if (swings_) [[unlikely]] {
      accepted_centers_ = {center_at(accepted_, 0), center_at(accepted_, 1)};
    }
  }

  /// One slot, not a stack: a nested save overwrites it. Retail: SPHEREPATH::save_check_pos, 0x0050a880.
  void save() { saved_ = trial_; }
  /// Retail: SPHEREPATH::restore_check_pos, 0x0050b100.
  void restore() { set_trial(saved_); }

 private:
  [[nodiscard]] Vec3 center_at(const Spot& spot, std::size_t sphere) const {
    return spot.position.origin + turned_sphere(spot, sphere).center;
  }

  [[gnu::cold, gnu::noinline]] void swing_trial() {
    const Frame frame(trial_.position.origin, trial_.rotation);
    spheres_[0].center = frame.to_outer(mover_.foot().center);
    spheres_[1].center = frame.to_outer(mover_.head().center);
    low_point_ = frame.to_outer(mover_.foot().center - kUp * mover_.foot().radius);
  }

  const Mover& mover_;
  Spot accepted_;
  Spot trial_;
  std::array<Sphere, 2> spheres_;
  // Each union leaves its member unwritten until it is first set, since a path is made in every tick. The last two are
  // kept only if the spheres swing.
  union {
    Spot saved_;
  };
  union {
    std::array<Vec3, 2> accepted_centers_;
  };
  union {
    Vec3 low_point_;
  };
  bool swings_;
};

}  // namespace footfall
