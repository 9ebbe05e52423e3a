#include "links.hpp"

#include <atomic>
#include <system_error>
#include <utility>

#include "body_view.hpp"
#include "console.hpp"
#include "files.hpp"
#include "host.hpp"
#include "link_address.hpp"
#include "places.hpp"
#include "sent_link.hpp"
#include "text.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

/// Enough of a file to tell whether it is JSON.
constexpr std::size_t kHeadBytes = 256;

/// It is given once, whichever thread comes to it first.
class Warning {
 public:
  void give_if(bool applies, const std::string& text) {
    if (applies && !given_.exchange(true)) {
      note("warning: " + text);
    }
  }

 private:
  std::atomic<bool> given_ = false;
};

bool is_bare_link(const std::string& argument) {
  std::error_code too_long_for_a_path;
  return looks_like_link(argument) && !fs::exists(argument, too_long_for_a_path);
}

/// Empty for a scenario or a world, whatever it quotes, and for a file whose own reader will say what is wrong.
std::string link_in_file(const std::string& path) {
  try {
    const std::string head = read_head(path, kHeadBytes);
    const std::size_t first = head.find_first_not_of(std::string_view("\xEF\xBB\xBF\xFE\xFF \t\r\n\0", 10));
    return first == std::string::npos || head[first] == '{' ? "" : find_link(read_text(path));
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace

BodyIndex choose_subject(Link& link, const std::string& subject) {
  link.subject = subject.empty() ? link.subject : subject;
  return subject_index(link.scenario, link.subject, "--subject");
}

fs::path address_file() {
  for (const auto& [name, folder] : {std::pair{"XDG_CONFIG_HOME", ""}, {"APPDATA", ""}, {"HOME", ".config"}}) {
    if (const std::string base = environment_variable(name); !base.empty()) {
      return fs::path(base) / folder / "footfall" / "address.txt";
    }
  }
  return {};
}

std::string& base_url() {
  static std::string given;
  return given;
}

std::string page_address() {
  std::string address = base_url().empty() ? environment_variable("FOOTFALL_BASE_URL") : base_url();
  if (const fs::path file = address_file(); address.empty() && !file.empty() && !is_vacant(file)) {
    address = trimmed(read_text(file));
  }
  return address.empty() ? std::string(kUsualAddress) : address.substr(0, address.find('#'));
}

std::string sent_fragment(const Link& link) {
  static Warning of_game;
  Worlds whole(link.scenario);
  const SentLink sent = link_to_send(link, whole, deflate_raw);
  of_game.give_if(sent.holds_game_geometry,
                  "a link here holds geometry from the game's data files, which is not yours to publish");
  return sent.fragment;
}

std::string link_url(const Link& link) {
  static Warning of_length;
  static Warning of_address;
  const std::string address = page_address();
  std::string url = address + "#" + sent_fragment(link);
  of_length.give_if(url.size() > kLongestComment,
                    "a link here is too long for a comment, which holds 65,536 characters on GitHub. Attach it as a "
                    "file, or send the page that `footfall link --html FILE` makes of it.");
  of_address.give_if(is_local_address(address),
                     "no one else can open a link to " + address +
                         ". Set a public address once with `footfall address URL`, or send the page that `footfall "
                         "link --html FILE` makes.");
  return url;
}

std::string url_if_it_fits(const Link& link) {
  try {
    return link_url(link);
  } catch (const LinkError& error) {
    note(error.cause());
    return "";
  }
}

std::string evidence_url(const Scenario& scenario, const Runs& runs, const std::vector<LandblockId>& place,
                         const std::string& subject) {
  Link link = make_link(scenario, runs);
  link.subject = subject;
  link.place = place;
  try {
    return link_url(link);
  } catch (const LinkError&) {
    return "";
  }
}

bool is_link(const std::string& argument) { return is_bare_link(argument) || !link_in_file(argument).empty(); }

Link open_link(std::string_view argument) {
  const std::string in_file = link_in_file(std::string(argument));
  const std::string_view url = in_file.empty() ? argument : in_file;
  const Inflated payload = inflate_raw(link_bytes(url), limits::kLinkBytes);
  if (payload.status != Inflated::Status::ok) {
    throw LinkError(payload.status == Inflated::Status::too_large ? LinkFault::too_large : LinkFault::cut_short);
  }
  Link link = read_link_payload(payload.bytes);
  if (!link.place.empty()) {
    fill_place(link, *world_of_place(link.place, "link", link.scenario.scenery_pitch));
  }
  return link;
}

void warn_if_trimmed(const Link& link) {
  if (link.trimmed) {
    note(
        "warning: the link holds only the geometry near its own paths, so a run that leaves them is not in its "
        "author's world");
  }
}

Link open_scenario_or_link(const std::string& argument) {
  if (is_link(argument)) {
    return open_link(argument);
  }
  return link_to(load_scenario(argument));
}

Runs old_against_new(const Scenario& scenario, Trace old_trace, Trace new_trace, std::string old_source) {
  return run_sides(scenario, recorded_side("old", std::move(old_trace), scenario.rules, std::move(old_source)),
                   recorded_side("new", std::move(new_trace), scenario.rules));
}

}  // namespace footfall::cli
