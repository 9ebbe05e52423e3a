#pragma once

#include <functional>
#include <optional>

#include "hunt/walk.hpp"
#include "trace.hpp"

namespace footfall {

/// A walk that shows what is sought on its last tick, and the trace in which it does.
struct Showing {
  Walk walk;
  Trace trace;
};

/// Plays a walk, and cuts it off where it shows what is sought. Nothing if it does not.
using Trial = std::function<std::optional<Showing>(const Walk&)>;

/// Starts later and leaves out ticks for as long as the trial still passes.
Showing shrink_walk(Showing showing, const Trial& trial);

}  // namespace footfall
