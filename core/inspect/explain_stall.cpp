#include <algorithm>
#include <array>
#include <utility>
#include <variant>

#include "body_view.hpp"
#include "objections.hpp"
#include "placement_failure.hpp"
#include "refusals.hpp"
#include "stall.hpp"
#include "surface_names.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// As calc_num_steps has it.
constexpr float kMostSubSteps = 1000;
/// The share of a step under which adjust_offset has in effect taken it away.
constexpr float kLittle = 0.05F;

template <class Matches>
std::optional<StopReason> last_of(const std::vector<Objection>& objections, Matches matches) {
  const auto found = std::find_if(objections.rbegin(), objections.rend(), matches);
  return found == objections.rend() ? std::nullopt : std::optional(found->reason);
}

bool is_no_cell(const Objection& objection) { return objection.reason.cause == StopCause::no_cell; }

template <class Kind>
const Kind* first_of(const EventLog& events) {
  const auto found = std::find_if(events.begin(), events.end(),
                                  [](const Event& event) { return std::holds_alternative<Kind>(event); });
  return found == events.end() ? nullptr : &std::get<Kind>(*found);
}

void add_note(StopReason& reason, const std::string& note) { reason.note += (reason.note.empty() ? "" : " ") + note; }

/// The object that the first failed stage of a placement overlapped, and how many spots were tried.
std::pair<const SurfaceTested*, std::int64_t> search_of(const TickScene& scene, const EventLog& events) {
  const SurfaceTested* obstacle = nullptr;
  std::int64_t spots = 0;
  for (const Event& event : events) {
    const auto* test = std::get_if<SurfaceTested>(&event);
    const auto* left = std::get_if<StageLeft>(&event);
    if (obstacle == nullptr && test != nullptr && test->outcome == Outcome::collided && !scene.passes_through(*test)) {
      obstacle = test;
    }
    if (left != nullptr && left->stage == Stage::spot && left->worked) {
      return {};
    }
    spots += left != nullptr && left->stage == Stage::spot ? 1 : 0;
  }
  return {obstacle, spots};
}

StopReason unplaced(TickReplay& replay, std::int64_t tick) {
  const Scenario& scenario = replay.own_scenario();
  const Scenario posed = posed_scenario(scenario, scenario.start_orientation());
  const TickScene scene = replay.scene(tick);
  const Refusals refusals(posed, scene);
  const EventLog events = replay.events(tick);
  const auto [obstacle, spots] = search_of(scene, events);
  StopReason reason{.test = "SetPosition", .cell = scenario.start.cell};
  if (obstacle == nullptr && replay.watched() != kMover) {
    reason.sentence = "In " + cell_text(scenario.start.cell, replay.scenario().start.cell) +
                      " SetPosition finds no room for the mover to enter.";
  } else if (obstacle == nullptr) {
    Resolver resolver(replay.world(), scenario.rules, scenario.mover);
    reason.sentence = "In SetPosition, " + explain_placement_failure(scenario, resolver).cause() + '.';
  } else if (is_of_terrain(*obstacle)) {
    reason = refusals.sea(*obstacle);
  } else if (spots == 0) {
    reason = refusals.overlapped(*obstacle, "placement_insert", "cannot push the start clear of it");
  } else {
    reason = refusals.overlapped(*obstacle, "find_placement_pos",
                                 "finds no room for the start in " + count_text(spots, "spot") + " nearby");
  }
  reason.cause = StopCause::no_room_at_start;
  reason.tick = tick;
  return reason;
}

