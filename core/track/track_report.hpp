#pragma once

#include <span>
#include <string>
#include <vector>

#include "track/examine.hpp"

namespace footfall::tracks {

/// An examined file, to be told in words.
struct Report {
  const TrackFile& file;
  const Examination& examined;
  const Rules& rules;
  /// For each finding, or none at all. One that could not be made is empty.
  std::span<const std::string> links;
};

/// "1 correction, 1 blocked leg and no leg that outruns the model."
std::string headline(const Report& report);

/// "Correction at 8.763 s", with the track's name if the file has several that were examined.
std::string finding_title(const Report& report, const Finding& finding);

/// One line of the summary that follows the findings.
struct Fact {
  std::string label;
  std::string text;
};

/// What was read of the file, and what was not.
std::vector<Fact> file_facts(const Report& report);
/// What one track's checks came to.
std::vector<Fact> track_facts(const Report& report, const TrackResult& result);

std::string report_text(const Report& report);
std::string report_markdown(const Report& report);
/// docs/recordings.md lists its keys.
std::string report_json(const Report& report);

}  // namespace footfall::tracks
