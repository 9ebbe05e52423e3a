#pragma once

#include <vector>

#include "sentence.hpp"

namespace footfall {

/// The sides' names, each with a gloss that says what sets it apart beside its rules: its frame rate, its character or
/// its mover. The fullest come first, and the last have no gloss.
std::vector<Subjects> ways_to_name(const Scenario& scenario, const Side& a, const Side& b);

/// Brings the glosses into a verdict that names neither side: "Both rise" becomes "A (30 fps) and B (60 fps) rise".
Verdict with_names(Verdict verdict, const Subjects& names);

}  // namespace footfall
