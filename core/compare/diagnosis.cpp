#include "diagnosis.hpp"

#include <algorithm>

#include "diagnosis_text.hpp"
#include "party.hpp"
#include "rules_text.hpp"

namespace footfall {
namespace {

/// A model that is never restarted may drift this many tolerances from a recording and still stand for it.
constexpr float kDriftTolerances = 10;
/// Each of three coordinates may be out by half a step.
constexpr float kErrorPerStep = 0.87F;

Course course_of(const Scenario& scenario, const Trace& trace, Worlds& worlds, float tolerance,
                 const TrialProgress& progress) {
  return {scenario, trace, worlds, tolerance, rounding_step(trace) * kErrorPerStep, progress};
}

/// The rules of a side, or for a recording that this build does not reproduce, those that fit all of it.
std::optional<Rules> rules_of(const Scenario& scenario, const SideRun& run, Worlds& worlds, float tolerance,
                              const TrialProgress& progress) {
  if (run.world || !run.side.recording) {
    return run.side.rules;
  }
  if (run.trace.empty()) {
    return std::nullopt;
  }
  if (std::optional<Rules> exact = rules_behind(scenario, run, worlds)) {
    return exact;
  }
  const Fit fit =
      fit_rules(course_of(as_played(scenario, run.side), run.trace, worlds, tolerance, progress), run.side.rules);
  return fit.after.fits() ? std::optional(fit.rules) : std::nullopt;
}

Tick first_unfollowed(const Diagnosis& diagnosis, const Trace& recorded) {
  const Trace& model = diagnosis.fitted_run().trace;
  const auto is_far = [&](const TraceRow& a, const TraceRow& b) {
    return stray_between(a, b, std::max(diagnosis.tolerance, kSamePath) * kDriftTolerances) == Stray::position;
  };
  const Tick until =
      first_tick_where(model, recorded, is_far).value_or(std::min(std::ssize(model), std::ssize(recorded)));
  const std::vector<Miss>& misses = diagnosis.fit.after.misses;
  const auto miss = std::ranges::find_if(misses, &Miss::counts);
  return miss == misses.end() ? until : std::min({until, miss->first, miss->since + 1});
}

/// Counting ticks from the wrong row is an easy mistake in a port's first trace, and no rule mends it.
int shift_that_fits(const Trace& ours, const Trace& recorded, float tolerance) {
  for (const int shift : {-1, 1}) {
    std::int64_t near = 0;
    std::int64_t far = 0;
    for (const TraceRow& row : recorded) {
      if (const Tick tick = row.tick + shift; row.has(RowKey::pos) && tick >= 0 && tick < std::ssize(ours)) {
        ++(gap_between(ours[static_cast<std::size_t>(tick)], row) <= tolerance ? near : far);
      }
    }
    if (near > 1 && far == 0) {
      return shift;
    }
  }
  return 0;
}

Diagnosis diagnose_side(const Scenario& scenario, const SideRun& recorded, Worlds& worlds, Diagnosis diagnosis,
                        const Traits& traits, bool wants_exact, const TrialProgress& progress) {
  const Side from{.rules = diagnosis.from, .traits = traits};
  const Scenario played = as_played(scenario, from);
  const Course course = course_of(played, recorded.trace, worlds, diagnosis.tolerance, progress);
  Fit& fit = diagnosis.fit;
  fit = fit_rules(course, diagnosis.from);
  const SideRun unchanged = run_side(scenario, from, worlds);
  if (wants_exact && fit.before.fits() && first_mismatch(unchanged.trace, recorded.trace)) {
    if (const std::optional<Rules> exact = rules_behind(scenario, recorded, worlds)) {
      fit.rules = *exact;
      fit.after = follow(course, *exact);
    }
  }
  const SideRun fitted =
      diagnosis.changes_rules() ? run_side(scenario, {.rules = fit.rules, .traits = traits}, worlds) : unchanged;
  diagnosis.model = diagnosis.is_of_a ? Runs{fitted, unchanged} : Runs{unchanged, fitted};
  diagnosis.is_exact = !first_mismatch(fitted.trace, recorded.trace);
  diagnosis.followed_until = first_unfollowed(diagnosis, recorded.trace);
  if (!fit.after.fits() && compare_traces(unchanged.trace, recorded.trace).widest_gap > diagnosis.tolerance) {
    diagnosis.tick_shift = shift_that_fits(unchanged.trace, recorded.trace, diagnosis.tolerance);
  }
  return diagnosis;
}

/// The sub-step in which the model's sides part, if the model has stayed with the recording that far.
std::optional<Divergence> in_model(const Scenario& scenario, const Diagnosis& diagnosis) {
  const std::optional<Divergence> first = first_divergence(scenario, diagnosis.model);
  if (!first) {
    return std::nullopt;
  }
  const Divergence parting = turning_point(scenario, diagnosis.model, make_verdict(scenario, diagnosis.model), *first);
  return parting.tick < diagnosis.followed_until ? std::optional(parting) : std::nullopt;
}

}  // namespace

bool Diagnosis::changes_rules() const { return !differing_rules(from, fit.rules).empty(); }

std::optional<Diagnosis> diagnose(const Scenario& scenario, const Runs& runs, Worlds& worlds,
                                  std::optional<float> tolerance, const TrialProgress& progress) {
  if (!runs.b || (!runs.a.side.recording && !runs.b->side.recording)) {
    return std::nullopt;
  }
  // A capture's record began in a state of its own, which playing the scenario does not give.
  const auto is_sweep = [](const SideRun& run) { return run.side.recording && !run.side.recording->sweep.empty(); };
  if (is_sweep(runs.a) || is_sweep(*runs.b)) {
    return std::nullopt;
  }
  // No rule makes up for another tick length.
  if (runs.a.tick_length || runs.b->tick_length) {
    return std::nullopt;
  }
  const bool is_of_a = !runs.b->side.recording || (runs.b->world && !runs.a.world);
  const SideRun& recorded = is_of_a ? runs.a : *runs.b;
  if (recorded.side.recording && recorded.side.recording->source == kTrackSource) {
    return std::nullopt;
  }
  const float allowed = tolerance.value_or(usual_tolerance(runs));
  const SideRun& other = is_of_a ? *runs.b : runs.a;
  // A recording that its own character and mover reproduce is no riddle, and rules are not what sets it apart.
  if (recorded.world && recorded.side.traits != other.side.traits) {
    return std::nullopt;
  }
  const std::optional<Rules> from = rules_of(scenario, other, worlds, allowed, progress);
  const auto is_in_run = [&](const TraceRow& row) {
    return row.has(RowKey::pos) && row.tick <= scenario.total_ticks();
  };
  if (!from || std::ranges::none_of(recorded.trace, is_in_run)) {
    return std::nullopt;
  }
  const bool wants_exact = !tolerance || first_stray(runs.a.trace, runs.b->trace, allowed);
  return diagnose_side(scenario, recorded, worlds, {.is_of_a = is_of_a, .tolerance = allowed, .from = *from},
                       other.side.traits, wants_exact, progress);
}

std::optional<Divergence> first_that_matters(const Scenario& scenario, const Runs& runs, const Diagnosis* diagnosis,
                                             float tolerance) {
  if (diagnosis != nullptr) {
    if (std::optional<Divergence> parting = in_model(scenario, *diagnosis)) {
      return parting;
    }
  }
  const std::optional<Mismatch> stray = first_stray(runs.a.trace, runs.b.value().trace, tolerance);
  if (!stray) {
    return std::nullopt;
  }
  if (diagnosis != nullptr && !diagnosis->fit.before.misses.empty()) {
    const std::vector<Miss>& misses = diagnosis->fit.before.misses;
    auto miss = std::ranges::find_if(misses, &Miss::counts);
    miss = miss == misses.end() ? misses.begin() : miss;
    return Divergence{.tick = miss->first,
                      .part = miss->stray == Stray::cell ? DivergedIn::cell : DivergedIn::unknown,
                      .explanation = miss_text(*miss, diagnosis->letter()),
                      .body = miss->body == kMoverName ? "" : miss->body};
  }
  return Divergence{.tick = stray->tick,
                    .part = stray->field == "cell" ? DivergedIn::cell : DivergedIn::unknown,
                    .explanation = recording_text(runs, *stray)};
}

std::vector<SwitchEffect> fitted_switches(const Scenario& scenario, const Diagnosis& diagnosis,
                                          const SwitchProgress& progress) {
  std::vector<SwitchEffect> effects = which_switch(scenario, diagnosis.model, progress);
  for (SwitchEffect& effect : effects) {
    effect.explains_all = effect.explains_all && diagnosis.is_exact;
    // After an unexplained miss the model is elsewhere, and may never come to the place where a change was needed.
    effect.needed = effect.needed || !diagnosis.fit.after.fits();
  }
  return effects;
}

}  // namespace footfall
