#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "divergence.hpp"
#include "verdict.hpp"
#include "which_switch.hpp"

namespace footfall {

/// All that is known of how two runs differ.
struct Diff {
  Verdict verdict;
  Comparison comparison;
  std::optional<Divergence> divergence;
  std::vector<SwitchEffect> switches;
  /// For A and for B, what rules_behind found.
  std::array<std::optional<Rules>, 2> rules;
  /// For the host to fill in.
  std::string url;
  std::optional<Divergence> turning_point;
};

/// `runs` has two sides. A recording for which rules are found is inspected as those rules.
Diff make_diff(const Scenario& scenario, const Runs& runs);

std::string diff_text(const Diff& diff, const Runs& runs);
std::string diff_json(const Diff& diff, const Runs& runs);

}  // namespace footfall
