#include "drive.hpp"

#include <numeric>

#include "body_json.hpp"
#include "document.hpp"
#include "run.hpp"
#include "steering.hpp"

namespace footfall::wasm {
namespace {

/// The last tick that has an event, or in which a body enters or has an input.
std::int64_t last_cue(const Scenario& scenario) {
  std::int64_t last = 0;
  for (const BodyEvent& event : scenario.events) {
    last = std::max(last, event.tick);
  }
  for (const BodyDescription& body : scenario.bodies) {
    const auto add = [](std::int64_t ticks, const Input& input) { return ticks + input.ticks; };
    last = std::max(last, std::accumulate(body.inputs.begin(), body.inputs.end(), body.enters, add));
  }
  return last;
}

/// One side's mover. It plays a scenario's inputs, and then takes its controls a tick at a time and records them too.
class LiveMover {
 public:
  static constexpr const char* kClassName = "LiveMover";

  LiveMover(const Scenario& scenario, const std::shared_ptr<const World>& world)
      : simulation_(scenario, world),
        before_(simulation_.body()),
        row_(simulation_.row()),
        last_cue_(last_cue(scenario)) {
    for (const Input& input : scenario.inputs) {
      for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
        advance(input.controls_on(tick));
      }
    }
  }

  void advance(const Controls& controls) {
    before_ = simulation_.body();
    others_before_ = simulation_.state().others;
    simulation_.step(controls);
    row_ = simulation_.row();
    speed_ = speed_after(trace_row(0, before_), row_, simulation_.dt(), speed_);
    append_tick(inputs_, controls);
  }

  void add_event(const EventJson& json) {
    const BodyEvent event = read_event(JsonValue::parse(json_text(json.js), ""));
    simulation_.add_event(event);
    last_cue_ = std::max(last_cue_, event.tick);
  }

  [[nodiscard]] auto reading() const { return live_state(row_, speed_, simulation_.body() != before_); }

  [[nodiscard]] std::int64_t tick() const { return row_.tick; }

  /// Whether another body moved in the last tick, or something is still to happen to one.
  [[nodiscard]] bool is_crowd_busy() const {
    const std::vector<Body>& others = simulation_.state().others;
    return tick() < last_cue_ ||
           (tick() > 0 && !std::ranges::equal(others, others_before_, {}, &Body::position, &Body::position));
  }

  [[nodiscard]] auto inputs() const {
    return scenario_json({.inputs = inputs_, .character = simulation_.character()})["inputs"_k];
  }

 private:
  Simulation simulation_;
  Body before_;
  std::vector<Body> others_before_;
  TraceRow row_;
  std::int64_t last_cue_;
  float speed_ = 0;
  std::vector<Input> inputs_;
};

LiveMover start_live_mover(const LoadedWorld& world, const Document& document, const std::string& rules) {
  const Scenario scenario = scenario_from(world, document, rules);
  return {scenario, world.builds().under(scenario.rules)};
}

using SteeringValue = Object<Field<"forward", double>, Field<"right", double>, Field<"cameraTurn", double>,
                             Field<"keys", Keys>, Field<"jump", bool>>;

Controls steer(const SteeringValue& hands, bool keyed) {
  const Steering steering{hands["forward"_k], hands["right"_k], hands["cameraTurn"_k], hands["keys"_k],
                          hands["jump"_k]};
  return keyed ? keys_for(steering) : move_for(steering);
}

}  // namespace

EMSCRIPTEN_BINDINGS(drive) {
  BoundClass<LiveMover>()
      .bind<&LiveMover::advance>("advance(controls)")
      .bind<&LiveMover::add_event>("addEvent(event)")
      .bind<&LiveMover::tick>("tick")
      .bind<&LiveMover::is_crowd_busy>("isCrowdBusy")
      .bind<&LiveMover::reading>("reading")
      .bind<&LiveMover::inputs>("inputs");
  bind<steer>("controlsFor(steering, keyed)");
  bind<start_live_mover>("startLiveMover(world, document, rules)");
}

}  // namespace footfall::wasm
