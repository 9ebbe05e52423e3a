#include "document.hpp"
#include "shared_values.hpp"

namespace footfall::wasm {
namespace {

using SlopeValue = decltype(slope_value({}));

Slope slope_from(const SlopeValue& slope) {
  return {.angle = slope["angle"_k], .heading = slope["turn"_k], .speed = slope["speed"_k], .ticks = slope["ticks"_k]};
}

SlopeValue usual_slope() { return slope_value({}); }

auto on_slope(const LoadedWorld& world, const Document& document, const SlopeValue& slope) {
  const Scenario scenario = slope_scenario(slope_from(slope), scenario_from(world, document));
  return Object{"scenario"_k = scenario_json(scenario), "world"_k = write_world(*scenario.world)};
}

/// A run at each of the angles, with the document's mover and tick length.
auto slope_speeds(const LoadedWorld& world, const Document& document, const std::string& rules, const SlopeValue& slope,
                  const std::vector<float>& angles) {
  const Scenario base = scenario_from(world, document, rules);
  Slope tried = slope_from(slope);
  return each(angles, [&](float angle) {
    tried.angle = angle;
    const SlopeSpeed measured = measure_slope(tried, base);
    return Object{"angle"_k = angle, "speed"_k = measured.ground_speed, "walkable"_k = measured.walkable};
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(slopes) {
  bind<usual_slope>("usualSlope");
  bind<on_slope>("onSlope(world, document, slope)");
  bind<slope_speeds>("slopeSpeeds(world, document, rules, slope, angles)");
  emscripten::function("projectedSpeed(speed, angle)", &projected_speed);
}

}  // namespace footfall::wasm
