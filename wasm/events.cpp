// What the core's observer reports. core/sweep/events.hpp says what each field means.

#include <variant>

#include "recorded_sweep.hpp"
#include "session.hpp"
#include "story.hpp"

namespace footfall::wasm {
namespace {

using OffsetArmName =
    OneOf<"free", "along_obstacle", "crease", "no_crease", "into_plane", "snapped", "too_steep_to_snap", "projected">;
using PushOutArmName = OneOf<"no_plane", "no_cell", "water", "resting", "too_far", "lifted">;
using StageName = OneOf<"step_up", "step_down", "support_probe", "fit_test", "landing", "edge", "push_clear", "spot">;
using QuestionName = OneOf<"push_clear", "overlap", "support", "step_down", "landing", "walking", "airborne">;
using SlideName = OneOf<"failed_step_up", "graze", "cliff", "precipice">;
using OutcomeName = Named<outcome_name, Outcome::slid>;

auto contact_value(const Contact& contact) {
  return Object{"plane"_k = contact.plane, "cell"_k = contact.cell, "water"_k = contact.water};
}

auto push_out_value(const PushOut& push) {
  return Object{"arm"_k = PushOutArmName(push.arm), "height"_k = push.height, "rest"_k = push.rest,
                "lift"_k = push.lift};
}

auto event_value(const GoalSet& event) {
  return Object{"type"_k = OneOf<"goal">(), "from"_k = event.from, "goal"_k = event.goal, "velocity"_k = event.velocity,
                "jumped"_k = event.jumped};
}

auto event_value(const OffsetAdjusted& event) {
  const Footing& footing = event.footing;
  return Object{"type"_k = OneOf<"offset">(),
                "step"_k = event.step,
                "count"_k = event.count,
                "wanted"_k = event.wanted,
                "contact"_k = maybe(footing.contact, contact_value),
                "slidingNormal"_k = footing.sliding_normal,
                "footCenter"_k = Position{footing.cell, footing.foot_center},
                "footRadius"_k = footing.foot_radius,
                "offset"_k = event.result.offset,
                "arm"_k = OffsetArmName(event.result.arm),
                "pressing"_k = event.result.pressing,
                "pushOut"_k = push_out_value(event.result.push_out),
                "ifSnapped"_k = event.if_snapped,
                "ifProjected"_k = event.if_projected,
                "ifBare"_k = push_out_value(event.if_bare),
                "ifTilted"_k = push_out_value(event.if_tilted),
                "from"_k = event.from,
                "tooSmall"_k = event.too_small};
}

auto event_value(const StageEntered& event) {
  return Object{"type"_k = OneOf<"enter">(), "stage"_k = StageName(event.stage), "trial"_k = event.trial,
                "reach"_k = event.reach, "normal"_k = event.normal};
}

auto event_value(const StageLeft& event) {
  return Object{"type"_k = OneOf<"leave">(), "stage"_k = StageName(event.stage), "worked"_k = event.worked,
                "trial"_k = event.trial};
}

auto event_value(const SurfaceTested& event) {
  return Object{"type"_k = OneOf<"test">(),
                "cell"_k = event.cell,
                "instance"_k = event.instance,
                "part"_k = event.part,
                "question"_k = QuestionName(event.question),
                "outcome"_k = OutcomeName(event.outcome),
                "climbs"_k = event.climbs,
                "normal"_k = event.normal,
                "before"_k = event.before,
                "after"_k = event.after,
                "body"_k = event.body};
}

auto event_value(const SlideTried& event) {
  return Object{"type"_k = OneOf<"slide">(), "kind"_k = SlideName(event.kind),
                "normal"_k = event.normal,   "outcome"_k = OutcomeName(event.outcome),
                "before"_k = event.before,   "after"_k = event.after};
}

auto event_value(const CellPicked& event) {
  const auto candidate_value = [](const CellPicked::Candidate& candidate) {
    return Object{"cell"_k = candidate.cell, "holdsCenter"_k = candidate.holds_center};
  };
  return Object{"type"_k = OneOf<"pick">(), "trial"_k = event.trial,
                "footCenter"_k = Position{event.trial.cell, event.foot_center},
                "candidates"_k = each(event.candidates, candidate_value), "pick"_k = event.pick};
}

auto event_value(const SubStepSettled& event) {
  return Object{"type"_k = OneOf<"settled">(),
                "outcome"_k = OutcomeName(event.outcome),
                "trial"_k = event.trial,
                "accepted"_k = event.accepted,
                "plane"_k = event.plane,
                "collisionNormal"_k = event.collision_normal,
                "slidingNormal"_k = event.sliding_normal,
                "stalls"_k = event.stalls};
}

auto event_value(const SweepEnded& event) {
  return Object{"type"_k = OneOf<"ended">(), "committed"_k = event.committed, "velocity"_k = event.velocity};
}

auto story_row_value(const StoryRow& row) {
  return Object{"depth"_k = row.depth, "text"_k = row.text, "retailName"_k = row.function, "trial"_k = row.trial};
}

using Story = List<decltype(story_row_value({}))>;

template <class Kind>
auto with_story(const Kind& event, const Story& story) {
  return event_value(event).with("story"_k = story);
}

/// An event of any kind, with its rows of the story.
template <class... Kinds>
struct AnyEvent {
  val js;