/// `hit` is a body, or kEnvironment. A missile that a player walks into has made no test of its own.
StopReason flight_ended(TickReplay& replay, std::int64_t tick, BodyIndex hit) {
  const TickScene scene = replay.scene(tick);
  const Refusals refusals(replay.own_scenario(), scene);
  std::optional<StopReason> reason;
  int sub_step = 0;
  for (const Event& event : replay.events(tick)) {
    if (const auto* opened = std::get_if<OffsetAdjusted>(&event)) {
      sub_step = opened->step;
    }
    const auto* test = std::get_if<SurfaceTested>(&event);
    if (test != nullptr && test->outcome != Outcome::ok &&
        (hit == kEnvironment ? !scene.passes_through(*test) : test->body == hit)) {
      reason = refusals.ended_flight(*test);
      reason->sub_step = sub_step;
    }
  }
  const CellId cell = replay.before(tick + 1).body.position.cell;
  StopReason told = reason.value_or(refusals.ended_flight({.cell = cell, .body = hit == kEnvironment ? kNoBody : hit}));
  if (hit == kEnvironment && told.body >= 0) {
    told.note = "That body has ignore_collisions, so the trace gives the hit to the environment.";
  } else if (hit == kEnvironment && !reason) {
    told.subject.clear();
    told.sentence =
        "In " + cell_text(cell, replay.scenario().start.cell) + " handle_all_collisions ends the flight of the mover.";
  }
  told.tick = tick;
  return told;
}

/// Under a frame clock a tick may have no update. The latest that has one is then looked at in its place.
std::int64_t last_updated(TickReplay& replay, std::int64_t tick) {
  while (tick > 0 && first_of<GoalSet>(replay.events(tick)) == nullptr) {
    --tick;
  }
  return tick;
}

/// Of a tick that has one or more. A teleport comes before it.
EventLog first_update(const EventLog& events) {
  const auto opens_update = [](const Event& event) { return std::holds_alternative<GoalSet>(event); };
  const auto first = std::ranges::find_if(events, opens_update);
  return {first, std::find_if(first + 1, events.end(), opens_update)};
}

class StallExplainer {
 public:
  StallExplainer(TickReplay& replay, std::int64_t tick)
      : replay_(replay),
        tick_(tick),
        events_(first_update(replay.events(tick))),
        goal_(*first_of<GoalSet>(events_)),
        step_(first_of<OffsetAdjusted>(events_)),
        ending_(first_of<SweepEnded>(events_)) {}

  [[nodiscard]] StopReason explain() const {
    if (step_ == nullptr) {
      return no_sub_step();
    }
    const std::vector<Objection> objections = objections_in(tick_, events_);
    const bool thrown_away = !ending_->committed && !step_->too_small;
    if (std::optional<StopReason> edge = last_of(objections, is_no_cell); edge && thrown_away) {
      add_note(*edge, "The whole sweep is then thrown away.");
      return *edge;
    }
    const std::optional<StopReason> remembered = step_->result.pressing ? remembered_obstacle() : std::nullopt;
    if (std::optional<StopReason> reason = last_of(objections, [](const Objection& one) { return !one.mild; })) {
      const auto is_other = [&](const StopReason& one) {
        return !one.subject.empty() && one.subject != reason->subject;
      };
      const std::optional<StopReason> other =
          last_of(objections, [&](const Objection& one) { return !one.mild && is_other(one.reason); });
      if (other || (remembered && is_other(*remembered))) {
        add_note(*reason, "The step was first turned aside by " + (other ? other : remembered)->subject + '.');
      }
      if (reason->cause == StopCause::ledge) {
        blame_invented_floor(*reason);
      }
      return *reason;
    }
    const bool steered_to_nothing = length(step_->result.offset) < length(step_->wanted) * kLittle;
    if (remembered && (steered_to_nothing || objections.empty())) {
      return still_pressed(*remembered);
    }
    if (objections.empty() && step_->result.pressing && replay_.before(tick_).steered_at == 0) {
      return pressed_from_the_start();
    }
    return objections.empty() ? unopposed() : objections.back().reason;
  }

 private:
  [[nodiscard]] std::vector<Objection> objections_in(std::int64_t tick, const EventLog& events) const {
    std::vector<Objection> objections = find_objections(replay_.own_scenario(), replay_.scene(tick), events);
    for (Objection& objection : objections) {
      objection.reason.tick = tick;
    }
    return objections;
  }

