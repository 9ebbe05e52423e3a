#include "diff_report.hpp"

#include <memory>
#include <utility>

#include "diagnosis_text.hpp"
#include "json_writer.hpp"
#include "rules_text.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

constexpr std::size_t kMostMissesInText = 10;
constexpr std::size_t kMostMissesInJson = 1000;

std::string labelled(std::string label, const std::string& text) {
  constexpr std::size_t kColumn = 18;
  label.resize(kColumn, ' ');
  return label + text + "\n";
}

std::string side_text(const SideRun& run, const std::optional<Rules>& rules) {
  std::string text = side_name(run.side);
  if (run.side.recording) {
    text += rules ? " (recorded; the same as " + rules_text(*rules) + " here)" : " (recorded)";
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

/// Where both sides can be replayed, the first bit that differs is a lead, and the turning point follows it.
std::string exact_parting_text(const Diff& diff) {
  if (!diff.divergence || !diff.comparison.first) {
    return "";
  }
  std::string text = labelled("First difference", moment_text(*diff.divergence) + values_text(*diff.comparison.first));
  text += labelled("", diff.divergence->explanation);
  if (diff.turning_point && diff.turning_point->tick != diff.divergence->tick) {
    text += labelled("Turning point", moment_text(*diff.turning_point)) + labelled("", diff.turning_point->explanation);
  }
  if (diff.tolerance != kSamePath) {
    text += labelled(
        "Past tolerance",
        diff.first_miss ? "tick " + std::to_string(diff.first_miss->tick) + values_text(*diff.first_miss) : "never");
  }
  return text;
}

/// Another machine's first differing bit is no lead at all.
std::string rough_parting_text(const Diff& diff) {
  const std::optional<Mismatch>& miss = diff.first_miss;
  if (!miss) {
    return diff.comparison.first
               ? labelled("First difference", "none in a cell or a flag, and none over " + length_text(diff.tolerance))
               : "";
  }
  const bool is_there = diff.turning_point && diff.turning_point->tick == miss->tick;
  std::string text = labelled(
      "First difference",
      (is_there ? moment_text(*diff.turning_point) : "tick " + std::to_string(miss->tick)) + values_text(*miss));
  if (diff.turning_point) {
    text += (is_there ? "" : labelled("Turning point", moment_text(*diff.turning_point))) +
            labelled("", diff.turning_point->explanation);
  }
  return text;
}

std::string misses_text(const std::string& label, const Following& following, const std::string& letter) {
  const MissList list = list_misses(following, letter, kMostMissesInText);
  std::string text;
  for (const ListedMiss& listed : list.shown) {
    text += labelled(text.empty() ? label : "", listed.when + ": " + listed.what);
  }
  return list.more > 0 ? text + labelled("", "and " + std::to_string(list.more) + " more") : text;
}

std::string diagnosis_text(const Diagnosis& diagnosis) {
  const Fit& fit = diagnosis.fit;
  std::string text = misses_text("", fit.before, diagnosis.letter());
  if (!text.empty()) {
    text.insert(0, labelled("Misses", restart_text(diagnosis)));
  }
  text += labelled("Fit", fit_text(diagnosis));
  return diagnosis.changes_rules() ? text + misses_text("Left over", fit.after, diagnosis.letter()) : text;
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
  const Coverage coverage = coverage_of(run.trace);
  out.key("rows").integer(coverage.rows);
  if (!coverage.is_whole()) {
    const auto write_key = [&](const std::string& key) { out.string(key); };
    out.key("absent_keys")
        .array(coverage.absent_keys, write_key)
        .key("patchy_keys")
        .array(coverage.patchy_keys, write_key);
    out.key("skipped_ticks").integer(coverage.skipped_ticks);
  }
  out.end_object();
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

void write_first_miss(JsonWriter& out, const Diff& diff) {
  out.key("tolerance").number(diff.tolerance).key("first_miss");
  if (const std::optional<Mismatch>& miss = diff.first_miss) {
    out.begin_object().key("tick").integer(miss->tick).key("field").string(miss->field);
    out.key("a").string(miss->expected).key("b").string(miss->actual).end_object();
  } else {
    out.null();
  }
  if (const std::optional<Divergence>& point = diff.turning_point) {
    out.key("turning_point").begin_object().key("tick").integer(point->tick);
    write_tick(out.key("sub_step"), point->sub_step);
    out.key("part").string(part_name(point->part)).key("explanation").string(point->explanation).end_object();
  }
}

void write_misses(JsonWriter& out, const Following& following, const std::string& letter) {
  const MissList list = list_misses(following, letter, kMostMissesInJson);
  out.key("misses").array(list.shown, [&](const ListedMiss& listed) {
    const Miss& miss = listed.miss;
    out.begin_object().key("first_tick").integer(miss.first).key("last_tick").integer(miss.last);
    out.key("rows").integer(miss.rows).key("kind").string(miss.is_drift ? "drift" : stray_key(miss.stray));
    out.key("widest_gap").number(miss.widest_gap).key("what").string(listed.what).end_object();
  });
  out.key("miss_count").integer(std::ssize(following.misses));
}

void write_diagnosis(JsonWriter& out, const Diagnosis& diagnosis) {
  const Fit& fit = diagnosis.fit;
  write_misses(out, fit.before, diagnosis.letter());
  out.key("fit").begin_object().key("side").string(diagnosis.is_of_a ? "a" : "b");
  out.key("rules").string(rules_text(fit.rules)).key("fits").boolean(fit.after.fits());
  if (fit.preset) {
    out.key("preset").string(preset_name(*fit.preset));
  }
  out.key("rivals").array(fit.rivals, [&](const Rules& rival) { out.string(rules_text(rival)); });
  out.key("text").string(fit_text(diagnosis)).end_object();
  out.key("left_over").begin_object().key("widest_gap").number(fit.after.widest_gap);
  write_misses(out, fit.after, diagnosis.letter());
  out.end_object();
}

bool is_replayable(const Diff& diff) { return diff.rules[0] && diff.rules[1]; }

}  // namespace

Diff make_diff(const Scenario& scenario, const Runs& runs) { return make_diff(scenario, runs, std::nullopt); }

Diff make_diff(const Scenario& scenario, const Runs& runs, std::optional<float> tolerance) {
  const Trace& b = runs.b.value().trace;
  const float allowed = tolerance.value_or(usual_tolerance(runs));
  Diff diff{.verdict = make_verdict(scenario, runs, allowed),
            .comparison = compare_traces(runs.a.trace, b, allowed),
            .tolerance = allowed,
            .first_miss = first_stray(runs.a.trace, b, allowed),
            .caveats = caveats(scenario, runs, allowed)};
  Worlds worlds(scenario);
  if (std::optional<Diagnosis> diagnosis = diagnose(scenario, runs, worlds, tolerance)) {
    diff.diagnosis = std::make_shared<const Diagnosis>(std::move(*diagnosis));
  }
  const auto explained = [&](SideRun run, bool is_a) {
    const Diagnosis* diagnosis = diff.diagnosis.get();
    const bool is_fitted = diagnosis != nullptr && diagnosis->is_of_a == is_a;
    std::optional<Rules>& rules = diff.rules.at(is_a ? 0 : 1);
    rules = rules_behind(scenario, run, worlds);
    if (!rules && is_fitted && diagnosis->fitted_run().trace == run.trace) {
      rules = diagnosis->fit.rules;
    }
    if (rules) {
      run.side.rules = *rules;
      run.world = worlds.under(*rules);
    }
    return run;
  };
  const Runs known{explained(runs.a, true), explained(*runs.b, false)};
  diff.divergence = first_divergence(scenario, known);
  if (!diff.divergence) {
    return diff;
  }
  diff.turning_point = is_replayable(diff) ? turning_point(scenario, known, diff.verdict, *diff.divergence)
                                           : first_that_matters(scenario, runs, diff.diagnosis.get(), allowed);
  if (diff.diagnosis) {
    diff.switches = fitted_switches(scenario, *diff.diagnosis);
  } else if (is_replayable(diff)) {
    diff.switches = which_switch(scenario, known);
  }
  return diff;
}

std::string diff_text(const Diff& diff, const Runs& runs) {
  std::string text = diff.verdict.text() + "\n\n";
  text += labelled("A", side_text(runs.a, diff.rules[0])) + labelled("B", side_text(runs.b.value(), diff.rules[1]));
  for (const std::string& caveat : diff.caveats) {
    text += labelled("", caveat);
  }
  text += is_replayable(diff) ? exact_parting_text(diff) : rough_parting_text(diff);
  if (diff.comparison.widest_gap > 0) {
    text += labelled("Widest gap", length_text(diff.comparison.widest_gap) + ", at tick " +
                                       std::to_string(diff.comparison.widest_tick));
  }
  if (diff.diagnosis && diff.comparison.first) {
    text += diagnosis_text(*diff.diagnosis);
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
  write_first_miss(out, diff);
  out.key("caveats").array(diff.caveats, [&](const std::string& caveat) { out.string(caveat); });
  if (diff.diagnosis) {
    write_diagnosis(out, *diff.diagnosis);
  }
  return out.key("link").string(diff.url).end_object().text() + "\n";
}

}  // namespace footfall
