#pragma once

#include <optional>

#include "party.hpp"

// The verdicts on what a player feels: a jump, a turn, a speed and the frame rate. Both traces are whole, and have the
// same number of rows.

namespace footfall {

/// Nothing unless one side's jump is refused or falls short, where the other's is not or does not.
std::optional<Verdict> judge_missed_jump(const Pair& pair);

/// Nothing unless the sides turn, run or jump by different amounts.
std::optional<Verdict> judge_feel(const Pair& pair);

/// Whether the sides' updates cover different times in some tick, so that a row shows them at different moments.
bool are_out_of_step(const Pair& pair);

/// For sides that are out of step, and apart on some tick. Lagging by an update does not count as parting.
Verdict judge_out_of_step(const Pair& pair);

}  // namespace footfall
