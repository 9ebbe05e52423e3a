#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "divergence.hpp"
#include "verdict.hpp"
#include "which_switch.hpp"

namespace footfall {

struct Diagnosis;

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
  /// Against a recording, this is the first difference that matters, and nothing if none does.
  std::optional<Divergence> turning_point;
  /// In metres.
  float tolerance = kSamePath;
  /// The first difference in a cell or a flag, or in position by more than the tolerance.
  std::optional<Mismatch> first_miss;
  /// Sentences on what could not be compared.
  std::vector<std::string> caveats;
  /// The rules fitted to a recording, if there is one. The type is private.
  std::shared_ptr<const Diagnosis> diagnosis;
  /// The length of a tick in seconds, if the verdict gives times.
  std::optional<float> dt;
  /// The body that was asked about, or empty. The verdict, the turning point and the comparison's gaps are then its
  /// own.
  std::string subject;
  /// Of any body but the mover. The name is empty for the camera.
  BodyGap widest_other;
  /// For A and for B, the keys that none of its rows has, and those that only some have.
  std::array<std::vector<std::string>, 2> absent_keys;
  std::array<std::vector<std::string>, 2> patchy_keys;

  /// Whether this build gives both sides bit for bit, and so can replay any of their ticks.
  [[nodiscard]] bool is_replayable() const { return rules[0] && rules[1]; }
};

/// `runs` has two sides. A recording for which rules are found is inspected as those rules.
Diff make_diff(const Scenario& scenario, const Runs& runs);
/// The same, with the gap that matters in metres.
Diff make_diff(const Scenario& scenario, const Runs& runs, std::optional<float> tolerance);
/// The same about one body. Any difference in the others still counts as one.
Diff make_diff(const Scenario& scenario, const Runs& runs, std::optional<float> tolerance, const std::string& subject);

std::string diff_text(const Diff& diff, const Runs& runs);
std::string diff_json(const Diff& diff, const Runs& runs);

}  // namespace footfall
