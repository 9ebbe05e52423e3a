#pragma once

#include <string>

#include "json_reader.hpp"
#include "scenario.hpp"

// What a live engine is sent: see docs/live-engine.md. Each line ends in its newline.

namespace footfall {

/// The scenario without its inputs. A world that it names by a path is written in full.
std::string write_scenario_line(Scenario scenario);

/// One tick's input.
std::string write_input_line(const Controls& controls);
/// Refuses whatever a file would refuse among the inputs of `scenario`.
Controls read_input_line(const JsonValue& json, Scenario scenario);

}  // namespace footfall
