#include "document.hpp"
#include "json_writer.hpp"
#include "motion.hpp"
#include "rules_text.hpp"
#include "run.hpp"
#include "steering.hpp"

namespace footfall::wasm {
namespace {

/// What the page shows of a live mover.
struct LiveReading {
  CellId cell;
  float x;
  float y;
  float z;
  bool contact;
  bool walkable;
  float speed;
  bool changed;
};

/// One side's mover. It plays a scenario's inputs, and then takes its controls a tick at a time and records them too.
class LiveMover {
 public:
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
    append_tick(inputs_, controls);
  }

  [[nodiscard]] LiveReading reading() const {
    const Body& body = simulation_.body();
    return {.cell = body.position.cell,
            .x = body.position.origin.x,
            .y = body.position.origin.y,
            .z = body.position.origin.z,
            .contact = body.contact.has_value(),
            .walkable = body.walkable,
            .speed = ground_speed({trace_row(0, before_), trace_row(1, body)}, 1, simulation_.dt()),
            .changed = body != before_};
  }

  /// As a scenario's file has them.
  [[nodiscard]] std::string inputs_json() const {
    JsonWriter out;
    out.array(inputs_, [&](const Input& input) {
      const auto [move_x, move_y, jump] = input.controls;
      out.begin_object().key("ticks").integer(input.ticks);
      out.key("move").begin_array().number(move_x).number(move_y).end_array();
      if (jump != 0) {
        out.key("jump").number(jump);
      }
      out.end_object();
    });
    return out.text();
  }

 private:
  Simulation simulation_;
  Body before_;
  std::vector<Input> inputs_;
};

Result start_live_mover(const LoadedWorld& world, const val& document, const std::string& rules) {
  return guarded([&] {
    const Scenario scenario = with_rules(scenario_from(world, document), parse_rules(rules));
    return LiveMover(scenario, world.builds().under(scenario.rules));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(drive) {
  emscripten::value_object<Steering>("Steering")
      .field("forward", &Steering::forward)
      .field("right", &Steering::right)
      .field("cameraTurn", &Steering::camera_turn)
      .field("walk", &Steering::walk)
      .field("jump", &Steering::jump);
  emscripten::value_object<Controls>("Controls")
      .field("moveX", &Controls::move_x)
      .field("moveY", &Controls::move_y)
      .field("jump", &Controls::jump);
  emscripten::value_object<LiveReading>("LiveReading")
      .field("cell", &LiveReading::cell)
      .field("x", &LiveReading::x)
      .field("y", &LiveReading::y)
      .field("z", &LiveReading::z)
      .field("contact", &LiveReading::contact)
      .field("walkable", &LiveReading::walkable)
      .field("speed", &LiveReading::speed)
      .field("changed", &LiveReading::changed);
  emscripten::class_<LiveMover>("LiveMover")
      .function("advance(controls)", &LiveMover::advance)
      .function("reading", &LiveMover::reading)
      .function("inputsJson", &LiveMover::inputs_json);
  emscripten::function("controlsFor(steering)", &controls_for);
  emscripten::function("startLiveMover(world, document, rules)", &start_live_mover);
}

}  // namespace footfall::wasm
