#include "document.hpp"
#include "doorway.hpp"
#include "piece_checks.hpp"
#include "piece_json.hpp"
#include "route_plan.hpp"
#include "run.hpp"

namespace footfall::wasm {
namespace {

/// As a world file has it. The core writes every number that the kind uses, but for a `turn` of 0.
using PieceJson =
    Object<Field<"kind", OneOf<"ramp", "stairs", "wall", "ledge", "pillar", "doorway">>, Field<"position", Vec3>,
           Field<"turn", std::optional<float>>, Field<"length", std::optional<float>>, Field<"width", float>,
           Field<"height", float>, Field<"steps", std::optional<int>>, Field<"door", std::optional<float>>,
           Field<"cell", std::optional<std::string>>>;

/// What the core accepts, so that a handle can stop there, and what it uses when a file says nothing.
auto edit_limits() {
  const auto piece_limits = [](const PieceInfo& info) {
    JsonWriter usual;
    write_piece(usual, info.usual);
    return Object{"usual"_k = parsed<PieceJson>(usual.text()), "size"_k = piece_size_range(info.usual.kind)};
  };
  return Object{"pieces"_k = each(piece_table(), piece_limits),
                "steps"_k = Range{1, limits::kStairSteps},
                "ticks"_k = Range{0, limits::kTicks},
                "radius"_k = limits::kMoverRadius,
                "stepHeight"_k = limits::kStepHeight,
                "tickLength"_k = limits::kTickLength,
                "speed"_k = limits::kSpeed,
                "coordinate"_k = limits::kCoordinate,
                "heading"_k = limits::kHeading,
                "scale"_k = limits::kScale,
                "skill"_k = Range{0, limits::kSkill},
                "burden"_k = limits::kBurden,
                "usualCharacter"_k = *scenario_json({.character = Character{}})["character"_k],
                "usualMover"_k = scenario_json({})["mover"_k],
                "usualSpeed"_k = Rules{}.run_speed};
}

/// What the scenario's character can do on one side: the speed of its run on level ground, in m/s, and the height of
/// its jump from a full power bar under the game's gravity, in metres. That is left out if it is refused every jump.
auto abilities(const LoadedWorld& world, const Document& document, const std::string& rules) {
  const Scenario scenario = scenario_from(world, document, rules);
  const Character character = scenario.character.value_or(Character{});
  return Object{
      "runSpeed"_k = run_speed(character, scenario.rules) * scenario.mover.scale,
      "jumpHeight"_k = can_jump(character, scenario.rules) ? std::optional(jump_height(character)) : std::nullopt};
}

Range door_widths(float hut_width) { return door_range({.width = hut_width}); }

/// The cell that holds a point given in the frame of the cell `frame`: a room before the land, and 0 for none.
CellId cell_holding(const LoadedWorld& world, CellId frame, Vec3 point) {
  const std::vector<CellId> cells = cells_holding(*world.builds().under(Rules{}), {frame, point});
  return cells.empty() ? 0 : cells.front();
}

auto route_legs(const LoadedWorld& world, const Document& document) {
  return each(plan_route(played_by_a(world, document)), [](const RouteLeg& leg) {
    return Object{"heading"_k = leg.heading, "path"_k = leg.path};
  });
}

auto input_aim(const LoadedWorld& world, const Document& document, std::size_t index, Vec3 target) {
  return maybe(aim_input(played_by_a(world, document), index, target), [](const Aim& aim) {
    return Object{"ticks"_k = static_cast<int>(aim.ticks), "heading"_k = aim.heading};
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(editing) {
  bind<edit_limits>("editLimits");
  bind<abilities>("abilities(world, document, rules)");
  bind<door_widths>("doorWidths(hutWidth)");
  bind<cell_holding>("cellHolding(world, frame, point)");
  bind<route_legs>("routeLegs(world, document)");
  bind<input_aim>("aimInput(world, document, index, target)");
}

}  // namespace footfall::wasm
