#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scenario.hpp"
#include "trace.hpp"

namespace footfall {

enum class DealingKind : std::uint8_t { ethereal, waiting, refused, touched, hit, seen, unseen };

/// Consecutive ticks on which a body's rows say one thing.
struct DealingSpan {
  std::int64_t first = 0;
  std::int64_t last = 0;
  DealingKind kind{};
  /// To follow the body's name: "touches the door".
  std::string text;
};

/// `own` is the body's trace_about. A hit is told once, on its first tick.
std::vector<DealingSpan> dealing_spans(const Scenario& scenario, const Trace& own, BodyIndex body);

}  // namespace footfall
