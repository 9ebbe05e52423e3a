#include <memory>

#include "document.hpp"
#include "json_writer.hpp"
#include "motion.hpp"
#include "rules_text.hpp"
#include "run.hpp"

namespace footfall::wasm {
namespace {

/// One side's mover, placed at a document's start and then given its controls a tick at a time.
class LiveMover {
 public:
  LiveMover(const Scenario& scenario, const std::shared_ptr<const World>& world)
      : resolver_(std::make_shared<Resolver>(world, scenario.rules, scenario.mover)),
        body_(Run(scenario, world).body()),
        before_(body_),
        dt_(scenario.dt) {}

  void advance(float move_x, float move_y, float jump) {
    before_ = body_;
    update_object(*resolver_, body_, {move_x, move_y, jump}, dt_);
  }

  /// web/src/engine/live_mover.ts declares its shape.
  [[nodiscard]] Result state() const {
    return guarded([this] {
      JsonWriter out;
      out.begin_object().key("cell").integer(body_.position.cell).key("origin").vec3(body_.position.origin);
      out.key("contact").boolean(body_.contact.has_value()).key("walkable").boolean(body_.walkable);
      out.key("speed").number(ground_speed({trace_row(0, before_), trace_row(1, body_)}, 1, dt_));
      out.key("changed").boolean(body_ != before_).end_object();
      return parsed(out.text());
    });
  }

 private:
  std::shared_ptr<Resolver> resolver_;
  Body body_;
  Body before_;
  float dt_;
};

Result start_live_mover(const LoadedWorld& world, const val& document, const std::string& rules) {
  return guarded([&] {
    const Scenario scenario = with_rules(scenario_from(world, document), parse_rules(rules));
    return LiveMover(scenario, world.builds().under(scenario.rules));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(drive) {
  emscripten::class_<LiveMover>("LiveMover")
      .function("advance(moveX, moveY, jump)", &LiveMover::advance)
      .function("state", &LiveMover::state);
  emscripten::function("startLiveMover(world, document, rules)", &start_live_mover);
}

}  // namespace footfall::wasm
