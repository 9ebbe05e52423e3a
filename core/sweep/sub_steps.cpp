#include "short_cuts.hpp"
#include "steer.hpp"
#include "sweep.hpp"

namespace footfall {
namespace {

/// A longer move fails as a whole.
constexpr int kMostSubSteps = 1000;
/// The game sets no limit on a line of sight. This one is 100 km.
constexpr int kMostSightSteps = 1'000'000;

struct Strides {
  int count;
  Vec3 each;
};

/// No stride is longer than the foot's radius. Retail: CTransition::calc_num_steps, 0x0050a0b0.
template <class Real>
Strides calc_num_steps(Vec3 whole, float radius) {
  const Real radii = std::sqrt(dot<Real>(whole, whole)) / load<Real>(radius);
  if (!(radii > 1)) {
    return {whole == Vec3{} ? 0 : 1, whole};
  }
  const int whole_radii = radii > kMostSightSteps ? kMostSightSteps : static_cast<int>(radii);
  const int count = radii > static_cast<Real>(whole_radii) ? whole_radii + 1 : whole_radii;
  return {count, store(load<Real>(whole) * (1 / static_cast<Real>(count)))};
}

/// The commit: position and cell change together, here and nowhere else in a sweep. Gives whether the mover moved.
bool accept_step(Path& path) {
  const Position& from = path.accepted().position;
  const Position& to = path.trial().position;
  const bool moved = from.cell != to.cell || !same_place(from.origin, to.origin);
  path.accept_trial();
  path.set_trial(path.accepted());
  return moved;
}

/// Goes back to the accepted position. Gives whether that is on walkable ground, which is no stall.
[[gnu::noinline]] bool refuse_step(SweepState& state) {
  Findings& found = state.found;
  bool standing = false;
  if (found.remembered.valid) {
    found.stopped = true;
    if (state.radius() + kEpsilon > std::abs(distance(found.remembered.plane, state.path.accepted_center(0)))) {
      found.contact.set(found.remembered);
      standing = state.on_walkable;
    }
  }
  if (!found.collision_normal) {
    state.set_collision_normal(kUp);
  }
  state.path.set_trial(state.path.accepted());
  short_cut::build_cell_array(state);
  return standing;
}

/// A mover that is wedged for a third sub-step is given a level floor, so that it can walk out.
[[gnu::noinline]] void count_stall(SweepState& state) {
  if (!state.mover.nature.gravity) {
    return;
  }
  Findings& found = state.found;
  found.stalls = std::min(found.stalls + 1, kWedgedStalls);
  if (found.stalls == kWedgedStalls) {
    found.contact.set({{kUp, state.radius() - state.path.center(0).z}, state.path.trial_id(), false});
    if (!state.grounded) {
      state.set_collision_normal(kUp);
      found.hit_environment = true;
    }
  }
}

/// Accepts or refuses the trial, and prepares the next sub-step. Retail: CTransition::validate_transition, 0x0050aa70.
[[gnu::always_inline]] inline void validate_transition(SweepState& state, Outcome outcome) {
  Findings& found = state.found;
  const bool progress = outcome == Outcome::ok ? accept_step(state.path) : refuse_step(state);
  if (found.collision_normal) {
    found.set_sliding_normal(*found.collision_normal, state.rules.normals, state.rules.arithmetic);
  }
  if (progress) {
    found.stalls = 0;
  } else {
    count_stall(state);
  }
  if (found.contact.valid) {
    found.remembered.set(found.contact);
  } else {
    found.remembered.drop();
  }
  state.grounded = found.contact.valid;
  state.on_walkable = found.contact.valid && found.contact.plane.normal.z >= state.rules.floor_z;
}

template <class Observer>
[[gnu::always_inline]] inline void take_sub_step(Sweep<Observer>& sweep, Vec3 offset) {
  set_out(sweep, offset);
  const Outcome outcome = transitional_insert(sweep, kInsertAttempts);
  const Position tried = sweep.trial();
  validate_transition(sweep, outcome);
  sweep.observe([&] {
    const Findings& found = sweep.found;
    return SubStepSettled{.outcome = outcome,
                          .trial = tried,
                          .accepted = sweep.path.accepted().position,
                          .plane = found.contact.valid ? std::optional(found.contact.plane) : std::nullopt,
                          .collision_normal = found.collision_normal,
                          .sliding_normal = found.sliding_normal,
                          .stalls = found.stalls};
  });
}

}  // namespace

/// Retail: CTransition::find_transitional_position, 0x0050bdf0.
template <class Observer>
bool find_transitional_position(Sweep<Observer>& sweep) {
  const auto divide = [&]<class Real> { return calc_num_steps<Real>(sweep.displacement, sweep.radius()); };
  const Strides strides =
      short_cut::is_one_stride(sweep) ? Strides{1, sweep.displacement} : at_width(sweep.rules.arithmetic, divide);
  const int count = strides.count;
  if (count > kMostSubSteps && (sweep.kind() != BodyKind::probe || count > kMostSightSteps)) {
    return false;
  }
  const auto too_small = [](Vec3 offset) { return squared(offset) < kEpsilon * kEpsilon; };
  bool settled = true;
  for (int step = 0; step < count; ++step) {
    const Vec3 offset = steer(sweep, strides.each, step, count, too_small);
    if (too_small(offset)) {
      // Failing on the first keeps every flag, which is how a mover stays pressed square against a wall.
      return step > 0 && settled;
    }
    if (sweep.turn != nullptr) [[unlikely]] {
      // A step that is refused loses its share of the turn.
      const float share = static_cast<float>(step + 1) / static_cast<float>(count);
      sweep.path.turn_trial(blended(sweep.turn->from, sweep.turn->to, share, sweep.rules.arithmetic));
    }
    if (sweep.probe.mode == Mode::sweep) {
      take_sub_step(sweep, offset);
      if (sweep.found.stalls > 0 || (sweep.found.collision_normal && is_path_clipped(sweep.kind()))) {
        break;
      }
    } else {
      // One fit test inside another leaves the mode wrong, and the sweep then looks for room as a placement does.
      set_out(sweep, {});
      if (try_spot(sweep)) {
        return true;
      }
      settled = false;
      sweep.path.nudge(offset);
    }
  }
  return settled;
}

/// The camera's strides are a whole radius each, and the last takes what is left. Nothing steers them.
/// Retail: CTransition::find_transitional_position and calc_num_steps, for a viewer.
[[gnu::cold]] void find_viewer_position(Sweep<Silent>& sweep) {
  const Vec3 whole = sweep.displacement;
  const float size = length(whole);
  const float radii = size / sweep.radius();
  const int count = size > kEpsilon && radii < kMostSubSteps ? static_cast<int>(radii) + 1 : 0;
  for (int step = 1; step <= count && !sweep.found.collision_normal; ++step) {
    const float left = size - sweep.radius() * static_cast<float>(count - 1);
    take_sub_step(sweep, step < count ? whole * (1 / radii) : (whole * left) / size);
  }
}

template bool find_transitional_position(Sweep<Silent>&);
template bool find_transitional_position(Sweep<Recorder>&);

}  // namespace footfall
