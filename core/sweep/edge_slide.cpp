#include "collide/shape_space.hpp"
#include "collide/slide.hpp"
#include "sweep.hpp"

namespace footfall {
namespace {

void back_out(SweepState& state) {
  state.path.restore();
  state.found.contact.drop();
}

/// Takes out the travel across the line where the ground meets a plane that is too steep.
/// Retail: CTransition::cliff_slide, 0x0050a6d0.
template <class Real>
Outcome cliff_slide(SweepState& state, Vec3 steep) {
  const Vec3 line = store(cross<Real>(steep, state.found.remembered.plane.normal));
  const std::optional<Vec3> across = unit<Real>({-line.y, line.x, 0});
  if (!across) {
    return Outcome::ok;
  }
  // Both arms nudge by the same -|travel|, as in ACE, so in the first the mover is pushed on and not back.
  const Loaded<Real> whole = state.path.travel_at_width<Real>(0);
  const Real travel = dot(load<Real>(*across), Loaded<Real>{rounded(whole.x), whole.y, whole.z});
  state.path.nudge(store(load<Real>(*across) * (travel <= 0 ? travel : -travel)));
  state.set_collision_normal(travel <= 0 ? *across : -*across);
  return Outcome::adjusted;
}

/// Slides along the edge of the polygon that the mover is leaving. Retail: SPHEREPATH::precipice_slide, 0x0050cc80.
template <class Observer>
Attempt precipice_slide(Sweep<Observer>& sweep, Support support) {
  sweep.probe.support.reset();
  const std::optional<Vec3> edge = find_crossed_edge(*support.polygon, support.foot.center, support.up);
  if (!edge) {
    return {Outcome::collided, true};
  }
  sweep.probe.stepping_up = false;
  Vec3 normal = support.instance->frame.rotate_out(*edge);
  if (dot(normal, sweep.path.travel(0)) > 0) {
    normal = -normal;
  }
  const Outcome outcome = sweep.try_slide(SlideKind::precipice, normal, [&] { return slide_sphere(sweep, normal, 0); });
  return {outcome, outcome == Outcome::collided};
}

/// Under `slide_first` the restore throws the slide's nudge away, and only its normal lives on to steer the next
/// sub-step. That is why such a mover follows a ledge on every other tick.
template <class Slide>
Attempt back_out_and(SweepState& state, Slide slide) {
  if (state.rules.edge_order == EdgeOrder::restore_first) {
    back_out(state);
    return slide();
  }
  const Attempt attempt = slide();
  back_out(state);
  return attempt;
}

/// Nothing is under the trial, so steps down where the mover stood to find the polygon that it is leaving.
template <class Observer>
Attempt look_back(Sweep<Observer>& sweep, float least_ground_z) {
  sweep.path.nudge(sweep.path.accepted_center(0) - sweep.path.center(0));
  step_down(sweep, sweep.probe.step_height, least_ground_z);
  back_out(sweep);
  if (!sweep.probe.support) {
    return {Outcome::collided, true};
  }
  Support support = *sweep.probe.support;
  support.foot = sphere_in_shape(*support.instance, sweep.path, sweep.path.trial(), 0);
  return precipice_slide(sweep, support);
}

template <class Observer>
Attempt handle_edge(Sweep<Observer>& sweep, float least_ground_z) {
  const HeldContact below = sweep.found.contact;
  if (sweep.on_walkable && sweep.edge_slide) {
    if (below.valid && below.plane.normal.z < least_ground_z) {
      sweep.probe.support.reset();
      const Vec3 steep = below.plane.normal;
      const auto slide = [&] {
        return at_width(sweep.rules.arithmetic, [&]<class Real> { return cliff_slide<Real>(sweep, steep); });
      };
      return back_out_and(sweep, [&] { return Attempt{sweep.try_slide(SlideKind::cliff, steep, slide), false}; });
    }
    if (const std::optional<Support> support = sweep.probe.support) {
      return back_out_and(sweep, [&] { return precipice_slide(sweep, *support); });
    }
    if (!below.valid) {
      return look_back(sweep, least_ground_z);
    }
  }
  // The mover goes over the edge.
  sweep.probe.support.reset();
  back_out(sweep);
  return {Outcome::ok, true};
}

}  // namespace

/// What a walker does when a step down finds no ground that it can use. Retail: CTransition::edge_slide, 0x0050b3d0.
template <class Observer>
Attempt edge_slide(Sweep<Observer>& sweep, float least_ground_z) {
  sweep.enter_stage(Stage::edge);
  const Attempt attempt = handle_edge(sweep, least_ground_z);
  sweep.leave_stage(Stage::edge, attempt.outcome != Outcome::collided);
  return attempt;
}

template Attempt edge_slide(Sweep<Silent>&, float);
template Attempt edge_slide(Sweep<Recorder>&, float);

}  // namespace footfall
