#include "json_writer.hpp"
#include "report/report_page.hpp"
#include "report/reports.hpp"
#include "report/scores.hpp"

namespace footfall {
namespace {

void write_result(JsonWriter& out, const CheckResult& result) {
  out.begin_object().key("name").string(result.name).key("status").string(outcome_name(result));
  // A figure has its own verdict.
  const std::string verdict = result.figure.empty() && !result.verdict.empty() ? result.verdict + " " : "";
  out.key("fails").boolean(fails_check(result)).key("detail").string(verdict + detail_text(result));
  out.key("url").string(result.url).key("figure").raw(result.figure.empty() ? "null" : result.figure).end_object();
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

std::string replaced(std::string page, std::string_view mark, const std::string& text) {
  return page.replace(page.find(mark), mark.size(), text);
}

std::string page_with(const JsonWriter& data) {
  return replaced(std::string(report_page()), "\"RESULTS\"", safe_in_script(data.text()));
}

std::string as_saved_page(const std::string& report) {
  const std::string page = replaced(report, "<h1>Footfall check", "<h1>Footfall");
  return replaced(page, "<title>Footfall check", "<meta name=\"footfall-link\" content=\"\">\n    <title>Footfall");
}

}  // namespace

std::string html_report(const std::vector<CheckResult>& results) {
  JsonWriter out;
  out.begin_object().key("summary").string(summary_text(results));
  out.key("scores").array(score_rows(results), [&](const ScoreRow& row) {
    out.array(row, [&](const std::string& cell) { out.string(cell); });
  });
  out.key("remarks").array(summary_remarks(results), [&](const std::string& remark) { out.string(remark); });
  out.key("results").array(worth_telling(results),
                           [&](const auto* result) { write_result(out.line_break(), *result); });
  return page_with(out.end_object());
}

std::string moment_page(const std::string& figure, std::optional<std::int64_t> tick, const std::string& url,
                        const std::string& text) {
  JsonWriter out;
  out.begin_object().key("figure").raw(figure).key("url").string(url).key("text").string(text);
  if (tick) {
    out.key("tick").integer(*tick);
  }
  return as_saved_page(page_with(out.end_object()));
}

std::string verdict_page(const std::string& title, const std::string& verdict, const std::string& url) {
  JsonWriter out;
  out.begin_object().key("summary").string("To watch its bodies, open the link, or drop this file on the playground.");
  out.key("scores").raw("[]").key("remarks").raw("[]").key("results").begin_array().begin_object();
  out.key("name").string(title).key("status").string("verdict").key("fails").boolean(false);
  out.key("detail").string(verdict).key("url").string(url).key("figure").null().end_object().end_array();
  return as_saved_page(page_with(out.end_object()));
}

}  // namespace footfall
