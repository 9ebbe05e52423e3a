#pragma once

#include "party.hpp"

// The sentences for sides that differ in their cell or in their contact with the ground. `tick` is the first on which
// they do. The caller ends the sentence.

namespace footfall {

Sentence tell_cell(const Pair& pair, Tick tick);
Sentence tell_contact(const Pair& pair, Tick tick);

}  // namespace footfall
