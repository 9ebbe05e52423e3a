#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "diagnosis.hpp"

// A diagnosis in words, which `diff`, a review and the page share. "Our side" is Footfall's own run.

namespace footfall {

/// "With away_from_plane=project, our side follows B to within 0.2 mm.", or that nothing fits.
std::string fit_text(const Diagnosis& diagnosis);

/// Leads a list of misses, and says what "our side" is.
std::string restart_text(const Diagnosis& diagnosis);

/// "away_from_plane=project and gravity=-9.81".
std::string changes_text(const Rules& from, const Rules& to);

/// What a miss is on its first row: "B is 38 mm behind our side, which is going downhill." `letter` names the
/// recording.
std::string miss_text(const Miss& miss, const std::string& letter);

/// A miss as a list shows it.
struct ListedMiss {
  Miss miss;
  /// "tick 4", "ticks 4 to 60", or "18 rows of ticks 4 to 60".
  std::string when;
  std::string what;
};

/// The first misses of a following, with a count of the rest.
struct MissList {
  std::vector<ListedMiss> shown;
  std::int64_t more = 0;
};

MissList list_misses(const Following& following, const std::string& letter, std::size_t most);

/// Sentences on what was left out of the comparison, and on a tolerance that was widened. Usually there are none.
std::vector<std::string> caveats(const Scenario& scenario, const Runs& runs, float tolerance);

}  // namespace footfall
