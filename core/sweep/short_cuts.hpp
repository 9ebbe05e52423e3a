#pragma once

#include <bit>

#include "cell_list.hpp"

// Quicker ways to the answers that the rules give. None of them may change a result, and none asks whether anyone is
// watching. In a world made by build_world_without_short_cuts none of them applies, and a test compares the two.

namespace footfall::short_cut {

/// The objects of a cell, in `order`, leaving out those whose boxes the mover does not reach.
class ObjectsInReach {
 public:
  ObjectsInReach(const SweepState& state, const Cell& cell, ObjectOrder order)
      : state_(state), cell_(cell), oldest_first_(order == ObjectOrder::oldest), climbs_(state.climbs) {}

  /// Nothing after the last.
  const Instance* next() {
    // A climb moves the trial, which may bring other objects into reach.
    if (climbs_ != state_.climbs) {
      climbs_ = state_.climbs;
      box_ = box_round_mover();
      near_ = cell_.object_reach[quad_].overlaps(box_);
    }
    near_ &= lanes_left_;
    for (const std::size_t quads = cell_.object_reach.size(); near_ == 0; ++quads_done_) {
      if (quads_done_ == quads) {
        return nullptr;
      }
      quad_ = oldest_first_ ? quads_done_ : quads - 1 - quads_done_;
      near_ = cell_.object_reach[quad_].overlaps(box_);
    }
    const auto lane = static_cast<unsigned>(oldest_first_ ? std::countr_zero(near_) : std::bit_width(near_) - 1);
    lanes_left_ = oldest_first_ ? 0xEU << lane : (1U << lane) - 1;
    return cell_.objects[4 * quad_ + lane];
  }

 private:
  /// In the cell's landblock. A landing meets every object, since under `sphere_landing=any` a sphere at any distance
  /// can spoil it.
  [[nodiscard]] Box box_round_mover() const {
    if (state_.probe.landing) {
      return kEverywhere;
    }
    const Vec3 origin = rebased(state_.path.trial().position.origin, state_.path.trial_id(), cell_.id);
    return {origin + state_.mover_box.low, origin + state_.mover_box.high};
  }

  const SweepState& state_;
  const Cell& cell_;
  bool oldest_first_;
  unsigned climbs_;
  Box box_ = box_round_mover();
  /// Boxes are tested four at a time. Each mask has a bit for each object of the present four.
  std::size_t quad_ = 0;
  std::size_t quads_done_ = 0;
  unsigned near_ = 0;
  unsigned lanes_left_ = 0;
};

/// Most of what is walked on is far below the head. The 1% allows for a frame that rounding has bent.
inline bool head_may_touch(const SweepState& state, const Instance& instance) {
  return state.mover.has_head() && state.path.center(1).z - state.mover.head().radius * 1.01F <= instance.top;
}

inline bool touches_a_room(const SweepState& state, const Building& building) {
  return std::any_of(building.portals.begin(), building.portals.end(),
                     [&](const BuildingPortal& portal) { return portal.cell->touches_any(state.path.spheres()); });
}

/// Whether the mover is well inside one land cell and touches no room, so that there is no other cell to find.
inline bool is_alone_in(const Cell& home, const SweepState& state) {
  const LandCell* land = home.as_land();
  const Vec3 origin = state.path.trial().position.origin;
  return land != nullptr && land->terrain.encloses(origin + state.mover_box.low, origin + state.mover_box.high) &&
         (state.cells.size() == 0 || (state.cells.size() == 1 && state.cells[0] == land)) &&
         (land->building == nullptr || !touches_a_room(state, *land->building));
}

/// If the mover is alone in a land cell, which is the commonest case by far, makes that the cell set and gives true.
inline bool fill_with_lone_cell(SweepState& state, const Cell* home) {
  if (home == nullptr || !is_alone_in(*home, state)) {
    return false;
  }
  state.cells.add(*home);
  state.probe.hits_interior = false;
  return true;
}

/// Does what the rule of this name does.
inline void build_cell_array(SweepState& state) {
  state.last_pick.home = nullptr;
  if (!fill_with_lone_cell(state, state.path.trial().cell)) {
    footfall::build_cell_array(state);
  }
}

/// Gives what the rule of this name gives, and reports the same pick.
template <class Observer>
const Cell* find_cell_list(Sweep<Observer>& sweep) {
  const Cell* home = sweep.path.trial().cell;
  SettledPick& last = sweep.last_pick;
  // A step down and its fit test ask from the same place.
  if (home != nullptr && last.home == home && last.foot == sweep.path.center(0) && last.head == sweep.path.center(1)) {
    sweep.observe([&] { return describe_pick(sweep, last.holder); });
    return last.holder;
  }
  last.home = nullptr;
  if (fill_with_lone_cell(sweep, home)) {
    sweep.observe([&] { return describe_pick(sweep, home); });
    return home;
  }
  const bool had_gaps = sweep.cells.has_vacancies();
  const Cell* holder = footfall::find_cell_list(sweep);
  // Asking again can add to a set that had gaps, or that has just been pruned.
  if (!had_gaps && !sweep.cells.has_vacancies() && sweep.world.short_cuts() == ShortCuts::on) {
    last = {home, holder, sweep.path.center(0), sweep.path.center(1)};
  }
  return holder;
}

}  // namespace footfall::short_cut
