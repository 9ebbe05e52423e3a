#include "hunt/traps.hpp"

#include "document.hpp"
#include "survey.hpp"

namespace footfall::wasm {
namespace {

/// Under side A's rules. `progress` is told how many walks are done, and how many there are to do.
auto traps_near(const LoadedWorld& world, const Document& document, const std::string& location,
                const std::function<void(std::int64_t done, std::int64_t total)>& progress) {
  const TrapSearch search;
  const TrapReport report = find_traps(scenario_from(world, document), parse_location(location, ""), "", search,
                                       [&](std::int64_t done) { progress(done, search.walks); });
  const Position& at = report.location.position;
  const auto corner = [&](float x, float y) { return Position{at.cell, {x, y, at.origin.z}}; };
  const auto& [low, high] = report.area;
  const auto way_value = [](const WayTried& way) {
    return Object{"name"_k = way.name, "leadsOut"_k = way.leads_out, "sentence"_k = way.sentence,
                  "scenario"_k = scenario_json(way.scenario), "path"_k = way.path};
  };
  const auto spot_value = [&](const SpotTried& spot) {
    return Object{"isTrap"_k = spot.is_trap(),
                  "position"_k = spot.position,
                  "title"_k = spot.title,
                  "sentence"_k = spot.sentence,
                  "scenario"_k = scenario_json(spot.scenario),
                  "ways"_k = each(spot.ways, way_value)};
  };
  return Object{"readAs"_k = teleloc_text(at, report.location.rotation), "warnings"_k = report.location.warnings,
                "summary"_k = report.summary,
                "area"_k = std::vector{corner(low.x, low.y), corner(high.x, low.y), corner(high.x, high.y),
                                       corner(low.x, high.y)},
                "spots"_k = each(report.spots, spot_value)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(traps) { bind<traps_near>("trapsNear(world, document, location, progress)"); }

}  // namespace footfall::wasm
