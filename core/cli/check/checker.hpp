#pragma once

#include <memory>
#include <optional>
#include <string>

#include "check/cases.hpp"
#include "report/check_result.hpp"
#include "side.hpp"

namespace footfall::cli {

class LivePort;

struct CheckSettings {
  bool update = false;
  /// Another port's command line, with `{}` for the scenario's path. Empty for this engine.
  std::string engine;
  /// That port, if its line has no `{}`: one process then plays every scenario.
  std::shared_ptr<LivePort> live;
  /// That port is to play under these rules, and is held to what they give here.
  std::optional<Rules> rules;
  std::int64_t timeout_seconds = 60;
  /// Another port passes if it has the same cells and flags and is never this far away, in metres.
  std::optional<float> tolerance;
  bool wants_figures = false;
};

/// Bad input is a result like any other. Threads may call it at once.
CheckResult check_case(const Case& checked, const CheckSettings& settings);

/// Runs the settings' engine on a scenario file, and scores what it prints against the golden, or against
/// what the settings' rules give here.
CheckResult check_other_port(const Case& checked, const CheckSettings& settings);

/// Gives the result the verdict, the widest gap, the link and, if it is wanted, the figure.
void attach_evidence(CheckResult& result, const Scenario& scenario, const Runs& runs, const CheckSettings& settings,
                     const std::vector<LandblockId>& place = {});

}  // namespace footfall::cli
