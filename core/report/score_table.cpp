#include <array>

#include "report/reports.hpp"

namespace footfall {
namespace {

constexpr std::array<std::string_view, 4> kHeadings{"Scenarios", "Exact", "Within 1 mm", "First missed here"};
constexpr std::size_t kNameWidth = 20;

/// In the order of kHeadings.
using Counts = std::array<std::size_t, kHeadings.size()>;

void count_in(Counts& counts, const PortScore& score, bool missed_here) {
  counts[0] += 1;
  counts[1] += score.exact ? 1 : 0;
  counts[2] += score.close ? 1 : 0;
  counts[3] += missed_here ? 1 : 0;
}

template <class Cell>
std::string row_of(std::string_view name, Cell cell) {
  std::string row = "| " + std::string(name) + std::string(kNameWidth - name.size(), ' ');
  for (std::size_t column = 0; column < kHeadings.size(); ++column) {
    const std::string text = cell(column);
    row += " | " + std::string(kHeadings[column].size() - std::min(text.size(), kHeadings[column].size()), ' ') + text;
  }
  return row + " |\n";
}

std::string counts_row(std::string_view name, const Counts& counts) {
  return counts[0] == 0 ? "" : row_of(name, [&](std::size_t column) { return std::to_string(counts[column]); });
}

}  // namespace

std::string score_table(const std::vector<CheckResult>& results) {
  Counts all{};
  std::array<Counts, kFeatureCount> by_feature{};
  for (const CheckResult& result : results) {
    if (!result.score) {
      continue;
    }
    count_in(all, *result.score, !result.score->exact);
    for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
      if (result.score->features[feature]) {
        count_in(by_feature[feature], *result.score, result.score->missed_in[feature]);
      }
    }
  }
  if (all[0] == 0) {
    return "";
  }
  std::string table = row_of("Feature", [](std::size_t column) { return std::string(kHeadings[column]); });
  table += row_of(std::string(kNameWidth, '-'),
                  [](std::size_t column) { return std::string(kHeadings[column].size() - 1, '-') + ":"; });
  for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
    table += counts_row(feature_name(static_cast<Feature>(feature)), by_feature[feature]);
  }
  return table + counts_row("all", all);
}

}  // namespace footfall
