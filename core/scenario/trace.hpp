#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "body.hpp"

namespace footfall {

/// The body after one tick. Row 0 is the state after placement.
struct TraceRow {
  std::int64_t tick = 0;
  Position position;
  Vec3 velocity;
  bool contact = false;
  bool walkable = false;
  bool sliding = false;
  std::optional<Plane> plane;

  /// Exact, except that the sign of a zero carries no meaning.
  bool operator==(const TraceRow&) const = default;
};

using Trace = std::vector<TraceRow>;

TraceRow trace_row(std::int64_t tick, const Body& body);

/// The first place at which two traces differ, with both values as text.
struct Mismatch {
  std::int64_t tick = 0;
  /// A key of the trace format, such as `pos[2]`, or `row` if one trace has ended.
  std::string field;
  std::string expected;
  std::string actual;
};

/// Either row may be absent, for a trace that has ended.
std::optional<Mismatch> first_mismatch(const TraceRow* expected, const TraceRow* actual);
std::optional<Mismatch> first_mismatch(const Trace& expected, const Trace& actual);

/// "tick 12, pos[2]: expected 94.005, got 94.00501".
std::string mismatch_text(const Mismatch& mismatch);

}  // namespace footfall
