#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "side.hpp"

namespace footfall {

/// A gap under this, in metres, is rounding and not a finding.
inline constexpr float kSamePath = 0.001F;

/// The distance between two movers, in metres.
float gap_between(const TraceRow& a, const TraceRow& b);
/// The same, seen from above. It is what a verdict means by "behind" and "ahead".
float level_gap_between(const TraceRow& a, const TraceRow& b);

/// Two traces, row by row. Gaps are the mover's, over the rows that both have.
struct Comparison {
  /// The first difference in any bit, with A as `expected`. Nothing if the traces are identical.
  std::optional<Mismatch> first;
  /// The first tick with a gap of kSamePath or more.
  std::optional<std::int64_t> first_apart;
  std::int64_t shared_rows = 0;
  /// The first tick on which the gap is widest.
  std::int64_t widest_tick = 0;
  float widest_gap = 0;
  float last_gap = 0;
};

/// How far one body gets from itself on the other side, in metres, and when.
struct BodyGap {
  std::string body;
  float gap = 0;
  std::int64_t tick = 0;
};

Comparison compare_traces(const Trace& a, const Trace& b);
/// The same, with `first_apart` the first tick with a gap of `tolerance` metres or more.
Comparison compare_traces(const Trace& a, const Trace& b, float tolerance);

/// Sixteen hex digits for the traces of both sides, the same on every platform. Both zeros count alike.
/// Links hold it, so it can never change.
std::string traces_hash(const Runs& runs);
std::string trace_hash(const Trace& trace);

}  // namespace footfall
