#include "company.hpp"
#include "compass.hpp"
#include "steer.hpp"
#include "sweep.hpp"

namespace footfall {
namespace {

/// Adopts the trial if it was found good and has a cell. Retail: CTransition::validate_placement, 0x0050b210.
///
/// ACE then shares one variable between the two positions until the trial is next set. Nothing that runs in that time
/// reads the accepted one, so a copy gives the same results.
bool adopt_if(Path& path, Outcome outcome) {
  if (outcome != Outcome::ok || path.trial().cell == nullptr) {
    return false;
  }
  path.accept_trial();
  return true;
}

/// Pushes the mover out of terrain, rooms and buildings, with one retry.
template <class Observer>
bool push_clear(Sweep<Observer>& sweep) {
  sweep.enter_stage(Stage::push_clear);
  sweep.probe.mode = Mode::initial_placement;
  Outcome outcome = placement_insert(sweep);
  if (outcome == Outcome::adjusted || outcome == Outcome::slid) {
    outcome = placement_insert(sweep);
  }
  return sweep.leave_stage(Stage::push_clear, adopt_if(sweep.path, outcome));
}

/// How far from the wanted position a placement looks for room, in metres.
constexpr float kSearchRadius = 4;
/// Spots are a mover's radius apart, but no closer than a human's radius.
constexpr float kLeastPitch = 0.48F;
/// A mover with a smaller radius than this keeps its own pitch, and looks only half as far.
constexpr float kTinyRadius = 0.125F;

struct Rings {
  int count;
  float spacing;
  /// How much half a ring's number of spots grows from one ring to the next.
  float growth;
};

Rings search_rings(float radius) {
  const bool tiny = radius < kTinyRadius;
  const float pitch = tiny ? radius : std::max(radius, kLeastPitch);
  const float pitches = tiny ? (kSearchRadius / pitch) * 0.5F : kSearchRadius / pitch;
  const float count = std::ceil(pitches);
  const float spacing = (tiny ? kSearchRadius * 0.5F : kSearchRadius) / count;
  const double growth = (elementary::kPi * static_cast<double>(spacing)) / static_cast<double>(pitch);
  return {pitches <= 1 ? 0 : static_cast<int>(count), spacing, static_cast<float>(growth)};
}

/// Tries the start, then rings of spots round it. Retail: CTransition::find_placement_pos, 0x0050ba50.
template <class Observer>
bool find_room(Sweep<Observer>& sweep) {
  sweep.probe.mode = Mode::placement;
  sweep.path.set_trial(sweep.path.accepted());
  sweep.found.contact.drop();
  if (try_spot(sweep)) {
    return true;
  }
  if (!sweep.probe.may_search) {
    return false;
  }
  const Rings rings = search_rings(sweep.radius());
  const auto too_small = [](Vec3 offset) { return !(length(offset) >= kEpsilon); };
  float radius = 0;
  float half_spots = 0;
  int tried = 0;
  for (int ring = 0; ring < rings.count; ++ring) {
    radius += rings.spacing;
    half_spots += rings.growth;
    const int spots = 2 * static_cast<int>(std::ceil(half_spots));
    const float degrees = 360 / static_cast<float>(spots);
    for (int spot = 0; spot < spots; ++spot) {
      sweep.path.set_trial(sweep.path.accepted());
      // Under `refused_spot=kept`, the offset is bent along whatever contact plane the last spot left behind.
      const Vec3 wanted = compass_direction(degrees * static_cast<float>(spot)) * radius;
      const Vec3 offset = steer(sweep, wanted, tried++, 0, too_small);
      if (!too_small(offset)) {
        set_out(sweep, offset);
        if (try_spot(sweep)) {
          return true;
        }
      }
    }
  }
  return false;
}

/// A mover placed within its step down of the ground starts on it. One placed higher starts in the air.
template <class Observer>
void settle_on_ground(Sweep<Observer>& sweep) {
  sweep.probe.least_ground_z = kLandingZ;
  sweep.path.save();
  sweep.probe.mode = Mode::sweep;
  if (!descend(sweep, sweep.mover.step_down, kLandingZ)) {
    sweep.path.restore();
    sweep.found.contact.drop();
  }
}

/// ACE forgets only the bodies that a refused spot met, and not even those for a missile with a target.
void forget_refused_spot(SweepState& state) {
  const bool clears = state.rules.refused_spot == RefusedSpot::cleared;
  if (clears) {
    state.found.forget();
  }
  if (state.company != nullptr && (clears || state.company->mover().target == kNoBody)) {
    state.company->forget_hits();
  }
}

}  // namespace

/// Retail: CTransition::validate_placement_transition, 0x0050adc0.
template <class Observer>
bool try_spot(Sweep<Observer>& sweep) {
  sweep.enter_stage(Stage::spot);
  const Outcome outcome = transitional_insert(sweep, kInsertAttempts);
  if (outcome != Outcome::ok && sweep.path.trial().cell != nullptr && sweep.probe.may_search) {
    forget_refused_spot(sweep);
  }
  return sweep.leave_stage(Stage::spot, adopt_if(sweep.path, outcome));
}

/// Retail: CTransition::find_placement_position, 0x0050c170.
template <class Observer>
bool find_placement_position(Sweep<Observer>& sweep) {
  if (!push_clear(sweep) || !find_room(sweep)) {
    return false;
  }
  if (!is_missile(sweep.kind())) {
    settle_on_ground(sweep);
  }
  return adopt_if(sweep.path, Outcome::ok);
}

template bool try_spot(Sweep<Silent>&);
template bool try_spot(Sweep<Recorder>&);
template bool find_placement_position(Sweep<Silent>&);
template bool find_placement_position(Sweep<Recorder>&);

}  // namespace footfall
