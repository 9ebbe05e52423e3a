#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "link.hpp"

namespace footfall::cli {

inline constexpr std::string_view kUsualAddress = "http://localhost:5173/";

/// `--base-url`, for the whole command. Empty if it is not given.
std::string& base_url();

/// `--base-url`, for each command that prints links. Inline, since only the command itself links the argument parser.
inline void declare_base_url(Arguments& arguments) {
  arguments.optional(
      "--base-url", base_url(),
      "The playground's address. Default: FOOTFALL_BASE_URL, or the one given to `footfall address`, or " +
          std::string(kUsualAddress));
}

/// `--subject`, for each command that speaks of one body.
inline void declare_subject(Arguments& arguments, std::string& subject) {
  arguments.optional("--subject", subject,
                     "The body to speak of: \"mover\", or a name from `bodies`. Default: the link's");
}

/// Gives the link that subject, unless it is empty, and gives the body's index. Throws if no body has the name.
BodyIndex choose_subject(Link& link, const std::string& subject);

/// Where `footfall address` keeps the user's public address. Empty if the user has no folder for settings.
std::filesystem::path address_file();
/// base_url(); if that is empty, FOOTFALL_BASE_URL; then the user's public address; and then where `npm start` serves.
std::string page_address();

/// The link's fragment, with only the geometry near its paths. It warns if that is the game's.
std::string sent_fragment(const Link& link);
/// The same after the page's address. It also warns if the link is too long for a comment, or of no use to others.
/// Each warning is given once, however many links a command makes.
std::string link_url(const Link& link);
/// The same, or empty with a note if the link is too large, for a command whose result is worth having without it.
std::string url_if_it_fits(const Link& link);

/// A link to the runs, or empty if they are too large for one. With a `place`, it holds that and not the geometry.
std::string evidence_url(const Scenario& scenario, const Runs& runs, const std::vector<LandblockId>& place = {},
                         const std::string& subject = {});

/// Whether an argument is a link, or names a file that holds one. `-` is standard input.
bool is_link(const std::string& argument);

/// Takes what is_link does. A place's world comes from the game's files in game_folder(). Throws an InputError.
Link open_link(std::string_view argument);

/// For a command that runs something else in a link's world, of which the link may hold only a part.
void warn_if_trimmed(const Link& link);

/// A link as it is, or a scenario file as a link whose one side is its rules.
Link open_scenario_or_link(const std::string& argument);

/// Two traces of a scenario, both held in full, so that any build shows the same. `old_source` is the old one's
/// Recording::source.
Runs old_against_new(const Scenario& scenario, Trace old_trace, Trace new_trace, std::string old_source = {});

}  // namespace footfall::cli
