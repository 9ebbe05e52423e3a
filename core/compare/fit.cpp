#include "fit.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <tuple>
#include <utility>

#include "fit_constant.hpp"
#include "rules_text.hpp"

namespace footfall {
namespace {

/// Rules are first tried on a miss and this many ticks after it, so that a trial costs the same in a run of any length.
constexpr std::int64_t kTicksAfterAMiss = 64;
/// Where nothing fits the whole recording: how many changes are made, and on how many misses each is looked for.
constexpr int kMostCures = 4;
constexpr std::size_t kMostMissesTried = 8;
constexpr std::size_t kMostMissesForConstants = 3;
/// Curing fewer rows than this may be luck, unless a switch cures the whole of a miss.
constexpr std::int64_t kLeastRowsCured = 3;
/// A cure may spoil one row for this many that it mends.
constexpr std::int64_t kCuredPerSpoiled = 4;

using Candidates = std::vector<Rules>;

Candidates with_two_switches(const Rules& rules) {
  Candidates near;
  for (const Rules& once : with_one_switch(rules)) {
    std::size_t row = 0;
    while (switch_table()[row].get(once) == switch_table()[row].get(rules)) {
      ++row;
    }
    std::ranges::copy(with_one_switch(once, row + 1), std::back_inserter(near));
  }
  return near;
}

Candidates presets_with_one_switch(const Rules& rules) {
  Candidates near;
  for (const Rules& preset : other_presets(rules)) {
    std::ranges::copy(with_one_switch(preset), std::back_inserter(near));
  }
  return near;
}

Candidates with_one_constant(const Course& course, const Rules& rules, const Following& following, const Miss& miss) {
  Candidates near;
  for (const ConstantInfo& info : constant_table()) {
    // A frame rate is a setting of the run, and no mistake of a port's.
    if (info.scope == RuleScope::clock || !course.scenario.heeds(info.scope)) {
      continue;
    }
    if (const std::optional<float> value = fit_constant(course, rules, info, following, miss)) {
      near.emplace_back(rules).*info.member = *value;
    }
  }
  return near;
}

std::vector<Miss> misses_that_count(const Following& following) {
  std::vector<Miss> misses;
  std::ranges::copy_if(following.misses, std::back_inserter(misses), &Miss::counts);
  return misses;
}

/// Looks for rules that miss nowhere. Each place where some rules have missed is kept, and later rules are tried there
/// first, so that few are played from end to end.
class WholeSearch {
 public:
  WholeSearch(const Course& course, const Rules& from, const Following& before) : course_(course), from_(from) {
    learn_from(before);
  }

  /// The candidate that fits most closely, with the others that fit as its rivals.
  std::optional<Fit> best_of(Candidates candidates) {
    // A large world is slow to build, so it is not built again once other rules fit.
    const auto shares_world = [&](const Rules& rules) { return rules.for_build() == from_.for_build(); };
    std::stable_partition(candidates.begin(), candidates.end(), shares_world);
    const auto distance = [](const Following& one) { return std::tuple(one.flag_rows, one.error); };
    std::optional<Fit> best;
    for (const Rules& rules : candidates) {
      if (best && shares_world(best->rules) && !shares_world(rules)) {
        break;
      }
      std::optional<Following> after = fitting(rules);
      if (after && !best) {
        best = Fit{.rules = rules, .after = std::move(*after)};
      } else if (after && distance(*after) < distance(best->after)) {
        best->rivals.push_back(std::exchange(best->rules, rules));
        best->after = std::move(*after);
      } else if (after) {
        best->rivals.push_back(rules);
      }
    }
    return best;
  }

  /// The first candidate that fits, less each of its changes that the recording does not need.
  std::optional<Fit> pared_preset(const Candidates& candidates) {
    for (const Rules& candidate : candidates) {
      if (std::optional<Following> after = fitting(candidate)) {
        Fit fit{.rules = candidate, .preset = candidate.base, .after = std::move(*after)};
        fit.rules.base = from_.base;
        pare(fit);
        return fit;
      }
    }
    return std::nullopt;
  }

 private:
  void learn_from(const Following& following) {
    const auto miss = std::ranges::find_if(following.misses, &Miss::counts);
    if (miss != following.misses.end()) {
      hard_legs_.push_back(following.leg_round(*miss, kTicksAfterAMiss));
      hard_legs_.back().stops_at_a_miss = true;
    }
  }

  std::optional<Following> fitting(const Rules& rules) {
    if (!std::ranges::all_of(hard_legs_, [&](const Leg& leg) { return follow(course_, rules, leg).fits(); })) {
      return std::nullopt;
    }
    Following whole = follow(course_, rules, {.to = course_.last_tick(), .stops_at_a_miss = true});
    learn_from(whole);
    return whole.fits() ? std::optional(std::move(whole)) : std::nullopt;
  }

