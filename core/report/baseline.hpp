#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/check_result.hpp"

// A baseline is the record of an earlier check, by which a later one passes if it is no worse. See docs/porting.md.

namespace footfall {

/// Every baseline and JSON report begins with this.
inline constexpr std::string_view kCheckJsonOpening = R"({"format":"footfall.check/1")";

/// What a check asked. Results on other terms cannot be compared.
struct Terms {
  /// Empty for the goldens.
  std::string rules;
  std::optional<float> tolerance;

  bool operator==(const Terms&) const = default;
};

/// A line for each scenario, with only what a later check needs, so that it reads well in a diff.
std::string write_baseline(const std::vector<CheckResult>& results, const Terms& terms);
/// A baseline, with all else that the other reports tell.
std::string json_report(const std::vector<CheckResult>& results, const Terms& terms);

/// Gives the name, status and measures of each result in either of the two. Throws an InputError if the text is
/// neither, or was made on other terms.
std::vector<CheckResult> read_baseline(std::string_view text, const std::string& file, const Terms& terms);

/// Sets the standing and change of each result. Gives the baseline's scenarios that are not among them, as removed.
std::vector<CheckResult> judge(std::vector<CheckResult>& results, const std::vector<CheckResult>& baseline);

}  // namespace footfall
