#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "cell_log.hpp"
#include "scenario.hpp"

namespace footfall {

enum class RowStatus : std::uint8_t {
  match,
  miss,
  /// It misses, by less than the log's digits can tell.
  too_close,
  /// It names a cell that the world lacks.
  not_checkable,
};

/// Where a mover ends that walks straight from the row before.
struct SweptRow {
  CellId cell = 0;
  /// If it did not get there, the logged mover took another way, and the cell says nothing.
  bool arrived = false;
};

struct CheckedRow {
  CellLogRow logged;
  /// Under the cell that the row says was entered, and in that landblock's frame.
  Position position;
  RowStatus status = RowStatus::not_checkable;
  /// The cells that contain the foot sphere's centre.
  std::vector<CellId> holders;
  /// With the row's seed as home. 0 for none.
  CellId pick = 0;
  /// From the centre to the nearest boundary of the row's two cells.
  float margin = 0;
  /// How far the centre is past the portal between them.
  std::optional<float> past_portal;
  std::optional<SweptRow> swept;
  /// The row's cell is the pick at the next row's position.
  bool matches_shifted = false;
  /// How far past this row's portal the centre is at that position.
  std::optional<float> past_portal_shifted;
  /// Its seed is not the cell that the row before entered, so rows are missing.
  bool after_gap = false;
  /// One of three or more rows that alternate between two cells while the position barely moves.
  bool flip = false;

  [[nodiscard]] bool swept_matches() const { return swept && swept->cell == logged.picked; }
  [[nodiscard]] bool misses() const;
};

struct LogCheck {
  std::vector<CheckedRow> rows;
  std::vector<SkippedLine> skipped;
  std::size_t noise = 0;

  std::size_t checkable = 0;
  std::size_t matched = 0;
  /// Pairs of neighbouring rows that are both checkable.
  std::size_t shiftable = 0;
  std::size_t matched_shifted = 0;
  std::size_t swept = 0;
  std::size_t swept_matched = 0;
  std::size_t misses = 0;

  /// 1 if each cell is paired with the position from a frame earlier, 0 if the log is aligned. Nothing unless more
  /// than half of the rows fit one way or the other.
  [[nodiscard]] std::optional<int> skew() const;
};

/// Rows further apart than this are not swept.
inline constexpr float kLongestSweptRow = 50;

/// Checks each row with the default mover, as it stands and shifted by a row. Progress is in rows.
LogCheck check_cell_log(const CellLog& log, const std::shared_ptr<const World>& world, const Rules& rules,
                        const ReportProgress& progress = {});

/// Starts at row `first` and walks straight from row to row, for as long as they are checkable and near. It has no
/// world. The speed is ours, and so is a pause at each row.
Scenario log_scenario(const LogCheck& check, std::size_t first);

}  // namespace footfall
