#include "check/report_files.hpp"

#include <array>
#include <set>
#include <string_view>

#include "console.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "provenance.hpp"
#include "report/reports.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

using Results = std::vector<CheckResult>;

template <std::string (*Write)(const Results&)>
std::string on_any_terms(const Results& results, const Terms& /*terms*/) {
  return Write(results);
}

struct ReportKind {
  const char* flag;
  std::string ReportFiles::*path;
  std::string (*write)(const Results&, const Terms&);
  /// Every report of the kind holds this text.
  std::string_view sign;
};

constexpr std::array<ReportKind, 5> kReportKinds{{
    {"--junit", &ReportFiles::junit, on_any_terms<junit_report>, "<testsuites name=\"footfall check\""},
    {"--markdown", &ReportFiles::markdown, on_any_terms<markdown_report>, "## Footfall\n\n"},
    {"--html", &ReportFiles::html, on_any_terms<html_report>, "<title>Footfall check</title>"},
    {"--json", &ReportFiles::json, json_report, kCheckJsonOpening},
    {"--write-baseline", &ReportFiles::baseline, write_baseline, kCheckJsonOpening},
}};

bool is_fixture_file(const fs::path& path) {
  return has_ending(path, kScenarioEnding) || has_ending(path, kGoldenEnding) || has_ending(path, ".world.json") ||
         has_ending(path, kProvenanceFile);
}

void back_up_unless_report(const std::string& path, const ReportKind& kind) {
  const std::string old = is_there(path) && !is_stream(path) ? read_bytes(path) : "";
  // The sign comes early in a report. Later in a file, it is a report that someone has pasted into their own text.
  const std::size_t sign = old.find(kind.sign);
  if (old.empty() || sign == 0 || (sign != std::string::npos && old.starts_with('<'))) {
    return;
  }
  std::string copy = path + ".bak";
  for (int number = 2; !is_vacant(copy); ++number) {
    copy = path + ".bak" + std::to_string(number);
  }
  create_file(copy, old);
  note("warning: " + path + " was not an earlier report, so what it held is now in " + copy);
}

}  // namespace

void require_room_for_reports(const ReportFiles& files) {
  std::set<fs::path> taken;
  for (const ReportKind& kind : kReportKinds) {
    const std::string& path = files.*kind.path;
    if (path.empty() || is_stream(path)) {
      continue;
    }
    const fs::path target = link_target(path);
    if (is_fixture_file(path) || is_fixture_file(target)) {
      throw InputError(path, kind.flag, "this names the file that the report is written to, so it can't be a fixture");
    }
    if (!taken.insert(fs::absolute(target).lexically_normal()).second) {
      throw InputError(path, kind.flag, "another report is written to the same file");
    }
  }
}

void write_reports(const ReportFiles& files, const Results& results, const Terms& terms) {
  flush_output();  // A report may go to the same stream.
  for (const ReportKind& kind : kReportKinds) {
    if (const std::string& path = files.*kind.path; !path.empty()) {
      back_up_unless_report(path, kind);
      write_file(path, kind.write(results, terms));
    }
  }
}

}  // namespace footfall::cli
