#pragma once

#include "convert.hpp"
#include "link.hpp"
#include "loaded_world.hpp"

// The page's document, which web/src/engine/document.ts declares, to and from the core's values.

namespace footfall::wasm {

/// `{scenario, world}`: the scenario as its file has it but for `world` and `rules`, and the world as text.
val scenario_value(const Scenario& scenario);
/// Those, with the sides, the gallery entry and the place.
val document_value(const Link& link);

/// `world` is the document's own, already loaded. The scenario gets side A's rules.
Scenario scenario_from(const LoadedWorld& world, const val& document);
Side side_from(const val& side);
Link link_from(const LoadedWorld& world, const val& document);

}  // namespace footfall::wasm
