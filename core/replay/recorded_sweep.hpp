#pragma once

#include <optional>
#include <string>

#include "capture_replay.hpp"

// A scenario and a trace cannot hold the state that a capture's record starts from. A link carries it as this text, so
// that its reader sees the same sub-steps without the capture.

namespace footfall {

/// For a record of a Replay. The start and the mover are left to the scenario.
std::string write_recorded_sweep(const CaptureRecord& record);

/// The events of that sweep under the scenario's rules. Nothing unless it still ends at `end`, as it may not once the
/// scenario has been edited. Throws an InputError for text that is not such a sweep.
std::optional<EventLog> inspect_recorded_sweep(const std::string& text, const Scenario& scenario,
                                               const std::shared_ptr<const World>& world, const Position& end);

}  // namespace footfall
