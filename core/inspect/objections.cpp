#include "objections.hpp"

#include <optional>
#include <span>
#include <utility>
#include <variant>

#include "refusals.hpp"
#include "surface_names.hpp"
#include "sweep_state.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

using Events = std::span<const Event>;

/// From a StageEntered, which must come first, to its StageLeft.
Events whole_stage(Events events) {
  std::size_t size = 0;
  int depth = 0;
  do {
    depth += std::holds_alternative<StageEntered>(events[size]) ? 1 : 0;
    depth -= std::holds_alternative<StageLeft>(events[size]) ? 1 : 0;
    ++size;
  } while (depth > 0);
  return events.first(size);
}

template <class Kind, class Matches>
const Kind* last_of(Events events, Matches matches) {
  // NOLINTNEXTLINE(modernize-loop-convert): Clang 14, which builds the fuzzers, has no working std::views::reverse.
  for (auto event = events.rbegin(); event != events.rend(); ++event) {
    if (const auto* found = std::get_if<Kind>(&*event); found != nullptr && matches(*found)) {
      return found;
    }
  }
  return nullptr;
}

const SurfaceTested* last_block(Events events, Question question) {
  return last_of<SurfaceTested>(events, [&](const SurfaceTested& test) {
    return test.question == question && test.outcome == Outcome::collided;
  });
}

const SurfaceTested* last_ground(Events events) {
  return last_of<SurfaceTested>(events, [](const SurfaceTested& test) {
    return test.question == Question::step_down && test.part >= 0 && test.normal != Vec3{};
  });
}

/// Reads a tick from its outermost events. Each stage that failed is searched for the test that failed it.
class ObjectionFinder {
 public:
  ObjectionFinder(const Scenario& scenario, const TickScene& scene)
      : scenario_(scenario), scene_(scene), refusals_(scenario, scene) {}

  std::vector<Objection> find(Events events) && {
    while (!events.empty()) {
      const Events item = std::holds_alternative<StageEntered>(events.front()) ? whole_stage(events) : events.first(1);
      read(item);
      events = events.subspan(item.size());
    }
    return std::move(found_);
  }

 private:
  void add(StopReason reason, bool mild = false) {
    reason.sub_step = sub_step_;
    found_.push_back({std::move(reason), mild});
  }

  void read(Events item) {
    const Event& event = item.front();
    if (const auto* offset = std::get_if<OffsetAdjusted>(&event)) {
      open_sub_step(*offset);
    } else if (const auto* test = std::get_if<SurfaceTested>(&event); test != nullptr && test->part >= 0) {
      is_of_terrain(*test) ? read_terrain(*test) : read_object(*test);
    } else if (const auto* pick = std::get_if<CellPicked>(&event); pick != nullptr && pick->pick == 0) {
      add(refusals_.no_cell(*pick));
    } else if (const auto* slide = std::get_if<SlideTried>(&event);
               slide != nullptr && slide->kind == SlideKind::graze) {
      add(refusals_.head_hit(*met_));
    } else if (const auto* stage = std::get_if<StageEntered>(&event)) {
      read_stage(*stage, item);
    }
  }

  void open_sub_step(const OffsetAdjusted& offset) {
    const std::optional<Contact>& contact = offset.footing.contact;
    const bool walks = contact && contact->plane.normal.z >= scenario_.rules.floor_z;
    limits_ =
        walks ? ClimbLimits{scenario_.mover.step_up, scenario_.rules.floor_z} : ClimbLimits{kShortReach, kLandingZ};
    sub_step_ = offset.step;
    lift_ = offset.result.push_out.arm == PushOutArm::lifted ? offset.result.push_out.lift : 0;
  }

