#include "verdict.hpp"

#include <array>

#include "account.hpp"
#include "body_rows.hpp"
#include "body_view.hpp"
#include "contrast.hpp"
#include "coverage.hpp"
#include "crowd_verdict.hpp"
#include "feel_verdict.hpp"
#include "gap_verdict.hpp"
#include "lane_verdict.hpp"
#include "partial_verdict.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

Sentence tell_unplaced(const Pair& pair) {
  const auto& [a, b, comparison] = pair;
  Sentence says;
  if (a.trace.empty() && b.trace.empty()) {
    return says << "Neither " << a.subject << " nor " << b.subject << " can be placed at the start.";
  }
  const Party& placed = a.trace.empty() ? b : a;
  return says << (a.trace.empty() ? a : b).subject << " cannot be placed at the start; " << placed.subject << " runs "
              << Figure{count_text(placed.last_tick(), "tick"), placed.last_tick()} << ".";
}

/// One side is a recording of another length. Where it went wrong matters more than where it ends.
Verdict judge_unequal(const Pair& pair, float tolerance) {
  const auto& [a, b, comparison] = pair;
  const Party& shorter = a.last_tick() < b.last_tick() ? a : b;
  const Party& longer = a.last_tick() < b.last_tick() ? b : a;
  const auto strays = [&](const TraceRow& one, const TraceRow& other) {
    return stray_between(one, other, tolerance).has_value() || !differing_state(one, other).empty();
  };
  const Tick parted = first_tick_where(a.trace, b.trace, strays).value_or(shorter.last_tick() + 1);
  Sentence says;
  says << shorter.subject;
  if (parted <= shorter.last_tick()) {
    says << " differs from " << longer.subject << " from " << tick_figure(parted);
    if (comparison.widest_gap > 0) {
      says << ", by up to " << length_figure(comparison.widest_gap, comparison.widest_tick);
    }
    add_if_room(says, [&](Sentence& more) {
      more << ", and ends early, at " << tick_figure(shorter.last_tick()) << " of "
           << std::to_string(longer.last_tick());
    });
  } else if (comparison.widest_gap > 0) {
    says << " follows " << longer.subject << " to within "
         << length_figure(comparison.widest_gap, comparison.widest_tick) << ", but ends early, at "
         << tick_figure(shorter.last_tick()) << " of " << std::to_string(longer.last_tick());
  } else {
    says << " ends at " << tick_figure(shorter.last_tick()) << "; " << longer.subject << " goes on to "
         << tick_figure(longer.last_tick());
  }
  return {VerdictKind::unfinished, VerdictChart::gap, (says << ".").parts(), parted};
}

Verdict judge_same_path(const Pair& pair) {
  const auto& [a, b, comparison] = pair;
  const Mismatch& first = comparison.first.value();
  if (const std::optional<Verdict> verdict = judge_state(pair)) {
    return *verdict;
  }
  Sentence says;
  if (comparison.widest_gap == 0) {
    says << "The same path, bit for bit; " << first.field << " differs at " << tick_figure(first.tick) << ".";
    return {VerdictKind::rounding, VerdictChart::gap, says.parts(), first.tick};
  }
  says << "The same path to within " << length_figure(comparison.widest_gap, comparison.widest_tick);
  const Sentence opening = Sentence(says) << ": both";
  const Verdict of_a = give_account(VerdictKind::rounding, a, opening, ".");
  // Rounding can tip a figure, and what is said of both must be true of each.
  const bool is_shared = of_a.text() == give_account(VerdictKind::rounding, b, opening, ".").text();
  return {VerdictKind::rounding, VerdictChart::gap, is_shared ? of_a.parts : (says << ".").parts(), first.tick};
}

/// In the order in which a player would notice things.
Verdict judge(const Scenario& scenario, const Pair& pair, float tolerance) {
  const auto& [a, b, comparison] = pair;
  if (a.trace.empty() || b.trace.empty()) {
    return {VerdictKind::unfinished, VerdictChart::speed, tell_unplaced(pair).parts(), 0};
  }
  if (a.trace.size() != b.trace.size()) {
    return judge_unequal(pair, tolerance);
  }
  if (!coverage_of(a.trace).is_whole() || !coverage_of(b.trace).is_whole()) {
    return judge_partial(pair, tolerance);
  }
  if (!comparison.first) {
    return give_account(VerdictKind::identical, a, Sentence() << "Both", ", bit for bit alike.");
  }
  if (const std::optional<Verdict> verdict = judge_placement(pair, scenario.start)) {
    return *verdict;
  }
  if (const std::optional<Verdict> verdict = judge_missed_jump(pair)) {
    return *verdict;
  }
  if (const std::optional<Verdict> verdict = judge_stuck(pair)) {
    return *verdict;
  }
  const bool out_of_step = are_out_of_step(pair);
  if (const std::optional<Verdict> verdict = out_of_step || scenario.is_keyed() ? judge_feel(pair) : std::nullopt) {
    return *verdict;
  }
  if (out_of_step && comparison.first_apart) {
    return judge_out_of_step(pair);
  }
  if (comparison.first_apart && comparison.widest_gap >= kLargeGap) {
    return judge_gap(pair);
  }
  if (const std::optional<Tick> tick = first_cell_tick(pair, tolerance)) {
    const VerdictChart chart = comparison.first_apart ? VerdictChart::gap : VerdictChart::speed;
    return with_gap(VerdictKind::cell, chart, tell_cell(pair, *tick), pair, *tick);
  }
  if (const std::optional<Tick> tick = first_tick_where(a.trace, b.trace, stances_disagree)) {
    return with_gap(VerdictKind::contact, VerdictChart::height, tell_contact(pair, *tick), pair, *tick);
  }
  return comparison.first_apart ? judge_gap(pair) : judge_same_path(pair);
}

