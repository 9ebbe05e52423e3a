#include "which_switch.hpp"

#include <algorithm>

#include "coverage.hpp"
#include "rules_text.hpp"

namespace footfall {
namespace {

Rules with_rule_of(Rules rules, const Rules& donor, std::string_view name) {
  set_rule(rules, name, rule_value(donor, name));
  return rules;
}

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

/// The likeliest first.
std::vector<Rules> rules_near(const Rules& meant) {
  std::vector<Rules> bases{meant};
  for (const PresetInfo& info : preset_table()) {
    if (Rules(info.preset) != meant) {
      bases.emplace_back(info.preset);
    }
  }
  std::vector<Rules> near;
  for (const Rules& base : bases) {
    near.push_back(base);
    for (const SwitchInfo& info : switch_table()) {
      for (std::size_t value = 0; value < info.values().size(); ++value) {
        if (value != info.get(base)) {
          info.set(near.emplace_back(base), value);
        }
      }
    }
  }
  return near;
}

/// A run that cannot be placed has no gap, and is graver than any that has.
bool is_graver(const SwitchEffect& left, const SwitchEffect& right) {
  const auto rank = [](const SwitchEffect& effect) {
    const bool unplaced = effect.alone.first && effect.alone.shared_rows == 0;
    return std::tuple(effect.explains_all, effect.is_cause(), unplaced, effect.alone.widest_gap);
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
  for (const Rules& rules : rules_near(run.side.rules)) {
    if (gives(scenario, rules, run.trace, worlds)) {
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
  const std::optional<Rules> a = rules_behind(scenario, runs.a, worlds);
  const std::optional<Rules> b = rules_behind(scenario, *runs.b, worlds);
  if (!a || !b) {
    return {};
  }
  const bool sides_differ = runs.a.trace != runs.b->trace;
  std::vector<SwitchEffect> effects;
  auto names = differing_rules(*a, *b);
  const Scenario under_a = with_rules(scenario, *a);
  const Scenario under_b = with_rules(scenario, *b);
  std::erase_if(names, [&](std::string_view name) {
    return !under_a.heeds(rule_scope(name)) && !under_b.heeds(rule_scope(name));
  });
  const std::int64_t ticks = scenario.total_ticks();
  std::int64_t done = 0;
  const auto trace_under = [&](const Rules& rules) {
    const RunProgress report = [&](std::int64_t tick) { progress(done + tick, 2 * std::ssize(names) * ticks); };
    Trace trace = run_side(scenario, {rules}, worlds, progress ? report : RunProgress()).trace;
    done += ticks;
    return trace;
  };
  for (const std::string_view name : names) {
    const Trace alone = trace_under(with_rule_of(*a, *b, name));
    const Trace without = trace_under(with_rule_of(*b, *a, name));
    effects.push_back({.name = std::string(name),
                       .value_a = rule_value(*a, name),
                       .value_b = rule_value(*b, name),
                       .alone = compare_traces(runs.a.trace, alone),
                       .explains_all = sides_differ && alone == runs.b->trace,
                       .needed = without != runs.b->trace});
  }
  std::stable_sort(effects.begin(), effects.end(), is_graver);
  return effects;
}

}  // namespace footfall
