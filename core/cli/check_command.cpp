#include <algorithm>

#include "check/checker.hpp"
#include "check/live_port.hpp"
#include "check/report_files.hpp"
#include "console.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "links.hpp"
#include "parallel.hpp"
#include "places.hpp"
#include "report/reports.hpp"
#include "rules_text.hpp"
#include "text.hpp"

namespace footfall::cli {
namespace {

constexpr std::int64_t kLongestTimeout = 86'400;

struct Options {
  std::vector<std::string> paths;
  std::string against;
  std::string shard;
  std::string tolerance;
  std::string rules;
  std::string baseline;
  ReportFiles reports;
  std::int64_t jobs = 1;
  CheckSettings settings;
};

CheckSettings settings_of(const Options& options) {
  CheckSettings settings = options.settings;
  settings.wants_figures = !options.reports.html.empty();
  const bool other_port = !settings.engine.empty();
  if (other_port && (settings.update || !options.against.empty())) {
    throw InputError("", "--engine", "another port is scored against the goldens, without --update or --against");
  }
  require_range("--timeout", settings.timeout_seconds, 1, kLongestTimeout, " seconds");
  if (!options.tolerance.empty()) {
    settings.tolerance = parse_number(options.tolerance);
    if (!other_port || settings.tolerance.value_or(-1) < 0) {
      throw InputError("", "--tolerance", "takes a distance in metres, and only with --engine");
    }
  }
  settings.rules = rules_if_given("--rules", options.rules);
  if (settings.rules && !other_port) {
    throw InputError("", "--rules", "these are the rules to score another port by, so give its command to --engine");
  }
  if (other_port && settings.engine.find("{}") == std::string::npos) {
    settings.live = std::make_shared<LivePort>(settings.engine, static_cast<int>(settings.timeout_seconds));
  }
  return settings;
}

/// It is read before any work, and before a new one may be written over it.
std::optional<std::vector<CheckResult>> baseline_of(const Options& options, const Terms& terms) {
  const bool writes = !options.reports.baseline.empty();
  if ((writes || !options.baseline.empty()) && (options.settings.update || !options.against.empty())) {
    throw InputError("", "--baseline", "a baseline is not read or written with --update or --against");
  }
  if (writes && !options.shard.empty()) {
    throw InputError("", "--write-baseline", "a baseline is of all the scenarios, so write it without --shard");
  }
  if (options.baseline.empty()) {
    return std::nullopt;
  }
  if (!is_there(options.baseline)) {
    throw InputError(options.baseline, "--baseline", "there is no such file: make it with --write-baseline");
  }
  return read_baseline(read_text(options.baseline), options.baseline, terms);
}

void hold_to_baseline(std::vector<CheckResult>& results, const std::vector<CheckResult>& baseline, bool whole) {
  for (const CheckResult& unmet : judge(results, baseline)) {
    // One that is still there has only been left out of this check.
    if (whole && !is_there(unmet.name)) {
      results.push_back(unmet);
    }
  }
}

void print_result(const CheckResult& result) {
  const std::string detail = detail_text(result);
  if (result.status == CheckStatus::bad_input) {
    note(detail.starts_with(result.name) ? detail : result.name + ": " + detail);
  } else {
    print(result.name + ": " + std::string(outcome_name(result)) + (detail.empty() ? "" : ": " + detail) + "\n");
  }
  for (const std::string& line : {result.verdict, result.url}) {
    print(line.empty() || result.standing == Standing::known ? "" : "  " + line + "\n");
  }
}

void print_results(const std::vector<CheckResult>& results) {
  const std::vector<CheckResult> folded = with_declines_folded(results);
  for (const CheckResult* result : worth_telling(folded)) {
    print_result(*result);
  }
  const std::string scores = score_table(results);
  print(scores.empty() ? "" : "\n" + scores + "\n");
  for (const std::string& remark : summary_remarks(results)) {
    print(remark + "\n");
  }
  print(summary_text(results) + "\n");
}

Exit exit_for(const std::vector<CheckResult>& results) {
  Exit exit = Exit::success;
  for (const CheckResult& result : results) {
    if (fails_check(result)) {
      exit = std::max(exit, result.status == CheckStatus::bad_input ? Exit::bad_input : Exit::difference);
    }
  }
  return exit;
}

Exit run_check(const Options& options) {
  const CheckSettings settings = settings_of(options);
  const Terms terms{settings.rules ? rules_text(*settings.rules) : "", settings.tolerance};
  std::optional<std::vector<CheckResult>> baseline = baseline_of(options, terms);
  require_room_for_reports(options.reports);
  const std::vector<Case> cases = shard_of(find_cases(options.paths, options.against), options.shard);
  if (settings.update) {
    try {
      require_sound_marks(options.paths, cases);
    } catch (const InputError& error) {
      throw InputError(error.file(), error.place(), error.cause() + ". No golden was updated");
    }
  }
  std::vector<CheckResult> results(cases.size());
  for_each_index(cases.size(), options.jobs, [&](std::size_t i) { results[i] = check_case(cases[i], settings); });

  if (!baseline && !options.reports.baseline.empty()) {
    baseline = results;  // To write one is to accept what fails now.
  }
  if (baseline) {
    hold_to_baseline(results, *baseline, options.shard.empty());
  }
  print_results(results);
  const auto has = [&](CheckStatus status) { return std::ranges::count(results, status, &CheckResult::status) > 0; };
  if (has(CheckStatus::kept)) {
    note(
        "to let --update replace a golden that is your own, put the line \"footfall NAME\" in provenance.txt beside "
        "it");
  }
  const bool gave_trace = has(CheckStatus::passed) || has(CheckStatus::differs);
  if (!settings.engine.empty() && exit_for(results) == Exit::success && !gave_trace) {
    note("warning: the port gave no trace for any scenario, so this check has compared nothing");
  }
  write_reports(options.reports, results, terms);
  return exit_for(results);
}

}  // namespace

void check_command(Arguments& arguments) {
  auto& options = arguments.command<Options>("check", "Run scenarios against their goldens", run_check);
  CheckSettings& settings = options.settings;
  arguments.required("PATH", options.paths, "Folders, scenario files or links");
  arguments.optional("--against", options.against, "DIR with the base branch's goldens, to compare with as well");
  arguments.flag("--update", settings.update, "Write goldens that differ or are missing, but never ACE's or retail's");
  declare_jobs(arguments, options.jobs);
  arguments.optional("--shard", options.shard, "I/N: check the Ith of N shares, counting from 1");
  arguments.optional("--junit", options.reports.junit, "FILE for a JUnit report");
  arguments.optional("--markdown", options.reports.markdown, "FILE for a pull request's summary");
  arguments.optional("--html", options.reports.html, "FILE for an offline report that plays each change");
  arguments.optional("--json", options.reports.json, "FILE for a JSON report");
  arguments.optional("--engine", settings.engine,
                     "Score another port: 'COMMAND {}' prints the trace of {}, and 'COMMAND' answers JSON Lines");
  arguments.optional("--rules", options.rules,
                     "RULES for that port to play under. The reference is then Footfall's own output, not the goldens");
  arguments.optional("--tolerance", options.tolerance, "Metres by which that port may stray and pass. Default: no bit");
  arguments.optional("--timeout", settings.timeout_seconds, "Seconds that port has for each scenario. Default: 60");
  arguments.optional("--baseline", options.baseline, "FILE of an earlier check. What fails no worse than then passes");
  arguments.optional("--write-baseline", options.reports.baseline, "FILE to record this check in, for --baseline");
  declare_game_folder(arguments);
  arguments.footer("A port declines a scenario with exit status 77, which is a skip.\n\n" + rules_help());
  declare_base_url(arguments);
}

}  // namespace footfall::cli
