#pragma once

#include "convert.hpp"
#include "slope.hpp"

namespace footfall::wasm {

/// web/src/engine/summary.ts declares its shape.
val slope_value(const Slope& slope);

}  // namespace footfall::wasm
