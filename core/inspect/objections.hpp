#pragma once

#include <vector>

#include "events.hpp"
#include "scenario.hpp"
#include "stop_reason.hpp"
#include "tick_scene.hpp"

namespace footfall {

struct Objection {
  /// Its `tick` is left at 0.
  StopReason reason;
  /// The test let the step through, although it may have shortened it or left a normal that steers the next.
  bool mild = false;
};

/// Each thing that blocked the mover or turned it aside in a tick, in order.
std::vector<Objection> find_objections(const Scenario& scenario, const TickScene& scene, const EventLog& events);

}  // namespace footfall
