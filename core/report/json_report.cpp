#include <algorithm>
#include <array>
#include <limits>

#include "input_error.hpp"
#include "json_reader.hpp"
#include "json_writer.hpp"
#include "report/baseline.hpp"
#include "report/scores.hpp"
#include "text.hpp"

namespace footfall {
namespace {

constexpr std::string_view kFormat = "footfall.check/1";
constexpr std::int64_t kMostCount = std::numeric_limits<std::int32_t>::max();
/// The results that say how a port did. A baseline has no use for the rest.
constexpr std::array kScored{CheckStatus::passed, CheckStatus::differs, CheckStatus::crashed, CheckStatus::declined};

JsonWriter opened(const Terms& terms) {
  JsonWriter out;
  out.begin_object().key("format").string(kFormat);
  out.key("rules").raw(terms.rules.empty() ? "null" : json_string(terms.rules));
  out.key("tolerance").raw(terms.tolerance ? number_text(*terms.tolerance) : "null");
  return out;
}

/// Leaves the object open.
void write_entry(JsonWriter& out, const CheckResult& result) {
  const Measures& measures = result.measures;
  out.line_break().begin_object().key("name").string(result.name).key("status").string(status_name(result.status));
  out.key("reference").string(measures.reference).key("printed").integer(measures.printed);
  if (result.status == CheckStatus::differs) {
    out.key("missed_tick").integer(measures.missed_tick).key("widest_gap").number(measures.widest_gap);
  }
}

void write_scores(JsonWriter& out, const std::vector<ScoreRow>& rows) {
  out.line_break().key("scores").begin_array();
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const auto& [feature, scenarios, exact, close, first_missed] = rows[i];
    out.line_break().begin_object().key("feature").string(feature).key("scenarios").raw(scenarios);
    out.key("exact").raw(exact).key("within_1_mm").raw(close).key("first_missed").raw(first_missed).end_object();
  }
  out.end_array();
}

std::string terms_text(const Terms& terms) {
  return (terms.rules.empty() ? "no --rules" : "--rules " + terms.rules) + " and " +
         (terms.tolerance ? "--tolerance " + number_text(*terms.tolerance) : "no --tolerance");
}

void require_terms(const JsonValue& json, const Terms& terms) {
  const Terms made{json["rules"].is_null() ? "" : json["rules"].string(),
                   json["tolerance"].is_null() ? std::nullopt : std::optional(json["tolerance"].number())};
  if (made != terms) {
    json.fail("this baseline was made with " + terms_text(made) + ", and this check has " + terms_text(terms) +
              ". Give the same, or make another with --write-baseline");
  }
}

CheckStatus read_status(const JsonValue& json) {
  for (int i = 0; i <= static_cast<int>(CheckStatus::declined); ++i) {
    if (status_name(static_cast<CheckStatus>(i)) == json.string()) {
      return static_cast<CheckStatus>(i);
    }
  }
  json.fail("expected passed, differs, no trace or declined, not " + in_quotes(json.string()));
}

CheckResult read_entry(const JsonValue& json) {
  CheckResult entry{.name = printable(json["name"].string()), .status = read_status(json["status"])};
  entry.measures = {.reference = json["reference"].string(), .printed = json["printed"].integer(0, kMostCount)};
  if (entry.status == CheckStatus::differs) {
    entry.measures.missed_tick = json["missed_tick"].integer(0, kMostCount);
    const JsonValue gap = json["widest_gap"];
    entry.measures.widest_gap = gap.is_null() ? std::numeric_limits<float>::infinity() : gap.number();
  }
  return entry;
}

bool is_scored(const CheckResult& result) {
  return std::find(kScored.begin(), kScored.end(), result.status) != kScored.end();
}

}  // namespace

std::string write_baseline(const std::vector<CheckResult>& results, const Terms& terms) {
  JsonWriter out = opened(terms);
  out.key("results").begin_array();
  for (const CheckResult& result : results) {
    if (is_scored(result)) {
      write_entry(out, result);
      out.end_object();
    }
  }
  return out.line_break().end_array().end_object().text() + '\n';
}

std::string json_report(const std::vector<CheckResult>& results, const Terms& terms) {
  JsonWriter out = opened(terms);
  out.line_break().key("summary").string(summary_text(results));
  out.line_break().key("remarks").array(summary_remarks(results), [&](const std::string& text) { out.string(text); });
  write_scores(out, score_rows(results));
  out.line_break().key("results").array(results, [&](const CheckResult& result) {
    write_entry(out, result);
    out.key("outcome").string(outcome_name(result)).key("fails").boolean(fails_check(result));
    out.key("detail").string(detail_text(result)).key("verdict").string(result.verdict);
    out.key("link").string(result.url).end_object();
  });
  return out.end_object().text() + '\n';
}

std::vector<CheckResult> read_baseline(std::string_view text, const std::string& file, const Terms& terms) {
  if (text.find(kFormat) == std::string_view::npos) {
    throw InputError(file, "", "this is not a baseline: make one with --write-baseline FILE");
  }
  const JsonValue json = JsonValue::parse(text, file);
  require_terms(json, terms);
  std::vector<CheckResult> baseline = json["results"].map(read_entry);
  std::erase_if(baseline, [](const CheckResult& entry) { return !is_scored(entry); });
  return baseline;
}

}  // namespace footfall
