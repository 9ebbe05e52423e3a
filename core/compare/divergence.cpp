#include "divergence.hpp"

#include <algorithm>
#include <array>

#include "body_rows.hpp"
#include "body_view.hpp"
#include "coverage.hpp"
#include "party.hpp"
#include "tick_replay.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

struct SubStep {
  OffsetAdjusted opened;
  std::optional<SubStepSettled> settled;
};

/// The events of a tick that two sides can be held against each other by.
struct TickStory {
  /// One for each update.
  std::vector<GoalSet> goals;
  std::vector<SubStep> steps;
};

struct Difference {
  DivergedIn part;
  std::string explanation;
};

TickStory story_of(const Scenario& scenario, const SideRun& run, BodyIndex body, std::int64_t tick) {
  TickStory story;
  for (const Event& event : TickReplay(as_played(scenario, run.side), run.world, body).events(tick)) {
    if (const auto* goal = std::get_if<GoalSet>(&event)) {
      story.goals.push_back(*goal);
    } else if (story.goals.empty()) {
      continue;  // A teleport comes before the turn.
    } else if (const auto* opened = std::get_if<OffsetAdjusted>(&event)) {
      story.steps.push_back({*opened});
    } else if (const auto* settled = std::get_if<SubStepSettled>(&event)) {
      story.steps.back().settled = *settled;
    }
  }
  return story;
}

std::string both(const std::string& a, const std::string& b) { return "A " + a + ", and B " + b + "."; }

std::string steering_text(OffsetArm arm) {
  constexpr std::array kDeeds{"leaves the offset as it is",       "turns the offset along an obstacle",
                              "turns the offset along a crease",  "drops the offset",
                              "lays the offset along the ground", "snaps the offset to the plane",
                              "finds no plane to snap to",        "projects the offset onto the plane"};
  return kDeeds.at(static_cast<std::size_t>(arm));
}

std::string lift_text(const PushOut& push) {
  return push.arm == PushOutArm::lifted ? "is lifted " + length_text(push.lift) : "is not lifted";
}

/// Any outcome but `ok` is refused, whatever slide was tried on the way.
bool is_taken(const SubStep& step) { return step.settled && step.settled->outcome == Outcome::ok; }

std::string progress_text(const SubStep& step) {
  if (!is_taken(step)) {
    return step.settled ? "has its step refused" : "has no step left to take";
  }
  const Vec3 moved = displacement(step.opened.from, step.settled->accepted);
  return "moves " + length_text(length(moved)) + (moved.z >= kWorthAWord ? ", rising " + length_text(moved.z) : "");
}

/// Two replays of one tick. Points that are no more than `slack` apart, in metres, count as one.
struct Replays {
  TickStory a;
  TickStory b;
  float slack = 0;
  bool is_keyed = false;

  [[nodiscard]] bool differ(Vec3 one, Vec3 other) const {
    return slack == 0 ? one != other : length(one - other) > slack;
  }
  [[nodiscard]] bool differ(const std::optional<Vec3>& one, const std::optional<Vec3>& other) const {
    return one && other ? differ(*one, *other) : one.has_value() != other.has_value();
  }
};

std::optional<Difference> compare_openings(const Replays& replays, const OffsetAdjusted& a, const OffsetAdjusted& b) {
  if (replays.differ(a.result.offset, b.result.offset)) {
    const std::string gap = length_text(length(a.result.offset - b.result.offset));
    const bool same_arm = a.result.arm == b.result.arm;
    return Difference{DivergedIn::offset,
                      "adjust_offset: " + (same_arm ? "each " + steering_text(a.result.arm) + ", " + gap + " apart."
                                                    : both(steering_text(a.result.arm), steering_text(b.result.arm)))};
  }
  const std::string lift_a = lift_text(a.result.push_out);
  const std::string lift_b = lift_text(b.result.push_out);
  if (replays.differ(a.from.origin, b.from.origin) && (replays.slack == 0 || lift_a != lift_b)) {
    return Difference{DivergedIn::push_out, "adjust_offset's push-out: " + both(lift_a, lift_b)};
  }
  return std::nullopt;
}

std::optional<Vec3> normal_of(const std::optional<Plane>& plane) {
  return plane ? std::optional(plane->normal) : std::nullopt;
}

