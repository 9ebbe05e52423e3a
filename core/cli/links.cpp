#include "links.hpp"

#include <cstdlib>

#include "files.hpp"
#include "game_files.hpp"
#include "host.hpp"

namespace footfall::cli {
namespace {

std::string address_of(const std::string& base_url) {
  const char* setting = std::getenv("FOOTFALL_BASE_URL");
  const std::string address = base_url.empty() && setting != nullptr ? setting : base_url;
  return address.empty() ? std::string(kUsualAddress) : address.substr(0, address.find('#'));
}

std::string game_folder_for(const Link& link) {
  const char* folder = std::getenv("FOOTFALL_DAT_DIR");
  if (folder == nullptr || *folder == '\0') {
    throw InputError("", "",
                     "this link is to a place in the game, in cell " + hex_text(link.scenario.start.cell) +
                         ": set FOOTFALL_DAT_DIR to the folder with your " + std::string(kCellFileName) + " and " +
                         std::string(kPortalFileName));
  }
  return folder;
}

}  // namespace

std::string link_url(const Link& link, const std::string& base_url) {
  return address_of(base_url) + "#" + link_fragment(deflate_raw(write_link_payload(link)));
}

std::string evidence_url(const Scenario& scenario, const Runs& runs, const std::string& base_url,
                         const std::vector<LandblockId>& place) {
  Link link = make_link(scenario, runs);
  link.place = place;
  try {
    return link_url(link, base_url);
  } catch (const LinkError&) {
    return "";
  }
}

bool is_link(const std::string& argument) {
  std::error_code too_long_for_a_path;
  return looks_like_link(argument) && !std::filesystem::exists(argument, too_long_for_a_path);
}

Link open_link(std::string_view url) {
  const Inflated payload = inflate_raw(link_bytes(url), limits::kLinkBytes);
  if (payload.status != Inflated::Status::ok) {
    throw LinkError(payload.status == Inflated::Status::too_large ? LinkFault::too_large : LinkFault::cut_short);
  }
  Link link = read_link_payload(payload.bytes);
  if (!link.place.empty()) {
    fill_place(link, open_game_data(game_folder_for(link)).import_landblocks(link.place).world);
  }
  return link;
}

Link open_scenario_or_link(const std::string& argument) {
  if (is_link(argument)) {
    return open_link(argument);
  }
  const Scenario scenario = load_scenario(argument);
  return {.scenario = scenario, .a = {scenario.rules}};
}

Runs old_against_new(const Scenario& scenario, Trace old_trace, Trace new_trace, std::string old_source) {
  return run_sides(scenario, recorded_side("old", std::move(old_trace), scenario.rules, std::move(old_source)),
                   recorded_side("new", std::move(new_trace), scenario.rules));
}

}  // namespace footfall::cli
