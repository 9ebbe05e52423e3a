#pragma once

#include <optional>
#include <string>

#include "party.hpp"

// What happened between the bodies of one run.

namespace footfall {

/// A sentence so far. It has no capital and no full stop.
struct Clause {
  Sentence says;
  VerdictChart chart = VerdictChart::speed;
  std::optional<Tick> tick;
  /// See Verdict.
  std::string body;
};

/// What a player would notice most, of one body or of any. Nothing if no one had anything to do with another.
/// The trace is not empty. The clause leaves room for `reserved` more characters if it can.
std::optional<Clause> crowd_account(const Scenario& scenario, const Trace& trace, std::optional<BodyIndex> subject,
                                    std::size_t reserved);

/// The row on which a body's flight ends, or null.
const TraceRow* flight_end(const Trace& trace, std::string_view body);
/// What that row has hit: "the drudge", "the ground" or "the environment".
std::string struck_text(const Scenario& scenario, const TraceRow& end);

/// A body's rows from when it is first in the world until it leaves, as a run of their own from tick 0.
struct Stay {
  Stay(const Scenario& whole, BodyIndex body, const Trace& own);

  /// A verdict on that run, with the ticks of the whole run.
  [[nodiscard]] Verdict in_whole_run(Verdict verdict) const;

  Tick first = 0;
  Scenario scenario;
  /// Without Dealings. Empty for a body that never enters.
  Trace trace;
};

}  // namespace footfall
