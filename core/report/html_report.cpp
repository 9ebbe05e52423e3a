#include "json_writer.hpp"
#include "report/report_page.hpp"
#include "report/reports.hpp"
#include "report/scores.hpp"

namespace footfall {
namespace {

void write_result(JsonWriter& out, const CheckResult& result) {
  out.begin_object().key("name").string(result.name).key("status").string(status_name(result.status));
  out.key("fails").boolean(is_failure(result.status)).key("detail").string(result.detail).key("url").string(result.url);
  out.key("figure").raw(result.figure.empty() ? "null" : result.figure).end_object();
}

/// With no `<`, nothing in it can end the script element that holds it.
std::string safe_in_script(const std::string& json) {
  std::string safe;
  for (const char c : json) {
    if (c == '<') {
      safe += "\\u003c";
    } else {
      safe += c;
    }
  }
  return safe;
}

}  // namespace

std::string html_report(const std::vector<CheckResult>& results) {
  JsonWriter out;
  out.begin_object().key("summary").string(summary_text(results));
  out.key("scores").array(score_rows(results), [&](const ScoreRow& row) {
    out.array(row, [&](const std::string& cell) { out.string(cell); });
  });
  out.key("results").begin_array();
  for (const CheckResult& result : results) {
    if (result.status != CheckStatus::passed) {
      write_result(out.line_break(), result);
    }
  }
  out.end_array().end_object();

  constexpr std::string_view kMark = "\"RESULTS\"";
  std::string page(report_page());
  return page.replace(page.find(kMark), kMark.size(), safe_in_script(out.text()));
}

}  // namespace footfall
