#include <algorithm>

#include "report/reports.hpp"
#include "text.hpp"

namespace footfall {
namespace {

std::string xml_text(std::string_view text) {
  constexpr std::string_view kMarks = "<>&\"'\n";
  std::string shown;
  for (const char c : printable(text, "\n\t")) {
    if (kMarks.find(c) != std::string_view::npos) {
      shown += "&#" + std::to_string(static_cast<int>(c)) + ";";
    } else {
      shown += c;
    }
  }
  return shown;
}

/// The element that tells a result, if it needs one.
std::string element_of(const CheckResult& result) {
  if (result.status == CheckStatus::bad_input) {
    return "error";
  }
  if (fails_check(result)) {
    return "failure";
  }
  const bool skipped = result.status == CheckStatus::removed || result.status == CheckStatus::skipped ||
                       result.status == CheckStatus::declined || result.standing == Standing::known;
  return skipped ? "skipped" : "";
}

std::string test_case(const CheckResult& result) {
  const std::string opening = R"(    <testcase classname="footfall" name=")" + xml_text(result.name) + '"';
  const std::string element = element_of(result);
  if (element.empty()) {
    return opening + "/>\n";
  }
  const std::string excuse = result.standing == Standing::known ? "known failure: " : "";
  return opening + ">\n      <" + element + " message=\"" + xml_text(excuse + detail_text(result)) + "\">" +
         xml_text(result.verdict) + "\n" + xml_text(result.url) + "</" + element + ">\n    </testcase>\n";
}

}  // namespace

std::string junit_report(const std::vector<CheckResult>& results) {
  const auto count = [&](std::string_view element) {
    const auto told_by = [&](const CheckResult& result) { return element_of(result) == element; };
    return '"' + std::to_string(std::count_if(results.begin(), results.end(), told_by)) + '"';
  };
  const std::string totals = R"(name="footfall check" tests=")" + std::to_string(results.size()) +
                             "\" failures=" + count("failure") + " errors=" + count("error");
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites " + totals + ">\n";
  xml += "  <testsuite " + totals + " skipped=" + count("skipped") + ">\n";
  for (const CheckResult& result : results) {
    xml += test_case(result);
  }
  std::string told = summary_text(results);
  for (const std::string& remark : summary_remarks(results)) {
    told += "\n" + remark;
  }
  return xml + "    <system-out>" + xml_text(told) + "</system-out>\n  </testsuite>\n</testsuites>\n";
}

}  // namespace footfall
