#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "check/checker.hpp"

namespace footfall::cli {

/// What another port made of a scenario: a trace, or one of two reasons for having none.
struct PortRun {
  Trace trace;
  std::optional<std::string> declined;
  std::optional<std::string> failure;
};

/// The `--engine` command with each `{}` replaced by the path, quoted for the shell. Throws an InputError if the
/// command puts `{}` where quoting cannot keep this path from being read as shell syntax.
std::string engine_line(std::string_view engine, std::string path);

/// Has the settings' engine play the scenario. `file` holds it, or is empty if no file does. An InputError is the
/// fault of the command line, and never of the port.
PortRun run_port(const Scenario& scenario, const std::string& file, const CheckSettings& settings);

}  // namespace footfall::cli
