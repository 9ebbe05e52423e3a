#include "drive.hpp"

#include "document.hpp"
#include "run.hpp"
#include "steering.hpp"

namespace footfall::wasm {
namespace {

/// One side's mover. It plays a scenario's inputs, and then takes its controls a tick at a time and records them too.
class LiveMover {
 public:
  static constexpr const char* kClassName = "LiveMover";

  LiveMover(const Scenario& scenario, const std::shared_ptr<const World>& world)
      : simulation_(scenario, world), before_(simulation_.body()) {
    for (const Input& input : scenario.inputs) {
      for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
        advance(input.controls_on(tick));
      }
    }
  }

  void advance(const Controls& controls) {
    before_ = simulation_.body();
    simulation_.step(controls);
    speed_ = speed_after(trace_row(0, before_), simulation_.row(), simulation_.dt(), speed_);
    append_tick(inputs_, controls);
  }

  [[nodiscard]] auto reading() const { return live_state(simulation_.row(), speed_, simulation_.body() != before_); }

  [[nodiscard]] auto inputs() const { return scenario_json({.inputs = inputs_})["inputs"_k]; }

 private:
  Simulation simulation_;
  Body before_;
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
      .bind<&LiveMover::reading>("reading")
      .bind<&LiveMover::inputs>("inputs");
  bind<steer>("controlsFor(steering, keyed)");
  bind<start_live_mover>("startLiveMover(world, document, rules)");
}

}  // namespace footfall::wasm
