#include "sides.hpp"

#include "comparison.hpp"
#include "console.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "links.hpp"
#include "places.hpp"
#include "text.hpp"

namespace footfall::cli {
namespace {

/// Stands for this build's own run, recorded, so that another build shows it too.
constexpr std::string_view kThisBuild = "this";

bool names_a_file(const std::string& text) {
  const std::string lower = lower_case(text);
  if (lower.ends_with(".jsonl") || lower.find_first_of("/\\") != std::string::npos) {
    return true;
  }
  std::error_code unanswered;
  return std::filesystem::is_regular_file(text, unanswered);
}

Side side_or_trace(const std::string& flag, const std::string& text, const Scenario& scenario) {
  if (text == kThisBuild) {
    return recorded_side("new", run_scenario(scenario), scenario.rules);
  }
  if (names_a_file(text)) {
    return load_recording(text, std::filesystem::path(text).filename().string(), scenario.rules);
  }
  return side_argument(flag, text, scenario);
}

std::optional<Runs> runs_against_stale_golden(const std::string& file, const Scenario& scenario, const Trace& ours) {
  const std::filesystem::path golden = golden_beside(file);
  Trace old = is_there(golden) ? load_trace(golden) : ours;
  if (old == ours) {
    return std::nullopt;
  }
  note("this build does not reproduce " + golden.string() + ", so side A is that trace and side B is this build's");
  return old_against_new(scenario, std::move(old), ours, source_to_keep_golden(golden, read_text(golden)));
}

}  // namespace

void declare_sides(Arguments& arguments, SideOptions& options) {
  arguments.required("SCENARIO", options.scenario, "A scenario file or a link");
  arguments.optional("--a", options.a, "SIDE. Default: the link's side A, or the scenario's rules");
  arguments.optional("--b", options.b, "SIDE. Default: the link's side B");
  declare_subject(arguments, options.subject);
  declare_game_folder(arguments);
  declare_base_url(arguments);
  arguments.footer("A SIDE is RULES, a trace file, or \"this\" for a recording of this build's run.\n" + side_help());
}

Compared compare_sides(const SideOptions& options) {
  Link given = open_scenario_or_link(options.scenario);
  choose_subject(given, options.subject);
  const Scenario& scenario = given.scenario;
  Side a = options.a.empty() ? given.a : side_or_trace("--a", options.a, scenario);
  std::optional<Side> b = options.b.empty() ? given.b : side_or_trace("--b", options.b, scenario);
  // A trace file does not say who ran it, so it is taken to have had the other side's character and mover.
  if (b && names_a_file(options.b)) {
    b->traits = a.traits;
  } else if (b && names_a_file(options.a)) {
    a.traits = b->traits;
  }
  Runs runs = run_sides(scenario, a, b);
  warn_of_short_tick(scenario.dt, a.rules);
  if (options.a.empty() && options.b.empty()) {
    if (is_link(options.scenario)) {
      warn_unless_reproduced(given, runs);
    } else if (std::optional<Runs> changed = runs_against_stale_golden(options.scenario, scenario, runs.a.trace)) {
      runs = std::move(*changed);
    }
  } else {
    warn_if_trimmed(given);
  }
  const Link made = make_link(scenario, runs);
  Link link = given;
  link.origin = given.origin ? given.origin : made.origin;
  link.a = made.a;
  link.b = made.b;
  link.hash = made.hash;
  return {std::move(link), std::move(runs)};
}

void warn_unless_reproduced(const Link& link, const Runs& runs) {
  if (!link.hash.empty() && link.hash != traces_hash(runs)) {
    note("warning: this build gives a different result from the link's author's");
  }
}

}  // namespace footfall::cli