  AnyEvent(const std::variant<Kinds...>& event, const Story& story)
      : js(std::visit([&](const auto& kind) { return with_story(kind, story).js; }, event)) {}
  static std::string type() { return joined({decltype(with_story(Kinds{}, {}))::type()...}, " | "); }
};

using Events = List<decltype(AnyEvent(Event{}, Story{}))>;

/// More would hold the page up for seconds.
constexpr std::size_t kMostEvents = 100'000;

/// Each round part of an object is tested by itself, and one miss says all that a run of them does.
bool repeats_a_miss(const Event& before, const Event& event) {
  const auto miss_in = [](const Event& any) {
    const auto* test = std::get_if<SurfaceTested>(&any);
    return test != nullptr && test->part < 0 && test->outcome == Outcome::ok && !test->climbs ? test->instance : -1;
  };
  return miss_in(event) >= 0 && miss_in(event) == miss_in(before);
}

Events events_value(const TickScene& scene, const EventLog& events) {
  std::vector<std::size_t> shown;
  for (std::size_t index = 0; index < events.size(); ++index) {
    if (index == 0 || !repeats_a_miss(events[index - 1], events[index])) {
      shown.push_back(index);
    }
  }
  if (shown.size() > kMostEvents) {
    throw InputError("", "", "this tick makes more than 100,000 tests, which is too many to show");
  }
  const std::vector<StoryRow> rows = tell_story(scene, events);
  auto row = rows.begin();
  return each(shown, [&](std::size_t index) {
    Story story;
    for (; row != rows.end() && row->event == index; ++row) {
      story.push(story_row_value(*row));
    }
    return AnyEvent(events[index], story);
  });
}

/// Nothing for a tick that this build cannot replay.
std::optional<Events> tick_events(Session& session, std::size_t side, std::size_t tick) {
  const SideRun* run = session.played(side, static_cast<std::int64_t>(tick));
  if (run == nullptr || (tick > 0 && tick >= run->trace.size())) {
    return std::nullopt;
  }
  TickReplay& replay = session.replay(side);
  return events_value(replay.scene(static_cast<std::int64_t>(tick)), replay.events(static_cast<std::int64_t>(tick)));
}

/// The events of a side whose recording has a `sweep`, or nothing if the document no longer gives that sweep.
std::optional<Events> sweep_events(const LoadedWorld& world, const Document& document, const SideValue& side) {
  const auto [rules, recording, traits] = side_from(side);
  const std::shared_ptr<const World>& built = world.builds().under(rules);
  return maybe(inspect_recorded_sweep(recording->sweep, with_rules(scenario_from(world, document), rules), built,
                                      recording->trace.back().position),
               [&](const EventLog& events) { return events_value(*built, events); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(events) {
  bind<tick_events>("tickEvents(session, side, tick)");
  bind<sweep_events>("sweepEvents(world, document, side)");
}

}  // namespace footfall::wasm
