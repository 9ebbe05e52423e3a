#include "report/check_result.hpp"

#include <algorithm>
#include <array>

#include "wording.hpp"

namespace footfall {
namespace {

struct StatusInfo {
  std::string_view name;
  /// After a count.
  std::string_view counted;
  bool fails = false;
};

constexpr std::array<StatusInfo, 10> kStatuses{{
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
}};

const StatusInfo& info_of(CheckStatus status) { return kStatuses.at(static_cast<std::size_t>(status)); }

}  // namespace

std::string_view status_name(CheckStatus status) { return info_of(status).name; }

bool is_failure(CheckStatus status) { return info_of(status).fails; }

std::string summary_text(const std::vector<CheckResult>& results) {
  std::string counts;
  for (const StatusInfo& info : kStatuses) {
    const auto count = std::count_if(results.begin(), results.end(),
                                     [&](const CheckResult& result) { return &info_of(result.status) == &info; });
    if (count > 0) {
      counts += (counts.empty() ? ": " : ", ") + std::to_string(count) + " " + std::string(info.counted);
    }
  }
  return count_text(std::ssize(results), "scenario") + counts + ".";
}

}  // namespace footfall
