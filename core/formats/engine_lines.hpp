#pragma once

#include <functional>
#include <string>

#include "json_reader.hpp"
#include "scenario.hpp"

// What a live engine is sent: see docs/live-engine.md. Each line ends in its newline.

namespace footfall {

/// The same kind of scenario, with no ticks. A keyed one has its character, and a replay that walks by offsets has one
/// input of no ticks that says so.
Scenario without_ticks(Scenario scenario);

/// No more of it than decides which inputs it takes, so that read_input_line is quick however large its crowd.
Scenario for_reading_inputs(Scenario scenario);

/// The scenario without its mover's ticks, but with its bodies' and its events. A world that it names by a path is
/// written in full.
std::string write_scenario_line(Scenario scenario);

/// One tick's input. A mover that takes moves is told even a move of zero.
std::string write_input_line(const Controls& controls, bool takes_moves = true);
/// Gives `take` the line of each of the scenario's ticks, for as long as it answers true.
void each_input_line(const Scenario& scenario, const std::function<bool(const std::string&)>& take);
/// Refuses whatever a file would refuse among the inputs of `scenario`.
Controls read_input_line(const JsonValue& json, Scenario scenario);

}  // namespace footfall
