#pragma once

#include <string>

#include "events.hpp"
#include "world.hpp"

namespace footfall::wasm {

/// The events as a JSON array, each with its rows of the story. web/src/engine/events.ts declares its shape.
std::string write_events(const World& world, const EventLog& events);

}  // namespace footfall::wasm
