#include <algorithm>

#include "report/reports.hpp"
#include "report/scores.hpp"

namespace footfall {
namespace {

constexpr std::size_t kNameWidth = 20;

struct Counts {
  int scenarios = 0;
  int exact = 0;
  int close = 0;
  int first_missed = 0;

  void add(const PortScore& score, bool missed_here) {
    scenarios += 1;
    exact += score.exact ? 1 : 0;
    close += score.close ? 1 : 0;
    first_missed += missed_here ? 1 : 0;
  }

  [[nodiscard]] ScoreRow row(std::string_view name) const {
    return {std::string(name), std::to_string(scenarios), std::to_string(exact), std::to_string(close),
            std::to_string(first_missed)};
  }
};

/// Each count is set to the right, under the name of its column.
std::string line_of(const ScoreRow& row, const ScoreRow& names) {
  std::string line = "| " + row[0] + std::string(kNameWidth - row[0].size(), ' ');
  for (std::size_t column = 1; column < row.size(); ++column) {
    const std::size_t width = std::max(names[column].size(), row[column].size());
    line.append(" | ").append(width - row[column].size(), ' ').append(row[column]);
  }
  return line + " |\n";
}

}  // namespace

std::vector<ScoreRow> score_rows(const std::vector<CheckResult>& results) {
  Counts all;
  std::array<Counts, kFeatureCount> by_feature{};
  for (const CheckResult& result : results) {
    if (!result.score) {
      continue;
    }
    all.add(*result.score, is_failure(result.status));
    for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
      if (result.score->features[feature]) {
        by_feature[feature].add(*result.score, result.score->missed_in[feature]);
      }
    }
  }
  if (all.scenarios == 0) {
    return {};
  }
  std::vector<ScoreRow> rows{ScoreRow{"Feature", "Scenarios", "Exact", "Within 1 mm", "First missed here"}};
  for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
    if (by_feature[feature].scenarios > 0) {
      rows.push_back(by_feature[feature].row(feature_name(static_cast<Feature>(feature))));
    }
  }
  rows.push_back(all.row("all"));
  return rows;
}

std::string score_table(const std::vector<CheckResult>& results) {
  std::vector<ScoreRow> rows = score_rows(results);
  if (rows.empty()) {
    return "";
  }
  ScoreRow rule{std::string(kNameWidth, '-')};
  for (std::size_t column = 1; column < rule.size(); ++column) {
    rule[column] = std::string(rows[0][column].size() - 1, '-') + ":";
  }
  rows.insert(rows.begin() + 1, rule);
  std::string table;
  for (const ScoreRow& row : rows) {
    table += line_of(row, rows[0]);
  }
  return table;
}

}  // namespace footfall
