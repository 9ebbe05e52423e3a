// What the npm package's public functions, in npm/index.ts, are made of.

#include <array>
#include <charconv>
#include <cstdlib>

#include "checks.hpp"
#include "convert.hpp"
#include "loaded_world.hpp"
#include "rules_text.hpp"
#include "run.hpp"
#include "scenario_json.hpp"
#include "trace_jsonl.hpp"

namespace footfall::wasm {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(RowNumbers);
EMSCRIPTEN_DECLARE_VAL_TYPE(Refusal);

/// The number that JSON.parse reads from a trace's text for `value`: the double nearest to its shortest decimal.
double as_in_a_trace(float value) {
  std::array<char, 32> text{};
  char* const end = std::to_chars(text.data(), text.data() + text.size(), value + 0.0F).ptr;
  double digits = 0;
  double divisor = 1;
  bool past_point = false;
  for (const char* at = text.data() + (value < 0 ? 1 : 0); at != end; ++at) {
    if (*at == '.') {
      past_point = true;
    } else if (*at >= '0' && *at <= '9') {
      digits = digits * 10 + (*at - '0');
      divisor *= past_point ? 10 : 1;
    } else {
      return std::strtod(text.data(), nullptr);
    }
  }
  // Both numbers are exact, so the one division rounds just as strtod would, which is slow in WASM.
  return (value < 0 ? -digits : digits) / divisor;
}

/// A scenario with its world built, which can be run whole, or ticked from its start with any controls.
class LibraryScenario {
 public:
  LibraryScenario(Scenario scenario, const std::shared_ptr<const World>& world)
      : scenario_(std::move(scenario)), world_(world), simulation_(scenario_, world) {
    write_row();
  }

  [[nodiscard]] TextResult trace() const {
    return guarded<TextResult>([&] { return write_trace(run_scenario(scenario_, world_)); });
  }

  /// A view of the present row, which each tick rewrites. Writing and parsing text would cost many times the tick.
  /// `rowOf` in npm/index.ts reads it.
  [[nodiscard]] RowNumbers row() const {
    return RowNumbers(val(emscripten::typed_memory_view(row_.size(), row_.data())));
  }

  /// Gives nothing unless it refuses a speed.
  Refusal tick(float move_x, float move_y, float jump) {
    try {
      simulation_.step({speed(move_x, "move[0]"), speed(move_y, "move[1]"), speed(jump, "jump")});
    } catch (const InputError& error) {
      return Refusal(failure(error));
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
        row_[i] = as_in_a_trace(floats[i]);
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
  emscripten::register_type<RowNumbers>("Float64Array");
  emscripten::register_type<Refusal>("{ error: { file: string; place: string; cause: string } } | undefined");
  emscripten::class_<LibraryScenario>("LibraryScenario")
      .function("trace", &LibraryScenario::trace)
      .function("row", &LibraryScenario::row)
      .function("tick(moveX, moveY, jump)", &LibraryScenario::tick);
  emscripten::function("openLibraryScenario(text, world, rules)", &open_library_scenario,
                       emscripten::allow_raw_pointers());
}

}  // namespace footfall::wasm
