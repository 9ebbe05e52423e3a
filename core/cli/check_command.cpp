#include <algorithm>

#include "check/checker.hpp"
#include "check/report_files.hpp"
#include "console.hpp"
#include "links.hpp"
#include "parallel.hpp"
#include "report/reports.hpp"
#include "text.hpp"

namespace footfall::cli {
namespace {

constexpr std::int64_t kLongestTimeout = 86'400;

struct Options {
  std::vector<std::string> paths;
  std::string against;
  std::string shard;
  std::string tolerance;
  ReportFiles reports;
  std::int64_t jobs = 1;
  CheckSettings settings;
};

CheckSettings settings_of(const Options& options) {
  CheckSettings settings = options.settings;
  settings.wants_figures = !options.reports.html.empty();
  const bool other_port = !settings.engine.empty();
  if (other_port && settings.engine.find("{}") == std::string::npos) {
    throw InputError("", "--engine", "the command needs {} where the scenario's path goes");
  }
  if (other_port && (settings.update || !options.against.empty())) {
    throw InputError("", "--engine", "another port is scored against the goldens, without --update or --against");
  }
  if (settings.timeout_seconds < 1 || settings.timeout_seconds > kLongestTimeout) {
    throw InputError("", "--timeout", "must be from 1 to " + std::to_string(kLongestTimeout) + " seconds");
  }
  if (!options.tolerance.empty()) {
    settings.tolerance = parse_number(options.tolerance);
    if (!other_port || settings.tolerance.value_or(-1) < 0) {
      throw InputError("", "--tolerance", "takes a distance in metres, and only with --engine");
    }
  }
  return settings;
}

void print_result(const CheckResult& result) {
  if (result.status == CheckStatus::bad_input) {
    note(result.detail.starts_with(result.name) ? result.detail : result.name + ": " + result.detail);
  } else if (result.status != CheckStatus::passed) {
    print(result.name + ": " + std::string(status_name(result.status)));
    print(result.detail.empty() ? "\n" : ": " + result.detail + "\n");
  }
  for (const std::string& line : {result.verdict, result.url}) {
    print(line.empty() ? "" : "  " + line + "\n");
  }
}

Exit exit_for(const std::vector<CheckResult>& results) {
  Exit exit = Exit::success;
  for (const CheckResult& result : results) {
    if (is_failure(result.status)) {
      exit = std::max(exit, result.status == CheckStatus::bad_input ? Exit::bad_input : Exit::difference);
    }
  }
  return exit;
}

Exit run_check(const Options& options) {
  const CheckSettings settings = settings_of(options);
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

  std::for_each(results.begin(), results.end(), print_result);
  const std::string scores = score_table(results);
  print((scores.empty() ? "" : "\n" + scores + "\n") + summary_text(results) + "\n");
  if (std::any_of(results.begin(), results.end(), [](const auto& one) { return one.status == CheckStatus::kept; })) {
    note(
        "to let --update replace a golden that is your own, put the line \"footfall NAME\" in provenance.txt beside "
        "it");
  }
  write_reports(options.reports, results);
  return exit_for(results);
}

Action declare(Arguments& arguments) {
  auto options = std::make_shared<Options>();
  CheckSettings& settings = options->settings;
  arguments.required("PATH", options->paths, "Folders, scenario files or links");
  arguments.optional("--against", options->against, "DIR with the base branch's goldens, to compare with as well");
  arguments.flag("--update", settings.update, "Write goldens that differ or are missing, but never ACE's or retail's");
  declare_jobs(arguments, options->jobs);
  arguments.optional("--shard", options->shard, "I/N: check the Ith of N shares, counting from 1");
  arguments.optional("--junit", options->reports.junit, "FILE for a JUnit report");
  arguments.optional("--markdown", options->reports.markdown, "FILE for a pull request's summary");
  arguments.optional("--html", options->reports.html, "FILE for an offline report that plays each change");
  arguments.optional("--engine", settings.engine, "'COMMAND {}': score another port, which prints the trace of {}");
  arguments.optional("--tolerance", options->tolerance,
                     "Metres by which that port may stray and pass. Default: no bit");
  arguments.optional("--timeout", settings.timeout_seconds, "Seconds that port has for each scenario. Default: 60");
  declare_base_url(arguments, settings.base_url);
  return [options] { return run_check(*options); };
}

}  // namespace

Command check_command() { return {"check", "Run scenarios against their goldens", declare}; }

}  // namespace footfall::cli
