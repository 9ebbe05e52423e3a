#include <algorithm>
#include <span>

#include "markdown.hpp"
#include "report/reports.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// In bytes. A GitHub comment holds 65,536 characters, and a workflow may want to add a few lines.
constexpr std::size_t kRoom = 60'000;
/// Kept for what is not a row: the tables' heads, and the lines that say what was left out.
constexpr std::size_t kRoomForFrames = 1000;
/// Only the first few of a long list are read, so this much is kept for their links.
constexpr std::size_t kRoomForLinks = 20'000;

using Told = std::span<const CheckResult* const>;

std::string row_of(const CheckResult& result, bool with_link) {
  const std::string name = markdown_text(result.name);
  return printable("| " + (with_link ? markdown_link(name, result.url) : name) + " | " +
                   std::string(outcome_name(result)) + " | " + markdown_text(result.verdict) + " | " +
                   markdown_text(detail_text(result)) + " |") +
         "\n";
}

/// As many of the first rows as fit, and then as many of their links. It takes what it uses from `room`.
std::string table_of(Told told, std::size_t& room) {
  if (told.empty()) {
    return "";
  }
  std::size_t for_links = 0;
  for (const CheckResult* result : told) {
    for_links = std::min({for_links + result->url.size(), kRoomForLinks, room / 2});
  }
  std::vector<std::string> rows;
  for (const CheckResult* result : told) {
    std::string row = row_of(*result, false);
    if (row.size() + for_links > room) {
      break;
    }
    room -= row.size();
    rows.push_back(std::move(row));
  }

  std::string table = "\n| Scenario | Result | Verdict | First difference |\n| --- | --- | --- | --- |\n";
  std::int64_t unlinked = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string linked = row_of(*told[i], !told[i]->url.empty());
    const std::size_t more = linked.size() - rows[i].size();
    unlinked += more > room ? 1 : 0;
    table += more > room ? rows[i] : linked;
    room -= more > room ? 0 : more;
  }
  const std::int64_t left_out = std::ssize(told) - std::ssize(rows);
  if (left_out == 0 && unlinked == 0) {
    return table;
  }
  return (rows.empty() ? "" : table) + "\nThere is no room here for " +
         (left_out == 0 ? "" : count_text(left_out, "more row")) + (left_out > 0 && unlinked > 0 ? " and " : "") +
         (unlinked == 0 ? "" : count_text(unlinked, "link")) + ". The HTML and JSON reports have them all.\n";
}

}  // namespace

std::string markdown_report(const std::vector<CheckResult>& results) {
  std::string head = "## Footfall\n\n" + summary_text(results) + "\n";
  for (const std::string& remark : summary_remarks(results)) {
    head += "\n" + markdown_text(remark) + "\n";
  }
  const std::string scores = score_table(results);
  const std::vector<CheckResult> folded = with_declines_folded(results);
  const std::vector<const CheckResult*> told = worth_telling(folded);
  const auto failures = static_cast<std::size_t>(
      std::count_if(told.begin(), told.end(), [](const auto* result) { return fails_check(*result); }));

  std::size_t room = kRoom - std::min(kRoom, head.size() + scores.size() + kRoomForFrames);
  head += table_of(Told(told).first(failures), room) + (scores.empty() ? "" : "\n" + scores);
  return head + table_of(Told(told).subspan(failures), room);
}

}  // namespace footfall
