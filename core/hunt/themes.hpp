#pragma once

#include <span>
#include <string_view>

#include "features.hpp"
#include "trace.hpp"

namespace footfall {

/// One tick of a walk, and the parts of the physics that it went through.
struct Moment {
  const TraceRow& before;
  const TraceRow& after;
  Features features;

  [[nodiscard]] bool has(Feature feature) const { return features[static_cast<std::size_t>(feature)]; }
};

/// Something in a place that a suite should have scenarios of. A walk is of a theme by what it does, and not by what it
/// was aimed at.
struct Theme {
  /// One word, for the names of files.
  std::string_view name;
  /// Begins a scenario's name.
  std::string_view title;
  /// How many scenarios it gets in each round of choosing.
  int share = 1;
  bool (*shows)(const Moment&) = nullptr;
};

std::span<const Theme> suite_themes();

}  // namespace footfall
