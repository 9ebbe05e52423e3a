#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features.hpp"

namespace footfall {

enum class CheckStatus : std::uint8_t {
  passed,
  /// From its golden.
  differs,
  /// From the base branch's golden, though not from its own.
  changed,
  updated,
  created,
  /// It differs, and its golden is one that an update must leave alone.
  kept,
  /// The base branch has it, and this one does not.
  removed,
  /// It has no golden, and nor has any scenario in its folder.
  skipped,
  /// Another port gave no trace for it.
  crashed,
  bad_input,
};

/// How another port did on one scenario.
struct PortScore {
  Features features;
  /// Those at work on the first tick that it missed.
  Features missed_in;
  bool exact = false;
  /// The same cells and flags, and never 1 mm away.
  bool close = false;
};

struct CheckResult {
  /// The scenario's path as it was found.
  std::string name;
  CheckStatus status = CheckStatus::passed;
  /// The first tick and field that differ, or what is wrong.
  std::string detail;
  /// These three are for a trace that differs from an older one. `figure` is its figure_json.
  std::string verdict;
  std::string url;
  std::string figure;
  std::optional<PortScore> score;
};

/// "bad input".
std::string_view status_name(CheckStatus status);
/// Whether it makes a check fail.
bool is_failure(CheckStatus status);

/// "246 scenarios: 244 passed, 2 differ."
std::string summary_text(const std::vector<CheckResult>& results);

}  // namespace footfall
