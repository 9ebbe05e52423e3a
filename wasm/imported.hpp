#pragma once

#include "convert.hpp"
#include "imported_world.hpp"
#include "scenario.hpp"
#include "text_scan.hpp"

// What the bindings of the importers share. web/src/engine/imports.ts declares the shapes.

namespace footfall::wasm {

/// `{world, notes, deadEnds}`.
val imported_value(const ImportedWorld& imported);

/// A scenario that has no world, as a document holds it.
val walk_value(Scenario scenario);

/// `report` is a function of `done` and `total`.
ReportProgress progress_to(const val& report);

}  // namespace footfall::wasm
