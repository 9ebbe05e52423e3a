#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cell_id.hpp"

// What the readers of logs, captures and locations share.

namespace footfall {

/// Told now and then how much of a long job is done.
using ReportProgress = std::function<void(std::size_t done, std::size_t total)>;

/// A line that looked like a row but could not be read.
struct SkippedLine {
  std::size_t line = 0;
  std::string cause;
};

/// Calls `visit` with each line that is not blank, trimmed, and its number from 1.
void for_each_line(std::string_view text, const std::function<void(std::string_view, std::size_t)>& visit);

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators);

/// The word after the first `key` in `line`, or the text between brackets if one opens there. `line` is cut to what
/// follows it. Empty, with `line` unchanged, if there is no such key.
std::string_view take_field(std::string_view& line, std::string_view key);

/// `x,y,z`, within the limits on coordinates.
std::optional<Vec3> parse_point(std::string_view text);

bool within_coordinate_limits(Vec3 point);

/// Whether a land cell or an interior cell could have this id.
constexpr bool names_a_cell(CellId id) {
  const bool on_the_map = on_map({block_x(id) * kCellsPerSide, block_y(id) * kCellsPerSide});
  return on_the_map && (is_land_cell(id) || (is_interior(id) && index_of(id) <= kLastInterior));
}

/// "1 row", "2 rows".
std::string counted(std::size_t count, const std::string& noun);

}  // namespace footfall
