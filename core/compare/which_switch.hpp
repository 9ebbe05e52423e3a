#pragma once

#include <optional>
#include <string>
#include <vector>

#include "comparison.hpp"

namespace footfall {

/// One switch, constant or trait on which the sides differ, tried by itself.
struct SwitchEffect {
  std::string name;
  std::string value_a;
  std::string value_b;
  /// A, against A with this one rule as B has it.
  Comparison alone;
  /// That run is B's, bit for bit.
  bool explains_all = false;
  /// B, with this one rule as A has it, is no longer B. A rule that only acts with another shows here alone.
  bool needed = false;
  /// In the run of `alone`, of any body but the mover.
  BodyGap widest_other;

  [[nodiscard]] bool is_cause() const { return alone.first.has_value() || needed; }
};

/// Told how many ticks have been run, of how many. Finding the rules behind a recording comes before the count.
using SwitchProgress = std::function<void(std::int64_t done, std::int64_t total)>;

/// Causes come first, the widest gap leading. A recording counts as the rules that rules_behind finds for it; if there
/// are none, or only one side, the list is empty.
std::vector<SwitchEffect> which_switch(const Scenario& scenario, const Runs& runs);
std::vector<SwitchEffect> which_switch(const Scenario& scenario, const Runs& runs, const SwitchProgress& progress);

/// Rules under which this build gives the run's trace bit for bit. For a recording it tries the rules that it is meant
/// to follow, then the presets, each as it is and with one switch changed.
std::optional<Rules> rules_behind(const Scenario& scenario, const SideRun& run, Worlds& worlds);

}  // namespace footfall
