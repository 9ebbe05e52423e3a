#pragma once

#include <string>
#include <string_view>

#include "command.hpp"
#include "link.hpp"

namespace footfall::cli {

inline constexpr std::string_view kUsualAddress = "http://localhost:5173/";

/// `--base-url`, for each command that prints links. Inline, since only the command itself links the argument parser.
inline void declare_base_url(Arguments& arguments, std::string& base_url) {
  arguments.optional("--base-url", base_url,
                     "The playground's address. Default: FOOTFALL_BASE_URL, or " + std::string(kUsualAddress));
}

/// At `base_url`; if that is empty, at FOOTFALL_BASE_URL; and if that is not set, where `npm start` serves.
std::string link_url(const Link& link, const std::string& base_url);

/// A link to the runs, or empty if they are too large for one. With a `place`, it holds that and not the geometry.
std::string evidence_url(const Scenario& scenario, const Runs& runs, const std::string& base_url,
                         const std::vector<LandblockId>& place = {});

/// Whether an argument is a link, and not a file's path.
bool is_link(const std::string& argument);

/// A place's world comes from the game's files in FOOTFALL_DAT_DIR. Throws an InputError.
Link open_link(std::string_view url);

/// A link as it is, or a scenario file as a link whose one side is its rules.
Link open_scenario_or_link(const std::string& argument);

/// Two traces of a scenario, both held in full, so that any build shows the same. `old_source` is the old one's
/// Recording::source.
Runs old_against_new(const Scenario& scenario, Trace old_trace, Trace new_trace, std::string old_source = {});

}  // namespace footfall::cli
