// A Diff as `footfall diff` prints it for a person.

#include "diagnosis_text.hpp"
#include "diff_report.hpp"
#include "input_error.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

constexpr std::size_t kMostMisses = 10;

std::string labelled(std::string label, const std::string& text) {
  constexpr std::size_t kColumn = 18;
  label.resize(kColumn, ' ');
  return label + text + "\n";
}

std::string side_line(const SideRun& run, const std::optional<Rules>& rules) {
  std::string text = side_name(run.side);
  if (run.side.recording) {
    text += rules ? " (recorded; the same as " + side_text({.rules = *rules, .traits = run.side.traits}) + " here)"
                  : " (recorded)";
  }
  return run.failure.empty() ? text : text + ": " + run.failure;
}

std::string tick_text(const Diff& diff, std::int64_t tick) {
  return "tick " + std::to_string(tick) + (diff.dt ? " (" + time_text(tick, *diff.dt) + ")" : "");
}

std::string moment_text(const Diff& diff, const Divergence& divergence) {
  std::string text = tick_text(diff, divergence.tick);
  if (divergence.sub_step) {
    text += ", sub-step " + std::to_string(*divergence.sub_step + 1) + " of " + std::to_string(divergence.sub_steps);
  }
  return divergence.body.empty() ? text : text + ", for " + in_quotes(divergence.body);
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
  std::string text =
      labelled("First difference", moment_text(diff, *diff.divergence) + values_text(*diff.comparison.first));
  text += labelled("", diff.divergence->explanation);
  if (diff.turning_point &&
      (diff.turning_point->tick != diff.divergence->tick || diff.turning_point->body != diff.divergence->body)) {
    text += labelled("Turning point", moment_text(diff, *diff.turning_point)) +
            labelled("", diff.turning_point->explanation);
  }
  if (diff.tolerance != kSamePath) {
    text +=
        labelled("Past tolerance",
                 diff.first_miss ? tick_text(diff, diff.first_miss->tick) + values_text(*diff.first_miss) : "never");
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
  std::string text =
      labelled("First difference",
               (is_there ? moment_text(diff, *diff.turning_point) : tick_text(diff, miss->tick)) + values_text(*miss));
  if (diff.turning_point) {
    text += (is_there ? "" : labelled("Turning point", moment_text(diff, *diff.turning_point))) +
            labelled("", diff.turning_point->explanation);
  }
  return text;
}

std::string misses_text(const std::string& label, const Following& following, const std::string& letter) {
  const MissList list = list_misses(following, letter, kMostMisses);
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

}  // namespace

std::string diff_text(const Diff& diff, const Runs& runs) {
  std::string text = diff.verdict.text() + "\n\n";
  text += labelled("A", side_line(runs.a, diff.rules[0])) + labelled("B", side_line(runs.b.value(), diff.rules[1]));
  for (const std::string& caveat : diff.caveats) {
    text += labelled("", caveat);
  }
  text += diff.is_replayable() ? exact_parting_text(diff) : rough_parting_text(diff);
  if (diff.comparison.widest_gap > 0) {
    text += labelled("Widest gap", length_text(diff.comparison.widest_gap) + ", at " +
                                       tick_text(diff, diff.comparison.widest_tick) +
                                       (diff.subject.empty() ? "" : ", for " + in_quotes(diff.subject)));
  }
  if (const BodyGap& other = diff.widest_other; other.gap > diff.comparison.widest_gap) {
    text += labelled("Widest of all", length_text(other.gap) + ", at " + tick_text(diff, other.tick) + ", for " +
                                          (other.body.empty() ? "the camera" : in_quotes(other.body)));
  }
  if (diff.diagnosis && diff.comparison.first) {
    text += diagnosis_text(*diff.diagnosis);
  }
  return text + switches_text(diff.switches) + (diff.url.empty() ? "" : labelled("Link", diff.url));
}

}  // namespace footfall
