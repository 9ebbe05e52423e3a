#include "story.hpp"

#include <array>
#include <utility>
#include <variant>

#include "surface_names.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

struct StageWords {
  const char* entered;
  const char* worked;
  const char* failed;
  const char* function;
};

struct Words {
  const char* text;
  const char* function;
};

// Each table is in the order of its enumeration.
constexpr std::array kSteering{"Went as wanted",
                               "Steered along the obstacle",
                               "Steered along the crease",
                               "Found no crease to follow",
                               "Laid the step along the ground",
                               "Snapped the step to the ground",
                               "Left the step as it was",
                               "Projected the step onto the ground"};

constexpr std::array<StageWords, 8> kStages{{
    {"Tried a step up of ", "Stepped up", "Could not step up", "CTransition::step_up"},
    {"Sought ground within ", "Found ground", "Found no ground to use", "CTransition::step_down"},
    {"Checked for support", "Supported", "Not supported", "CTransition::check_walkable"},
    {"Checked the fit", "It fits", "It does not fit", "CTransition::transitional_insert"},
    {"Tried to land", "Landed", "Did not land", "CTransition::transitional_insert"},
    {"Met an edge", "Dealt with the edge", "Stopped at the edge", "CTransition::edge_slide"},
    {"Pushed clear of ground and walls", "Clear", "Could not get clear", "CTransition::placement_insert"},
    {"Tried the spot", "There is room", "No room", "CTransition::validate_placement_transition"},
}};

constexpr std::array<Words, 4> kSlides{{
    {"Tried to slide along the obstacle", "SPHEREPATH::step_up_slide"},
    {"Tried to slide off a face that it grazed", "CSphere::slide_sphere"},
    {"Tried to slide along the cliff", "CTransition::cliff_slide"},
    {"Tried to slide along the drop", "SPHEREPATH::precipice_slide"},
}};

/// For each Question, the verb and the function that answers it for a polygon, a cylinder and a sphere.
struct QuestionWords {
  const char* verb;
  std::array<const char*, 3> functions;
};

constexpr std::array<QuestionWords, 7> kQuestions{{
    {"Overlapped", {"BSPTREE::placement_insert", "CCylSphere::intersects_sphere", "CSphere::intersects_sphere"}},
    {"Overlapped", {"BSPNODE::sphere_intersects_solid", "CCylSphere::intersects_sphere", "CSphere::intersects_sphere"}},
    {"Stood over", {"BSPTREE::check_walkable", "CCylSphere::intersects_sphere", "CSphere::intersects_sphere"}},
    {"Came down on", {"BSPTREE::step_sphere_down", "CCylSphere::step_sphere_down", "CSphere::step_sphere_down"}},
    {"Came down on", {"BSPNODE::find_walkable", "CCylSphere::intersects_sphere", "CSphere::intersects_sphere"}},
    {"Hit", {"BSPNODE::sphere_intersects_poly", "CCylSphere::intersects_sphere", "CSphere::intersects_sphere"}},
    {"Hit", {"BSPNODE::sphere_intersects_poly", "CCylSphere::intersects_sphere", "CSphere::intersects_sphere"}},
}};

template <class Table, class Enum>
const auto& row_for(const Table& table, Enum value) {
  return table.at(static_cast<std::size_t>(value));
}

bool has_reach(Stage stage) { return stage == Stage::step_up || stage == Stage::step_down; }

/// ": slid 40 mm".
std::string result_text(Outcome outcome, const Position& before, const Position& after) {
  const float moved = length(offset_between(before, after));
  switch (outcome) {
    case Outcome::ok:
      return "";
    case Outcome::collided:
      return ": blocked";
    case Outcome::adjusted:
      return moved > 0 ? ": moved " + length_text(moved) : ": try again";
    default:
      return ": slid " + length_text(moved);
  }
}

class Teller {
 public:
  explicit Teller(const TickScene& scene) : scene_(scene) {}

  std::vector<StoryRow> tell(const EventLog& events) && {
    const auto opens_update = [](const Event& event) { return std::holds_alternative<GoalSet>(event); };
    has_several_updates_ = std::count_if(events.begin(), events.end(), opens_update) > 1;
    for (event_ = 0; event_ < events.size(); ++event_) {
      std::visit(*this, events[event_]);
    }
    return std::move(rows_);
  }

  void operator()(const GoalSet& event) {
    sub_step_ = 0;
    if (event.jumped) {
      say("Jumped", "CMotionInterp::LeaveGround", event.from);
    }
    const std::string when = has_several_updates_ ? " in " + fixed_text(event.duration * 1000, 0) + " ms" : "";
    say("Set out to move " + length_text(length(event.goal - event.from.origin)) + when,
        "CPhysicsObj::UpdatePositionInternal", Position{event.from.cell, event.goal});
  }

