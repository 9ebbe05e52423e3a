#include <algorithm>
#include <cmath>

#include "console.hpp"
#include "links.hpp"
#include "motion.hpp"
#include "parallel.hpp"
#include "places.hpp"
#include "text.hpp"
#include "variation.hpp"
#include "wording.hpp"

namespace footfall::cli {
namespace {

constexpr double kMostRows = 100'000;

struct Options {
  std::string scenario;
  std::string parameter;
  std::string from;
  std::string to;
  std::string step;
  std::string point;
  std::string rules;
  std::string against;
  std::string base_url;
  std::int64_t jobs = 1;

  [[nodiscard]] bool varies_dt() const { return lower_case(parameter) == "dt"; }
};

float number_argument(const std::string& flag, std::string_view text) {
  const std::optional<float> number = parse_number(trimmed(text));
  if (!number) {
    throw InputError("", flag, "expected a number, not " + in_quotes(text));
  }
  return *number;
}

/// As it was typed and not as binary32 has it, so that three steps of 0.1 come to 0.3.
double decimal_argument(const std::string& flag, const std::string& text) {
  return std::stod(number_text(number_argument(flag, text)));
}

std::vector<float> values_of(const Options& options) {
  const double from = decimal_argument("--from", options.from);
  const double to = decimal_argument("--to", options.to);
  if (from == to) {
    return {static_cast<float>(from)};
  }
  const double step = options.step.empty() ? (to - from) / 10 : decimal_argument("--step", options.step);
  const double steps = std::floor(std::abs((to - from) / step) + 1e-6);
  if (!(steps < kMostRows)) {
    throw InputError("", "--step", "is too small: a sweep has at most 100,000 rows");
  }
  std::vector<float> values;
  for (int i = 0; i <= static_cast<int>(steps); ++i) {
    const double value = from + std::copysign(step, to - from) * i;
    values.push_back(std::abs(value) < std::abs(step) * 1e-9 ? 0.0F : static_cast<float>(value));
  }
  return values;
}

std::optional<Vec3> point_argument(std::string_view text) {
  if (text.empty()) {
    return std::nullopt;
  }
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) {
    throw InputError("", "--point", "expected X,Y, not " + in_quotes(text));
  }
  return Vec3{number_argument("--point", text.substr(0, comma)), number_argument("--point", text.substr(comma + 1)), 0};
}

std::string measure_names(const std::string& prefix) {
  std::string names;
  for (const char* name : {"distance", "stalled_ticks", "contact_losses", "cell_changes"}) {
    names.append(prefix).append(name).append(",");
  }
  return names;
}

/// Empty fields for a start that cannot be placed.
std::string measure_fields(const Scenario& scenario, const SideRun& run) {
  if (run.trace.empty()) {
    return ",,,,";
  }
  const Motion motion = measure_motion(scenario, run.trace);
  return fixed_text(motion.distance, 4) + "," + std::to_string(motion.stalls.size()) + "," +
         std::to_string(motion.contact_losses.size()) + "," + std::to_string(motion.cell_changes.size()) + ",";
}

/// How long the scenario lasts, in seconds.
float duration_of(const Scenario& scenario) {
  double seconds = 0;
  for (const Input& input : scenario.inputs) {
    seconds += static_cast<double>(input.ticks) * static_cast<double>(input.controls.dt.value_or(scenario.dt));
  }
  return static_cast<float>(seconds);
}

/// An input lasts a whole number of ticks, so runs at different tick lengths last different times. Their distances can
/// be compared only with the time and each side's mean speed beside them.
std::string time_fields(const Scenario& scenario, const Runs& runs) {
  const float seconds = duration_of(scenario);
  const auto speed = [&](const SideRun& run) {
    return run.trace.empty() || seconds == 0 ? "," : fixed_text(ground_covered(run.trace) / seconds, 4) + ",";
  };
  return fixed_text(seconds, 4) + "," + speed(runs.a) + (runs.b ? speed(*runs.b) : "");
}

void explain_tick_lengths(const Variation& variation, const std::vector<float>& values) {
  std::vector<float> durations(values.size());
  std::transform(values.begin(), values.end(), durations.begin(),
                 [&](float value) { return duration_of(variation.at(value)); });
  const auto [least, most] = std::minmax_element(durations.begin(), durations.end());
  if (fixed_text(*least, 3) != fixed_text(*most, 3)) {
    note("the runs last from " + fixed_text(*least, 3) + " to " + fixed_text(*most, 3) +
         " s, because each input is rounded to whole ticks. That changes the distance with no change in the physics, "
         "so compare mean_speed.");
  }
}

/// Only the base address can bring a comma or a quote into a link.
std::string csv_field(const std::string& text) {
  if (text.find_first_of(",\"\r\n") == std::string::npos) {
    return text;
  }
  std::string field = "\"";
  for (const char c : text) {
    field.append(c == '"' ? 2 : 1, c);
  }
  return field + '"';
}

std::string row_for(const Variation& variation, float value, const std::optional<Rules>& against, const Link& given,
                    const Options& options) {
  const Scenario scenario = variation.at(value);
  const std::optional<Side> b = against ? std::optional(Side{variation.rules_at(*against, value)}) : std::nullopt;
  const Runs runs = run_sides(scenario, {scenario.rules}, b);
  const auto place = scenario.world == given.scenario.world ? given.place : std::vector<LandblockId>();
  if (runs.a.trace.empty()) {
    note("warning: at " + number_text(value) + ": " + runs.a.failure);
  }
  return number_text(value) + "," + measure_fields(scenario, runs.a) +
         (runs.b ? measure_fields(scenario, *runs.b) : "") + (options.varies_dt() ? time_fields(scenario, runs) : "") +
         csv_field(evidence_url(scenario, runs, options.base_url, place)) + "\n";
}

Exit print_sweep(const Options& options) {
  const Link given = open_scenario_or_link(options.scenario);
  warn_if_trimmed(given);
  Scenario scenario = given.scenario;
  if (!options.rules.empty()) {
    scenario.rules = rules_argument("--rules", options.rules);
  }
  const auto against = options.against.empty() ? std::nullopt : std::optional(rules_argument("--b", options.against));
  const Variation variation(scenario, options.parameter, point_argument(options.point));
  const std::vector<float> values = values_of(options);
  // A range that runs out of bounds does so at an end, and is refused before any work.
  for (const float end : {values.front(), values.back()}) {
    validate_scenario(variation.at(end));
  }
  const Scenario lowest = variation.at(std::min(values.front(), values.back()));
  warn_of_short_tick(lowest.dt, lowest.rules);
  std::string time_names;
  if (options.varies_dt()) {
    explain_tick_lengths(variation, values);
    time_names = against ? "seconds,mean_speed,b_mean_speed," : "seconds,mean_speed,";
  }
  std::vector<std::string> rows(values.size());
  for_each_index(values.size(), options.jobs,
                 [&](std::size_t i) { rows[i] = row_for(variation, values[i], against, given, options); });

  print(lower_case(options.parameter) + "," + measure_names("") + (against ? measure_names("b_") : "") + time_names +
        "link\n");
  for (const std::string& row : rows) {
    print(row);
  }
  return Exit::success;
}

Action declare(Arguments& arguments) {
  auto options = std::make_shared<Options>();
  std::string names;
  for (const std::string& name : parameter_names()) {
    names += (names.empty() ? "" : ", ") + name;
  }
  arguments.required("SCENARIO", options->scenario, "A scenario file or a link");
  arguments.required("--vary", options->parameter, "One of " + names);
  arguments.required("--from", options->from, "The first value. Angles are in degrees");
  arguments.required("--to", options->to, "The last value");
  arguments.optional("--step", options->step, "Default: a tenth of the range");
  arguments.optional("--point", options->point, "X,Y: what approach closes in on, in the start's landblock");
  arguments.optional("--rules,--a", options->rules, "RULES to use in place of the scenario's");
  arguments.optional("--b", options->against, "RULES for a second set of columns, and the links' side B");
  declare_jobs(arguments, options->jobs);
  declare_game_folder(arguments);
  declare_base_url(arguments, options->base_url);
  arguments.footer(rules_help());
  return [options] { return print_sweep(*options); };
}

}  // namespace

Command sweep_command() { return {"sweep", "Run a scenario over a range of one parameter, and print CSV", declare}; }

}  // namespace footfall::cli
