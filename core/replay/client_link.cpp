#include "client_link.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "comparison.hpp"
#include "log_report.hpp"
#include "recorded_sweep.hpp"
#include "replay_report.hpp"
#include "text.hpp"

namespace footfall {
namespace {

/// From its tag on, since what a console puts before that is not the client's, and may be private.
std::string_view row_in(std::string_view line, ClientRows::Kind kind) {
  if (kind == ClientRows::Kind::capture) {
    const std::size_t start = std::min(line.find("[resolve]"), line.find("{\"tick\""));
    return line.starts_with('{') || start == std::string_view::npos ? line : line.substr(start);
  }
  const std::string lower = lower_case(line);
  const std::size_t tag = lower.rfind("[fcl]");
  return line.substr(tag != std::string::npos ? tag : lower.rfind("[cell-transit]"));
}

/// Keeps the rows on the `wanted` lines, in that order for as long as there is room, and then the unreadable ones.
ClientRows with_lines(ClientRows file, std::vector<std::size_t> wanted, const std::vector<SkippedLine>& skipped) {
  const std::size_t rows = wanted.size();
  for (const SkippedLine& unread : skipped) {
    wanted.push_back(unread.line);
  }
  std::vector<std::string_view> lines;
  for_each_line(file.text, [&](std::string_view line, std::size_t number) {
    lines.resize(number);
    lines.push_back(line);
  });
  std::map<std::size_t, std::string_view> kept;
  std::size_t bytes = 0;
  for (const std::size_t number : wanted) {
    const std::string_view row = row_in(lines.at(number), file.kind);
    bytes += row.size();
    if (bytes > kMostLinkedRowBytes) {
      break;
    }
    kept.emplace(number, row);
  }
  std::string text;
  std::size_t at = 1;
  for (const auto& [number, row] : kept) {
    text.append(number - std::exchange(at, number), '\n').append(printable(row, "\t"));
  }
  file.left_out += static_cast<std::int64_t>(rows - std::min(rows, kept.size()));
  file.text = std::move(text);
  file.name = printable(file.name);
  return file;
}

/// A record's start and one side's end, as a trace of one tick.
Trace one_tick_trace(const SweepRequest& request, const TransitionResult& end, bool on_ground) {
  const auto plane_of = [](const std::optional<Contact>& contact) {
    return contact ? std::optional(contact->plane) : std::nullopt;
  };
  return {{.position = request.start,
           .contact = request.grounded,
           .walkable = request.on_walkable,
           .sliding = request.sliding_normal.has_value(),
           .plane = plane_of(request.contact)},
          {.tick = 1,
           .position = end.position,
           .contact = on_ground || end.contact,
           .walkable = on_ground,
           .sliding = end.sliding_normal.has_value(),
           .plane = plane_of(end.contact)}};
}

bool was_compared(const ReplayedRecord& replayed) {
  return replayed.agreement == Agreement::agrees || replayed.agreement == Agreement::differs;
}

const ReplayedRecord* record_to_show(const Replay& replay) {
  const ReplayedRecord* idle = nullptr;
  for (const std::size_t index : replay.gravest_first()) {
    const ReplayedRecord& replayed = replay.records[index];
    if (was_compared(replayed)) {
      return &replayed;
    }
    idle = idle == nullptr && replayed.agreement == Agreement::idle ? &replayed : idle;
  }
  return idle;
}

/// Every figure of the result.
std::string rows_json(const ClientRows& file, const std::shared_ptr<const World>& world, const Rules& rules) {
  return file.kind == ClientRows::Kind::capture ? replay_json(replay_rows(file, world, rules))
                                                : log_json(check_rows(file, world, rules));
}

void follow(Paths& paths, const LogCheck& check) {
  for (const CheckedRow& row : check.rows) {
    paths.name(row.logged.seed);
    paths.name(row.logged.picked);
    if (row.swept) {
      paths.line_to(row.position);
    }
    if (row.status != RowStatus::not_checkable) {
      paths.jump_to(row.position);
    }
  }
}

void follow(Paths& paths, const Replay& replay) {
  for (const ReplayedRecord& replayed : replay.records) {
    const SweepRequest& request = replayed.record.request;
    paths.name(request.start.cell);
    paths.name(request.contact ? request.contact->cell : request.start.cell);
    if (within_coordinate_limits(request.start.origin)) {
      paths.jump_to(request.start);
    }
    if (was_compared(replayed)) {
      paths.line_to({request.start.cell, request.goal});
      paths.line_to(replayed.ours.position);
    }
  }
}

}  // namespace

ClientRows linked_rows(ClientRows file, const LogCheck& check) {
  if (file.left_out == 0) {
    file.result = log_summary(check);
  }
  std::vector<std::size_t> lines;
  lines.reserve(check.rows.size());
  for (const CheckedRow& row : check.rows) {
    lines.push_back(row.logged.line);
  }
  return with_lines(std::move(file), std::move(lines), check.skipped);
}

ClientRows linked_rows(ClientRows file, const Replay& replay) {
  if (file.left_out == 0) {
    file.result = replay_summary(replay);
  }
  std::vector<std::size_t> lines = replay.gravest_first();
  for (std::size_t& line : lines) {
    line = replay.records[line].record.line;
  }
  std::stable_partition(lines.begin(), lines.end(), [&](std::size_t line) { return std::cmp_equal(line, file.line); });
  return with_lines(std::move(file), std::move(lines), replay.skipped);
}

LogCheck check_rows(const ClientRows& log, const std::shared_ptr<const World>& world, const Rules& rules) {
  return check_cell_log(read_cell_log(log.text, log.name), world, rules);
}

Replay replay_rows(const ClientRows& capture, const std::shared_ptr<const World>& world, const Rules& rules) {
  return replay_capture(read_capture(capture.text, capture.name), world, {rules, capture.default_mover});
}

std::string rows_report(const ClientRows& file, const std::shared_ptr<const World>& world, const Rules& rules) {
  return file.kind == ClientRows::Kind::capture ? replay_text(replay_rows(file, world, rules))
                                                : log_text(check_rows(file, world, rules));
}

std::optional<Link> link_to_rows(ClientRows file, const LogCheck& check,
                                 const std::shared_ptr<const WorldDescription>& world, const Rules& rules) {
  const auto first = std::find_if(check.rows.begin(), check.rows.end(),
                                  [](const CheckedRow& row) { return row.status != RowStatus::not_checkable; });
  if (first == check.rows.end()) {
    return std::nullopt;
  }
  Scenario walk = log_scenario(check, static_cast<std::size_t>(first - check.rows.begin()));
  walk.world = world;
  Link link = make_link(walk, run_sides(walk, {rules}, std::nullopt));
  link.tick = 0;
  link.view = "cells";
  link.camera.mode = "top";
  link.client_files = {linked_rows(std::move(file), check)};
  return link;
}

std::optional<Link> link_to_rows(ClientRows file, const Replay& replay,
                                 const std::shared_ptr<const WorldDescription>& world, const Rules& rules) {
  const ReplayedRecord* shown = record_to_show(replay);
  if (shown == nullptr) {
    return std::nullopt;
  }
  Scenario tick = record_scenario(shown->record, {rules, file.default_mover}, 1);
  tick.world = world;
  const Side theirs = recorded_side_of(*shown, rules);
  const std::optional<Side> ours = replayed_side_of(*shown, rules);
  Link link = make_link(tick, ours ? run_sides(tick, *ours, theirs) : run_sides(tick, theirs, std::nullopt));
  link.tick = 1;
  link.view = "steps";
  file.line = static_cast<std::int64_t>(shown->record.line);
  link.client_files = {linked_rows(std::move(file), replay)};
  return link;
}

void keep_rows_alike(NearbyWorld& nearby, const ClientRows& file, Worlds& whole, const Rules& rules) {
  const std::shared_ptr<const World>& world = whole.under(rules);
  if (file.kind == ClientRows::Kind::capture) {
    follow(nearby.paths(), replay_rows(file, world, rules));
  } else {
    follow(nearby.paths(), check_rows(file, world, rules));
  }
  nearby.require([file, rules, result = rows_json(file, world, rules)](Worlds& cropped) {
    return rows_json(file, cropped.under(rules), rules) == result;
  });
}

Side recorded_side_of(const ReplayedRecord& replayed, const Rules& rules) {
  const CaptureRecord& record = replayed.record;
  return recorded_side("OpenAC", one_tick_trace(record.request, record.result, record.is_on_ground), rules);
}

std::optional<Side> replayed_side_of(const ReplayedRecord& replayed, const Rules& rules) {
  if (!was_compared(replayed)) {
    return std::nullopt;
  }
  const TransitionResult& ours = replayed.ours;
  const bool on_ground = ours.contact && ours.contact->plane.normal.z >= rules.floor_z;
  return Side{rules, std::make_shared<const Recording>(
                         Recording{.name = "Footfall",
                                   .trace = one_tick_trace(replayed.record.request, ours, on_ground),
                                   .sweep = write_recorded_sweep(replayed.record)})};
}

}  // namespace footfall