  void operator()(const OffsetAdjusted& event) {
    constexpr std::string_view kFunction = "CTransition::adjust_offset";
    sub_step_ = event.step;
    const std::string deed = event.count == 0 ? "Looked aside" : row_for(kSteering, event.result.arm);
    say(deed + ": " + length_text(length(event.result.offset)), kFunction, event.from);
    if (event.result.push_out.arm == PushOutArm::lifted) {
      say("Pushed out " + length_text(event.result.push_out.lift) + " upward", kFunction, event.from);
    }
    if (event.too_small) {
      say("Too short to take",
          event.count == 0 ? "CTransition::find_placement_pos" : "CTransition::find_transitional_position", event.from);
    }
  }

  void operator()(const StageEntered& event) {
    const StageWords& words = row_for(kStages, event.stage);
    say(words.entered + (has_reach(event.stage) ? length_text(event.reach) : ""), words.function, event.trial);
    open_.push_back(rows_.size());
  }

  void operator()(const StageLeft& event) {
    const StageWords& words = row_for(kStages, event.stage);
    const bool is_empty = open_.back() == rows_.size() && !has_reach(event.stage);
    if (is_empty) {
      rows_.pop_back();
    }
    say(event.worked ? words.worked : words.failed, words.function, event.trial);
    rows_.back().depth -= is_empty ? 1 : 0;
    open_.pop_back();
  }

  void operator()(const SurfaceTested& test) {
    const bool rests = test.outcome == Outcome::ok && !test.climbs;
    if (rests && test.part < 0) {
      return;
    }
    if (scene_.passes_through(test)) {
      say("Passed through " + scene_body_text(*scene_.body_of(test)), "CPhysicsObj::FindObjCollisions", test.before);
      return;
    }
    const QuestionWords& words = row_for(kQuestions, test.question);
    // A search for support answers "collided" when it has found some.
    const bool supports = test.question == Question::support && test.outcome == Outcome::collided;
    const auto kind = static_cast<std::size_t>(part_kind(scene_, test));
    // A landing is also put to shapes that the mover does not come down on, or even touch.
    const bool only_asked = test.question == Question::landing && !is_of_terrain(test) && test.before == test.after;
    const std::string verb = rests ? "Touched" : words.verb;
    say((only_asked ? "Tested the landing against" : verb) + ' ' + part_text(scene_, test) +
            (supports ? "" : result_text(test.outcome, test.before, test.after)),
        kind == 0 ? "CLandCell::find_env_collisions" : words.functions.at(kind - 1), test.before);
  }

  void operator()(const SlideTried& event) {
    const Words& words = row_for(kSlides, event.kind);
    say(words.text + result_text(event.outcome, event.before, event.after), words.function, event.after);
  }

  void operator()(const CellPicked& event) {
    if (event.pick != event.trial.cell) {
      say(event.pick == 0 ? "Found no cell" : "Picked cell " + cell_text(event.pick, event.trial.cell),
          "CObjCell::find_cell_list", event.trial);
    }
  }

  void operator()(const SubStepSettled& event) {
    const std::string taken = event.outcome == Outcome::ok
                                  ? "Took the step"
                                  : "Refused the step (" + std::string(outcome_name(event.outcome)) + ')';
    say(taken + (event.plane ? ", in contact" : ", in the air"), "CTransition::validate_transition", event.accepted);
  }

  void operator()(const SweepEnded& event) {
    if (!event.committed) {
      say(scene_.watched() == kMover ? "The sweep failed, so the mover stays" : "The sweep failed, so the body stays",
          "CPhysicsObj::transition");
    }
    if (event.velocity != Vec3{}) {
      say("Ended with a velocity of " + fixed_text(length(event.velocity), 2) + " m/s",
          "CPhysicsObj::UpdateObjectInternal");
    }
  }

 private:
  void say(std::string text, std::string_view function, std::optional<Position> trial = std::nullopt) {
    rows_.push_back({event_, sub_step_, static_cast<int>(open_.size()), std::move(text), function, trial});
  }

  const TickScene& scene_;
  std::vector<StoryRow> rows_;
  /// For each stage that is open, how many rows there were once it had been announced.
  std::vector<std::size_t> open_;
  std::size_t event_ = 0;
  int sub_step_ = 0;
  bool has_several_updates_ = false;
};

}  // namespace

std::vector<StoryRow> tell_story(const TickScene& scene, const EventLog& events) { return Teller(scene).tell(events); }

}  // namespace footfall
