// What the npm package's public functions, in npm/index.ts, are made of.

#include "checks.hpp"
#include "convert.hpp"
#include "loaded_world.hpp"
#include "rules_text.hpp"
#include "run.hpp"
#include "scenario_json.hpp"
#include "trace_jsonl.hpp"

namespace footfall::wasm {
namespace {

/// A scenario with its world built, which can be run whole, or ticked from its start with any controls.
class LibraryScenario {
 public:
  LibraryScenario(Scenario scenario, const std::shared_ptr<const World>& world)
      : scenario_(std::move(scenario)), world_(world), simulation_(scenario_, world) {}

  [[nodiscard]] TextResult trace() const {
    return guarded<TextResult>([&] { return write_trace(run_scenario(scenario_, world_)); });
  }

  [[nodiscard]] std::string row() const { return write_trace_row(simulation_.row()); }

  TextResult tick(float move_x, float move_y, float jump) {
    return guarded<TextResult>([&] {
      simulation_.step({speed(move_x, "move[0]"), speed(move_y, "move[1]"), speed(jump, "jump")});
      return row();
    });
  }

 private:
  static float speed(float value, const char* place) {
    check_range(value, limits::kSpeed, Place() / place);
    return value;
  }

  Scenario scenario_;
  std::shared_ptr<const World> world_;
  Simulation simulation_;
};

/// `world` stands in for a path in the scenario, and `rules`, unless empty, for the scenario's own.
Result open_library_scenario(const std::string& text, const LoadedWorld* world, const std::string& rules) {
  return guarded([&] {
    Scenario scenario = read_scenario(text, "scenario", [&](const std::string& path) {
      if (world == nullptr) {
        throw InputError("scenario", "world", "load " + in_quotes(path) + " with loadWorld, and pass it as `world`");
      }
      return world->description();
    });
    if (!rules.empty()) {
      scenario.rules = parse_rules(rules);
    }
    const bool shared = world != nullptr && scenario.world == world->description();
    const auto built = shared ? world->builds().under(scenario.rules) : build_world(scenario);
    return LibraryScenario(std::move(scenario), built);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(library) {
  emscripten::class_<LibraryScenario>("LibraryScenario")
      .function("trace", &LibraryScenario::trace)
      .function("row", &LibraryScenario::row)
      .function("tick(moveX, moveY, jump)", &LibraryScenario::tick);
  emscripten::function("openLibraryScenario(text, world, rules)", &open_library_scenario,
                       emscripten::allow_raw_pointers());
}

}  // namespace footfall::wasm
