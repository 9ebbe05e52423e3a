#include "diff_report.hpp"

#include <memory>
#include <utility>

#include "body_rows.hpp"
#include "body_view.hpp"
#include "diagnosis_text.hpp"

namespace footfall {
namespace {

/// Rules under which this build gives the run's trace bit for bit.
std::optional<Rules> exact_rules(const Scenario& scenario, const SideRun& run, const Diagnosis* diagnosis,
                                 Worlds& worlds) {
  const std::optional<Rules> rules = rules_behind(scenario, run, worlds);
  const bool is_fitted = diagnosis != nullptr && diagnosis->fitted_run().trace == run.trace &&
                         diagnosis->fitted_run().side.traits == run.side.traits;
  return !rules && is_fitted ? diagnosis->fit.rules : rules;
}

SideRun replayed(SideRun run, const std::optional<Rules>& rules, Worlds& worlds) {
  if (rules) {
    run.side.rules = *rules;
    run.world = worlds.under(*rules);
  }
  return run;
}

}  // namespace

Diff make_diff(const Scenario& scenario, const Runs& runs) { return make_diff(scenario, runs, std::nullopt); }

Diff make_diff(const Scenario& scenario, const Runs& runs, std::optional<float> tolerance) {
  return make_diff(scenario, runs, tolerance, "");
}

Diff make_diff(const Scenario& scenario, const Runs& runs, std::optional<float> tolerance, const std::string& subject) {
  const Trace& b = runs.b.value().trace;
  const float allowed = tolerance.value_or(usual_tolerance(runs));
  Diff diff{.verdict = make_verdict(scenario, runs, allowed, subject),
            .comparison = compare_traces(runs.a.trace, b, allowed),
            .tolerance = allowed,
            .first_miss = first_stray(runs.a.trace, b, allowed),
            .caveats = caveats(scenario, runs, allowed),
            .dt = goes_by_time(scenario, runs) ? std::optional(scenario.dt) : std::nullopt,
            .subject = subject,
            .widest_other = widest_body_gap(runs.a.trace, b)};
  if (const BodyIndex body = subject_index(scenario, subject); body != kMover) {
    const std::optional<Mismatch> first = diff.comparison.first;
    diff.comparison =
        compare_traces(trace_about(scenario, runs.a.trace, body), trace_about(scenario, b, body), allowed);
    diff.comparison.first = first;
  }
  const std::array coverage{coverage_of(scenario, runs.a.trace), coverage_of(scenario, b)};
  diff.absent_keys = {coverage[0].absent_keys, coverage[1].absent_keys};
  diff.patchy_keys = {coverage[0].patchy_keys, coverage[1].patchy_keys};
  Worlds worlds(scenario);
  if (std::optional<Diagnosis> diagnosis = diagnose(scenario, runs, worlds, tolerance)) {
    diff.diagnosis = std::make_shared<const Diagnosis>(std::move(*diagnosis));
  }
  diff.rules = {exact_rules(scenario, runs.a, diff.diagnosis.get(), worlds),
                exact_rules(scenario, *runs.b, diff.diagnosis.get(), worlds)};
  const Runs known{replayed(runs.a, diff.rules[0], worlds), replayed(*runs.b, diff.rules[1], worlds)};
  diff.divergence = first_divergence(scenario, known);
  if (!diff.divergence) {
    return diff;
  }
  diff.turning_point = diff.is_replayable() ? turning_point(scenario, known, diff.verdict, *diff.divergence)
                                            : first_that_matters(scenario, runs, diff.diagnosis.get(), allowed);
  if (diff.diagnosis) {
    diff.switches = fitted_switches(scenario, *diff.diagnosis);
  } else if (diff.is_replayable()) {
    diff.switches = which_switch(scenario, known);
  }
  return diff;
}

}  // namespace footfall
