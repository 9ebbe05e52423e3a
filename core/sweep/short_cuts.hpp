#pragma once

#include <bit>

#include "cell_list.hpp"
#include "company.hpp"

// Quicker ways to the answers that the rules give. None of them may change a result, and none asks whether anyone is
// watching. In a world made by build_world_without_short_cuts none of them applies, and a test compares the two.

namespace footfall::short_cut {

/// In the cell's landblock. A lone sphere that is landing meets every object, since under `sphere_landing=any` a sphere
/// at any distance can spoil its landing.
inline Box box_round_mover(const SweepState& state, const Cell& cell) {
  const Box& round = state.probe.landing && !state.mover.has_head() ? kEverywhere : state.mover_box;
  const Vec3 origin = rebased(state.path.trial().position.origin, state.path.trial_id(), cell.id);
  return {origin + round.low, origin + round.high};
}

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
      box_ = box_round_mover(state_, cell_);
      near_ = cell_.object_reach[quad_].overlaps(box_);
    }
    near_ &= lanes_left_;
    for (; near_ == 0; ++quads_done_) {
      if (quads_done_ == quads_) {
        return nullptr;
      }
      quad_ = oldest_first_ ? quads_done_ : quads_ - 1 - quads_done_;
      near_ = cell_.object_reach[quad_].overlaps(box_);
    }
    const auto lane = static_cast<unsigned>(oldest_first_ ? std::countr_zero(near_) : std::bit_width(near_) - 1);
    lanes_left_ = oldest_first_ ? 0xEU << lane : (1U << lane) - 1;
    return cell_.objects[4 * quad_ + lane];
  }

 private:
  const SweepState& state_;
  const Cell& cell_;
  bool oldest_first_;
  unsigned climbs_;
  Box box_ = box_round_mover(state_, cell_);
  /// Boxes are tested four at a time. Each mask has a bit for each object of the present four.
  std::size_t quads_ = (cell_.objects.size() + 3) / 4;
  std::size_t quad_ = 0;
  std::size_t quads_done_ = 0;
  unsigned near_ = 0;
  unsigned lanes_left_ = 0;
};

/// The same for the other bodies in a cell.
class BodiesInReach {
 public:
  BodiesInReach(const SweepState& state, const Cell& cell, ObjectOrder order)
      : state_(state), cell_(cell), order_(order) {}

  /// kNoBody after the last. It asks afresh each time, since a climb moves the trial and asks for itself.
  BodyIndex next() {
    for (const Neighbour& near : state_.company->neighbours(cell_, box_round_mover(state_, cell_), order_)) {
      if (near.turn > turn_) {
        turn_ = near.turn;
        return near.body;
      }
    }
    return kNoBody;
  }

 private:
  const SweepState& state_;
  const Cell& cell_;
  ObjectOrder order_;
  /// That of the body that was given last.
  std::uint64_t turn_ = 0;
};

/// Most of what is walked on is far below the head. The 1% allows for a frame that rounding has bent.
inline bool head_may_touch(const SweepState& state, const Instance& instance) {
  return state.mover.has_head() &&
         (state.path.center(1).z - state.mover.head().radius * 1.01F <= instance.top || state.path.swings());
}

/// Notes that neither sphere touches a polygon of the instance from the trial position.
inline void note_untouched(SweepState& state, const Instance& instance) {
  state.untouched = state.world.short_cuts() == ShortCuts::on && !state.path.swings() ? &instance : nullptr;
  state.untouched_from = state.path.trial().position;
}

/// On a level floor a step down comes back to the very place where the walk has just touched nothing.
inline bool is_untouched(const SweepState& state, const Instance& instance) {
  return state.untouched == &instance && state.untouched_from.origin.z == state.path.trial().position.origin.z &&
         state.untouched_from == state.path.trial().position;
}

inline bool touches_a_room(const SweepState& state, const Building& building) {
  return std::any_of(building.portals.begin(), building.portals.end(),
                     [&](const BuildingPortal& portal) { return portal.cell->touches_any(state.path.spheres()); });
}

