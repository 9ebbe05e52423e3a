#include "markdown.hpp"
#include "report/reports.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

constexpr std::size_t kRoomForLinks = 700'000;
constexpr std::size_t kRoomForRows = 950'000;

std::string row_of(const CheckResult& result, bool with_link) {
  const std::string name = markdown_text(result.name);
  return "| " + (with_link ? markdown_link(name, result.url) : name) + " | " + std::string(status_name(result.status)) +
         " | " + markdown_text(result.verdict) + " | " + markdown_text(result.detail) + " |\n";
}

std::string changes_table(const std::vector<CheckResult>& results) {
  std::string rows;
  std::int64_t left_out = 0;
  for (const CheckResult& result : results) {
    if (result.status == CheckStatus::passed) {
      continue;
    }
    if (rows.size() > kRoomForRows) {
      ++left_out;
    } else {
      rows += row_of(result, !result.url.empty() && rows.size() + result.url.size() < kRoomForLinks);
    }
  }
  if (rows.empty()) {
    return "";
  }
  return "\n| Scenario | Result | Verdict | First difference |\n| --- | --- | --- | --- |\n" + rows +
         (left_out == 0 ? "" : "\nThere is no room here for " + count_text(left_out, "more row") + ".\n");
}

}  // namespace

std::string markdown_report(const std::vector<CheckResult>& results) {
  const std::string scores = score_table(results);
  return "## Footfall\n\n" + summary_text(results) + "\n" + (scores.empty() ? "" : "\n" + scores) +
         printable(changes_table(results), "\n");
}

}  // namespace footfall
