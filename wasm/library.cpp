// What the npm package's public functions, in npm/index.ts, are made of.

#include <array>
#include <optional>

#include "checks.hpp"
#include "convert.hpp"
#include "loaded_world.hpp"
#include "rules_text.hpp"
#include "run.hpp"
#include "scenario_json.hpp"
#include "trace_jsonl.hpp"

namespace footfall::wasm {
namespace {

using RowNumbers = Declared<Typed<"Float64Array">>;
using Refusal = Declared<std::optional<Problem>>;

/// A scenario with its world built, which can be run whole, or ticked from its start with any controls.
class LibraryScenario {
 public:
  static constexpr const char* kClassName = "LibraryScenario";

  LibraryScenario(Scenario scenario, const std::shared_ptr<const World>& world)
      : scenario_(std::move(scenario)), world_(world), simulation_(scenario_, world) {
    write_row();
  }

  [[nodiscard]] std::string trace() const { return write_trace(run_scenario(scenario_, world_)); }

  /// A view of the present row, which each tick rewrites. Writing and parsing text would cost many times the tick.
  /// `rowOf` in npm/index.ts reads it.
  [[nodiscard]] RowNumbers row() const {
    return RowNumbers(val(emscripten::typed_memory_view(row_.size(), row_.data())));
  }

  /// Gives nothing unless it refuses a speed. It is bound by hand, since making a `{value}` would cost as much as a
  /// tick.
  Refusal tick(float move_x, float move_y, float jump) {
    try {
      simulation_.step({speed(move_x, "move[0]"), speed(move_y, "move[1]"), speed(jump, "jump")});
    } catch (const InputError&) {
      return Refusal(caught_problem().js);
    }
    write_row();
    return Refusal(val::undefined());
  }

 private:
  static constexpr std::size_t kFloats = 10;

  static float speed(float value, const char* place) {
    if (!limits::kSpeed.holds(value)) {
      check_range(value, limits::kSpeed, Place() / place);
    }
    return value;
  }

  void write_row() {
    const TraceRow row = simulation_.row();
    const Vec3 at = row.position.origin;
    const auto [normal, d] = row.plane.value_or(Plane{});
    const std::array<float, kFloats> floats{at.x,           at.y,     at.z,     row.velocity.x, row.velocity.y,
                                            row.velocity.z, normal.x, normal.y, normal.z,       d};
    for (std::size_t i = 0; i < kFloats; ++i) {
      if (floats[i] != static_cast<float>(row_[i])) {
        row_[i] = as_decimal(floats[i]);
      }
    }
    row_[kFloats] = static_cast<double>(row.tick);
    row_[kFloats + 1] = row.position.cell;
    row_[kFloats + 2] = row.contact ? 1 : 0;
    row_[kFloats + 3] = row.walkable ? 1 : 0;
    row_[kFloats + 4] = row.sliding ? 1 : 0;
  }

  Scenario scenario_;
  std::shared_ptr<const World> world_;
  Simulation simulation_;
  std::array<double, kFloats + 5> row_{};
};

/// `world` stands in for a path or a place in the scenario, and `rules`, unless empty, for the scenario's own.
LibraryScenario open_library_scenario(const std::string& text, const std::optional<LoadedWorld>& world,
                                      const std::string& rules) {
  Scenario scenario = read_scenario(text, "scenario", [&](const std::string& path) {
    if (!world) {
      throw InputError("scenario", "world", "load " + in_quotes(path) + " with loadWorld, and pass it as `world`");
    }
    return world->description();
  });
  if (!scenario.world) {
    if (!world) {
      throw InputError("scenario", "place",
                       "make its world from the game's files with `footfall import --dat`, load that with "
                       "loadWorld, and pass it as `world`");
    }
    scenario.world = world->description();
  }
  if (!rules.empty()) {
    scenario.rules = parse_rules(rules);
  }
  const bool shared = world && scenario.world == world->description();
  const auto built = shared ? world->builds().under(scenario.rules) : build_world(scenario);
  return LibraryScenario(std::move(scenario), built);
}

}  // namespace

EMSCRIPTEN_BINDINGS(library) {
  RowNumbers::declare();
  Refusal::declare();
  BoundClass<LibraryScenario>()
      .bind<&LibraryScenario::trace>("trace")
      .bound.function("row", &LibraryScenario::row)
      .function("tick(moveX, moveY, jump)", &LibraryScenario::tick);
  bind<open_library_scenario>("openLibraryScenario(text, world, rules)");
}

}  // namespace footfall::wasm
