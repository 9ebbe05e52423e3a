// What a client recorded: captures and cell logs. Each is read once, and checked again when the world or rules change.

#include <set>

#include "client_link.hpp"
#include "document.hpp"
#include "event_json.hpp"
#include "imported.hpp"
#include "links.hpp"
#include "log_report.hpp"
#include "openac/capture_geometry.hpp"
#include "recorded_sweep.hpp"
#include "replay_report.hpp"
#include "report_table.hpp"
#include "rules_text.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"

namespace footfall::wasm {
namespace {

constexpr std::int64_t kTicksPlayedOn = 30;

/// `cells`: those that the file names, in the order met.
template <class Rows, class CellOf>
void write_cells(JsonWriter& out, const Rows& rows, CellOf cell_of) {
  std::set<CellId> met;
  out.key("cells").array(rows, [&](const auto& row) {
    if (met.insert(cell_of(row)).second) {
      out.integer(cell_of(row));
    }
  });
}

/// `heading` is `{log}` or `{capture}` with no text, and `bytes` are the file's. Gives the same with its rows.
template <class Checked>
Result linked(const val& heading, const Bytes& bytes, const Checked& checked) {
  return guarded([&] {
    ClientRows file = rows_from(heading).at(0);
    file.text = decode_text(bytes_of(bytes), file.name);
    return rows_value({linked_rows(std::move(file), checked)});
  });
}

class OpenCapture {
 public:
  explicit OpenCapture(Capture capture) : capture_(std::make_shared<const Capture>(std::move(capture))) {}

  Result replay(const LoadedWorld& world, const std::string& rules, bool default_mover, const val& report) {
    return guarded([&] {
      options_ = {parse_rules(rules), default_mover};
      description_ = world.description();
      world_ = world.builds().under(options_.rules);
      replay_ = {};
      replay_ = replay_capture(*capture_, world_, options_, progress_to(report));
      return summary();
    });
  }

  /// The gravest `count` of those with a symptom, or of all if `symptom` is empty.
  [[nodiscard]] Result records(const std::string& symptom, std::size_t count) const {
    return guarded([&] {
      std::vector<std::size_t> order = replay_.gravest_first();
      std::erase_if(order, [&](std::size_t index) { return !shows(replay_.records[index], symptom); });
      order.resize(std::min(order.size(), count));
      JsonWriter out;
      return parsed(
          out.array(order, [&](std::size_t index) { write_replayed_record(out, replay_.records[index]); }).text());
    });
  }

  /// `{scenario, playOn, recorded, ours, sweep}` for the record on a line. The last two only if it was compared.
  [[nodiscard]] Result open(std::size_t line) const {
    return guarded([&] {
      const auto found = std::find_if(replay_.records.begin(), replay_.records.end(),
                                      [&](const ReplayedRecord& each) { return each.record.line == line; });
      const ReplayedRecord& replayed = replay_.records.at(static_cast<std::size_t>(found - replay_.records.begin()));
      const CaptureRecord& record = replayed.record;
      val value = val::object();
      value.set("scenario", walk_value(record_scenario(record, options_, 1)));
      value.set("playOn", walk_value(record_scenario(record, options_, kTicksPlayedOn)));
      value.set("recorded", write_trace(recorded_side_of(replayed, options_.rules).recording->trace));
      if (const std::optional<Side> ours = replayed_side_of(replayed, options_.rules)) {
        value.set("ours", write_trace(ours->recording->trace));
        value.set("sweep", ours->recording->sweep);
      }
      return value;
    });
  }

  /// The world of the last replay, with the ground that the recorded mover stood on.
  [[nodiscard]] Result recover() const {
    return guarded([&] {
      ImportedWorld imported{*description_};
      add_recovered(imported, recover_geometry(*capture_, *world_));
      return imported_value(imported);
    });
  }

  [[nodiscard]] Result link(const val& heading, const Bytes& bytes) const { return linked(heading, bytes, replay_); }

 private:
  static bool shows(const ReplayedRecord& replayed, std::string_view symptom) {
    const Symptoms& has = replayed.symptoms;
    return symptom.empty() || (symptom == "stall" && has.stall) || (symptom == "cell_flip" && has.flip) ||
           (symptom == "contact_loss" && has.lost_contact) || (symptom == "stale_cell" && has.stale_cell) ||
           symptom == agreement_name(replayed.agreement);
  }

