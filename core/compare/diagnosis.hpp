#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "divergence.hpp"
#include "fit.hpp"
#include "which_switch.hpp"

namespace footfall {

/// The Recording::source of a trace that was made of a track's fixes. Their times are those of packets, and not of
/// the physics, so no rules are fitted to it.
inline constexpr std::string_view kTrackSource = "track";

/// What is known of a recording, from the other side's rules.
struct Diagnosis {
  /// Whether the recording is side A. It is side B if it can be.
  bool is_of_a = false;
  float tolerance = 0;
  /// The other side's rules, which the fit changes.
  Rules from;
  Fit fit;
  /// The sides as this build plays them: under `from`, and in the recording's place under the fitted rules.
  Runs model;
  /// The fitted rules give all that the recording has, bit for bit.
  bool is_exact = false;
  /// The model stays with the recording on every tick before this one, so its sub-steps can stand for the recording's.
  std::int64_t followed_until = 0;
  /// Where nothing fits: 1 or -1 if the recording would have our positions with that added to its ticks. Otherwise 0.
  int tick_shift = 0;

  [[nodiscard]] std::string letter() const { return is_of_a ? "A" : "B"; }
  [[nodiscard]] const SideRun& fitted_run() const { return is_of_a ? model.a : model.b.value(); }
  [[nodiscard]] bool changes_rules() const;
};

/// Nothing unless there are two sides, one is a recording, and this build can play the other. Without a `tolerance`, it
/// is usual_tolerance, and rules that differ by less are still named if they give the recording bit for bit.
std::optional<Diagnosis> diagnose(const Scenario& scenario, const Runs& runs, Worlds& worlds,
                                  std::optional<float> tolerance = std::nullopt, const TrialProgress& progress = {});

/// Where sides of which one is a recording first differ by more than `tolerance`, and in which part of the tick if the
/// diagnosis, which may be null, accounts for it. Drift is passed over for a later miss. Nothing if they never do.
std::optional<Divergence> first_that_matters(const Scenario& scenario, const Runs& runs, const Diagnosis* diagnosis,
                                             float tolerance);

/// The changes of the fit, each tried by itself.
std::vector<SwitchEffect> fitted_switches(const Scenario& scenario, const Diagnosis& diagnosis,
                                          const SwitchProgress& progress = {});

}  // namespace footfall
