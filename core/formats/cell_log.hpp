#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text_scan.hpp"

namespace footfall {

/// One change of cell: an `[fcl]` line from a debugger on the retail client, or OpenAC's `[cell-transit]`.
struct CellLogRow {
  std::size_t line = 0;
  /// The cell left, and the cell entered.
  CellId seed = 0;
  CellId picked = 0;
  /// Of the feet, as it was logged.
  Vec3 position;
  /// How far each coordinate may be from the truth, for want of digits. 0 in the raw form.
  float rounding = 0;
  /// The position is in OpenAC's frame, and not its landblock's.
  bool from_openac = false;
  /// The mover was put there, as by a teleport, and did not walk from the row before.
  bool placed = false;
};

struct CellLog {
  std::vector<CellLogRow> rows;
  /// Lines with a tag that do not parse.
  std::vector<SkippedLine> skipped;
  /// Lines of other output.
  std::size_t noise = 0;
};

inline constexpr std::size_t kMostLogRows = 100'000;

/// `text` is UTF-8. Throws an InputError if it has no row, or more than the limit, skipped ones included.
CellLog read_cell_log(std::string_view text, const std::string& file);

}  // namespace footfall
