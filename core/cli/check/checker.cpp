#include "check/checker.hpp"

#include <algorithm>

#include "body_rows.hpp"
#include "comparison.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "links.hpp"
#include "provenance.hpp"
#include "report/reports.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"
#include "verdict.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

/// An older trace, and the first place at which this build leaves it.
struct Departure {
  Trace old;
  Mismatch first;
  /// Its Recording::source.
  std::string source;
};

std::optional<Departure> departure_from(const fs::path& golden, const Trace& ours) {
  Trace old = load_trace(golden);
  std::optional<Mismatch> first = first_mismatch(old, ours);
  if (!first) {
    return std::nullopt;
  }
  return Departure{std::move(old), std::move(*first), source_to_keep_golden(golden, read_text(golden))};
}

/// One scenario file, run once by this engine.
class FileCheck {
 public:
  FileCheck(const Case& checked, const CheckSettings& settings)
      : checked_(checked),
        settings_(settings),
        golden_(golden_beside(checked.argument)),
        scenario_(load_scenario(checked.argument)),
        ours_(run_scenario(scenario_)) {}

  CheckResult result() {
    const fs::path recording = recording_beside(checked_.argument);
    if (is_there(recording) && leaves_recording(recording)) {
      return result_;
    }
    if (is_there(golden_)) {
      check_own_golden();
    } else if (settings_.update && !is_there(recording)) {
      write_golden(CheckStatus::created);
    } else if (checked_.base_golden.empty() && !is_there(recording)) {
      throw InputError(golden_.string(), "", "the golden is missing; --update would write it");
    }
    if (!checked_.base_golden.empty()) {
      check_base_golden();
    }
    result_.measures.reference = trace_hash(shown_ ? shown_->old : ours_);
    if (shown_) {
      result_.measures.missed_tick = shown_->first.tick;
      attach_evidence(result_, scenario_, old_against_new(scenario_, std::move(shown_->old), ours_, shown_->source),
                      settings_, scenario_.place);
    }
    return result_;
  }

 private:
  bool leaves_recording(const fs::path& file) {
    Trace recorded = load_trace(file);
    const std::optional<Mismatch> first = first_mismatch_so_far(recorded, ours_);
    if (first) {
      const std::string name = file.filename().string();
      result_ = {.status = CheckStatus::differs, .detail = "against " + name + ", " + mismatch_text(*first)};
      const Side theirs =
          recorded_side(name, std::move(recorded), scenario_.rules, std::string(source_name(Source::retail)));
      attach_evidence(result_, scenario_, run_sides(scenario_, theirs, recorded_side("new", ours_, scenario_.rules)),
                      settings_);
    }
    return first.has_value();
  }

  void check_own_golden() {
    try {
      shown_ = departure_from(golden_, ours_);
      if (!shown_) {
        return;
      }
      result_ = {.status = CheckStatus::differs, .detail = mismatch_text(shown_->first)};
    } catch (const InputError& unreadable) {
      if (!settings_.update) {
        throw;
      }
      result_.detail = unreadable.what();
    }
    if (settings_.update) {
      write_golden(CheckStatus::updated);
    }
  }

  void write_golden(CheckStatus status) {
    result_.status = status;
    if (const std::optional<std::string> reason = update_golden(golden_, ours_, scenario_.rules)) {
      result_.status = CheckStatus::kept;
      result_.detail += "; not updated, since " + *reason;
    }
  }

  /// What a reviewer wants to see is the change from the base, so that is shown unless the golden itself fails.
  void check_base_golden() {
    std::optional<Departure> departure = departure_from(checked_.base_golden, ours_);
    if (!departure || is_failure(result_.status)) {
      return;
    }
    result_ = {.status = CheckStatus::changed, .detail = "against the base, " + mismatch_text(departure->first)};
    shown_ = std::move(departure);
  }

  const Case& checked_;
  const CheckSettings& settings_;
  fs::path golden_;
  Scenario scenario_;
  Trace ours_;
  std::optional<Departure> shown_;
  CheckResult result_;
};

/// A link's golden is its first recording, and failing that its hash.
CheckResult check_link(const std::string& url, const CheckSettings& settings) {
  const Link link = open_link(url);
  const Side& side = link.a.recording || !link.b || !link.b->recording ? link.a : *link.b;
  CheckResult result;
  if (side.recording) {
    const Scenario scenario = as_played(link.scenario, side);
    const Trace ours = run_scenario(scenario);
    const Trace& recorded = side.recording->trace;
    if (const std::optional<Mismatch> first = is_client_recording(side.recording->name)
                                                  ? first_mismatch_so_far(recorded, ours)
                                                  : first_mismatch(recorded, ours)) {
      result = {.status = CheckStatus::differs, .detail = mismatch_text(*first)};
      const Runs runs = old_against_new(scenario, side.recording->trace, ours, side.recording->source);
      attach_evidence(result, scenario, runs, settings, link.place);
    }
  } else if (link.hash.empty()) {
    throw InputError("", "", "the link has neither a recorded trace nor a hash to check against");
  } else if (link.hash != traces_hash(run_sides(link.scenario, link.a, link.b))) {
    result = {.status = CheckStatus::differs, .detail = "this build gives a different result from the link's author's"};
  }
  return result;
}

CheckResult check_by_kind(const Case& checked, const CheckSettings& settings) {
  const bool other_port = !settings.engine.empty();
  if (checked.kind == Case::Kind::removed) {
    return {.status = CheckStatus::removed, .detail = "only the base has it: " + checked.base_golden.generic_string()};
  }
  if (checked.kind == Case::Kind::loose && !settings.update && !settings.rules) {
    return {.status = CheckStatus::skipped, .detail = "its folder has no goldens"};
  }
  if (checked.kind == Case::Kind::link) {
    if (other_port) {
      throw InputError("", "--engine", "another port needs a file: make one with footfall add");
    }
    return check_link(checked.argument, settings);
  }
  return other_port ? check_other_port(checked, settings) : FileCheck(checked, settings).result();
}

}  // namespace

CheckResult check_case(const Case& checked, const CheckSettings& settings) {
  CheckResult result;
  try {
    result = check_by_kind(checked, settings);
  } catch (const InputError& error) {
    result = {.status = CheckStatus::bad_input, .detail = error.what()};
  }
  result.name = checked.kind == Case::Kind::link ? "link " + in_quotes(checked.argument) : printable(checked.argument);
  result.detail = printable(result.detail);
  return result;
}

void attach_evidence(CheckResult& result, const Scenario& scenario, const Runs& runs, const CheckSettings& settings,
                     const std::vector<LandblockId>& place) {
  result.verdict = make_verdict(scenario, runs).text();
  result.measures.widest_gap = runs.b ? std::max(compare_traces(runs.a.trace, runs.b->trace).widest_gap,
                                                 widest_body_gap(runs.a.trace, runs.b->trace).gap)
                                      : 0;
  result.url = evidence_url(scenario, runs, place);
  if (settings.wants_figures) {
    result.figure = figure_json(scenario, runs);
  }
}

}  // namespace footfall::cli