  [[nodiscard]] val summary() const {
    const RecoveredGeometry missing = recover_geometry(*capture_, *world_);
    JsonWriter out;
    out.begin_object().key("summary").string(replay_summary(replay_));
    write_count(out, "records", replay_.records.size());
    write_count(out, "stall", replay_.count(&Symptoms::stall));
    write_count(out, "cell_flip", replay_.count(&Symptoms::flip));
    write_count(out, "contact_loss", replay_.count(&Symptoms::lost_contact));
    write_count(out, "stale_cell", replay_.count(&Symptoms::stale_cell));
    write_count(out, "differs", replay_.count(Agreement::differs));
    write_count(out, "uncheckable", replay_.count(Agreement::not_checkable));
    write_count(out, "recoverable", missing.faces.size() + missing.heights.size());
    write_skipped(out, replay_.skipped);
    write_cells(out, capture_->records, [](const CaptureRecord& record) { return record.request.start.cell; });
    return parsed(out.end_object().text());
  }

  std::shared_ptr<const Capture> capture_;
  ReplayOptions options_;
  std::shared_ptr<const WorldDescription> description_;
  std::shared_ptr<const World> world_;
  Replay replay_;
};

class OpenLog {
 public:
  explicit OpenLog(CellLog log) : log_(std::move(log)) {}

  Result check(const LoadedWorld& world, const std::string& rules_text, const val& report) {
    return guarded([&] {
      const Rules rules = parse_rules(rules_text);
      check_ = check_cell_log(log_, world.builds().under(rules), rules, progress_to(report));
      JsonWriter out;
      write_log_counts(out.begin_object(), check_);
      out.key("result").string(log_summary(check_));
      write_cells(out, log_.rows, [](const CellLogRow& row) { return row.picked; });
      const auto first = std::find_if(check_.rows.begin(), check_.rows.end(),
                                      [](const CheckedRow& row) { return row.status != RowStatus::not_checkable; });
      write_count(out, "firstCheckable", static_cast<std::size_t>(first - check_.rows.begin()));
      out.key("footCenter").number(Mover{}.foot().center.z);
      return parsed(out.end_object().text());
    });
  }

  [[nodiscard]] Result rows(std::size_t count) const {
    return guarded([&] {
      const auto first = std::span(check_.rows).first(std::min(count, check_.rows.size()));
      JsonWriter out;
      return parsed(out.array(first, [&](const CheckedRow& row) { write_checked_row(out, row); }).text());
    });
  }

  [[nodiscard]] Result walk(std::size_t first_row) const {
    return guarded([&] { return walk_value(log_scenario(check_, first_row)); });
  }

  [[nodiscard]] Result link(const val& heading, const Bytes& bytes) const { return linked(heading, bytes, check_); }

 private:
  CellLog log_;
  LogCheck check_;
};

/// The events of a side whose recording has a `sweep`, or nothing if the document no longer gives that sweep.
Result sweep_events(const LoadedWorld& world, const val& document, const val& side) {
  return guarded([&] {
    const auto [rules, recording] = side_from(side);
    const std::optional<EventLog> events = inspect_recorded_sweep(
        side["recording"]["sweep"].as<std::string>(), with_rules(scenario_from(world, document), rules),
        world.builds().under(rules), recording->trace.back().position);
    return events ? parsed(write_events(*world.builds().under(rules), *events)) : val::undefined();
  });
}

Result open_capture(const Bytes& bytes, const std::string& file, const val& report) {
  return guarded(
      [&] { return OpenCapture(read_capture(decode_text(bytes_of(bytes), file), file, progress_to(report))); });
}

Result open_log(const Bytes& bytes, const std::string& file) {
  return guarded([&] { return OpenLog(read_cell_log(decode_text(bytes_of(bytes), file), file)); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(client_records) {
  emscripten::class_<OpenCapture>("OpenCapture")
      .function("replay(world, rules, defaultMover, report)", &OpenCapture::replay)
      .function("records(symptom, count)", &OpenCapture::records)
      .function("open(line)", &OpenCapture::open)
      .function("link(heading, bytes)", &OpenCapture::link)
      .function("recover", &OpenCapture::recover);
  emscripten::class_<OpenLog>("OpenLog")
      .function("check(world, rules, report)", &OpenLog::check)
      .function("rows(count)", &OpenLog::rows)
      .function("link(heading, bytes)", &OpenLog::link)
      .function("walk(firstRow)", &OpenLog::walk);
  emscripten::function("sweepEvents(world, document, side)", &sweep_events);
  emscripten::function("openCapture(bytes, file, report)", &open_capture);
  emscripten::function("openLog(bytes, file)", &open_log);
}

}  // namespace footfall::wasm
