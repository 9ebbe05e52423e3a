#include "session.hpp"

#include <algorithm>
#include <utility>

#include "body_rows.hpp"
#include "body_view.hpp"
#include "comparison.hpp"
#include "doorway.hpp"
#include "jump_need.hpp"
#include "markdown.hpp"
#include "title.hpp"
#include "trace_jsonl.hpp"
#include "visibility.hpp"
#include "which_switch.hpp"

namespace footfall::wasm {

Session::Session(const LoadedWorld& world, const Document& document, const GoOn& go_on, std::string subject)
    : world_(world),
      scenario_(scenario_from(world, document)),
      subject_(std::move(subject)),
      body_(subject_index(scenario_, subject_)) {
  std::int64_t ticks_before = 0;
  const auto progress = [&](std::int64_t tick) {
    if (!go_on(ticks_before + tick)) {
      throw InputError("", "", "the run was given up");
    }
  };
  runs_->a = run_side(scenario_, side_from(document["a"_k]), world.builds(), progress);
  ticks_before = scenario_.total_ticks();
  if (const auto b = document["b"_k]) {
    runs_->b = run_side(scenario_, side_from(*b), world.builds(), progress);
  }
  // If the mover has no room there is no run, and that is all there is to show.
  if (runs_->a.trace.empty() || (runs_->b && runs_->b->trace.empty())) {
    subject_.clear();
    body_ = kMover;
  }
  if (body_ != kMover) {
    own_runs_ = std::make_shared<const Runs>(runs_about(scenario_, *runs_, body_));
  }
  const auto trying = [&] { progress(scenario_.total_ticks()); };
  if (std::optional<Diagnosis> found = diagnose(scenario_, *runs_, world.builds(), std::nullopt, trying)) {
    diagnosis_ = std::make_shared<const Diagnosis>(std::move(*found));
  }
}

const SideRun& Session::run(std::size_t side) const { return side == 1 && runs_->b ? *runs_->b : runs_->a; }

Scenario Session::own_scenario(const SideRun& run) const { return scenario_about(scenario_of(run), body_); }

const SideRun* Session::played(std::size_t side, std::int64_t tick) const {
  if (run(side).world) {
    return &run(side);
  }
  const bool is_followed = diagnosis_ && diagnosis_->is_of_a == (side == 0) && tick < diagnosis_->followed_until;
  return is_followed ? &diagnosis_->fitted_run() : nullptr;
}

TickReplay& Session::replay(std::size_t side) {
  const SideRun& source = *played(side, 0);
  std::optional<TickReplay>& replay = replays_.at(side);
  return replay ? *replay : replay.emplace(scenario_of(source), source.world, body_);
}

const std::vector<Stall>& Session::stalls(std::size_t side) {
  std::optional<std::vector<Stall>>& stalls = stalls_.at(side);
  return stalls ? *stalls : stalls.emplace(stops_of(own_scenario(run(side)), own_run(side).trace));
}

namespace {

Session start_session(const LoadedWorld& world, const Document& document, const Session::GoOn& go_on,
                      const std::string& subject) {
  return {world, document, go_on, subject};
}

auto reason_value(const StopReason& reason) {
  return Object{"sentence"_k = reason.sentence, "note"_k = reason.note, "tick"_k = reason.tick,
                "subStep"_k = reason.sub_step,  "cell"_k = reason.cell, "instance"_k = reason.instance,
                "part"_k = reason.part,         "body"_k = reason.body};
}

/// Nothing unless the tick is part of a stall. It has no reason if this build cannot replay the side.
auto stall(Session& session, std::size_t side, int tick) {
  const SideRun& run = session.run(side);
  const SideRun* played = session.played(side, tick);
  const auto reason = [&] {
    const bool is_replayed =
        played == &run ||
        (played != nullptr && stall_at(stops_of(session.own_scenario(*played),
                                                trace_about(session.scenario(), played->trace, session.body())),
                                       tick));
    return is_replayed ? std::optional(reason_value(explain_stall(session.replay(side), tick))) : std::nullopt;
  };
  return maybe(run.world || !run.trace.empty() ? stall_at(session.stalls(side), tick) : std::nullopt,
               [&](const Stall& found) {
                 return Object{"ticks"_k = found.ticks(), "reason"_k = reason()};
               });
}

Position center_of(const Sphere& sphere, const TraceRow& row) {
  return {row.position.cell, row.position.origin + sphere.center};
}

/// How far the side's foot centre is past the portal between two cells, or nothing if none joins them.
std::optional<float> past_portal(const Session& session, std::size_t side, std::size_t tick, CellId from, CellId to) {
  const SideRun& run = session.own_run(side);
  const Position center = center_of(session.own_scenario(run).mover.scaled().foot(), run.trace.at(tick));
  return distance_past_portal(*session.world_under(run.side.rules), from, to, center);
}

std::vector<CellId> registered_cells(const Session& session, std::size_t side, std::size_t instance) {
  return session.world_under(session.run(side).side.rules)->instances().at(instance).cells;
}

/// What is seen from the centre of the mover's top sphere, in the scene's frame. `views` are the seen parts of portals.
auto sight(const Session& session, std::size_t side, std::size_t tick) {
  const SideRun& run = session.own_run(side);
  const World& built = *session.world_under(run.side.rules);
  const Position eye = center_of(session.own_scenario(run).mover.scaled().spheres().back(), run.trace.at(tick));
  const auto in_scene = [&](Vec3 point) { return point + block_offset(session.scenario().start.cell, eye.cell); };
  const Sight seen = look_from(built, eye);
  return Object{"eye"_k = in_scene(eye.origin), "outdoors"_k = seen.outdoors, "cells"_k = seen.cells,
                "stabList"_k = stab_list(built, eye.cell),
                "views"_k = each(seen.views, [&](const PortalView& view) { return each(view.outline, in_scene); })};
}

/// `gap` is the widest that the switch alone opens, and `firstTick` the first that it alone changes.
auto switch_effects(const Session& session, const SwitchProgress& report) {
  const Diagnosis* diagnosis = session.diagnosis();
  const std::vector<SwitchEffect> effects = diagnosis != nullptr
                                                ? fitted_switches(session.scenario(), *diagnosis, report)
                                                : which_switch(session.scenario(), session.runs(), report);
  return each(effects, [](const SwitchEffect& effect) {
    return Object{"name"_k = effect.name,
                  "a"_k = effect.value_a,
                  "b"_k = effect.value_b,
                  "gap"_k = std::max(effect.alone.widest_gap, effect.widest_other.gap),
                  "firstTick"_k = maybe(effect.alone.first, [](const auto& first) { return first.tick; }),
                  "explainsAll"_k = effect.explains_all,
                  "isCause"_k = effect.is_cause()};
  });
}

/// The least of a skill with which a side lands the jump that is pressed on a tick. `sides` are the side's rules with
/// that skill, and with one less.
auto jump_need(const Session& session, std::size_t side, const std::string& skill, int press) {
  const SideRun& run = session.run(side);
  const SkillSearch search{.skill = skill == skill_name(Skill::run) ? Skill::run : Skill::jump, .press = press};
  const JumpNeed need = least_skill(session.scenario_of(run), run.world, search);
  const auto sides = [&](int least) {
    return Object{"enough"_k = side_text(with_skill(run.side, search.skill, least)),
                  "short"_k = side_text(with_skill(run.side, search.skill, std::max(least - 1, 0)))};
  };
  return Object{"least"_k = need.least, "sentence"_k = need.sentence, "exceptions"_k = need.exceptions,
                "sides"_k = maybe(need.least, sides)};
}

std::string trace_text(const Session& session, std::size_t side) { return write_trace(session.run(side).trace); }

std::string review(const Session& session, const std::string& url) {
  return review_markdown(truly_titled(session.scenario(), session.runs()), session.runs(), url, std::nullopt,
                         session.subject());
}

}  // namespace

EMSCRIPTEN_BINDINGS(session) {
  BoundClass<Session>()
      .bind<stall>("stall(side, tick)")
      .bind<past_portal>("pastPortal(side, tick, from, to)")
      .bind<registered_cells>("registeredCells(side, instance)")
      .bind<sight>("sight(side, tick)")
      .bind<switch_effects>("switchEffects(report)")
      .bind<jump_need>("jumpNeed(side, skill, press)")
      .bind<trace_text>("traceText(side)")
      .bind<review>("review(url)");
  bind<start_session>("startSession(world, document, goOn, subject)");
}

}  // namespace footfall::wasm
