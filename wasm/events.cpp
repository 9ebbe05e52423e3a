// As much of what the core's observer reports as the page reads. core/sweep/events.hpp says what each field means.

#include <variant>

#include "recorded_sweep.hpp"
#include "session.hpp"
#include "story.hpp"

namespace footfall::wasm {
namespace {

using OffsetArmName =
    OneOf<"free", "along_obstacle", "crease", "no_crease", "into_plane", "snapped", "too_steep_to_snap", "projected">;
using PushOutArmName = OneOf<"no_plane", "no_cell", "water", "resting", "too_far", "lifted">;
using QuestionName = OneOf<"push_clear", "overlap", "support", "step_down", "landing", "walking", "airborne">;
using OutcomeName = Named<outcome_name, Outcome::slid>;

auto push_out_value(const PushOut& push) {
  return Object{"arm"_k = PushOutArmName(push.arm), "height"_k = push.height, "rest"_k = push.rest,
                "lift"_k = push.lift};
}

auto event_value(const GoalSet& event) {
  return Object{"type"_k = OneOf<"goal">(), "from"_k = event.from, "goal"_k = event.goal};
}

auto event_value(const OffsetAdjusted& event) {
  const Footing& footing = event.footing;
  return Object{"type"_k = OneOf<"offset">(),
                "wanted"_k = event.wanted,
                "groundNormal"_k = maybe(footing.contact, [](const Contact& contact) { return contact.plane.normal; }),
                "slidingNormal"_k = footing.sliding_normal,
                "footCenter"_k = Position{footing.cell, footing.foot_center},
                "footRadius"_k = footing.foot_radius,
                "offset"_k = event.result.offset,
                "arm"_k = OffsetArmName(event.result.arm),
                "pushOut"_k = push_out_value(event.result.push_out),
                "ifSnapped"_k = event.if_snapped,
                "ifProjected"_k = event.if_projected,
                "ifBare"_k = push_out_value(event.if_bare),
                "ifTilted"_k = push_out_value(event.if_tilted),
                "from"_k = event.from,
                "tooSmall"_k = event.too_small};
}

auto event_value(const StageEntered& event) { return Object{"type"_k = OneOf<"enter">(), "trial"_k = event.trial}; }

auto event_value(const StageLeft& event) { return Object{"type"_k = OneOf<"leave">(), "trial"_k = event.trial}; }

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
  return Object{"type"_k = OneOf<"slide">(), "normal"_k = event.normal, "before"_k = event.before,
                "after"_k = event.after};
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
  return Object{"type"_k = OneOf<"settled">(), "outcome"_k = OutcomeName(event.outcome), "trial"_k = event.trial,
                "accepted"_k = event.accepted};
}

auto event_value(const SweepEnded& /*event*/) { return Object{"type"_k = OneOf<"ended">()}; }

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

/// The events of a side whose recording has a `sweep`, or nothing if the document no longer gives that sweep.
std::optional<Events> sweep_events(const Session& session, const Rules& rules, const Recording& recording) {
  const std::shared_ptr<const World>& built = session.world_under(rules);
  return maybe(inspect_recorded_sweep(recording.sweep, with_rules(session.scenario(), rules), built,
                                      recording.trace.back().position),
               [&](const EventLog& events) { return events_value(*built, events); });
}

/// Nothing for a tick that this build cannot replay.
std::optional<Events> tick_events(Session& session, std::size_t side, std::size_t tick) {
  if (const SideRun& own = session.run(side); tick == 1 && is_sweep(own)) {
    return sweep_events(session, own.side.rules, *own.side.recording);
  }
  const SideRun* run = session.played(side, static_cast<std::int64_t>(tick));
  if (run == nullptr || (tick > 0 && tick >= run->trace.size())) {
    return std::nullopt;
  }
  TickReplay& replay = session.replay(side);
  return events_value(replay.scene(static_cast<std::int64_t>(tick)), replay.events(static_cast<std::int64_t>(tick)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(events) { bind<tick_events>("tickEvents(session, side, tick)"); }

}  // namespace footfall::wasm
