#pragma once

#include <string>
#include <string_view>

#include "description.hpp"
#include "rules.hpp"
#include "side.hpp"

namespace footfall::cli {

// A name from a file or a link may hold anything, so both streams get only printable text.

/// To standard output.
void print(std::string_view text);
/// Throws if the output could not all be written.
void flush_output();
/// One line to standard error, after "footfall: ".
void note(std::string_view text);
void warn_of_unsound_world(const WorldDescription& world, const std::string& file);
/// If the game never runs an update as short as `dt`.
void warn_of_short_tick(float dt, const Rules& rules);

/// Rules given on the command line after `flag`, which an error names.
Rules rules_argument(const std::string& flag, const std::string& text);
/// The same with traits, for a side that is to play this scenario.
Side side_argument(const std::string& flag, const std::string& text, const Scenario& scenario);
/// The rules table, for the foot of a command's help.
std::string rules_help();
/// That, and the traits that side_argument takes too.
std::string side_help();

}  // namespace footfall::cli
