#pragma once

#include "party.hpp"

// The verdicts on traces that lack keys or skip ticks. They speak only of recorded rows, and so never count events or
// say when one began.

namespace footfall {

/// Both traces have the same number of rows, stand-ins included.
Verdict judge_partial(const Pair& pair, float tolerance);
Verdict describe_partial(const Party& only);

}  // namespace footfall