std::optional<Difference> compare_endings(const Replays& replays, const SubStep& step_a, const SubStep& step_b) {
  const SubStepSettled& a = *step_a.settled;
  const SubStepSettled& b = *step_b.settled;
  const float gap = length(displacement(a.accepted, b.accepted));
  if (gap < kSamePath && a.accepted.cell != b.accepted.cell) {
    return Difference{DivergedIn::cell, "find_cell_list: " + both("picks " + short_cell_text(a.accepted.cell),
                                                                  "picks " + short_cell_text(b.accepted.cell))};
  }
  const auto collision = [](const std::string& text) {
    return Difference{DivergedIn::collision, "transitional_insert: " + text};
  };
  if (gap > replays.slack) {
    const bool same_words = progress_text(step_a) == progress_text(step_b);
    return collision(same_words ? "the same step leaves A and B " + length_text(gap) + " apart."
                                : both(progress_text(step_a), progress_text(step_b)));
  }
  if (replays.slack == 0 ? a.plane != b.plane : replays.differ(normal_of(a.plane), normal_of(b.plane))) {
    return collision("A and B end the sub-step in one place, with different contact planes.");
  }
  if (replays.differ(a.sliding_normal, b.sliding_normal) || replays.differ(a.collision_normal, b.collision_normal)) {
    return collision("A and B end the sub-step in one place, with different normals for what they hit.");
  }
  return std::nullopt;
}

std::optional<Difference> compare_steps(const Replays& replays, const SubStep& a, const SubStep& b) {
  if (std::optional<Difference> difference = compare_openings(replays, a.opened, b.opened)) {
    if (is_taken(a) != is_taken(b)) {
      // The offset alone would show a mover that goes somewhere.
      difference->explanation += " Then " + both(progress_text(a), progress_text(b));
      difference->part = difference->part == DivergedIn::offset ? DivergedIn::collision : difference->part;
    }
    return difference;
  }
  return a.settled && b.settled ? compare_endings(replays, a, b) : std::nullopt;
}

std::string updates_text(const TickStory& story) {
  if (story.goals.empty()) {
    return "makes no update";
  }
  return "makes " + spelled_count(std::ssize(story.goals), "update") +
         (story.goals.size() > 1 ? ", the first of " : " of ") + fixed_text(story.goals.front().duration * 1000, 1) +
         " ms";
}

/// What parts the sides before the first sweep of the tick, or an empty text.
std::string compare_goals(const Replays& replays) {
  if (!std::ranges::equal(replays.a.goals, replays.b.goals, {}, &GoalSet::duration, &GoalSet::duration)) {
    return "The frame clock: " + both(updates_text(replays.a), updates_text(replays.b));
  }
  if (replays.a.goals.empty()) {
    return "Neither side makes an update in this tick, but they read its controls differently.";
  }
  const GoalSet& a = replays.a.goals.front();
  const GoalSet& b = replays.b.goals.front();
  const bool goals_differ = replays.differ(a.goal, b.goal) || replays.differ(a.velocity, b.velocity);
  if (replays.is_keyed && a.jumped != b.jumped) {
    return "Before the sweep: " + std::string(a.jumped ? "A jumps, and B" : "B jumps, and A") + " does not.";
  }
  if (goals_differ && replays.differ(a.walk, b.walk)) {
    const std::string of_a = length_text(length(a.walk));
    const std::string of_b = length_text(length(b.walk));
    return "Before the sweep: " + (of_a == of_b ? "A and B walk " + length_text(length(a.walk - b.walk)) + " apart."
                                                : both("is asked to walk " + of_a, of_b));
  }
  if (goals_differ) {
    return a.jumped && replays.is_keyed
               ? "Before the sweep: A and B jump, and fly at different velocities."
               : "Before the sweep: gravity, friction or the speed cap gives A and B different goals or velocities.";
  }
  if (replays.slack != 0 || a.turn.to == b.turn.to) {
    return "";
  }
  const bool same_heading = a.turn.to.w == b.turn.to.w && a.turn.to.z == b.turn.to.z;
  return same_heading ? "Before the sweep: A and B tilt in different ways."
                      : "Before the sweep: A and B turn to different headings.";
}

