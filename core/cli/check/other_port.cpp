#include <algorithm>
#include <bit>
#include <memory>

#include "check/checker.hpp"
#include "check/port_run.hpp"
#include "comparison.hpp"
#include "coverage.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "links.hpp"
#include "places.hpp"
#include "rules_text.hpp"
#include "suite_folder.hpp"
#include "wording.hpp"

namespace footfall::cli {
namespace {

/// A port may print only every so many ticks, and no fewer.
constexpr std::int64_t kWidestStride = 10;

/// A scenario as the port is to play it, and the right answer.
struct Question {
  Scenario scenario;
  /// The file that holds just this scenario. Empty if its rules have been replaced.
  std::string file;
  Side reference;
  /// It is at a place whose files are not to be had. Its world is then an empty one, so that a miss can be shown.
  bool lacks_world = false;
  /// Whose the right answer is, if it is Footfall's own.
  std::string remark;

  [[nodiscard]] const Trace& answer() const { return reference.recording->trace; }
};

std::string own_output_remark(const Rules& rules) {
  return "The reference is Footfall's own output under " + rules_text(rules) + ", and not a recording of the game.";
}

Question question_in(const std::string& file, const CheckSettings& settings) {
  Question question{.scenario = load_scenario_without_place(file), .file = file};
  Scenario& scenario = question.scenario;
  if (settings.rules && *settings.rules != scenario.rules) {
    scenario.rules = *settings.rules;
    question.file.clear();
  }
  const std::filesystem::path golden = golden_beside(file);
  const bool own_golden = is_listed_as_own(golden);
  if (!scenario.world) {
    // A suite's golden is what its rules give here, so it answers for them without being made again.
    const bool golden_serves = !settings.rules || (own_golden && !question.file.empty());
    question.lacks_world = golden_serves && game_folder().empty();
    scenario.world =
        question.lacks_world ? std::make_shared<const WorldDescription>() : world_of_place(scenario.place, file);
  }
  question.reference = settings.rules && !question.lacks_world
                           ? recorded_side("Footfall", run_scenario(scenario), scenario.rules)
                           : load_recording(golden, "golden", scenario.rules);
  question.remark = settings.rules || own_golden ? own_output_remark(scenario.rules) : "";
  return question;
}

/// Why a trace has too few rows to pass by, or nothing. It may stop short of the end only by less than its own stride.
std::optional<std::string> too_few_rows(const Trace& port, std::int64_t last_tick) {
  std::int64_t stride = 1;
  std::int64_t reached = 0;
  for (const TraceRow& row : port) {
    stride = std::max(stride, row.tick - reached);
    reached = row.tick;
  }
  if (!port.empty() && stride <= kWidestStride && last_tick - reached < stride) {
    return std::nullopt;
  }
  return "the port printed " + count_text(std::ssize(port), "row") + " for " + count_text(last_tick, "tick") +
         ", which is too few to pass by: print at least every tenth tick, to the end";
}

std::int64_t keys_printed(const Trace& port) {
  std::int64_t keys = 0;
  for (const TraceRow& row : port) {
    // Whether a row has a plane depends on where the mover is, and not only on what the port prints.
    keys += std::popcount(static_cast<unsigned>(kAllRowKeys & ~(row.lacks | key_bit(RowKey::plane))));
    keys += (row.added->bodies ? 1 : 0) + (row.added->eye ? 1 : 0);
  }
  return keys;
}

/// The same words for scenarios of any length, so that a report need say them only once.
std::string partial_remark(const Scenario& scenario, const Trace& port) {
  const Coverage coverage = coverage_of(scenario, port);
  std::string left_out = coverage.skipped_ticks > 0 ? "some ticks" : "";
  for (const auto* keys : {&coverage.absent_keys, &coverage.patchy_keys}) {
    for (const std::string_view key : *keys) {
      left_out += (left_out.empty() ? "" : ", ") + std::string(key);
    }
  }
  return left_out.empty() ? "" : "Not compared, since the port left them out: " + left_out + ".";
}

CheckResult score(const Question& question, const PortRun& port, const CheckSettings& settings) {
  const Scenario& scenario = question.scenario;
  const Trace& answer = question.answer();
  const std::int64_t last_tick = answer.empty() ? 0 : answer.back().tick;
  const std::optional<Mismatch> first =
      settings.tolerance ? first_stray(answer, port.trace, *settings.tolerance) : first_mismatch(answer, port.trace);
  const std::optional<std::string> shortfall = port.failure ? port.failure : too_few_rows(port.trace, last_tick);
  const bool differs = first && !port.trace.empty();
  const std::int64_t missed_tick = differs ? first->tick : -1;
  FeatureUse use = question.lacks_world ? listed_features(scenario.source, answer, missed_tick)
                                        : features_used(scenario, missed_tick);
  use.whole_run[static_cast<std::size_t>(Feature::other_rules)] = scenario.rules != Rules(Preset::ace);

  const std::string partial = partial_remark(scenario, port.trace);
  const bool is_close = !shortfall && !first_stray(answer, port.trace, kSamePath);
  CheckResult result{.remarks = {partial}};
  result.score = {use.whole_run, use.on_tick, !shortfall && partial.empty() && !first_mismatch(answer, port.trace),
                  is_close};
  result.measures.printed = keys_printed(port.trace);
  if (differs) {
    result.status = CheckStatus::differs;
    result.detail = mismatch_text(*first) + (use.on_tick.any() ? " (" + features_text(use.on_tick) + ")" : "");
    result.measures.missed_tick = missed_tick;
    if (!settings.tolerance && is_close) {
      result.remarks.emplace_back("The port is within 1 mm, which passes with --tolerance 0.001.");
    }
    const auto has_bodies = [](const TraceRow& row) { return row.added->bodies.has_value(); };
    if (!scenario.bodies.empty() && std::ranges::none_of(port.trace, has_bodies)) {
      result.remarks.emplace_back(
          "The port printed no bodies, so it may have played without them. If it cannot play them, it should decline.");
    }
    const Side side = recorded_side("port", port.trace, scenario.rules);
    attach_evidence(result, scenario, run_sides(scenario, question.reference, side), settings, scenario.place);
  } else if (shortfall) {
    result.status = CheckStatus::crashed;
    result.detail = *shortfall;
    if (settings.live) {
      result.remarks.emplace_back("The command has no {} for a scenario's path, so it was sent JSON Lines to answer.");
    }
    const Runs runs = run_sides(scenario, question.reference, std::nullopt);
    result.url = evidence_url(scenario, runs, scenario.place);
  }
  return result;
}

}  // namespace

CheckResult check_other_port(const Case& checked, const CheckSettings& settings) {
  Question question;
  try {
    question = question_in(checked.argument, settings);
  } catch (const PlacementError& error) {
    return {.status = CheckStatus::skipped, .detail = "under these rules it has no right answer: " + error.cause()};
  }
  const PortRun port = run_port(question.scenario, question.file, settings);
  CheckResult result = port.declined ? CheckResult{.status = CheckStatus::declined, .detail = *port.declined}
                                     : score(question, port, settings);
  result.measures.reference = trace_hash(question.answer());
  result.remarks.push_back(question.remark);
  std::erase(result.remarks, "");
  return result;
}

}  // namespace footfall::cli
