#include "check/other_port.hpp"

#include <algorithm>

#include "comparison.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "host.hpp"
#include "links.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"

namespace footfall::cli {
namespace {

/// The path is quoted here, so quotes that the user put round the mark go with it.
std::string command_for(std::string_view engine, const std::string& path) {
  std::string line;
  while (!engine.empty()) {
    const bool quoted = engine.starts_with("\"{}\"") || engine.starts_with("'{}'");
    if (quoted || engine.starts_with("{}")) {
      line += shell_word(path);
      engine.remove_prefix(quoted ? 4 : 2);
    } else {
      line += engine.front();
      engine.remove_prefix(1);
    }
  }
  return line;
}

std::string last_line(std::string_view text) {
  const std::string_view lines = trimmed(text);
  return in_quotes(lines.substr(lines.find_last_of('\n') + 1));
}

/// Throws an InputError that says why there is none.
Trace trace_from_port(const std::string& path, const CheckSettings& settings) {
  const int seconds = static_cast<int>(settings.timeout_seconds);
  const ProcessResult ran = run_process(command_for(settings.engine, path), seconds);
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

bool stays_within(const Trace& golden, const Trace& port, float tolerance) {
  return std::equal(golden.begin(), golden.end(), port.begin(), port.end(), [&](const TraceRow& a, const TraceRow& b) {
    return a.position.cell == b.position.cell && a.contact == b.contact && a.walkable == b.walkable &&
           a.sliding == b.sliding && gap_between(a, b) <= tolerance;
  });
}

}  // namespace

CheckResult check_other_port(const Case& checked, const CheckSettings& settings) {
  const Scenario scenario = load_scenario(checked.argument);
  const Trace golden = load_trace(golden_beside(checked.argument));
  CheckResult result;
  Trace port;
  try {
    port = trace_from_port(checked.argument, settings);
  } catch (const InputError& error) {
    result = {.status = CheckStatus::crashed, .detail = error.what()};
  }
  const std::optional<Mismatch> first = first_mismatch(golden, port);
  const FeatureUse use = features_used(scenario, first && !port.empty() ? first->tick : -1);
  result.score = {use.whole_run, use.on_tick, !first, stays_within(golden, port, kSamePath)};
  if (!first || (settings.tolerance && stays_within(golden, port, *settings.tolerance))) {
    return result;
  }

  const Side wanted = recorded_side("golden", golden, scenario.rules);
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
