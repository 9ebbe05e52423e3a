#include <cmath>

#include "console.hpp"
#include "links.hpp"
#include "motion.hpp"
#include "parallel.hpp"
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

std::string measure_headings(const std::string& prefix) {
  std::string headings;
  for (const char* name : {"distance", "stalled_ticks", "contact_losses", "cell_changes"}) {
    headings.append(prefix).append(name).append(",");
  }
  return headings;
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
                    const std::string& base_url) {
  const Scenario scenario = variation.at(value);
  const std::optional<Side> b = against ? std::optional(Side{variation.rules_at(*against, value)}) : std::nullopt;
  const Runs runs = run_sides(scenario, {scenario.rules}, b);
  const auto place = scenario.world == given.scenario.world ? given.place : std::vector<LandblockId>();
  if (runs.a.trace.empty()) {
    note("warning: at " + number_text(value) + ": " + runs.a.failure);
  }
  return number_text(value) + "," + measure_fields(scenario, runs.a) +
         (runs.b ? measure_fields(scenario, *runs.b) : "") + csv_field(evidence_url(scenario, runs, base_url, place)) +
         "\n";
}

Exit print_sweep(const Options& options) {
  const Link given = open_scenario_or_link(options.scenario);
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
  std::vector<std::string> rows(values.size());
  for_each_index(values.size(), options.jobs,
                 [&](std::size_t i) { rows[i] = row_for(variation, values[i], against, given, options.base_url); });

  print(lower_case(options.parameter) + "," + measure_headings("") + (against ? measure_headings("b_") : "") +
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
  declare_base_url(arguments, options->base_url);
  arguments.footer(rules_help());
  return [options] { return print_sweep(*options); };
}

}  // namespace

Command sweep_command() { return {"sweep", "Run a scenario over a range of one parameter, and print CSV", declare}; }

}  // namespace footfall::cli
