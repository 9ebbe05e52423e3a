#pragma once

#include <optional>

#include "party.hpp"

// The verdicts on where the sides are. Both traces have the same number of rows, and at least one.

namespace footfall {

/// Nothing unless placement puts the sides apart, and that accounts for much of the gap.
std::optional<Verdict> judge_placement(const Pair& pair, const Position& start);
/// Nothing unless one side is stuck where the other is not.
std::optional<Verdict> judge_stuck(const Pair& pair);
/// The sides are a millimetre or more apart on some tick.
Verdict judge_gap(const Pair& pair);
/// The same, from nothing but their positions.
Verdict judge_gap_by_positions(const Pair& pair);
/// For sides on one path. Nothing unless they differ in a velocity, a plane or the sliding flag.
std::optional<Verdict> judge_state(const Pair& pair);

/// Ends the sentence, after "; they end 310 mm apart" if there is room and a gap to speak of.
Verdict with_gap(VerdictKind kind, VerdictChart chart, Sentence says, const Pair& pair, Tick tick,
                 std::string_view link = "; ");

}  // namespace footfall
