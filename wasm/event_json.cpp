#include "event_json.hpp"

#include <array>

#include "input_error.hpp"
#include "json_writer.hpp"
#include "story.hpp"

namespace footfall::wasm {
namespace {

// Each list is in the order of its enumeration.
constexpr std::array kOffsetArms{"free",    "along_obstacle",    "crease",   "no_crease", "into_plane",
                                 "snapped", "too_steep_to_snap", "projected"};
constexpr std::array kPushOutArms{"no_plane", "no_cell", "water", "resting", "too_far", "lifted"};
constexpr std::array kStages{"step_up", "step_down", "support_probe", "fit_test",
                             "landing", "edge",      "push_clear",    "spot"};
constexpr std::array kQuestions{"push_clear", "overlap", "support", "step_down", "landing", "walking", "airborne"};
constexpr std::array kSlides{"failed_step_up", "graze", "cliff", "precipice"};

template <class Names, class Enum>
std::string_view name_in(const Names& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

class EventWriter {
 public:
  explicit EventWriter(JsonWriter& out) : out_(out) {}

  void operator()(const GoalSet& event) {
    type("goal");
    field("from", event.from);
    field("goal", event.goal);
    field("velocity", event.velocity);
    field("jumped", event.jumped);
  }

  void operator()(const OffsetAdjusted& event) {
    type("offset");
    field("step", event.step);
    field("count", event.count);
    field("wanted", event.wanted);
    field("contact", event.footing.contact);
    field("slidingNormal", event.footing.sliding_normal);
    field("footCenter", Position{event.footing.cell, event.footing.foot_center});
    field("footRadius", event.footing.foot_radius);
    field("offset", event.result.offset);
    field("arm", name_in(kOffsetArms, event.result.arm));
    field("pressing", event.result.pressing);
    field("pushOut", event.result.push_out);
    field("ifSnapped", event.if_snapped);
    field("ifProjected", event.if_projected);
    field("ifBare", event.if_bare);
    field("ifTilted", event.if_tilted);
    field("from", event.from);
    field("tooSmall", event.too_small);
  }

  void operator()(const StageEntered& event) {
    type("enter");
    field("stage", name_in(kStages, event.stage));
    field("trial", event.trial);
    field("reach", event.reach);
    field("normal", event.normal);
  }

  void operator()(const StageLeft& event) {
    type("leave");
    field("stage", name_in(kStages, event.stage));
    field("worked", event.worked);
    field("trial", event.trial);
  }

  void operator()(const SurfaceTested& event) {
    type("test");
    field("cell", event.cell);
    field("instance", event.instance);
    field("part", event.part);
    field("question", name_in(kQuestions, event.question));
    field("outcome", outcome_name(event.outcome));
    field("climbs", event.climbs);
    field("normal", event.normal);
    field("before", event.before);
    field("after", event.after);
  }

  void operator()(const SlideTried& event) {
    type("slide");
    field("kind", name_in(kSlides, event.kind));
    field("normal", event.normal);
    field("outcome", outcome_name(event.outcome));
    field("before", event.before);
    field("after", event.after);
  }

  void operator()(const CellPicked& event) {
    type("pick");
    field("trial", event.trial);
    field("footCenter", Position{event.trial.cell, event.foot_center});
    out_.key("candidates").array(event.candidates, [this](const CellPicked::Candidate& candidate) {
      out_.begin_object();
      field("cell", candidate.cell);
      field("holdsCenter", candidate.holds_center);
      out_.end_object();
    });
    field("pick", event.pick);
  }

  void operator()(const SubStepSettled& event) {
    type("settled");
    field("outcome", outcome_name(event.outcome));
    field("trial", event.trial);
    field("accepted", event.accepted);
    field("plane", event.plane);
    field("collisionNormal", event.collision_normal);
    field("slidingNormal", event.sliding_normal);
    field("stalls", event.stalls);
  }

  void operator()(const SweepEnded& event) {
    type("ended");
    field("committed", event.committed);
    field("velocity", event.velocity);
  }

  void operator()(const StoryRow& row) {
    field("depth", row.depth);
    field("text", std::string_view(row.text));
    field("retailName", row.function);
    field("trial", row.trial);
  }

 private:
  void type(std::string_view name) { field("type", name); }

  template <class Value>
  void field(std::string_view key, const Value& value) {
    out_.key(key);
    write(value);
  }

  template <class Value>
  void write(const std::optional<Value>& value) {
    if (value) {
      write(*value);
    } else {
      out_.null();
    }
  }

  void write(bool value) { out_.boolean(value); }
  void write(int value) { out_.integer(value); }
  void write(CellId value) { out_.integer(value); }
  void write(float value) { out_.number(value); }
  void write(std::string_view value) { out_.string(value); }
  void write(Vec3 value) { out_.vec3(value); }
  void write(const Plane& value) { out_.plane(value); }

  void write(const Position& position) {
    out_.begin_object();
    field("cell", position.cell);
    field("origin", position.origin);
    out_.end_object();
  }

  void write(const Contact& contact) {
    out_.begin_object();
    field("plane", contact.plane);
    field("cell", contact.cell);
    field("water", contact.water);
    out_.end_object();
  }

  void write(const PushOut& push_out) {
    out_.begin_object();
    field("arm", name_in(kPushOutArms, push_out.arm));
    field("height", push_out.height);
    field("rest", push_out.rest);
    field("lift", push_out.lift);
    out_.end_object();
  }

  JsonWriter& out_;
};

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

}  // namespace

std::string write_events(const World& world, const EventLog& events) {
  const std::vector<StoryRow> story = tell_story(world, events);
  auto row = story.begin();
  JsonWriter out;
  std::size_t written = 0;
  out.begin_array();
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (i > 0 && repeats_a_miss(events[i - 1], events[i])) {
      continue;
    }
    if (++written > kMostEvents) {
      throw InputError("", "", "this tick makes more than 100,000 tests, which is too many to show");
    }
    std::visit(EventWriter(out.begin_object()), events[i]);
    for (out.key("story").begin_array(); row != story.end() && row->event == i; ++row) {
      EventWriter{out.begin_object()}(*row);
      out.end_object();
    }
    out.end_array().end_object();
  }
  return out.end_array().text();
}

}  // namespace footfall::wasm
