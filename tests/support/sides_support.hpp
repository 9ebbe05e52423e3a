#pragma once

#include <string>

#include "side.hpp"

namespace footfall::test {

/// A fixture's scenario under two sets of rules, given as text.
Runs runs_of(const Scenario& scenario, const std::string& rules_a, const std::string& rules_b);

/// The first link in a command's output.
std::string url_in(const std::string& text);

/// Copies a fixture's scenario, with its world in full, to `folder`, under `rules`. Its golden is
/// this engine's trace under `golden_rules`. Gives the scenario's path.
std::string write_fixture(const std::string& name, const std::string& folder, const std::string& rules,
                          const std::string& golden_rules);

inline bool holds(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

}  // namespace footfall::test
