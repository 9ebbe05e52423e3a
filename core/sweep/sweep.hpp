#pragma once

#include "events.hpp"
#include "sweep_state.hpp"

// The drivers of a transition. They call one another: a shape starts a step up, which steps down, which inserts,
// which tests shapes. Each is compiled twice, at the foot of its file: once silent and once recording.

namespace footfall {

/// An observer takes a function that makes an event, so that a silent run does not even work out the event's values.
struct Silent {
  void operator()(const auto& /*make_event*/) const {}
};

struct Recorder {
  EventLog* events;
  [[gnu::cold, gnu::noinline]] void operator()(const auto& make_event) const { events->emplace_back(make_event()); }
};

/// Retail: CTransition.
template <class Observer>
struct Sweep : SweepState {
  Sweep(const Setting& setting, const Spot& start, Observer observer) : SweepState(setting, start), observe(observer) {}

  [[no_unique_address]] Observer observe;

  [[nodiscard]] const Position& trial() const { return path.trial().position; }

  void enter_stage(Stage stage, float step_height = 0, Vec3 normal = {}) const {
    observe([&] { return StageEntered{stage, trial(), step_height, normal}; });
  }

  /// Gives `worked` back.
  bool leave_stage(Stage stage, bool worked) const {  // NOLINT(modernize-use-nodiscard)
    observe([&] { return StageLeft{stage, worked, trial()}; });
    return worked;
  }

  /// Runs `slide`, and reports it.
  template <class Slide>
  Outcome try_slide(SlideKind kind, Vec3 normal, Slide slide) const {
    const Position before = trial();
    const Outcome outcome = slide();
    observe([&] { return SlideTried{kind, normal, outcome, before, trial()}; });
    return outcome;
  }
};

/// How many times a trial position is corrected and tested again before it is given up.
inline constexpr int kInsertAttempts = 3;

/// The result of an attempt to insert, and whether it ends the insertion.
struct Attempt {
  Outcome outcome;
  bool finished;
};

// find_collisions.cpp
template <class Observer>
[[gnu::noinline]] Outcome find_collisions(Sweep<Observer>& sweep, const Cell& cell);
template <class Observer>
Outcome find_body_collisions(Sweep<Observer>& sweep, const Cell& cell, BodyIndex body);

// insert.cpp
template <class Observer>
[[gnu::noinline]] Outcome transitional_insert(Sweep<Observer>& sweep, int attempts);
template <class Observer>
[[gnu::noinline]] Outcome placement_insert(Sweep<Observer>& sweep);
template <class Observer>
bool fits(Sweep<Observer>& sweep, int attempts);

// step.cpp
template <class Observer>
[[gnu::noinline]] Outcome climb(Sweep<Observer>& sweep, Vec3 normal);
template <class Observer>
bool step_down(Sweep<Observer>& sweep, float step_height, float least_ground_z);
template <class Observer>
bool descend(Sweep<Observer>& sweep, float step_height, float least_ground_z);
template <class Observer>
bool check_walkable(Sweep<Observer>& sweep, float least_ground_z);

// edge_slide.cpp
template <class Observer>
[[gnu::noinline]] Attempt edge_slide(Sweep<Observer>& sweep, float least_ground_z);

// sub_steps.cpp
template <class Observer>
bool find_transitional_position(Sweep<Observer>& sweep);
void find_viewer_position(Sweep<Silent>& sweep);

// placement.cpp
template <class Observer>
[[gnu::noinline]] bool try_spot(Sweep<Observer>& sweep);
template <class Observer>
bool find_placement_position(Sweep<Observer>& sweep);

}  // namespace footfall
