#include "log_check.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "doorway.hpp"
#include "motion.hpp"
#include "openac/openac_frame.hpp"

namespace footfall {
namespace {

constexpr float kArrival = 0.01F;
constexpr float kPingPongReach = 0.25F;
constexpr float kWalkingSpeed = 2;
/// Rows are often centimetres apart, and each leg is slowed so that it can be watched.
constexpr float kLeastTicksPerRow = 30;
constexpr std::size_t kMostScenarioRows = 200;

Position position_of(const CellLogRow& row, const World& world) {
  // A debugger's row is in its landblock's own frame, but one that crosses a seam has two to choose from.
  const bool frame_is_open = row.from_openac || landblock_of(row.seed) != landblock_of(row.picked);
  return {row.picked, row.position - (frame_is_open ? shift_into_cell(row.picked, row.position, world) : Vec3{})};
}

float distance_to_grid(float coordinate) {
  return std::abs(coordinate - kLandCellSize * std::round(coordinate / kLandCellSize));
}

float margin_of(const CellLogRow& row, const World& world, const Position& center) {
  if (!is_interior(row.seed) && !is_interior(row.picked)) {
    return std::min(distance_to_grid(center.origin.x), distance_to_grid(center.origin.y));
  }
  float margin = std::numeric_limits<float>::max();
  for (const CellId id : {row.seed, row.picked}) {
    if (is_interior(id)) {
      const float depth = depth_in_hull(*world.interior_cell(id), center.origin - block_offset(center.cell, id));
      margin = std::min(margin, std::abs(depth));
    }
  }
  return margin;
}

CheckedRow check_row(const CellLogRow& row, Resolver& resolver) {
  const World& world = resolver.world();
  CheckedRow checked{row, position_of(row, world)};
  const auto is_known = [&](CellId id) { return names_a_cell(id) && world.cell(id) != nullptr; };
  if (!is_known(row.seed) || !is_known(row.picked)) {
    return checked;
  }
  const Position center{row.picked, checked.position.origin + resolver.mover().foot().center};
  checked.holders = cells_holding(world, center);
  checked.margin = margin_of(row, world, center);
  checked.past_portal = distance_past_portal(world, row.seed, row.picked, center);
  // After a teleport the cell left is no place to search from.
  const CellId home = row.placed ? row.picked : row.seed;
  checked.pick = resolver.pick_cell({home, checked.position.origin + block_offset(home, row.picked)});
  // Coarse digits would excuse any miss, so they excuse none.
  const bool too_close = row.rounding > 0 && row.rounding < kArrival && checked.margin <= 2 * row.rounding + kEpsilon;
  if (checked.pick == row.picked) {
    checked.status = RowStatus::match;
  } else {
    checked.status = too_close ? RowStatus::too_close : RowStatus::miss;
  }
  return checked;
}

bool is_checkable(const CheckedRow& row) { return row.status != RowStatus::not_checkable; }

bool can_walk(const CheckedRow& from, const CheckedRow& to) {
  return is_checkable(from) && is_checkable(to) && !to.logged.placed &&
         length(offset_between(from.position, to.position)) <= kLongestSweptRow;
}

/// Places the mover at one row and takes it to the next in a single transition.
SweptRow sweep_between(const CheckedRow& from, const CheckedRow& to, Resolver& resolver) {
  const std::optional<Body> body = enter_world(resolver, from.position);
  if (!body) {
    return {};
  }
  Vec3 move = offset_between(body->position, to.position);
  move.z = body->walkable ? 0 : move.z;
  const TransitionResult result = resolver.sweep({.start = body->position,
                                                  .goal = body->position.origin + move,
                                                  .contact = body->contact,
                                                  .grounded = body->contact.has_value(),
                                                  .on_walkable = body->walkable});
  const Position& end = result.ok ? result.position : body->position;
  return {end.cell, length_xy(offset_between(end, to.position)) < kArrival};
}

bool goes_back(const CheckedRow& before, const CheckedRow& row) {
  return row.logged.seed == before.logged.picked && row.logged.picked == before.logged.seed && !row.logged.placed &&
         length(offset_between(before.position, row.position)) < kPingPongReach;
}

void relate(LogCheck& check, CheckedRow& before, CheckedRow& row, Resolver& resolver) {
  row.after_gap = !row.logged.placed && row.logged.seed != before.logged.picked;
  if (is_checkable(before) && is_checkable(row) && !row.logged.placed) {
    ++check.shiftable;
    before.matches_shifted = row.pick == before.logged.picked;
    const Position center{row.position.cell, row.position.origin + resolver.mover().foot().center};
    before.past_portal_shifted =
        distance_past_portal(resolver.world(), before.logged.seed, before.logged.picked, center);
  }
  if (can_walk(before, row)) {
    row.swept = sweep_between(before, row, resolver);
  }
}

void mark_flips(std::vector<CheckedRow>& rows) {
  for (std::size_t i = 2; i < rows.size(); ++i) {
    if (goes_back(rows[i - 2], rows[i - 1]) && goes_back(rows[i - 1], rows[i])) {
      rows[i - 2].flip = rows[i - 1].flip = rows[i].flip = true;
    }
  }
}

void add_up(LogCheck& check) {
  const auto count = [&](auto holds) {
    return static_cast<std::size_t>(std::count_if(check.rows.begin(), check.rows.end(), holds));
  };
  check.checkable = count(is_checkable);
  check.matched = count([](const CheckedRow& row) { return row.status == RowStatus::match; });
  check.matched_shifted = count([](const CheckedRow& row) { return row.matches_shifted; });
  check.swept = count([](const CheckedRow& row) { return row.swept.has_value(); });
  check.swept_matched = count([](const CheckedRow& row) { return row.swept_matches(); });
  check.misses = count([](const CheckedRow& row) { return row.misses(); });
}

}  // namespace

bool CheckedRow::misses() const {
  return status == RowStatus::miss || (status == RowStatus::match && swept && swept->arrived && !swept_matches());
}

std::optional<int> LogCheck::skew() const {
  if (matched_shifted > matched) {
    return 2 * matched_shifted > shiftable ? std::optional(1) : std::nullopt;
  }
  return 2 * matched > checkable ? std::optional(0) : std::nullopt;
}

LogCheck check_cell_log(const CellLog& log, const std::shared_ptr<const World>& world, const Rules& rules,
                        const ReportProgress& progress) {
  Resolver resolver(world, rules, Mover{});
  LogCheck check{.skipped = log.skipped, .noise = log.noise};
  for (std::size_t i = 0; i < log.rows.size(); ++i) {
    if (progress && i % 512 == 0) {
      progress(i, log.rows.size());
    }
    check.rows.push_back(check_row(log.rows[i], resolver));
    if (i > 0) {
      relate(check, check.rows[i - 1], check.rows[i], resolver);
    }
  }
  mark_flips(check.rows);
  add_up(check);
  return check;
}

Scenario log_scenario(const LogCheck& check, std::size_t first) {
  const std::vector<CheckedRow>& rows = check.rows;
  Scenario scenario{.name = "A cell log, from line " + std::to_string(rows.at(first).logged.line),
                    .start = rows[first].position};
  const std::size_t end = std::min(rows.size(), first + kMostScenarioRows);
  for (std::size_t i = first + 1; i < end && can_walk(rows[i - 1], rows[i]); ++i) {
    const Vec3 move = offset_between(rows[i - 1].position, rows[i].position);
    const float ticks = std::max(kLeastTicksPerRow, std::ceil(length_xy(move) / (kWalkingSpeed * scenario.dt)));
    const Vec3 pace = move / (ticks * scenario.dt);
    scenario.inputs.push_back({static_cast<std::int64_t>(ticks), {pace.x, pace.y}});
    // A log has no times. Without a pause, its changes of cell would follow so closely as to pass for a ping-pong.
    scenario.inputs.push_back({kPingPongTicks + 1, {}});
  }
  if (scenario.inputs.empty()) {
    scenario.inputs.push_back({30, {}});
  }
  return scenario;
}

}  // namespace footfall
