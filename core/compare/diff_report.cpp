#include "diff_report.hpp"

#include "json_writer.hpp"
#include "rules_text.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

std::string labelled(std::string label, const std::string& text) {
  constexpr std::size_t kColumn = 18;
  label.resize(kColumn, ' ');
  return label + text + "\n";
}

std::string side_text(const SideRun& run, const std::optional<Rules>& rules) {
  std::string text = side_name(run.side);
  if (run.side.recording) {
    text +=
        rules ? " (recorded; the same as " + rules_text(*rules) + " here)" : " (recorded; no rules tried here give it)";
  }
  return run.failure.empty() ? text : text + ": " + run.failure;
}

std::string moment_text(const Divergence& divergence) {
  std::string text = "tick " + std::to_string(divergence.tick);
  if (divergence.sub_step) {
    text += ", sub-step " + std::to_string(*divergence.sub_step + 1) + " of " + std::to_string(divergence.sub_steps);
  }
  return text;
}

/// Empty where one trace has ended, which the explanation says.
std::string values_text(const Mismatch& first) {
  return first.field == "row" ? ""
                              : "; " + first.field + " is " + first.expected + " in A and " + first.actual + " in B";
}

std::string effect_text(const SwitchEffect& effect) {
  const std::string change = effect.name + " (" + effect.value_a + " in A, " + effect.value_b + " in B)";
  if (!effect.alone.first) {
    return change + " acts only together with another";
  }
  if (effect.alone.shared_rows == 0) {
    return change + " alone decides whether the start can be placed";
  }
  const std::string gap = effect.alone.widest_gap > 0 ? "a gap of up to " + length_text(effect.alone.widest_gap)
                                                      : "a change in " + effect.alone.first->field;
  return change + (effect.explains_all ? " alone explains it all: " : " alone gives ") + gap + " from tick " +
         std::to_string(effect.alone.first_apart.value_or(effect.alone.first->tick));
}

std::string switches_text(const std::vector<SwitchEffect>& effects) {
  std::string causes;
  std::string idle;
  for (const SwitchEffect& effect : effects) {
    if (effect.is_cause()) {
      causes += labelled(causes.empty() ? "Caused by" : "", effect_text(effect));
    } else {
      idle += (idle.empty() ? "" : ", ") + effect.name;
    }
  }
  return causes + (idle.empty() ? "" : labelled("No effect", idle));
}

void write_tick(JsonWriter& out, std::optional<std::int64_t> tick) {
  if (tick) {
    out.integer(*tick);
  } else {
    out.null();
  }
}

std::optional<std::int64_t> first_tick(const Comparison& comparison) {
  return comparison.first ? std::optional(comparison.first->tick) : std::nullopt;
}

void write_side(JsonWriter& out, const SideRun& run, const std::optional<Rules>& rules) {
  out.begin_object().key("name").string(side_name(run.side)).key("recorded").boolean(run.side.recording != nullptr);
  if (rules) {
    out.key("rules").string(rules_text(*rules));
  }
  if (!run.failure.empty()) {
    out.key("failure").string(run.failure);
  }
  out.key("rows").integer(std::ssize(run.trace)).end_object();
}

void write_divergence(JsonWriter& out, const Diff& diff) {
  write_tick(out.key("first_tick"), first_tick(diff.comparison));
  write_tick(out.key("first_sub_step"), diff.divergence ? diff.divergence->sub_step : std::nullopt);
  if (diff.divergence && diff.comparison.first) {
    out.key("first_field").string(diff.comparison.first->field);
    out.key("part").string(part_name(diff.divergence->part)).key("explanation").string(diff.divergence->explanation);
  }
}

void write_cause(JsonWriter& out, const SwitchEffect& effect) {
  out.begin_object().key("name").string(effect.name).key("a").string(effect.value_a).key("b").string(effect.value_b);
  write_tick(out.key("first_tick"), first_tick(effect.alone));
  out.key("widest_gap").number(effect.alone.widest_gap).key("explains_all").boolean(effect.explains_all).end_object();
}

}  // namespace

Diff make_diff(const Scenario& scenario, const Runs& runs) {
  Diff diff{.verdict = make_verdict(scenario, runs), .comparison = compare_traces(runs.a.trace, runs.b.value().trace)};
  Worlds worlds(scenario);
  const auto explained = [&](SideRun run, std::optional<Rules>& rules) {
    rules = rules_behind(scenario, run, worlds);
    if (rules) {
      run.side.rules = *rules;
      run.world = worlds.under(*rules);
    }
    return run;
  };
  const Runs known{explained(runs.a, diff.rules[0]), explained(*runs.b, diff.rules[1])};
  diff.divergence = first_divergence(scenario, known);
  if (diff.divergence) {
    diff.turning_point = turning_point(scenario, known, diff.verdict, *diff.divergence);
  }
  if (diff.divergence && diff.rules[0] && diff.rules[1]) {
    diff.switches = which_switch(scenario, known);
  }
  return diff;
}

std::string diff_text(const Diff& diff, const Runs& runs) {
  std::string text = diff.verdict.text() + "\n\n";
  text += labelled("A", side_text(runs.a, diff.rules[0])) + labelled("B", side_text(runs.b.value(), diff.rules[1]));
  if (diff.divergence && diff.comparison.first) {
    text += labelled("First difference", moment_text(*diff.divergence) + values_text(*diff.comparison.first));
    text += labelled("", diff.divergence->explanation);
    if (diff.turning_point && diff.turning_point->tick != diff.divergence->tick) {
      text +=
          labelled("Turning point", moment_text(*diff.turning_point)) + labelled("", diff.turning_point->explanation);
    }
  }
  if (diff.comparison.widest_gap > 0) {
    text += labelled("Widest gap", length_text(diff.comparison.widest_gap) + ", at tick " +
                                       std::to_string(diff.comparison.widest_tick));
  }
  return text + switches_text(diff.switches) + (diff.url.empty() ? "" : labelled("Link", diff.url));
}

std::string diff_json(const Diff& diff, const Runs& runs) {
  JsonWriter out;
  out.begin_object().key("verdict").string(diff.verdict.text()).key("kind").string(kind_name(diff.verdict.kind));
  out.key("identical").boolean(!diff.comparison.first);
  write_side(out.key("a"), runs.a, diff.rules[0]);
  write_side(out.key("b"), runs.b.value(), diff.rules[1]);
  write_divergence(out, diff);
  out.key("widest_gap").number(diff.comparison.widest_gap).key("widest_tick").integer(diff.comparison.widest_tick);
  out.key("switches").array(diff.switches, [&](const SwitchEffect& effect) {
    if (effect.is_cause()) {
      write_cause(out, effect);
    }
  });
  return out.key("link").string(diff.url).end_object().text() + "\n";
}

}  // namespace footfall
