#pragma once

#include <string>
#include <string_view>

#include "description.hpp"
#include "rules.hpp"

namespace footfall::cli {

/// To standard output, as it is.
void print(std::string_view text);
/// Throws if the output could not all be written.
void flush_output();
/// One line to standard error, after "footfall: ".
void note(std::string_view text);
void warn_of_unsound_world(const WorldDescription& world, const std::string& file);

/// Rules given on the command line after `flag`, which an error names.
Rules rules_argument(const std::string& flag, const std::string& text);
/// The rules table, for the foot of a command's help.
std::string rules_help();

}  // namespace footfall::cli
