// What a client recorded: captures and cell logs. Each is read once, and checked again when the world or rules change.

#include <set>

#include "client_link.hpp"
#include "document.hpp"
#include "log_report.hpp"
#include "openac/capture_geometry.hpp"
#include "recorded_sweep.hpp"
#include "replay_report.hpp"
#include "rules_text.hpp"
#include "shared_values.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"

namespace footfall::wasm {
namespace {

constexpr std::int64_t kTicksPlayedOn = 30;

/// Those that a file names, in the order met.
template <class Rows, class CellOf>
List<CellId> cells_met(const Rows& rows, CellOf cell_of) {
  std::set<CellId> met;
  List<CellId> cells;
  for (const auto& row : rows) {
    if (met.insert(cell_of(row)).second) {
      cells.push(cell_of(row));
    }
  }
  return cells;
}

auto skipped_value(const SkippedLine& skipped) { return Object{"line"_k = skipped.line, "cause"_k = skipped.cause}; }

/// `heading` is `{log}` or `{capture}` with no text, and `bytes` are the file's. Gives the same with its rows.
template <class Checked>
LinkedFiles linked(const LinkedFiles& heading, const Bytes& bytes, const Checked& checked) {
  ClientRows file = rows_from(heading).at(0);
  file.text = decode_file(bytes, file.name);
  return rows_value({linked_rows(std::move(file), checked)});
}

using SymptomName = OneOf<"stall", "cell_flip", "contact_loss", "stale_cell">;
/// In the order of those names.
constexpr std::array kSymptoms{&Symptoms::stall, &Symptoms::flip, &Symptoms::lost_contact, &Symptoms::stale_cell};

auto record_value(const ReplayedRecord& replayed) {
  List<SymptomName> symptoms;
  for (std::size_t index = 0; index < kSymptoms.size(); ++index) {
    if (replayed.symptoms.*kSymptoms[index]) {
      symptoms.push(SymptomName(index));
    }
  }
  return Object{"line"_k = replayed.record.line,
                "status"_k = Named<agreement_name, Agreement::not_checkable>(replayed.agreement),
                "symptoms"_k = symptoms,
                "cell"_k = hex_text(replayed.record.request.start.cell),
                "gap"_k = replayed.gap,
                "differences"_k = replayed.differences,
                "reason"_k = record_reason(replayed)};
}

class OpenCapture {
 public:
  static constexpr const char* kClassName = "OpenCapture";

  explicit OpenCapture(Capture capture) : capture_(std::make_shared<const Capture>(std::move(capture))) {}

  /// `recoverable` counts the faces and heights that the recorded mover stood on and the world lacks.
  auto replay(const LoadedWorld& world, const std::string& rules, bool default_mover, const ReportProgress& report) {
    options_ = {parse_side(rules).rules, default_mover};
    description_ = world.description();
    world_ = world.builds().under(options_.rules);
    replay_ = {};
    replay_ = replay_capture(*capture_, world_, options_, report);
    const RecoveredGeometry missing = recover_geometry(*capture_, *world_);
    const auto start_cell = [](const CaptureRecord& record) { return record.request.start.cell; };
    return Object{"summary"_k = replay_summary(replay_),
                  "records"_k = replay_.records.size(),
                  "stall"_k = replay_.count(&Symptoms::stall),
                  "cell_flip"_k = replay_.count(&Symptoms::flip),
                  "contact_loss"_k = replay_.count(&Symptoms::lost_contact),
                  "stale_cell"_k = replay_.count(&Symptoms::stale_cell),
                  "differs"_k = replay_.count(Agreement::differs),
                  "uncheckable"_k = replay_.count(Agreement::not_checkable),
                  "recoverable"_k = missing.faces.size() + missing.heights.size(),
                  "skipped"_k = each(replay_.skipped, skipped_value),
                  "cells"_k = cells_met(capture_->records, start_cell)};
  }

  /// The gravest `count` of those with a symptom, or of all if `symptom` is empty.
  [[nodiscard]] auto records(const std::string& symptom, std::size_t count) const {
    std::vector<std::size_t> order = replay_.gravest_first();
    std::erase_if(order, [&](std::size_t index) { return !shows(replay_.records[index], symptom); });
    order.resize(std::min(order.size(), count));
    return each(order, [&](std::size_t index) { return record_value(replay_.records[index]); });
  }

  /// The record on a line. `recorded` and `ours` are traces of one tick, and `sweep` is the state that ours began in.
  /// A record that was not compared has only the first.
  [[nodiscard]] auto open(std::size_t line) const {
    const auto found = std::find_if(replay_.records.begin(), replay_.records.end(),
                                    [&](const ReplayedRecord& one) { return one.record.line == line; });
    const ReplayedRecord& replayed = replay_.records.at(static_cast<std::size_t>(found - replay_.records.begin()));
    const CaptureRecord& record = replayed.record;
    const auto trace_of = [](const Side& side) { return write_trace(side.recording->trace); };
    const std::optional<Side> ours = replayed_side_of(replayed, options_.rules);
    return Object{"scenario"_k = scenario_json(record_scenario(record, options_, 1)),
                  "playOn"_k = scenario_json(record_scenario(record, options_, kTicksPlayedOn)),
                  "recorded"_k = trace_of(recorded_side_of(replayed, options_.rules)), "ours"_k = maybe(ours, trace_of),
                  "sweep"_k = maybe(ours, [](const Side& side) { return side.recording->sweep; })};
  }

