#include <algorithm>
#include <cmath>

#include "body_rows.hpp"
#include "console.hpp"
#include "crowd_account.hpp"
#include "joined.hpp"
#include "jump_need.hpp"
#include "links.hpp"
#include "motion.hpp"
#include "parallel.hpp"
#include "places.hpp"
#include "text.hpp"
#include "traits.hpp"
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
  std::string subject;
  std::int64_t jobs = 1;
  std::int64_t jump = 0;
  bool least = false;

  [[nodiscard]] bool varies_dt() const { return lower_case(parameter) == "dt"; }
  [[nodiscard]] std::optional<Skill> skill() const {
    const std::string name = lower_case(parameter);
    if (name == "jump") {
      return Skill::jump;
    }
    return name == "run" ? std::optional(Skill::run) : std::nullopt;
  }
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

int skill_argument(const std::string& flag, const std::string& text) {
  const float skill = number_argument(flag, text);
  const TraitInfo& trait = *find_trait(skill_name(Skill::run));
  if (Traveller anyone; !trait.set(anyone, trimmed(text))) {
    throw InputError("", flag, "a skill is " + std::string(trait.form) + ", not " + in_quotes(text));
  }
  return static_cast<int>(skill);
}

std::vector<float> values_of(const Options& options) {
  if (options.from.empty() || options.to.empty()) {
    throw InputError("", options.from.empty() ? "--from" : "--to", "is required, unless a skill is varied");
  }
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
  if (options.skill()) {
    std::ranges::transform(values, values.begin(), [](float value) { return std::round(value); });
    values.erase(std::unique(values.begin(), values.end()), values.end());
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

/// Empty fields for a start that cannot be placed.
std::string measure_fields(const Scenario& scenario, const SideRun& run, BodyIndex body) {
  const Stay stay(as_played(scenario, run.side), body, trace_about(scenario, run.trace, body));
  if (stay.trace.empty()) {
    return ",,,,";
  }
  const Motion motion = measure_motion(stay.scenario, stay.trace);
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
std::string speed_field(const Scenario& scenario, const SideRun& run, BodyIndex body) {
  const float seconds = duration_of(scenario);
  return run.trace.empty() || seconds == 0
             ? ","
             : fixed_text(ground_covered(trace_about(scenario, run.trace, body)) / seconds, 4) + ",";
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

/// What ended a missile's flight, and when. A spreadsheet must not take the name for a formula.
std::string hit_fields(const Scenario& scenario, const SideRun& run, BodyIndex body) {
  const TraceRow* end = flight_end(run.trace, scenario.body(body).name);
  if (end == nullptr) {
    return ",,";
  }
  const std::string& name = end->added->dealings.hit.value();
  return csv_field((name.find_first_of("=+-@\t\r") == 0 ? "'" : "") + name) + "," + std::to_string(end->tick) + ",";
}

/// The tick on which the jump that is meant is pressed. Nothing unless a trait is varied and the inputs have a jump.
std::optional<std::int64_t> chosen_press(const Options& options, const Scenario& scenario) {
  const std::vector<std::int64_t> presses = jump_presses(scenario);
  if (options.jump < 0 || options.jump > std::ssize(presses)) {
    throw InputError(scenario.source, "--jump", "its inputs have " + spelled_count(std::ssize(presses), "jump"));
  }
  if (options.least && !options.skill()) {
    throw InputError("", "--least", "finds a skill, so it needs --vary jump or --vary run");
  }
  if (options.least && presses.empty()) {
    throw InputError(scenario.source, "inputs", "none of them holds the jump key, so there is no jump to land");
  }
  if (presses.empty() || find_trait(options.parameter) == nullptr) {
    return std::nullopt;
  }
  return options.jump == 0 ? presses.back() : presses[static_cast<std::size_t>(options.jump - 1)];
}

/// Its height, its length and whether it lands. A jump that is refused has no figures.
std::string jump_fields(const Scenario& scenario, const SideRun& run, std::int64_t press) {
  const std::optional<Leap> leap = leap_from(scenario, run.trace, press);
  if (!leap || !leap->is_launched()) {
    return ",,false,";
  }
  const Arrival arrival = arrival_of(as_played(scenario, run.side), run.world, run.trace, *leap);
  return fixed_text(leap->height, 4) + "," + (leap->landing ? fixed_text(leap->length, 4) : "") +
         (arrival == Arrival::lands ? ",true," : ",false,");
}

/// What every row shares.
struct Sweep {
  const Options& options;
  const Link& given;
  const Variation& variation;
  Side a;
  std::optional<Side> b;
  std::optional<std::int64_t> press;
  BodyIndex body;

  [[nodiscard]] bool follows_a_missile() const { return is_missile(given.scenario.body(body).kind()); }

  [[nodiscard]] std::string link_to(const Scenario& scenario, const Runs& runs) const {
    const auto place = scenario.world == given.scenario.world ? given.place : std::vector<LandblockId>();
    return evidence_url(scenario, runs, place, given.subject);
  }

  [[nodiscard]] std::string header() const {
    const auto for_each_side = [&](std::initializer_list<std::string> names) {
      std::string of_a;
      std::string of_b;
      for (const std::string& name : names) {
        of_a += name + ",";
        of_b += "b_" + name + ",";
      }
      return b ? of_a + of_b : of_a;
    };
    return lower_case(options.parameter) + "," +
           for_each_side({"distance", "stalled_ticks", "contact_losses", "cell_changes"}) +
           (options.varies_dt() ? "seconds," + for_each_side({"mean_speed"}) : "") +
           (press ? for_each_side({"jump_height", "jump_length", "lands"}) : "") +
           (follows_a_missile() ? for_each_side({"hit", "hit_tick"}) : "") + "link\n";
  }

  [[nodiscard]] std::string row(float value) const {
    const Scenario scenario = variation.at(value);
    const Runs runs =
        run_sides(scenario, variation.side_at(a, value), b ? std::optional(variation.side_at(*b, value)) : b);
    if (runs.a.trace.empty()) {
      note("warning: at " + number_text(value) + ": " + runs.a.failure);
    }
    const auto for_each_side = [&](auto fields, auto of_what) {
      return fields(scenario, runs.a, of_what) + (runs.b ? fields(scenario, *runs.b, of_what) : "");
    };
    return number_text(value) + "," + for_each_side(measure_fields, body) +
           (options.varies_dt() ? fixed_text(duration_of(scenario), 4) + "," + for_each_side(speed_field, body) : "") +
           (press ? for_each_side(jump_fields, *press) : "") +
           (follows_a_missile() ? for_each_side(hit_fields, body) : "") + csv_field(link_to(scenario, runs)) + "\n";
  }

  /// Says what the jump needs on each side, and gives whether every side has a skill that lands it.
  [[nodiscard]] bool tell_needs(Skill skill, int from, int to) const {
    const Scenario& scenario = given.scenario;
    Worlds worlds(scenario);
    bool all_land = true;
    for (const Side& side : b ? std::vector{a, *b} : std::vector{a}) {
      const JumpNeed need =
          least_skill(as_played(scenario, side), worlds.under(side.rules), {skill, press.value(), from, to});
      const std::string answer =
          (b ? side_text(side) + ": " : "") + need.sentence + (need.exceptions.empty() ? "" : " " + need.exceptions);
      all_land = all_land && need.least.has_value();
      if (!options.least) {
        note(answer);
        continue;
      }
      print(answer + "\n");
      if (need.least) {
        const Runs runs =
            run_sides(scenario, with_skill(side, skill, *need.least),
                      *need.least > from ? std::optional(with_skill(side, skill, *need.least - 1)) : std::nullopt);
        print("Link  " + link_to(scenario, runs) + "\n");
      }
    }
    return all_land;
  }
};

Exit print_sweep(Options options) {
  const std::optional<Skill> skill = options.skill();
  std::pair<int, int> skills;
  if (skill) {
    options.from = options.from.empty() ? std::to_string(SkillSearch{}.from) : options.from;
    options.to = options.to.empty() ? std::to_string(SkillSearch{}.to) : options.to;
    skills = std::minmax({skill_argument("--from", options.from), skill_argument("--to", options.to)});
  }
  Link given = open_scenario_or_link(options.scenario);
  const BodyIndex body = choose_subject(given, options.subject);
  warn_if_trimmed(given);
  Side a = options.rules.empty() ? given.a : side_argument("--rules", options.rules, given.scenario);
  a.recording.reset();
  const auto b =
      options.against.empty() ? std::nullopt : std::optional(side_argument("--b", options.against, given.scenario));
  const Variation variation(with_rules(given.scenario, a.rules), options.parameter, point_argument(options.point));
  const Sweep sweep{options, given, variation, a, b, chosen_press(options, given.scenario), body};
  const std::vector<float> values = values_of(options);
  // A range that runs out of bounds does so at an end, and is refused before any work.
  for (const float end : {values.front(), values.back()}) {
    validate_scenario(variation.at(end));
  }
  const Scenario lowest = variation.at(std::min(values.front(), values.back()));
  warn_of_short_tick(lowest.dt, lowest.rules);
  if (options.varies_dt()) {
    explain_tick_lengths(variation, values);
  }
  if (!options.least) {
    std::vector<std::string> rows(values.size());
    for_each_index(values.size(), options.jobs, [&](std::size_t i) { rows[i] = sweep.row(values[i]); });
    print(sweep.header());
    for (const std::string& row : rows) {
      print(row);
    }
    flush_output();
  }
  const bool all_land = !skill || !sweep.press || sweep.tell_needs(*skill, skills.first, skills.second);
  return all_land || !options.least ? Exit::success : Exit::difference;
}

}  // namespace

void sweep_command(Arguments& arguments) {
  auto& options =
      arguments.command<Options>("sweep", "Run a scenario over a range of one parameter, and print CSV", print_sweep);
  arguments.required("SCENARIO", options.scenario, "A scenario file or a link");
  arguments.required("--vary", options.parameter, "One of " + joined(parameter_names()));
  arguments.optional("--from", options.from, "The first value. Angles are in degrees. Default for a skill: 0");
  arguments.optional("--to", options.to, "The last value. Default for a skill: 1000");
  arguments.optional("--step", options.step, "Default: a tenth of the range");
  arguments.optional("--point", options.point, "X,Y: what approach closes in on, in the start's landblock");
  arguments.optional("--rules,--a", options.rules, "RULES to use in place of the scenario's");
  arguments.optional("--b", options.against, "RULES for a second set of columns, and the links' side B");
  arguments.flag("--least", options.least, "Print only the least skill that lands the jump, with a link");
  arguments.optional("--jump", options.jump, "Which press of the jump key is meant, from 1. Default: the last");
  declare_subject(arguments, options.subject);
  declare_jobs(arguments, options.jobs);
  declare_game_folder(arguments);
  declare_base_url(arguments);
  arguments.footer(side_help());
}

}  // namespace footfall::cli