/// `runs` are about `body`.
Divergence within_tick(const Scenario& scenario, const Runs& runs, BodyIndex body, std::int64_t tick, float slack) {
  const Replays replays{story_of(scenario, runs.a, body, tick), story_of(scenario, *runs.b, body, tick), slack,
                        body == kMover && scenario.is_keyed()};
  const TickStory& a = replays.a;
  const TickStory& b = replays.b;
  const auto planned = a.steps.empty() ? 0 : a.steps.front().opened.count;
  if (const std::string difference = compare_goals(replays); !difference.empty()) {
    return {tick, std::nullopt, planned, DivergedIn::goal, difference};
  }
  for (std::size_t step = 0; step < std::min(a.steps.size(), b.steps.size()); ++step) {
    if (const std::optional<Difference> difference = compare_steps(replays, a.steps[step], b.steps[step])) {
      return {tick, a.steps[step].opened.step, a.steps[step].opened.count, difference->part, difference->explanation};
    }
  }
  if (a.steps.size() != b.steps.size()) {
    const auto tries = [](const TickStory& story) {
      return "tries " + spelled_count(std::ssize(story.steps), "sub-step");
    };
    return {tick, std::nullopt, planned, DivergedIn::collision, "The sweep: " + both(tries(a), tries(b))};
  }
  if (replays.is_keyed || a.goals.size() > 1 || is_missile(scenario.body(body).kind())) {
    const auto row = static_cast<std::size_t>(tick);
    const Mismatch first = first_mismatch(&runs.a.trace[row], &runs.b->trace[row]).value_or(Mismatch{});
    return {tick, std::nullopt, planned, DivergedIn::body,
            "A and B take the same sub-steps, but in " + both_values_text(first)};
  }
  return {tick, std::nullopt, planned, DivergedIn::body,
          "After the sweep: A and B take the same sub-steps, and differ in the bounce or in what is walkable."};
}

Divergence in_placement(const SideRun& a, const SideRun& b, std::int64_t tick) {
  const auto row = static_cast<std::size_t>(tick);
  const auto result = [row](const SideRun& run) {
    return run.trace.empty() ? "finds no room" : "is placed in " + short_cell_text(run.trace[row].position.cell);
  };
  std::string text = both(result(a), result(b));
  if (result(a) == result(b)) {
    const float gap = gap_between(a.trace[row], b.trace[row]);
    text = gap > 0 ? "A and B start " + length_text(gap) + " apart."
                   : "A and B start in one place, and differ in their contact with the ground.";
  }
  return {.tick = tick, .part = DivergedIn::placement, .explanation = "Placement: " + text};
}

/// The first tick on which the sides visibly differ, or the start of the difference in state that leads straight to it.
std::optional<std::int64_t> visible_parting(const Trace& a, const Trace& b) {
  std::optional<std::int64_t> tick = first_tick_where(a, b, visibly_differ);
  const auto state_differs = [&](std::size_t row) { return !differing_state(a[row], b[row]).empty(); };
  while (tick && *tick > 0 && state_differs(static_cast<std::size_t>(*tick - 1))) {
    --*tick;
  }
  return tick;
}

Divergence in_cells(const Runs& runs, std::int64_t tick) {
  const auto cell = [tick](const SideRun& run) {
    return "ends the tick in " + short_cell_text(run.trace[static_cast<std::size_t>(tick)].position.cell);
  };
  return {
      .tick = tick, .part = DivergedIn::cell, .explanation = "find_cell_list: " + both(cell(runs.a), cell(*runs.b))};
}

/// `runs` are about `body`.
Divergence turning_point_of(const Scenario& scenario, const Runs& runs, BodyIndex body, const Verdict& verdict,
                            const Divergence& first) {
  const Trace& a = runs.a.trace;
  const Trace& b = runs.b->trace;
  const bool is_about_cells = verdict.kind == VerdictKind::cell;
  const bool is_about_state = verdict.kind == VerdictKind::state;
  const std::optional<std::int64_t> tick = is_about_cells || is_about_state ? verdict.tick : visible_parting(a, b);
  if (!tick || *tick <= first.tick) {
    return first;
  }
  const auto row = static_cast<std::size_t>(*tick);
  if (!runs.a.world || !runs.b->world) {
    const Divergence in_rows{
        .tick = *tick, .explanation = recording_text(runs, first_mismatch(&a[row], &b[row]).value_or(Mismatch{}))};
    return is_about_cells ? in_cells(runs, *tick) : in_rows;
  }
  // What the sides differed by before this tick is not what parts them in it.
  const float slack = std::max(2 * gap_between(a[row - 1], b[row - 1]), kSamePath / 10);
  const Divergence found = within_tick(scenario, runs, body, *tick, slack);
  if (is_about_cells) {
    return found.part == DivergedIn::cell ? found : in_cells(runs, *tick);
  }
  // A gap that has crept up to a millimetre has no cause in this tick but the first difference.
  const bool has_crept =
      slack >= kSamePath && gap_between(a[row], b[row]) <= slack && !stances_disagree(a[row], b[row]);
  return has_crept ? first : found;
}