  /// The world of the last replay, with the ground that the recorded mover stood on.
  [[nodiscard]] auto recover() const {
    ImportedWorld imported{*description_};
    add_recovered(imported, recover_geometry(*capture_, *world_));
    return imported_value(imported);
  }

  [[nodiscard]] LinkedFiles link(const LinkedFiles& heading, const Bytes& bytes) const {
    return linked(heading, bytes, replay_);
  }

 private:
  static bool shows(const ReplayedRecord& replayed, std::string_view symptom) {
    const Symptoms& has = replayed.symptoms;
    return symptom.empty() || (symptom == "stall" && has.stall) || (symptom == "cell_flip" && has.flip) ||
           (symptom == "contact_loss" && has.lost_contact) || (symptom == "stale_cell" && has.stale_cell) ||
           symptom == agreement_name(replayed.agreement);
  }

  std::shared_ptr<const Capture> capture_;
  ReplayOptions options_;
  std::shared_ptr<const WorldDescription> description_;
  std::shared_ptr<const World> world_;
  Replay replay_;
};

auto row_value(const CheckedRow& row) {
  return Object{"line"_k = row.logged.line,
                "seed"_k = hex_text(row.logged.seed),
                "picked"_k = hex_text(row.logged.picked),
                "position"_k = row.position.origin,
                "status"_k = OneOf<"match", "miss", "too_close", "not_checkable">(row.status),
                "miss"_k = row.misses(),
                "past_portal"_k = row.past_portal,
                "past_portal_shifted"_k = row.past_portal_shifted,
                "matches_shifted"_k = row.matches_shifted,
                "after_gap"_k = row.after_gap,
                "flip"_k = row.flip};
}

class OpenLog {
 public:
  static constexpr const char* kClassName = "OpenLog";

  explicit OpenLog(CellLog log) : log_(std::move(log)) {}

  /// `footCenter` is how far the foot sphere's centre is above a row's position. `result` is what a link keeps.
  auto check(const LoadedWorld& world, const std::string& rules_text, const ReportProgress& report) {
    const Rules rules = parse_side(rules_text).rules;
    check_ = check_cell_log(log_, world.builds().under(rules), rules, report);
    const auto first = std::find_if(check_.rows.begin(), check_.rows.end(),
                                    [](const CheckedRow& row) { return row.status != RowStatus::not_checkable; });
    return Object{"rows"_k = check_.rows.size(),
                  "checkable"_k = check_.checkable,
                  "matched"_k = check_.matched,
                  "shiftable"_k = check_.shiftable,
                  "matched_shifted"_k = check_.matched_shifted,
                  "swept"_k = check_.swept,
                  "swept_matched"_k = check_.swept_matched,
                  "skew"_k = check_.skew(),
                  "summary"_k = skew_text(check_),
                  "result"_k = log_summary(check_),
                  "skipped"_k = each(check_.skipped, skipped_value),
                  "cells"_k = cells_met(log_.rows, [](const CellLogRow& row) { return row.picked; }),
                  "firstCheckable"_k = first - check_.rows.begin(),
                  "footCenter"_k = Mover{}.foot().center.z};
  }

  [[nodiscard]] auto rows(std::size_t count) const {
    return each(std::span(check_.rows).first(std::min(count, check_.rows.size())), row_value);
  }

  [[nodiscard]] ScenarioJson walk(std::size_t first_row) const {
    return scenario_json(log_scenario(check_, first_row));
  }

  [[nodiscard]] LinkedFiles link(const LinkedFiles& heading, const Bytes& bytes) const {
    return linked(heading, bytes, check_);
  }

 private:
  CellLog log_;
  LogCheck check_;
};

OpenCapture open_capture(const Bytes& bytes, const std::string& file, const ReportProgress& report) {
  return OpenCapture(read_capture(decode_file(bytes, file), file, report));
}

OpenLog open_log(const Bytes& bytes, const std::string& file) {
  return OpenLog(read_cell_log(decode_file(bytes, file), file));
}

}  // namespace

EMSCRIPTEN_BINDINGS(client_records) {
  BoundClass<OpenCapture>()
      .bind<&OpenCapture::replay>("replay(world, rules, defaultMover, report)")
      .bind<&OpenCapture::records>("records(symptom, count)")
      .bind<&OpenCapture::open>("open(line)")
      .bind<&OpenCapture::link>("link(heading, bytes)")
      .bind<&OpenCapture::recover>("recover");
  BoundClass<OpenLog>()
      .bind<&OpenLog::check>("check(world, rules, report)")
      .bind<&OpenLog::rows>("rows(count)")
      .bind<&OpenLog::link>("link(heading, bytes)")
      .bind<&OpenLog::walk>("walk(firstRow)");
  bind<open_capture>("openCapture(bytes, file, report)");
  bind<open_log>("openLog(bytes, file)");
}

}  // namespace footfall::wasm