  /// What gave the body the sliding normal that this tick starts with. A landing on an object gives none.
  [[nodiscard]] std::optional<StopReason> remembered_obstacle() const {
    const std::int64_t tick = replay_.before(tick_).steered_at;
    return last_of(objections_in(tick, replay_.events(tick)), [](const Objection& one) {
      return one.reason.cause != StopCause::landing || (one.reason.instance < 0 && one.reason.body < 0);
    });
  }

  /// A mover whose last stand was on a creature's head has no ground but the floor that its stalls invented.
  void blame_invented_floor(StopReason& reason) const {
    const std::int64_t tick = replay_.before(tick_).landed_at;
    if (tick == 0 || replay_.scenario().bodies.empty()) {
      return;
    }
    const auto is_creature = [](const Objection& one) { return one.reason.cause == StopCause::creature; };
    if (const std::optional<StopReason> under = last_of(objections_in(tick, replay_.events(tick)), is_creature)) {
      reason.body = under->body;
      reason.note = "The mover stands on a floor that was invented at tick " + std::to_string(tick) + ", when " +
                    under->subject + " had stalled its fall. " + reason.note;
    }
  }

  [[nodiscard]] std::string kept_text() const {
    return "adjust_offset keeps " + length_text(length_xy(step_->result.offset)) + " of the " +
           length_text(length(step_->wanted)) + " step";
  }

  /// What has become of the body that a reason blames, if it is no longer where it was met: " has opened".
  [[nodiscard]] std::string_view change_since(const StopReason& reason) const {
    if (reason.body < 0) {
      return "";
    }
    const auto body = static_cast<std::size_t>(reason.body);
    const SceneBody then = replay_.scene(reason.tick).bodies()[body];
    const SceneBody now = replay_.scene(tick_).bodies()[body];
    if (!now.is_inside) {
      return " has gone";
    }
    if (now.is_passable) {
      return now.kind == BodyKind::fixture && replay_.before(tick_ + 1).all.status_of(reason.body).ethereal
                 ? " has opened"
                 : " no longer blocks";
    }
    return now.instance.frame.origin() == then.instance.frame.origin() ? "" : " has moved";
  }

  [[nodiscard]] StopReason still_pressed(StopReason reason) const {
    const std::string when = "at tick " + std::to_string(reason.tick);
    const std::string_view change = change_since(reason);
    if (reason.cause != StopCause::landing && change.empty()) {
      add_note(reason, "That was found " + when + ". The mover still presses the same way, so " + kept_text() + '.');
      return reason;
    }
    reason.cause = StopCause::sliding_normal;
    reason.test = "adjust_offset";
    reason.measured = length_xy(step_->result.offset);
    reason.limit = length(step_->wanted);
    if (!change.empty()) {
      reason.sentence = with_capital(reason.subject).append(change) + ", but meeting it " + when +
                        " left a sliding normal, and " + kept_text() + ", which presses against that.";
      reason.note = "So short a step tests nothing, and the normal stays until the mover asks for another direction.";
      return reason;
    }
    reason.sentence = "Landing on " + reason.subject + ' ' + when + " left a sliding normal, and " + kept_text() +
                      ", which presses against it.";
    return reason;
  }

  /// A replay may begin with a sliding normal, whose obstacle no tick has met.
  [[nodiscard]] StopReason pressed_from_the_start() const {
    StopReason reason =
        of_length("adjust_offset", length_xy(step_->result.offset), length(step_->wanted),
                  " start.state gives a sliding normal, and " + kept_text() + ", which presses against it");
    reason.cause = StopCause::sliding_normal;
    return reason;
  }

  /// `words` follow the cell.
  [[nodiscard]] StopReason of_length(std::string_view test, float measured, float limit,
                                     const std::string& words) const {
    return {.cause = StopCause::step_length,
            .sentence = "In " + cell_text(goal_.from.cell, replay_.scenario().start.cell) + words + '.',
            .test = test,
            .measured = measured,
            .limit = limit,
            .cell = goal_.from.cell,
            .tick = tick_};
  }