/// Whether the mover is well inside a land cell and touches no room, so that there is no other cell to find.
[[gnu::always_inline]] inline bool is_alone_in(const LandCell& land, const SweepState& state) {
  const Vec3 origin = state.path.trial().position.origin;
  return land.terrain.encloses(origin + state.mover_box.low, origin + state.mover_box.high) &&
         (land.building == nullptr || !touches_a_room(state, *land.building));
}

/// The same indoors: the room holds the foot's centre, and the mover is clear of all that is beyond its portals.
[[gnu::always_inline]] inline bool is_alone_in(const InteriorCell& room, const SweepState& state) {
  // A mover can fall out of a hull that has no floor. Farther out than this, rounding could outgrow the zone's slack.
  constexpr float kFarthest = 20000;
  const std::span<const Sphere> spheres = state.path.spheres();
  return room.clear_zone && room.clear_zone->encloses(spheres.front()) && room.clear_zone->encloses(spheres.back()) &&
         squared(spheres.front().center) < squared(kFarthest) && room.contains(spheres.front().center);
}

/// A step down and its fit test often ask from the very same place.
inline bool has_not_moved(const SweepState& state) {
  const SettledPick& last = state.last_pick;
  return last.home != nullptr && last.home == state.path.trial().cell && last.foot == state.path.center(0) &&
         last.head == state.path.center(1);
}

/// Most of the time the trial's own cell is the only one to find. If so, this makes it the cell set and gives true.
[[gnu::always_inline]] inline bool fill_with_own_cell(SweepState& state) {
  const Cell* home = state.path.trial().cell;
  const bool is_listed = state.cells.size() == 1 && state.cells[0] == home;
  if (home == nullptr || !(is_listed || state.cells.size() == 0)) {
    return false;
  }
  if (const InteriorCell* room = home->as_interior()) {
    if (has_not_moved(state)) {
      return state.last_pick.holder == home;
    }
    if (!is_alone_in(*room, state)) {
      return false;
    }
    state.last_pick = {home, home, state.path.center(0), state.path.center(1)};
  } else if (is_alone_in(*home->as_land(), state)) {
    state.last_pick.home = nullptr;
  } else {
    return false;
  }
  if (!is_listed) {
    state.cells.add(*home);
  }
  state.probe.hits_interior = is_interior(home->id);
  return true;
}

/// True if check_other_cells would find no cell to test and none to move into. It reports the same pick.
template <class Observer>
[[gnu::always_inline]] inline bool has_no_other_cells(Sweep<Observer>& sweep) {
  if (!fill_with_own_cell(sweep)) {
    return false;
  }
  sweep.observe([&] { return describe_pick(sweep, sweep.path.trial().cell); });
  return true;
}

/// Does what the rule of this name does.
inline void build_cell_array(SweepState& state) {
  if (!fill_with_own_cell(state)) {
    state.last_pick.home = nullptr;
    footfall::build_cell_array(state);
  }
}

/// Gives what the rule of this name gives, and reports the same pick.
template <class Observer>
const Cell* find_cell_list(Sweep<Observer>& sweep) {
  if (has_not_moved(sweep)) {
    sweep.observe([&] { return describe_pick(sweep, sweep.last_pick.holder); });
    return sweep.last_pick.holder;
  }
  const bool had_gaps = sweep.cells.has_vacancies();
  const Cell* holder = footfall::find_cell_list(sweep);
  // Asking again can add to a set that had gaps, or that has just been pruned.
  const bool settled = !had_gaps && !sweep.cells.has_vacancies() && sweep.world.short_cuts() == ShortCuts::on;
  sweep.last_pick = {settled ? sweep.path.trial().cell : nullptr, holder, sweep.path.center(0), sweep.path.center(1)};
  return holder;
}

/// Whether the move is plainly shorter than the foot's radius, and so is one stride without a square root being taken.
inline bool is_one_stride(const SweepState& state) {
  const float length_squared = squared(state.displacement);
  return length_squared > 0 && length_squared < 0.99F * state.radius() * state.radius() &&
         state.world.short_cuts() == ShortCuts::on;
}

}  // namespace footfall::short_cut
