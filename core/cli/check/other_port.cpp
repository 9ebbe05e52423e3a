#include "check/other_port.hpp"

#include "check/engine_line.hpp"
#include "comparison.hpp"
#include "coverage.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "host.hpp"
#include "links.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"

namespace footfall::cli {
namespace {

std::string last_line(std::string_view text) {
  const std::string_view lines = trimmed(text);
  return in_quotes(lines.substr(lines.find_last_of('\n') + 1));
}

/// Throws an InputError that says why there is none.
Trace trace_from_port(const std::string& command_line, const CheckSettings& settings) {
  const int seconds = static_cast<int>(settings.timeout_seconds);
  const ProcessResult ran = run_process(command_line, seconds);
  if (ran.timed_out) {
    throw InputError("", "", "the port was stopped after " + std::to_string(seconds) + " s; see --timeout");
  }
  if (ran.status != 0) {
    const std::string ending = ran.status < 0 ? "was killed" : "ended with status " + std::to_string(ran.status);
    throw InputError("", "", "the port " + ending + (trimmed(ran.err).empty() ? "" : ": " + last_line(ran.err)));
  }
  const std::string name = "the port's output";
  return read_trace(decode_text(ran.out, name), name);
}

}  // namespace

CheckResult check_other_port(const Case& checked, const CheckSettings& settings) {
  const Scenario scenario = load_scenario(checked.argument);
  const std::filesystem::path golden_path = golden_beside(checked.argument);
  const Trace golden = load_trace(golden_path);
  const std::string command_line = engine_line(settings.engine, checked.argument);
  CheckResult result;
  Trace port;
  try {
    port = trace_from_port(command_line, settings);
  } catch (const InputError& error) {
    result = {.status = CheckStatus::crashed, .detail = error.what()};
  }
  const std::optional<Mismatch> first =
      settings.tolerance ? first_stray(golden, port, *settings.tolerance) : first_mismatch(golden, port);
  const FeatureUse use = features_used(scenario, first && !port.empty() ? first->tick : -1);
  result.score = {use.whole_run, use.on_tick, !first_mismatch(golden, port), !first_stray(golden, port, kSamePath)};
  if (!first) {
    return result;
  }

  const Side wanted =
      recorded_side("golden", golden, scenario.rules, source_to_keep_golden(golden_path, read_text(golden_path)));
  if (result.status == CheckStatus::crashed) {
    result.url = evidence_url(scenario, run_sides(scenario, wanted, std::nullopt), settings.base_url);
    return result;
  }
  result.status = CheckStatus::differs;
  result.detail = mismatch_text(*first) + (use.on_tick.any() ? " (" + features_text(use.on_tick) + ")" : "");
  attach_evidence(result, scenario, run_sides(scenario, wanted, recorded_side("port", port, scenario.rules)), settings);
  return result;
}

}  // namespace footfall::cli
