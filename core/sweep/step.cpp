#include "collide/shape_space.hpp"
#include "collide/slide.hpp"
#include "sweep.hpp"

namespace footfall {
namespace {

/// A step down is corrected more often than other moves are, since each piece of ground that it meets raises it again.
constexpr int kStepDownAttempts = 5;

/// A lone sphere probes only half its radius, where a deeper probe could pass clean through a floor.
float shortened_for_one_sphere(const SweepState& state, float step_height) {
  return !state.mover.has_head() && step_height > state.radius() * 2 ? state.radius() * 0.5F : step_height;
}

/// Retail: SPHEREPATH::check_walkables, 0x0050c3e0.
bool is_well_over(const Support& support, const Rules& rules) {
  const float overhang = support.foot.radius * 0.5F;
  return is_over(*support.polygon, support.foot.center, overhang * overhang, support.up, corners_rule(rules));
}

/// The trial is not raised beforehand: the shapes lift it from where it is. Retail: CTransition::step_up, 0x0050b610.
template <class Observer>
bool step_up(Sweep<Observer>& sweep, Vec3 normal) {
  Probe& probe = sweep.probe;
  const float step_height = sweep.step_allowed(sweep.mover.step_up);
  sweep.enter_stage(Stage::step_up, step_height, normal);
  sweep.found.contact.drop();
  probe.stepping_up = true;
  probe.obstacle_normal = normal;
  probe.least_ground_z = sweep.ground_z_needed();
  sweep.path.save();
  const bool worked = step_down(sweep, step_height, probe.least_ground_z);
  probe.stepping_up = false;
  probe.support.reset();
  if (!worked) {
    sweep.path.restore();
  }
  return sweep.leave_stage(Stage::step_up, worked);
}

}  // namespace

/// Steps onto an obstacle, or else slides along it. Retail: SPHEREPATH::step_up_slide, 0x0050c3b0.
template <class Observer>
Outcome climb(Sweep<Observer>& sweep, Vec3 normal) {
  if (step_up(sweep, normal)) {
    return Outcome::ok;
  }
  sweep.found.contact.drop();
  Vec3& obstacle = sweep.probe.obstacle_normal;
  return sweep.try_slide(SlideKind::failed_step_up, obstacle, [&] { return slide_sphere(sweep, obstacle, 0); });
}

/// Lowers the trial by `step_height` and lets the shapes raise it onto any ground that they allow. It never restores.
/// Retail: CTransition::step_down, 0x0050b2a0.
template <class Observer>
bool step_down(Sweep<Observer>& sweep, float step_height, float least_ground_z) {
  Probe& probe = sweep.probe;
  sweep.enter_stage(Stage::step_down, step_height);
  probe.graze.reset();
  probe.stepping_down = true;
  probe.step_height = step_height;
  probe.fraction = 1;
  if (!probe.stepping_up) {
    sweep.path.lift(-step_height);
  }
  const Outcome outcome = transitional_insert(sweep, kStepDownAttempts);
  probe.stepping_down = false;

  const HeldContact& contact = sweep.found.contact;
  const bool landed = outcome == Outcome::ok && contact.valid && contact.plane.normal.z >= least_ground_z;
  const bool supported = landed && (!sweep.edge_slide || probe.stepping_up || check_walkable(sweep, least_ground_z));
  return sweep.leave_stage(Stage::step_down, supported && fits(sweep, 1));
}

/// Steps down by `step_height`, in two halves if it is more than the foot is tall. The second goes on from the first.
template <class Observer>
bool descend(Sweep<Observer>& sweep, float step_height, float least_ground_z) {
  step_height = shortened_for_one_sphere(sweep, step_height);
  const int probes = sweep.radius() * 2 >= step_height ? 1 : 2;
  for (int i = 0; i < probes; ++i) {
    if (step_down(sweep, probes == 1 ? step_height : step_height * 0.5F, least_ground_z)) {
      return true;
    }
  }
  return false;
}

/// Whether there is ground well under the mover, and not just under its rim.
/// Retail: CTransition::check_walkable, 0x0050aff0.
template <class Observer>
bool check_walkable(Sweep<Observer>& sweep, float least_ground_z) {
  Probe& probe = sweep.probe;
  if (!sweep.on_walkable || !probe.support || is_well_over(*probe.support, sweep.rules)) {
    return true;
  }
  float step_height = shortened_for_one_sphere(sweep, sweep.mover.step_down);
  if (step_height > sweep.radius() * 2) {
    step_height *= 0.5F;
  }
  sweep.enter_stage(Stage::support_probe, step_height);
  // ACE borrows the one saved slot, so a caller that restores comes back here and not to where it saved.
  const bool borrows_slot = sweep.rules.edge_order == EdgeOrder::slide_first;
  const Spot start = sweep.path.trial();
  if (borrows_slot) {
    sweep.path.save();
  }
  probe.least_ground_z = least_ground_z;
  probe.seeking_support = true;
  sweep.path.lift(-step_height);
  const Outcome outcome = transitional_insert(sweep, 1);
  probe.seeking_support = false;
  if (borrows_slot) {
    sweep.path.restore();
  } else {
    sweep.path.set_trial(start);
  }
  return sweep.leave_stage(Stage::support_probe, outcome != Outcome::ok);
}

template Outcome climb(Sweep<Silent>&, Vec3);
template Outcome climb(Sweep<Recorder>&, Vec3);
template bool step_down(Sweep<Silent>&, float, float);
template bool step_down(Sweep<Recorder>&, float, float);
template bool descend(Sweep<Silent>&, float, float);
template bool descend(Sweep<Recorder>&, float, float);
template bool check_walkable(Sweep<Silent>&, float);
template bool check_walkable(Sweep<Recorder>&, float);

}  // namespace footfall
