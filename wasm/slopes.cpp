#include "slopes.hpp"

#include "document.hpp"
#include "json_writer.hpp"
#include "rules_text.hpp"

namespace footfall::wasm {
namespace {

Slope slope_from(const val& slope) {
  return {.angle = slope["angle"].as<float>(),
          .heading = slope["turn"].as<float>(),
          .speed = slope["speed"].as<float>(),
          .ticks = slope["ticks"].as<int>()};
}

Result on_slope(const LoadedWorld& world, const val& document, const val& slope) {
  return guarded([&] { return scenario_value(slope_scenario(slope_from(slope), scenario_from(world, document))); });
}

/// A `{speed, walkable}` for each of the angles, with the document's mover and tick length.
Result slope_speeds(const LoadedWorld& world, const val& document, const std::string& rules, const val& slope,
                    const val& angles) {
  return guarded([&] {
    const Scenario base = with_rules(scenario_from(world, document), parse_rules(rules));
    Slope tried = slope_from(slope);
    val speeds = val::array();
    for (const float angle : emscripten::vecFromJSArray<float>(angles)) {
      tried.angle = angle;
      const SlopeSpeed measured = measure_slope(tried, base);
      val entry = val::object();
      entry.set("angle", angle);
      entry.set("speed", measured.ground_speed);
      entry.set("walkable", measured.walkable);
      speeds.call<void>("push", entry);
    }
    return speeds;
  });
}

val usual_slope() { return slope_value({}); }

}  // namespace

val slope_value(const Slope& slope) {
  JsonWriter out;
  out.begin_object().key("angle").number(slope.angle).key("turn").number(slope.heading);
  return parsed(out.key("speed").number(slope.speed).key("ticks").integer(slope.ticks).end_object().text());
}

EMSCRIPTEN_BINDINGS(slopes) {
  emscripten::function("usualSlope", &usual_slope);
  emscripten::function("onSlope(world, document, slope)", &on_slope);
  emscripten::function("slopeSpeeds(world, document, rules, slope, angles)", &slope_speeds);
}

}  // namespace footfall::wasm
