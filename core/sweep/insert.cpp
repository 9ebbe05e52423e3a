#include "collide/slide.hpp"
#include "short_cuts.hpp"
#include "sweep.hpp"

namespace footfall {
namespace {

/// Tests one cell until it stops correcting the trial. Retail: CTransition::insert_into_cell, 0x00509e70.
template <class Observer>
Outcome insert_into_cell(Sweep<Observer>& sweep, const Cell* cell, int tries) {
  Outcome outcome = Outcome::collided;
  for (int i = 0; cell != nullptr && i < tries; ++i) {
    outcome = find_collisions(sweep, *cell);
    if (outcome == Outcome::ok || outcome == Outcome::collided) {
      break;
    }
    if (outcome == Outcome::slid) {
      sweep.found.contact.drop();
    }
  }
  return outcome;
}

/// No cell holds the trial. The map's rim is a wall. Any other gap is let through with no cell, and the body then
/// throws the whole sweep away.
Outcome leave_world(SweepState& state) {
  state.path.leave_all_cells();
  const Position trial = state.path.trial().position;
  const std::optional<Position> settled = is_interior(trial.cell) ? trial : adjust_to_outside(trial);
  if (state.probe.stepping_down || !settled) {
    return Outcome::collided;
  }
  state.path.set_trial({*settled, nullptr, state.path.trial().rotation});
  return Outcome::ok;
}

/// Tests every other cell in reach, then moves the trial into the one that holds it.
/// Retail: CTransition::check_other_cells, 0x0050ae50.
template <class Observer>
Outcome check_other_cells(Sweep<Observer>& sweep) {
  const Cell* tested = sweep.path.trial().cell;
  const Cell* holder = short_cut::find_cell_list(sweep);
  // A step up inside this loop rebuilds the set, and moves the trial without changing `holder`.
  for (std::size_t i = 0; i < sweep.cells.size(); ++i) {
    const Cell* cell = sweep.cells[i];
    const Outcome outcome = cell == nullptr || cell == tested ? Outcome::ok : find_collisions(sweep, *cell);
    if (outcome == Outcome::slid) {
      sweep.found.contact.drop();
    }
    if (outcome != Outcome::ok) {
      return outcome;
    }
  }
  if (holder == nullptr) {
    return leave_world(sweep);
  }
  sweep.path.enter(*holder);
  return Outcome::ok;
}

/// A landing holds if there is ground under the mover and it fits there.
template <class Observer>
Outcome settle_landing(Sweep<Observer>& sweep, int attempts) {
  Findings& found = sweep.found;
  sweep.enter_stage(Stage::landing, 0, sweep.probe.obstacle_normal);
  sweep.probe.landing = false;
  const bool holds = found.contact.valid && check_walkable(sweep, kLandingZ) && fits(sweep, attempts);
  sweep.probe.support.reset();
  if (!holds) {
    sweep.path.restore();
    found.contact.drop();
    if (found.remembered.valid) {
      found.remembered.drop();
      found.stopped = true;
    } else {
      sweep.set_collision_normal(sweep.probe.obstacle_normal);
    }
  }
  return sweep.leave_stage(Stage::landing, holds) ? Outcome::ok : Outcome::collided;
}

template <class Observer>
Outcome resolve_graze(Sweep<Observer>& sweep, Graze graze) {
  sweep.probe.graze.reset();
  if (graze.climbs) {
    return climb(sweep, graze.normal);
  }
  return sweep.try_slide(SlideKind::graze, graze.normal, [&] { return slide_sphere(sweep, graze.normal, 0); });
}

/// A grounded mover has lost its ground: it steps down, or finds that it is at an edge.
template <class Observer>
Attempt keep_footing(Sweep<Observer>& sweep) {
  const float least_ground_z = sweep.ground_z_needed();
  sweep.probe.least_ground_z = least_ground_z;
  sweep.path.save();
  if (descend(sweep, sweep.step_allowed(sweep.mover.step_down), least_ground_z)) {
    sweep.probe.support.reset();
    return {Outcome::ok, true};
  }
  return edge_slide(sweep, least_ground_z);
}

template <class Observer>
Attempt attempt_insert(Sweep<Observer>& sweep, int attempts) {
  Probe& probe = sweep.probe;
  Outcome outcome = insert_into_cell(sweep, sweep.path.trial().cell, attempts);
  if (outcome == Outcome::collided) {
    return {outcome, true};
  }
  if (outcome == Outcome::ok && !short_cut::has_no_other_cells(sweep)) {
    outcome = check_other_cells(sweep);
  }
  if (outcome != Outcome::ok) {
    probe.graze.reset();
    return {outcome, outcome == Outcome::collided};
  }
  if (probe.landing) {
    return {settle_landing(sweep, attempts), true};
  }
  if (probe.graze && !probe.stepping_down && !probe.stepping_up) {
    return {resolve_graze(sweep, *probe.graze), false};
  }
  if (sweep.found.contact.valid || !sweep.grounded || probe.stepping_down || sweep.path.trial().cell == nullptr ||
      is_missile(sweep.kind())) {
    return {Outcome::ok, true};
  }
  return keep_footing(sweep);
}

}  // namespace

/// Tests the trial position, and corrects it, until it stands or the attempts are spent.
/// Retail: CTransition::transitional_insert, 0x0050b6f0.
template <class Observer>
Outcome transitional_insert(Sweep<Observer>& sweep, int attempts) {
  Attempt last{Outcome::ok, sweep.path.trial().cell == nullptr};
  for (int i = 0; i < attempts && !last.finished; ++i) {
    last = attempt_insert(sweep, attempts);
  }
  return last.outcome;
}

/// Retail: CTransition::placement_insert, 0x0050b1d0.
template <class Observer>
Outcome placement_insert(Sweep<Observer>& sweep) {
  const Outcome outcome = insert_into_cell(sweep, sweep.path.trial().cell, kInsertAttempts);
  return outcome == Outcome::ok ? check_other_cells(sweep) : outcome;
}

/// Whether the mover overlaps nothing where it is.
template <class Observer>
bool fits(Sweep<Observer>& sweep, int attempts) {
  sweep.enter_stage(Stage::fit_test);
  sweep.probe.saved_mode = sweep.probe.mode;
  sweep.probe.mode = Mode::placement;
  const Outcome outcome = transitional_insert(sweep, attempts);
  sweep.probe.mode = sweep.probe.saved_mode;
  return sweep.leave_stage(Stage::fit_test, outcome == Outcome::ok);
}

template Outcome transitional_insert(Sweep<Silent>&, int);
template Outcome transitional_insert(Sweep<Recorder>&, int);
template Outcome placement_insert(Sweep<Silent>&);
template Outcome placement_insert(Sweep<Recorder>&);
template bool fits(Sweep<Silent>&, int);
template bool fits(Sweep<Recorder>&, int);

}  // namespace footfall