  [[nodiscard]] StopReason no_sub_step() const {
    const float wanted = length(goal_.goal - goal_.from.origin);
    if (ending_ != nullptr) {
      const float most = kMostSubSteps * replay_.own_scenario().mover.scaled().foot().radius;
      return of_length("calc_num_steps", wanted, most,
                       " the mover sets out to move " + length_text(wanted) + ", and calc_num_steps allows " +
                           length_text(most) + (replay_.scenario().rules.fps == 0 ? " in one tick" : " in one update") +
                           ", so the sweep is thrown away");
    }
    const Body body = replay_.before(tick_).body;
    const std::int64_t earlier = last_updated(replay_, tick_ - 1);
    if (!body.walkable && body.velocity == Vec3{} && earlier > 0 &&
        first_of<SweepEnded>(replay_.events(earlier)) != nullptr) {
      StopReason reason = StallExplainer(replay_, earlier).explain();
      add_note(reason, "The stop at tick " + std::to_string(earlier) +
                           " left the mover at rest, and from rest a fall does not move on its first tick.");
      return reason;
    }
    return of_length("UpdateObjectInternal", wanted, kEpsilon,
                     " the walk and the velocity come to " + length_text(wanted) +
                         ", and UpdateObjectInternal makes no sweep for " + length_text(kEpsilon) + " or less");
  }

  /// No test objected, so the step was all but square to the contact plane, or a skid cancelled the walk.
  [[nodiscard]] StopReason unopposed() const {
    const float kept = length_xy(step_->result.offset);
    const float wanted = length(step_->wanted);
    return of_length("adjust_offset", kept, wanted,
                     " nothing is in the way, but adjust_offset lays the " + length_text(wanted) +
                         " step along the contact plane, which leaves " + length_text(kept) + " over the ground");
  }

  TickReplay& replay_;
  std::int64_t tick_;
  EventLog events_;
  const GoalSet& goal_;
  /// Nothing if the tick took no sub-step, and nothing if it made no sweep.
  const OffsetAdjusted* step_;
  const SweepEnded* ending_;
};

StopReason stop_reason(TickReplay& replay, std::int64_t tick) {
  if (tick == 0 && replay.watched() == kMover && !is_missile(replay.scenario().mover.nature.kind)) {
    return unplaced(replay, 0);
  }
  try {
    const TickReplay::State after = replay.before(tick + 1);
    if (replay.watched() != kMover && after.all.status_of(replay.watched()).presence == Presence::outside) {
      return unplaced(replay, tick);
    }
    if (after.body.hit) {
      return flight_ended(replay, tick, *after.body.hit);
    }
  } catch (const PlacementError&) {
    return unplaced(replay, 0);
  }
  const std::int64_t updated = last_updated(replay, tick);
  if (updated == 0) {
    return {.cause = StopCause::step_length,
            .sentence = "The frame clock has not yet made an update.",
            .test = "update_object",
            .cell = replay.before(std::max<std::int64_t>(tick, 1)).body.position.cell,
            .tick = tick};
  }
  return StallExplainer(replay, updated).explain();
}

/// The sentences speak of "the mover", which is whichever body the tick was moving.
void name_the_mover(std::string& text, const std::string& name) {
  const std::array<std::pair<std::string_view, std::string>, 2> forms{
      {{"the mover", name}, {"The mover", with_capital(name)}}};
  for (const auto& [plain, named] : forms) {
    for (std::size_t at = text.find(plain); at != std::string::npos; at = text.find(plain, at + named.size())) {
      text.replace(at, plain.size(), named);
    }
  }
}

}  // namespace

StopReason explain_stall(TickReplay& replay, std::int64_t tick) {
  StopReason reason = stop_reason(replay, tick);
  if (replay.watched() != kMover) {
    const BodyDescription body = replay.scenario().body(replay.watched());
    name_the_mover(reason.sentence, body_text(body.name, body.kind()));
    name_the_mover(reason.note, body_text(body.name, body.kind()));
  }
  return reason;
}

}  // namespace footfall
