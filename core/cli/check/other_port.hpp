#pragma once

#include "check/checker.hpp"

namespace footfall::cli {

/// Runs the settings' engine on a scenario file, and scores what it prints against the golden, or against
/// what the settings' rules give here.
CheckResult check_other_port(const Case& checked, const CheckSettings& settings);

}  // namespace footfall::cli
