#include "report/check_result.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "wording.hpp"

namespace footfall {
namespace {

struct StatusInfo {
  std::string_view name;
  /// After a count.
  std::string_view counted;
  bool fails = false;
};

constexpr std::array<StatusInfo, 11> kStatuses{{
    {"passed", "passed", false},
    {"differs", "failed", true},
    {"changed", "changed from the base", true},
    {"updated", "updated", false},
    {"created", "given a golden", false},
    {"kept", "failed and not updated", true},
    {"removed", "removed", false},
    {"skipped", "skipped", false},
    {"no trace", "gave no trace", true},
    {"bad input", "with bad input", true},
    {"declined", "declined", false},
}};

constexpr std::size_t kMostRemarks = 6;
constexpr std::int64_t kMostDeclinedByName = 10;

const StatusInfo& info_of(CheckStatus status) { return kStatuses.at(static_cast<std::size_t>(status)); }

std::int64_t count_of(const std::vector<CheckResult>& results, Standing standing) {
  return std::count_if(results.begin(), results.end(), [&](const auto& result) { return result.standing == standing; });
}

std::string baseline_sentence(const std::vector<CheckResult>& results) {
  if (count_of(results, Standing::unjudged) == std::ssize(results)) {
    return "";
  }
  const std::int64_t regressed = count_of(results, Standing::regressed);
  const std::int64_t fixed = count_of(results, Standing::fixed);
  return (regressed == 0 ? "No regressions" : count_text(regressed, "regression")) + " against the baseline" +
         (fixed == 0 ? "" : ", and " + std::to_string(fixed) + " fixed") + ". ";
}

bool is_plainly_declined(const CheckResult& result) {
  return result.status == CheckStatus::declined && result.change.empty();
}

/// The lowest is told first.
int rank_of(const CheckResult& result) {
  if (fails_check(result)) {
    return result.standing == Standing::regressed ? 0 : 1;
  }
  if (result.standing == Standing::known) {
    return 3;
  }
  return is_plainly_declined(result) ? 4 : 2;
}

}  // namespace

std::string_view status_name(CheckStatus status) { return info_of(status).name; }

bool is_failure(CheckStatus status) { return info_of(status).fails; }

bool fails_check(const CheckResult& result) {
  return result.standing == Standing::regressed || (is_failure(result.status) && result.standing != Standing::known);
}

std::string_view outcome_name(const CheckResult& result) {
  switch (result.standing) {
    case Standing::known:
      return "known failure";
    case Standing::regressed:
      return "regression";
    case Standing::fixed:
      return "fixed";
    default:
      return status_name(result.status);
  }
}

std::string detail_text(const CheckResult& result) {
  return result.change + (result.change.empty() || result.detail.empty() ? "" : "; ") + result.detail;
}

std::vector<const CheckResult*> worth_telling(const std::vector<CheckResult>& results) {
  std::vector<const CheckResult*> told;
  for (const CheckResult& result : results) {
    if (result.status != CheckStatus::passed || !result.change.empty()) {
      told.push_back(&result);
    }
  }
  std::stable_sort(told.begin(), told.end(), [](const auto* a, const auto* b) { return rank_of(*a) < rank_of(*b); });
  return told;
}

std::vector<CheckResult> with_declines_folded(const std::vector<CheckResult>& results) {
  std::map<std::string, std::int64_t> reasons;
  for (const CheckResult& result : results) {
    reasons[result.detail] += is_plainly_declined(result) ? 1 : 0;
  }
  std::erase_if(reasons, [](const auto& reason) { return reason.second <= kMostDeclinedByName; });
  std::vector<CheckResult> folded = results;
  std::erase_if(folded, [&](const auto& one) { return is_plainly_declined(one) && reasons.contains(one.detail); });
  for (const auto& [reason, count] : reasons) {
    folded.push_back({.name = count_text(count, "scenario"), .status = CheckStatus::declined, .detail = reason});
  }
  return folded;
}

std::string summary_text(const std::vector<CheckResult>& results) {
  std::string counts;
  const auto add = [&](std::int64_t count, std::string_view counted) {
    if (count > 0) {
      counts += (counts.empty() ? ": " : ", ") + std::to_string(count) + " " + std::string(counted);
    }
  };
  for (const StatusInfo& info : kStatuses) {
    const auto counts_here = [&](const CheckResult& result) {
      return &info_of(result.status) == &info && result.standing != Standing::known;
    };
    add(std::count_if(results.begin(), results.end(), counts_here), info.counted);
  }
  add(count_of(results, Standing::known), "failed as in the baseline");
  return baseline_sentence(results) + count_text(std::ssize(results), "scenario") + counts + ".";
}

std::vector<std::string> summary_remarks(const std::vector<CheckResult>& results) {
  std::map<std::string, std::int64_t> counts;
  std::int64_t compared = 0;
  for (const CheckResult& result : results) {
    compared += result.score || !result.remarks.empty() ? 1 : 0;
    for (const std::string& remark : result.remarks) {
      ++counts[remark];
    }
  }
  std::vector<std::pair<std::string, std::int64_t>> ranked(counts.begin(), counts.end());
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
  ranked.resize(std::min(ranked.size(), kMostRemarks));
  std::vector<std::string> remarks;
  remarks.reserve(ranked.size());
  for (const auto& [remark, count] : ranked) {
    remarks.push_back(count == compared ? remark : remark + " (" + count_text(count, "scenario") + ")");
  }
  return remarks;
}

}  // namespace footfall
