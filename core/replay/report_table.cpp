#include "report_table.hpp"

#include <algorithm>

#include "wording.hpp"

namespace footfall {

std::string ReportTable::text() const {
  std::vector<std::size_t> widths(rows_.front().size());
  for (const auto& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], row[i].size());
    }
  }
  std::string text;
  for (const auto& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      text.append("  ").append(row[i]).append(widths[i] - row[i].size(), ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string point_text(Vec3 point) {
  return "(" + fixed_text(point.x, 3) + ", " + fixed_text(point.y, 3) + ", " + fixed_text(point.z, 3) + ")";
}

std::string skipped_text(std::span<const SkippedLine> skipped) {
  std::string text;
  for (const auto& [line, cause] : skipped) {
    text += "Skipped line " + std::to_string(line) + ": " + cause + ".\n";
  }
  return text;
}

void write_skipped(JsonWriter& out, std::span<const SkippedLine> skipped) {
  out.key("skipped").array(skipped, [&](const SkippedLine& each) {
    write_count(out.begin_object(), "line", each.line);
    out.key("cause").string(each.cause).end_object();
  });
}

void write_count(JsonWriter& out, std::string_view key, std::size_t count) {
  out.key(key).integer(static_cast<std::int64_t>(count));
}

}  // namespace footfall
