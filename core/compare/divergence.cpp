#include "divergence.hpp"

#include <algorithm>
#include <array>

#include "motion.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

struct SubStep {
  OffsetAdjusted opened;
  std::optional<SubStepSettled> settled;
};

/// The events of a tick that two sides can be held against each other by.
struct TickStory {
  GoalSet goal;
  std::vector<SubStep> steps;
};

struct Difference {
  DivergedIn part;
  std::string explanation;
};

TickStory story_of(const Scenario& scenario, const SideRun& run, std::int64_t tick) {
  TickStory story;
  for (const Event& event : inspect_tick(with_rules(scenario, run.side.rules), run.world, tick)) {
    if (const auto* goal = std::get_if<GoalSet>(&event)) {
      story.goal = *goal;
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

std::string outcome_text(Outcome outcome) {
  return std::array{"goes through", "is blocked", "is moved clear", "slides"}.at(static_cast<std::size_t>(outcome));
}

std::optional<Difference> compare_openings(const OffsetAdjusted& a, const OffsetAdjusted& b) {
  if (a.result.offset != b.result.offset) {
    const std::string gap = length_text(length(a.result.offset - b.result.offset));
    const bool same_arm = a.result.arm == b.result.arm;
    return Difference{DivergedIn::offset,
                      "adjust_offset: " + (same_arm ? "each " + steering_text(a.result.arm) + ", " + gap + " apart."
                                                    : both(steering_text(a.result.arm), steering_text(b.result.arm)))};
  }
  if (a.from.origin != b.from.origin) {
    return Difference{DivergedIn::push_out,
                      "adjust_offset's push-out: " + both(lift_text(a.result.push_out), lift_text(b.result.push_out))};
  }
  return std::nullopt;
}

std::optional<Difference> compare_endings(const SubStepSettled& a, const SubStepSettled& b) {
  const float gap = length(displacement(a.accepted, b.accepted));
  if (gap == 0 && a.accepted.cell != b.accepted.cell) {
    return Difference{DivergedIn::cell, "find_cell_list: " + both("picks " + short_cell_text(a.accepted.cell),
                                                                  "picks " + short_cell_text(b.accepted.cell))};
  }
  const auto collision = [](const std::string& text) {
    return Difference{DivergedIn::collision, "transitional_insert: " + text};
  };
  if (gap > 0) {
    return collision(a.outcome == b.outcome ? "the same step leaves A and B " + length_text(gap) + " apart."
                                            : both(outcome_text(a.outcome), outcome_text(b.outcome)));
  }
  if (a.plane != b.plane) {
    return collision("A and B end in one place, with different contact planes.");
  }
  if (a.sliding_normal != b.sliding_normal || a.collision_normal != b.collision_normal) {
    return collision("A and B end in one place, with different normals for what they hit.");
  }
  return std::nullopt;
}

std::optional<Difference> compare_steps(const SubStep& a, const SubStep& b) {
  if (std::optional<Difference> difference = compare_openings(a.opened, b.opened)) {
    return difference;
  }
  return a.settled && b.settled ? compare_endings(*a.settled, *b.settled) : std::nullopt;
}

Divergence within_tick(std::int64_t tick, const TickStory& a, const TickStory& b) {
  const auto planned = a.steps.empty() ? 0 : a.steps.front().opened.count;
  if (a.goal.goal != b.goal.goal || a.goal.velocity != b.goal.velocity) {
    return {tick, std::nullopt, planned, DivergedIn::goal,
            "Before the sweep: gravity, friction or the speed cap gives A and B different goals or velocities."};
  }
  for (std::size_t step = 0; step < std::min(a.steps.size(), b.steps.size()); ++step) {
    if (const std::optional<Difference> difference = compare_steps(a.steps[step], b.steps[step])) {
      return {tick, static_cast<int>(step), planned, difference->part, difference->explanation};
    }
  }
  return {tick, std::nullopt, planned, DivergedIn::body,
          "After the sweep: A and B take the same sub-steps, and differ in the bounce or in what is walkable."};
}

Divergence in_placement(const SideRun& a, const SideRun& b) {
  const auto result = [](const SideRun& run) {
    return run.trace.empty() ? "finds no room" : "is placed in " + short_cell_text(run.trace[0].position.cell);
  };
  std::string text = both(result(a), result(b));
  if (result(a) == result(b)) {
    text = "A and B start " + length_text(length(displacement(a.trace[0].position, b.trace[0].position))) + " apart.";
  }
  return {.part = DivergedIn::placement, .explanation = "Placement: " + text};
}

}  // namespace

std::optional<Divergence> first_divergence(const Scenario& scenario, const Runs& runs) {
  if (!runs.b) {
    return std::nullopt;
  }
  const SideRun& a = runs.a;
  const SideRun& b = *runs.b;
  const std::optional<Mismatch> first = first_mismatch(a.trace, b.trace);
  if (!first) {
    return std::nullopt;
  }
  if (!a.world || !b.world) {
    return Divergence{.tick = first->tick,
                      .explanation = "A recording has no sub-steps. In " + first->field + ", " +
                                     both("has " + first->expected, "has " + first->actual)};
  }
  if (first->tick == 0) {
    return in_placement(a, b);
  }
  return within_tick(first->tick, story_of(scenario, a, first->tick), story_of(scenario, b, first->tick));
}

std::string_view part_name(DivergedIn part) {
  constexpr std::array kNames{"placement", "goal", "push_out", "offset", "collision", "cell", "body", "unknown"};
  return kNames.at(static_cast<std::size_t>(part));
}

std::string_view explaining_view(DivergedIn part) {
  if (part == DivergedIn::offset || part == DivergedIn::push_out) {
    return "offset";
  }
  return part == DivergedIn::cell ? "cells" : "steps";
}

}  // namespace footfall
