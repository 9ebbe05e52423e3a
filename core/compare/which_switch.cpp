#include "which_switch.hpp"

#include <algorithm>
#include <iterator>

#include "body_rows.hpp"
#include "coverage.hpp"
#include "fit.hpp"
#include "traits.hpp"

namespace footfall {
namespace {

/// Stops at the first row that differs, since most rules that are tried part early.
bool gives(const Scenario& scenario, const Rules& rules, const Trace& trace, Worlds& worlds) {
  const Scenario tried = with_rules(scenario, rules);
  if (std::ssize(trace) != tried.total_ticks() + 1) {
    return false;
  }
  try {
    Run run(tried, worlds.under(rules));
    while (run.row() == trace[static_cast<std::size_t>(run.tick())]) {
      if (run.finished()) {
        return true;
      }
      run.advance();
    }
  } catch (const PlacementError&) {
    return false;
  }
  return false;
}

/// One side's scale may take the other's spheres past their limits.
bool is_valid(const Mover& mover) {
  try {
    validate_mover(mover, "");
  } catch (const InputError&) {
    return false;
  }
  return true;
}

/// The likeliest first.
std::vector<Rules> rules_near(const Rules& meant) {
  std::vector<Rules> bases = other_presets(meant);
  bases.insert(bases.begin(), meant);
  std::vector<Rules> near;
  for (const Rules& base : bases) {
    near.push_back(base);
    std::ranges::copy(with_one_switch(base), std::back_inserter(near));
  }
  return near;
}

/// A run that cannot be placed has no gap, and is graver than any that has.
bool is_graver(const SwitchEffect& left, const SwitchEffect& right) {
  const auto rank = [](const SwitchEffect& effect) {
    const bool unplaced = effect.alone.first && effect.alone.shared_rows == 0;
    return std::tuple(effect.explains_all, effect.is_cause(), unplaced, effect.alone.widest_gap,
                      effect.widest_other.gap);
  };
  return rank(left) > rank(right);
}

}  // namespace

std::optional<Rules> rules_behind(const Scenario& scenario, const SideRun& run, Worlds& worlds) {
  if (run.world) {
    return run.side.rules;
  }
  if (!coverage_of(run.trace).is_whole()) {
    return std::nullopt;
  }
  const Scenario played = as_played(scenario, run.side);
  for (const Rules& rules : rules_near(run.side.rules)) {
    if (gives(played, rules, run.trace, worlds)) {
      return rules;
    }
  }
  return std::nullopt;
}

std::vector<SwitchEffect> which_switch(const Scenario& scenario, const Runs& runs) {
  return which_switch(scenario, runs, {});
}

std::vector<SwitchEffect> which_switch(const Scenario& scenario, const Runs& runs, const SwitchProgress& progress) {
  if (!runs.b) {
    return {};
  }
  Worlds worlds(scenario);
  const std::optional<Rules> rules_a = rules_behind(scenario, runs.a, worlds);
  const std::optional<Rules> rules_b = rules_behind(scenario, *runs.b, worlds);
  if (!rules_a || !rules_b) {
    return {};
  }
  const Side a{.rules = *rules_a, .traits = runs.a.side.traits};
  const Side b{.rules = *rules_b, .traits = runs.b->side.traits};
  const bool sides_differ = runs.a.trace != runs.b->trace;
  std::vector<SwitchEffect> effects;
  const std::vector<std::string_view> names = differing_settings(scenario, a, b);
  const std::int64_t ticks = scenario.total_ticks();
  std::int64_t done = 0;
  const auto trace_with = [&](Side side, std::string_view name, const std::string& value) {
    const RunProgress report = [&](std::int64_t tick) { progress(done + tick, 2 * std::ssize(names) * ticks); };
    set_on_side(side, name, value);
    Trace trace;
    if (is_valid(as_played(scenario, side).mover)) {
      trace = run_side(scenario, side, worlds, progress ? report : RunProgress()).trace;
    }
    done += ticks;
    return trace;
  };
  for (const std::string_view name : names) {
    const std::string value_a = value_on_side(scenario, a, name);
    const std::string value_b = value_on_side(scenario, b, name);
    const Trace alone = trace_with(a, name, value_b);
    const Trace without = trace_with(b, name, value_a);
    effects.push_back({.name = std::string(name),
                       .value_a = value_a,
                       .value_b = value_b,
                       .alone = compare_traces(runs.a.trace, alone),
                       .explains_all = sides_differ && alone == runs.b->trace,
                       .needed = without != runs.b->trace,
                       .widest_other = widest_body_gap(runs.a.trace, alone)});
  }
  std::stable_sort(effects.begin(), effects.end(), is_graver);
  return effects;
}

}  // namespace footfall
