#pragma once

#include <optional>
#include <string_view>

#include "party.hpp"

// What happened in one run. It is the verdict on one side, and on two that agree.

namespace footfall {

/// The top of a rise.
struct Peak {
  /// Above where the rise began, in metres.
  float height = 0;
  Tick tick = 0;
};

/// The highest of the rows from `from` to `to`, measured from the first of them.
Peak peak_of(const Trace& trace, Tick from, Tick to);

/// Goes on from `opening`, which names who ran, with what a player would notice most, and then with `ending`.
/// The verbs are plural unless `kind` is `one_side`. The trace is not empty.
Verdict give_account(VerdictKind kind, const Party& party, const Sentence& opening, std::string_view ending);

}  // namespace footfall
