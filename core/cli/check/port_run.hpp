#pragma once

#include <optional>
#include <string>

#include "check/checker.hpp"

namespace footfall::cli {

/// What another port made of a scenario: a trace, or one of two reasons for having none.
struct PortRun {
  Trace trace;
  std::optional<std::string> declined;
  std::optional<std::string> failure;
};

/// Has the settings' engine play the scenario. `file` holds it, or is empty if no file does. An InputError is the
/// fault of the command line, and never of the port.
PortRun run_port(const Scenario& scenario, const std::string& file, const CheckSettings& settings);

}  // namespace footfall::cli
