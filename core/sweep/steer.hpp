#pragma once

#include "sweep.hpp"

namespace footfall {

inline OffsetAdjusted describe_steering(Vec3 wanted, const Footing& footing, const Rules& rules) {
  Rules other = rules;
  OffsetAdjusted event{.wanted = wanted, .footing = footing, .result = adjust_offset(wanted, footing, rules)};
  other.away_from_plane = AwayFromPlane::snap;
  other.push_out = PushOutRule::bare;
  const AdjustedOffset first = adjust_offset(wanted, footing, other);
  other.away_from_plane = AwayFromPlane::project;
  other.push_out = PushOutRule::tilted;
  const AdjustedOffset second = adjust_offset(wanted, footing, other);
  event.if_snapped = first.offset;
  event.if_bare = first.push_out;
  event.if_projected = second.offset;
  event.if_tilted = second.push_out;
  return event;
}

/// Applies adjust_offset to the trial position, and gives the offset to take. `too_small` is for the observer.
template <class Observer, class TooSmall>
[[gnu::always_inline]] inline Vec3 steer(Sweep<Observer>& sweep, Vec3 wanted, int step, int count, TooSmall too_small) {
  Findings& found = sweep.found;
  const Footing footing{found.contact.if_valid(), found.sliding_normal, sweep.path.trial_id(), sweep.path.center(0),
                        sweep.radius()};
  const AdjustedOffset adjusted = adjust_offset(wanted, footing, sweep.rules);
  if (!adjusted.pressing) {
    found.sliding_normal.reset();
  }
  if (adjusted.push_out.arm == PushOutArm::lifted) {
    sweep.path.lift(adjusted.push_out.lift);
  }
  sweep.observe([&] {
    OffsetAdjusted event = describe_steering(wanted, footing, sweep.rules);
    event.step = step;
    event.count = count;
    event.from = sweep.trial();
    event.too_small = too_small(adjusted.offset);
    return event;
  });
  return adjusted.offset;
}

/// Moves the trial by a steered offset, which spends the sliding normal and the contact.
inline void set_out(SweepState& state, Vec3 offset) {
  state.found.sliding_normal.reset();
  state.found.contact.drop();
  state.path.nudge(offset);
}

}  // namespace footfall
