// What the npm package's public functions, in npm/index.ts, are made of.

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "body_json.hpp"
#include "checks.hpp"
#include "convert.hpp"
#include "engine_lines.hpp"
#include "loaded_world.hpp"
#include "location_json.hpp"
#include "rules_text.hpp"
#include "run.hpp"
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
      : scenario_(std::move(scenario)),
        kind_(for_reading_inputs(scenario_)),
        world_(world),
        simulation_(scenario_, world) {
    write_row();
  }

  [[nodiscard]] std::string trace() const { return write_trace(run_scenario(scenario_, world_)); }

  /// A view of the present row, which each tick rewrites. Writing and parsing text would cost many times the tick.
  /// `rowOf` in npm/index.ts reads it.
  [[nodiscard]] RowNumbers row() const {
    return RowNumbers(val(emscripten::typed_memory_view(row_.size(), row_.data())));
  }

  /// The present row as a line of a trace, for one with more in it than that view has room for.
  [[nodiscard]] std::string row_text() const { return write_trace_row(last_row_); }

  [[nodiscard]] LibraryScenario copy() const { return *this; }

  void add_body(const std::string& json) { simulation_.add_body(read_body(JsonValue::parse(json, "body"))); }
  void add_event(const std::string& json) { simulation_.add_event(read_event(JsonValue::parse(json, "event"))); }

  void steer(const std::string& name, float move_x, float move_y, float jump) {
    const BodyIndex body = simulation_.find_body(name);
    if (body <= kMover) {
      throw InputError("", "name",
                       body == kMover ? "`tick` steers the mover" : "no body has the name " + in_quotes(name));
    }
    simulation_.steer(body, {speed(move_x, "move[0]"), speed(move_y, "move[1]"), speed(jump, "jump")});
  }

  void set_camera(const std::string& json) {
    const JsonValue camera = JsonValue::parse(json, "camera");
    simulation_.set_camera(camera.is_null() ? std::nullopt : std::optional(read_camera(camera)));
    write_row();
  }

  /// Whether `tick` will do for a move and a jump.
  [[nodiscard]] bool takes_moves() const { return kind_.takes_moves(); }

  /// Reads any controls from JSON, for `tick_held`. They seldom change from one tick to the next.
  void hold(const std::string& json) { held_ = read_input_line(JsonValue::parse(json, ""), kind_); }

  void tick_held() {
    simulation_.step(held_);
    write_row();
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
  /// Where the added keys begin: which of them there are, the rotation, heading and power, the jump, and the quanta.
  static constexpr std::size_t kAdded = kFloats + 5;
  static constexpr std::size_t kQuanta = kAdded + 9;
  /// In place of which there are, it says that the row must be read from `row_text`.
  static constexpr double kAsText = -1;
  /// The longest tick has 60 updates, and a wait before it can bring 20 more.
  static constexpr std::size_t kMostQuanta = 96;

  static float speed(float value, const char* place) {
    if (!limits::kSpeed.holds(value)) {
      check_range(value, limits::kSpeed, Place() / place);
    }
    return value;
  }

  void write_floats(std::size_t at, std::span<const float> floats) {
    for (const float number : floats) {
      if (double& slot = row_[at++]; number != static_cast<float>(slot)) {
        slot = as_decimal(number);
      }
    }
  }

  void write_added(const AddedKeys& keys) {
    row_[kAdded] = (keys.rotation ? 1 : 0) + (keys.jump ? 2 : 0) + (keys.quanta ? 4 : 0);
    const auto [w, x, y, z] = keys.rotation.value_or(Quaternion{});
    write_floats(kAdded + 1, std::array{w, x, y, z, keys.heading.value_or(0), keys.power.value_or(0)});
    row_[kAdded + 7] = static_cast<int>(keys.jump.value_or(JumpState::none));
    if (keys.quanta) {
      const std::size_t count = std::min(keys.quanta->size(), kMostQuanta);
      row_[kAdded + 8] = static_cast<double>(count);
      write_floats(kQuanta, std::span(*keys.quanta).first(count));
    }
  }

  void write_row() {
    const TraceRow row = simulation_.row();
    const Vec3 at = row.position.origin;
    const auto [normal, d] = row.plane.value_or(Plane{});
    write_floats(0, std::array{at.x, at.y, at.z, row.velocity.x, row.velocity.y, row.velocity.z, normal.x, normal.y,
                               normal.z, d});
    row_[kFloats] = static_cast<double>(row.tick);
    row_[kFloats + 1] = row.position.cell;
    row_[kFloats + 2] = row.contact ? 1 : 0;
    row_[kFloats + 3] = row.walkable ? 1 : 0;
    row_[kFloats + 4] = row.sliding ? 1 : 0;
    if (row.added.empty()) {
      row_[kAdded] = 0;
    } else if (row.added->bodies || row.added->eye || row.added->dealings != Dealings{}) {
      row_[kAdded] = kAsText;
      last_row_ = row;
    } else {
      write_added(*row.added);
    }
  }

  Scenario scenario_;
  /// It says which controls are taken.
  Scenario kind_;
  std::shared_ptr<const World> world_;
  Simulation simulation_;
  Controls held_;
  TraceRow last_row_;
  std::array<double, kQuanta + kMostQuanta> row_{};
};

/// `world` stands in for a path or a place in the scenario, and `rules`, unless empty, for the scenario's own.
LibraryScenario open_library_scenario(const std::string& text, const std::optional<LoadedWorld>& world,
                                      const std::string& rules) {
  const auto load_world = [&](const std::string& path) {
    if (!world) {
      throw InputError("scenario", "world", "load " + in_quotes(path) + " with loadWorld, and pass it as `world`");
    }
    return world->description();
  };
  const auto given_world = [&](const auto& /*place*/) { return world ? world->builds().under({}) : nullptr; };
  Scenario scenario = read_scenario(JsonValue::parse(text, "scenario"), load_world, {given_world});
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

auto library_abilities(const std::string& json, const std::string& rules_text, float extent) {
  const Character character = read_character(JsonValue::parse(json, "character"));
  const Rules rules = rules_text.empty() ? Rules() : parse_rules(rules_text);
  check_range(extent, limits::kExtent, Place() / "extent");
  return Object{"runSpeed"_k = run_speed(character, rules), "jumpHeight"_k = jump_height(character, extent),
                "launchSpeed"_k = launch_speed(character, extent), "jumpCost"_k = jump_cost(character, extent),
                "canJump"_k = can_jump(character, rules)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(library) {
  RowNumbers::declare();
  Refusal::declare();
  BoundClass<LibraryScenario>()
      .bind<&LibraryScenario::trace>("trace")
      .bind<&LibraryScenario::takes_moves>("takesMoves")
      .bind<&LibraryScenario::row_text>("rowText")
      .bind<&LibraryScenario::copy>("copy")
      .bind<&LibraryScenario::add_body>("addBody(json)")
      .bind<&LibraryScenario::add_event>("addEvent(json)")
      .bind<&LibraryScenario::steer>("steer(name, moveX, moveY, jump)")
      .bind<&LibraryScenario::set_camera>("setCamera(json)")
      .bind<&LibraryScenario::hold>("hold(json)")
      .bound.function("row", &LibraryScenario::row)
      .function("tickHeld", &LibraryScenario::tick_held)
      .function("tick(moveX, moveY, jump)", &LibraryScenario::tick);
  bind<library_abilities>("libraryAbilities(json, rules, extent)");
  bind<open_library_scenario>("openLibraryScenario(text, world, rules)");
}

}  // namespace footfall::wasm