/// `runs` are about `body`, whose motion differs on the tick of `first`.
Divergence in_motion(const Scenario& scenario, const Runs& runs, BodyIndex body, const Mismatch& first) {
  if (!runs.a.world || !runs.b.value().world) {
    return {.tick = first.tick, .explanation = recording_text(runs, first)};
  }
  const auto teleports = [&](const BodyEvent& event) {
    return event.tick == first.tick && event.action == BodyAction::teleport && scenario.body_index(event.body) == body;
  };
  if (first.tick == scenario.body(body).enters) {
    return in_placement(runs.a, *runs.b, first.tick);
  }
  if (std::ranges::any_of(scenario.events, teleports)) {
    return {.tick = first.tick,
            .part = DivergedIn::placement,
            .explanation = "After a teleport, in " + both_values_text(first)};
  }
  return within_tick(scenario, runs, body, first.tick, 0);
}

Divergence named(Divergence divergence, std::string_view body) {
  divergence.body = body == kMoverName ? "" : body;
  return divergence;
}

Divergence in_dealings(const Mismatch& first, std::string_view body) {
  return named({.tick = first.tick, .part = DivergedIn::dealings, .explanation = "In " + both_values_text(first)},
               body);
}

/// Of the subject, or of anyone, on a tick that both runs have.
std::optional<Divergence> in_crowd(const Scenario& scenario, const Runs& runs, std::size_t row,
                                   std::string_view subject) {
  const TraceRow& a = runs.a.trace[row];
  const TraceRow& b = runs.b.value().trace[row];
  for (const BodyPair& pair : a == b ? std::vector<BodyPair>() : body_pairs(a, b, subject)) {
    const std::optional<Mismatch> first = pair.motion_mismatch();
    if (const BodyIndex body = first ? scenario.body_index(pair.name) : kNoBody; first && body != kNoBody) {
      return named(in_motion(scenario, runs_about(scenario, runs, body), body, *first), pair.name);
    }
    if (const std::optional<Mismatch> other = first ? first : pair.dealings_mismatch()) {
      return in_dealings(*other, scenario.body_index(pair.name) == kNoBody ? "" : pair.name);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Divergence> first_divergence(const Scenario& scenario, const Runs& runs) {
  return first_divergence(scenario, runs, "");
}

std::optional<Divergence> first_divergence(const Scenario& scenario, const Runs& runs, const std::string& subject) {
  const std::optional<Mismatch> first = runs.b ? first_mismatch(runs.a.trace, runs.b->trace) : std::nullopt;
  if (!runs.b || !first) {
    return std::nullopt;
  }
  if (first->field == "row" || !has_crowd_keys(runs)) {
    return in_motion(scenario, runs, kMover, *first);
  }
  const std::size_t rows = std::min(runs.a.trace.size(), runs.b->trace.size());
  for (auto row = static_cast<std::size_t>(first->tick); row < rows; ++row) {
    if (std::optional<Divergence> found = in_crowd(scenario, runs, row, subject)) {
      return found;
    }
  }
  return std::nullopt;
}

Divergence turning_point(const Scenario& scenario, const Runs& runs, const Verdict& verdict, const Divergence& first) {
  if (!has_crowd_keys(runs) || runs.a.trace.empty() || runs.b.value().trace.empty()) {
    return turning_point_of(scenario, runs, kMover, verdict, first);
  }
  const std::string name = verdict.body.empty() ? std::string(kMoverName) : verdict.body;
  const BodyIndex body = scenario.body_index(name);
  const bool is_alike = verdict.kind == VerdictKind::rounding || verdict.kind == VerdictKind::identical;
  const std::optional<Divergence> own =
      body == kNoBody || is_alike ? std::nullopt : first_divergence(scenario, runs, name);
  if (!own) {
    return first;
  }
  Divergence parting = named(turning_point_of(scenario, runs_about(scenario, runs, body), body, verdict, *own), name);
  if (verdict.kind != VerdictKind::dealings || !verdict.tick) {
    return parting;
  }
  // Its path explains what it meets only if that has visibly parted by then.
  const auto row = static_cast<std::size_t>(*verdict.tick);
  for (const BodyPair& pair : body_pairs(runs.a.trace[row], runs.b->trace[row], name)) {
    if (const std::optional<Mismatch> told = pair.dealings_mismatch(); told && pair.gap() < kSamePath) {
      return in_dealings(*told, name);
    }
  }
  return parting;
}

std::string_view part_name(DivergedIn part) {
  constexpr std::array kNames{"placement", "goal", "push_out", "offset",  "collision",
                              "cell",      "body", "unknown",  "dealings"};
  return kNames.at(static_cast<std::size_t>(part));
}

std::string_view explaining_view(DivergedIn part) {
  if (part == DivergedIn::offset || part == DivergedIn::push_out) {
    return "offset";
  }
  return part == DivergedIn::cell ? "cells" : "steps";
}

}  // namespace footfall
