#pragma once

#include <span>
#include <string>
#include <vector>

#include "json_writer.hpp"
#include "text_scan.hpp"

// What the reports on captures and logs share.

namespace footfall {

/// Columns of ASCII text, aligned for a terminal.
class ReportTable {
 public:
  explicit ReportTable(std::vector<std::string> titles) { add(std::move(titles)); }

  void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }
  [[nodiscard]] std::string text() const;

 private:
  std::vector<std::vector<std::string>> rows_;
};

/// "(155.344, 15.134, 94.005)".
std::string point_text(Vec3 point);

/// A line for each.
std::string skipped_text(std::span<const SkippedLine> skipped);
void write_skipped(JsonWriter& out, std::span<const SkippedLine> skipped);
void write_count(JsonWriter& out, std::string_view key, std::size_t count);

}  // namespace footfall
