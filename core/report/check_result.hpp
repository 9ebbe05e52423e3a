#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features.hpp"

namespace footfall {

enum class CheckStatus : std::uint8_t {
  passed,
  /// From its golden.
  differs,
  /// From the base branch's golden, though not from its own.
  changed,
  updated,
  created,
  /// It differs, and its golden is one that an update must leave alone.
  kept,
  /// The base branch has it, and this one does not.
  removed,
  /// It has no golden, and nor has any scenario in its folder.
  skipped,
  /// Another port gave no trace for it.
  crashed,
  bad_input,
  /// Another port says that it does not do what the scenario needs.
  declined,
};

/// How a result stands against a baseline, which is the record of an earlier check.
enum class Standing : std::uint8_t {
  /// There is no baseline.
  unjudged,
  no_worse,
  /// It fails, and no worse than it did, so the check passes.
  known,
  regressed,
  fixed,
};

/// What a baseline keeps of a result, to tell whether a later one is worse.
struct Measures {
  /// The trace_hash of the right answer.
  std::string reference;
  /// For a trace that differs, the first tick that is wrong, and the widest gap in metres.
  std::int64_t missed_tick = 0;
  float widest_gap = 0;
  /// How many keys another port printed, over all of its rows.
  std::int64_t printed = 0;
};

/// How another port did on one scenario.
struct PortScore {
  Features features;
  /// Those at work on the first tick that it missed.
  Features missed_in;
  bool exact = false;
  /// The same cells and flags, and never 1 mm away.
  bool close = false;
};

struct CheckResult {
  /// The scenario's path as it was found.
  std::string name;
  CheckStatus status = CheckStatus::passed;
  /// The first tick and field that differ, or what is wrong.
  std::string detail;
  /// These three are for a trace that differs from an older one. `figure` is its figure_json.
  std::string verdict;
  std::string url;
  std::string figure;
  std::optional<PortScore> score;
  Measures measures;
  Standing standing = Standing::unjudged;
  /// What is otherwise than in the baseline: "passed in the baseline".
  std::string change;
  /// Sentences on how far the result can be trusted. A report gives each once, for all the results that have it.
  std::vector<std::string> remarks;
};

/// "bad input".
std::string_view status_name(CheckStatus status);
/// Whether it makes a check fail.
bool is_failure(CheckStatus status);
/// The same, with the baseline taken into account.
bool fails_check(const CheckResult& result);
/// Its status_name, or "regression", "known failure" or "fixed".
std::string_view outcome_name(const CheckResult& result);
/// Its change and its detail, as one line.
std::string detail_text(const CheckResult& result);

/// The results that did not simply pass: what fails the check first, then what is news, then what is not.
std::vector<const CheckResult*> worth_telling(const std::vector<CheckResult>& results);
/// For a list that is read from top to bottom. Many that were declined for one reason become one, named by their count.
std::vector<CheckResult> with_declines_folded(const std::vector<CheckResult>& results);

/// "246 scenarios: 244 passed, 2 failed." Against a baseline, a count of the regressions comes first.
std::string summary_text(const std::vector<CheckResult>& results);
/// The commonest remarks, each with how many scenarios it is about if that is not all that were compared.
std::vector<std::string> summary_remarks(const std::vector<CheckResult>& results);

}  // namespace footfall
