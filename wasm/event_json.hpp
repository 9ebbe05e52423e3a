#pragma once

#include <string>

#include "events.hpp"

namespace footfall::wasm {

/// The events as a JSON array. web/src/engine/events.ts declares its shape.
std::string write_events(const EventLog& events);

}  // namespace footfall::wasm
