#pragma once

#include <string>
#include <vector>

#include "report/baseline.hpp"

namespace footfall::cli {

/// Where a check's reports go. An empty path asks for none.
struct ReportFiles {
  std::string junit;
  std::string markdown;
  std::string html;
  std::string json;
  std::string baseline;
};

/// Throws an InputError if a report would go over a fixture's file or over another report.
void require_room_for_reports(const ReportFiles& files);

/// An earlier report is replaced. Any other file of that name is first copied to NAME.bak, and a note says so.
void write_reports(const ReportFiles& files, const std::vector<CheckResult>& results, const Terms& terms);

}  // namespace footfall::cli