  void read_object(const SurfaceTested& test) {
    if (test.question == Question::landing) {
      if (test.outcome != Outcome::ok) {
        const bool holds = test.outcome == Outcome::adjusted && test.before != test.after;
        add(holds ? refusals_.landed(test) : refusals_.not_landed(test), holds);
      }
      return;
    }
    met_ = &test;
    // What follows decides a climb, and a landing that has been asked for.
    if (test.climbs || (test.question == Question::airborne && test.outcome == Outcome::adjusted)) {
      return;
    }
    if (test.question == Question::overlap) {
      add(refusals_.overlapped(test, "the fit test", "refuses the step"));
    } else if (test.question == Question::walking && part_kind(scene_, test) != PartKind::polygon) {
      add(refusals_.not_climbed(test, limits_));
    } else if (scenario_.mover.has_head()) {
      add(refusals_.head_hit(test), test.outcome == Outcome::ok);
      if (found_.back().mild && test.normal.z < 0 && scenario_.rules.opposed_surfaces == OpposedSurfaces::pass) {
        found_.back().reason.note = "Under opposed_surfaces=pass the first step against it goes through.";
      }
    }
  }

  void read_terrain(const SurfaceTested& test) {
    const float floor_z = scenario_.rules.floor_z;
    if (test.outcome == Outcome::collided) {
      add(refusals_.sea(test));
    } else if (test.question == Question::airborne || test.question == Question::landing) {
      // Each landing is tested again where it ended, and that second touch adds nothing.
      const bool again = test.outcome == Outcome::ok && !found_.empty() && found_.back().mild &&
                         found_.back().reason.instance < 0 && found_.back().reason.body < 0;
      if (!again) {
        add(refusals_.landed(test), true);
      }
    } else if (test.normal.z < floor_z && test.outcome == Outcome::adjusted && test.before == test.after) {
      add(refusals_.too_steep(test, test.normal, floor_z));
      found_.back().reason.note = "Under steep_terrain=stop the mover does not slide along it.";
    }
  }

  void read_stage(const StageEntered& stage, Events events) {
    const Events descent = std::exchange(descent_, {});
    const bool slid = last_of<SlideTried>(events, [](const SlideTried& /*any*/) { return true; }) != nullptr;
    if (std::get<StageLeft>(events.back()).worked && !(stage.stage == Stage::edge && slid)) {
      return;
    }
    switch (stage.stage) {
      case Stage::step_down:
        descent_ = {descent.empty() ? events.data() : descent.data(), events.data() + events.size()};
        descended_ = (descent.empty() ? 0 : descended_) + stage.reach;
        break;
      case Stage::edge:
        add(at_edge(descent, events));
        break;
      case Stage::step_up:
        add(failed_climb(events));
        break;
      default:
        const bool lands = stage.stage == Stage::landing;
        if (std::optional<StopReason> reason =
                obstruction(events, lands ? "refuses the landing" : "refuses the step")) {
          add(std::move(*reason));
        } else if (lands) {
          add(refusals_.not_landed(*met_));
        }
    }
  }

  /// What a stage ran into, apart from a lack of ground.
  [[nodiscard]] std::optional<StopReason> obstruction(Events events, std::string_view deed) const {
    const auto is_sea = [](const SurfaceTested& test) {
      return is_of_terrain(test) && test.outcome == Outcome::collided && test.normal == Vec3{};
    };
    if (const auto* shore = last_of<SurfaceTested>(events, is_sea)) {
      return refusals_.sea(*shore);
    }
    if (const SurfaceTested* test = last_block(events, Question::overlap)) {
      return refusals_.overlapped(*test, "the fit test", deed);
    }
    if (const auto* pick = last_of<CellPicked>(events, [](const CellPicked& one) { return one.pick == 0; })) {
      return refusals_.no_cell(*pick);
    }
    return std::nullopt;
  }

  [[nodiscard]] StopReason failed_climb(Events events) const {
    const SurfaceTested* unfit = last_block(events, Question::overlap);
    const Position& reached = unfit != nullptr ? unfit->before : met_->before;
    // The ground underfoot passes for a step too. The fit test then meets the very thing that was to be climbed.
    const bool still_in_the_way =
        unfit != nullptr && Encounter(scene_, scenario_.mover, *met_, reached).depth(0) > kEpsilon;
    if (const std::optional<StopReason> reason = obstruction(events, "refuses the step up");
        reason && !still_in_the_way) {
      return *reason;
    }
    const SurfaceTested* blocker = last_block(events, Question::step_down);
    if (blocker != nullptr && is_of_terrain(*blocker)) {
      return blocker->normal.z < limits_.least_z ? refusals_.too_steep(*blocker, blocker->normal, limits_.least_z)
                                                 : refusals_.overlapped(*blocker, "step_up", "cannot lift it so far");
    }
    return refusals_.not_climbed(blocker != nullptr ? *blocker : *met_, limits_);
  }

