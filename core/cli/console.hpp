#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "description.hpp"
#include "imported_world.hpp"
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
void note_each(const std::vector<ImportNote>& notes);
void warn_of_unsound_world(const WorldDescription& world, const std::string& file);
/// If the game never runs an update as short as `dt`.
void warn_of_short_tick(float dt, const Rules& rules);

/// Empty if it is not set.
std::string environment_variable(const char* name);
/// `unit` ends the error's sentence.
void require_range(const std::string& flag, std::int64_t value, std::int64_t least, std::int64_t most,
                   const std::string& unit = "");
/// Rules given on the command line after `flag`, which an error names.
Rules rules_argument(const std::string& flag, const std::string& text);
/// The same, or nothing if the flag is not given.
std::optional<Rules> rules_if_given(const std::string& flag, const std::string& text);
/// Rules with traits, for a side that is to play this scenario.
Side side_argument(const std::string& flag, const std::string& text, const Scenario& scenario);
/// The rules table, for the foot of a command's help.
std::string rules_help();
/// That, and the traits that side_argument takes too.
std::string side_help();

}  // namespace footfall::cli
