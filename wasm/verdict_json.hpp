#pragma once

#include "json_writer.hpp"
#include "verdict.hpp"

namespace footfall::wasm {

/// web/src/engine/summary.ts declares its shape.
void write_verdict(JsonWriter& out, const Verdict& verdict);

}  // namespace footfall::wasm