  void pare(Fit& fit) {
    for (const std::string_view name : differing_rules(from_, fit.rules)) {
      Rules fewer = fit.rules;
      set_rule(fewer, name, rule_value(from_, name));
      if (std::optional<Following> after = fitting(fewer)) {
        fit.rules = fewer;
        fit.after = std::move(*after);
      }
    }
  }

  const Course& course_;
  Rules from_;
  std::vector<Leg> hard_legs_;
};

std::optional<Fit> whole_fit(const Course& course, const Rules& from, const Following& before) {
  WholeSearch search(course, from, before);
  std::optional<Fit> fit = search.best_of(with_one_switch(from));
  if (!fit) {
    fit = search.best_of(with_two_switches(from));
  }
  if (const std::vector<Miss> misses = misses_that_count(before); !fit && !misses.empty()) {
    fit = search.best_of(with_one_constant(course, from, before, misses.front()));
  }
  if (!fit) {
    fit = search.pared_preset(other_presets(from));
  }
  return fit ? fit : search.pared_preset(presets_with_one_switch(from));
}

/// How many more rows `after` follows than `before`, or 0 if it mends fewer than `least` or spoils too many.
std::int64_t rows_gained(const Following& before, const Following& after, std::int64_t least) {
  std::vector<std::int64_t> cured;
  std::ranges::set_difference(before.missed_ticks, after.missed_ticks, std::back_inserter(cured));
  const std::int64_t gained = std::ssize(before.missed_ticks) - std::ssize(after.missed_ticks);
  const std::int64_t spoiled = std::ssize(cured) - gained;
  return after.ran && std::ssize(cured) >= least && spoiled * kCuredPerSpoiled <= std::ssize(cured) ? gained : 0;
}

/// Takes the candidate that gains most round a miss, if it also gains over the whole recording.
bool cure_with(const Course& course, Fit& fit, const Miss& miss, const Candidates& candidates, std::int64_t least) {
  const Leg leg = fit.after.leg_round(miss, kTicksAfterAMiss);
  const Following before = follow(course, fit.rules, leg);
  const Rules* best = nullptr;
  std::int64_t most = 0;
  for (const Rules& rules : candidates) {
    if (const std::int64_t gained = rows_gained(before, follow(course, rules, leg), least); gained > most) {
      most = gained;
      best = &rules;
    }
  }
  if (best == nullptr) {
    return false;
  }
  Following whole = follow(course, *best);
  if (rows_gained(fit.after, whole, least) == 0) {
    return false;
  }
  fit.rules = *best;
  fit.after = std::move(whole);
  return true;
}

/// Makes one more change, for the longest miss that any will help.
bool cure_a_miss(const Course& course, Fit& fit) {
  std::vector<Miss> misses = misses_that_count(fit.after);
  std::ranges::stable_sort(misses, std::greater(), &Miss::rows);
  misses.resize(std::min(misses.size(), kMostMissesTried));
  const auto by_switch = [&](const Miss& miss) {
    return cure_with(course, fit, miss, with_one_switch(fit.rules), std::min(miss.rows, kLeastRowsCured));
  };
  if (std::ranges::any_of(misses, by_switch)) {
    return true;
  }
  misses.resize(std::min(misses.size(), kMostMissesForConstants));
  return std::ranges::any_of(misses, [&](const Miss& miss) {
    return cure_with(course, fit, miss, with_one_constant(course, fit.rules, fit.after, miss), kLeastRowsCured);
  });
}

}  // namespace

std::vector<Rules> with_one_switch(const Rules& rules, std::size_t first) {
  Candidates near;
  for (const SwitchInfo& info : switch_table().subspan(first)) {
    for (std::size_t value = 0; value < info.values().size(); ++value) {
      if (value != info.get(rules)) {
        info.set(near.emplace_back(rules), value);
      }
    }
  }
  return near;
}

std::vector<Rules> other_presets(const Rules& rules) {
  Candidates presets;
  for (const PresetInfo& info : preset_table()) {
    if (Rules(info.preset) != rules) {
      presets.emplace_back(info.preset);
    }
  }
  return presets;
}

Fit fit_rules(const Course& course, const Rules& from) {
  const Following before = follow(course, from);
  std::optional<Fit> fit = before.fits() ? std::nullopt : whole_fit(course, from, before);
  if (!fit) {
    fit = Fit{.rules = from, .after = before};
    int cures = 0;
    while (cures < kMostCures && cure_a_miss(course, *fit)) {
      ++cures;
    }
  }
  fit->before = before;
  return std::move(*fit);
}

}  // namespace footfall
