#pragma once

#include <array>
#include <string>
#include <vector>

#include "report/check_result.hpp"

namespace footfall {

/// A name and four counts.
using ScoreRow = std::array<std::string, 5>;

/// The cells of another port's score: the names of the columns, a row for each feature that a scenario goes through,
/// and a row for all of them. Empty if no result has a score.
std::vector<ScoreRow> score_rows(const std::vector<CheckResult>& results);

}  // namespace footfall