  /// `descent` is the steps down that failed, and `edge` what was done about it.
  [[nodiscard]] StopReason at_edge(Events descent, Events edge) const {
    StopReason reason = no_footing(descent, edge);
    const auto* slide = last_of<SlideTried>(edge, [](const SlideTried& one) { return one.outcome == Outcome::slid; });
    if (slide != nullptr && scenario_.rules.edge_order == EdgeOrder::slide_first) {
      reason.note = "Under edge_order=slide_first the slide along the edge is made and then undone.";
    } else if (reason.cause == StopCause::ledge) {
      reason.note = "A mover with edge_slide does not take a step that would leave it in the air.";
      reason.note += lift_ > 0 ? " The push-out had lifted it " + length_text(lift_) + " first." : "";
    }
    return reason;
  }

  [[nodiscard]] StopReason no_footing(Events descent, Events edge) const {
    const SurfaceTested* ground = last_ground(descent);
    const auto* cliff = last_of<SlideTried>(edge, [](const SlideTried& one) { return one.kind == SlideKind::cliff; });
    if (cliff != nullptr && ground != nullptr && ground->normal.z < limits_.least_z) {
      return refusals_.too_steep(*ground, ground->normal, limits_.least_z);
    }
    const auto* unsupported = last_of<StageLeft>(
        descent, [](const StageLeft& left) { return left.stage == Stage::support_probe && !left.worked; });
    if (unsupported != nullptr && ground != nullptr) {
      const auto* probe =
          last_of<StageEntered>(descent, [](const StageEntered& one) { return one.stage == Stage::support_probe; });
      const auto* rim = last_of<SurfaceTested>(descent, [&](const SurfaceTested& test) {
        return test.question == Question::step_down && test.part >= 0 && test.after == unsupported->trial;
      });
      return refusals_.ledge(rim != nullptr ? rim : ground, unsupported->trial, "check_walkable", probe->reach);
    }
    if (std::optional<StopReason> reason = obstruction(descent, "refuses the step down")) {
      return *reason;
    }
    if (const SurfaceTested* blocker = last_block(descent, Question::step_down)) {
      return refusals_.overlapped(*blocker, "step_down", "cannot lower the mover past it");
    }
    const auto& probe = std::get<StageEntered>(descent.front());
    return refusals_.probed_through(probe).value_or(
        refusals_.ledge(last_ground(edge), probe.trial, "step_down", descended_));
  }

  const Scenario& scenario_;
  const TickScene& scene_;
  Refusals refusals_;
  std::vector<Objection> found_;

  int sub_step_ = 0;
  /// How far the push-out lifted the mover at the start of the sub-step.
  float lift_ = 0;
  ClimbLimits limits_;
  /// The last object that the mover ran into or grazed.
  const SurfaceTested* met_ = nullptr;
  /// The steps down that have just failed, and how far they looked in all.
  Events descent_;
  float descended_ = 0;
};

}  // namespace

std::vector<Objection> find_objections(const Scenario& scenario, const TickScene& scene, const EventLog& events) {
  const GoalSet* goal = events.empty() ? nullptr : std::get_if<GoalSet>(&events.front());
  const Scenario posed = posed_scenario(scenario, goal != nullptr ? goal->turn.to : scenario.start_orientation());
  EventLog heeded = events;
  std::erase_if(heeded, [&](const Event& event) {
    const auto* test = std::get_if<SurfaceTested>(&event);
    return test != nullptr && scene.passes_through(*test);
  });
  return ObjectionFinder(posed, scene).find(heeded);
}

}  // namespace footfall