/// A capture's record opens by itself when it gives this build nothing to sweep.
bool is_record_without_a_move(const Scenario& scenario, const Runs& runs) {
  const auto& recording = runs.a.side.recording;
  return !runs.b && recording && recording->sweep.empty() && scenario.inputs == std::vector{Input{.ticks = 1}};
}

Verdict describe(const Party& only) {
  Sentence says;
  says << only.subject;
  if (only.trace.empty()) {
    return {VerdictKind::unfinished, VerdictChart::speed, (says << " cannot be placed at the start.").parts(), 0};
  }
  return coverage_of(only.trace).is_whole() ? give_account(VerdictKind::one_side, only, says, ".")
                                            : describe_partial(only);
}

/// "tick 18" and "18 ticks" become "0.60 s".
Verdict in_seconds(Verdict verdict, float dt) {
  for (VerdictPart& part : verdict.parts) {
    if (part.text == tick_figure(part.tick).text || part.text == count_text(part.tick, "tick")) {
      part.text = time_text(part.tick, dt);
    }
  }
  return verdict;
}

}  // namespace

/// A port's author looks a row up by its tick, so ticks stay wherever a recording has the same ones as the other side.
bool goes_by_time(const Scenario& scenario, const Runs& runs) {
  const SideRun& a = runs.a;
  const SideRun& b = runs.b ? *runs.b : a;
  if (a.side.recording || b.side.recording) {
    return a.tick_length || b.tick_length;
  }
  return scenario.is_keyed() || a.side.rules.fps != 0 || b.side.rules.fps != 0;
}

std::string time_text(std::int64_t tick, float dt) {
  const float seconds = static_cast<float>(tick) * dt;
  return fixed_text(seconds, seconds < 100 ? 2 : 1) + " s";
}

std::string Verdict::text() const {
  std::string whole;
  for (const VerdictPart& part : parts) {
    whole += part.text;
  }
  return whole;
}

Verdict make_verdict(const Scenario& scenario, const Runs& runs) {
  return make_verdict(scenario, runs, usual_tolerance(runs));
}

Verdict make_verdict(const Scenario& scenario, const Runs& runs, float tolerance) {
  return make_verdict(scenario, runs, tolerance, "");
}

Verdict make_verdict(const Scenario& scenario, const Runs& runs, float tolerance, const std::string& subject) {
  const BodyIndex body = subject_index(scenario, subject);
  if (is_record_without_a_move(scenario, runs)) {
    const Sentence says = Sentence() << "Nothing was compared: this record asks for no move.";
    return {VerdictKind::one_side, VerdictChart::speed, says.parts()};
  }
  const Scenario under_a = as_played(scenario, runs.a.side);
  const auto timed = [&](const Verdict& verdict) {
    return goes_by_time(scenario, runs) ? in_seconds(verdict, scenario.dt) : verdict;
  };
  if (body != kMover || has_crowd_keys(runs)) {
    return timed(judge_crowd(scenario, runs, tolerance, subject.empty() ? std::nullopt : std::optional(body)));
  }
  if (!runs.b) {
    return timed(describe({under_a, name_only_side(runs.a.side), runs.a.trace}));
  }
  const Scenario under_b = as_played(scenario, runs.b->side);
  Pair pair{Party(under_a, {}, runs.a.trace, runs.a.world), Party(under_b, {}, runs.b->trace, runs.b->world),
            compare_traces(runs.a.trace, runs.b->trace, tolerance)};
  Verdict verdict;
  for (const Subjects& names : ways_to_name(scenario, runs.a.side, runs.b->side)) {
    pair.a.subject = names.a;
    pair.b.subject = names.b;
    verdict = timed(with_names(judge(scenario, pair, tolerance), names));
    if (has_room(Sentence() << verdict.text())) {
      break;
    }
  }
  return verdict;
}

std::string_view kind_name(VerdictKind kind) {
  constexpr std::array kNames{"unfinished", "cell",      "contact",  "position", "state",
                              "rounding",   "identical", "one_side", "stuck",    "dealings"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string_view chart_name(VerdictChart chart) {
  return std::array{"speed", "height", "gap", "heading"}.at(static_cast<std::size_t>(chart));
}

}  // namespace footfall
