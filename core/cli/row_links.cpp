#include "row_links.hpp"

#include <algorithm>
#include <filesystem>

#include "console.hpp"
#include "files.hpp"
#include "json_text.hpp"
#include "sent_link.hpp"
#include "text_scan.hpp"

namespace footfall::cli {
namespace {

ClientRows rows_in(const Link& link, ClientRows::Kind kind) {
  const auto found = std::find_if(link.client_files.begin(), link.client_files.end(),
                                  [&](const ClientRows& file) { return file.kind == kind; });
  if (found == link.client_files.end()) {
    throw InputError("", kind == ClientRows::Kind::capture ? "CAPTURE" : "LOG",
                     "it is required, unless WORLD is a link that holds one");
  }
  if (found->left_out > 0) {
    note("warning: the link has no room for " + counted(static_cast<std::size_t>(found->left_out), "row") + " of " +
         found->name + ". Of the whole file, its author was told: " + found->result);
  }
  return *found;
}

std::string link_line(const std::string& url) {
  if (url.size() > kLongestComment) {
    return "\nThe link is " + counted(url.size(), "character") + " long. Use --json for it, or --html for a page.\n";
  }
  return url.empty() ? "" : "\nLink  " + url + "\n";
}

}  // namespace

OpenedRows open_rows(const RowOptions& options, ClientRows::Kind kind) {
  const Link given =
      is_link(options.world) ? open_link(options.world) : Link{.scenario = {.world = load_world(options.world)}};
  return {.file = options.file.empty() ? rows_in(given, kind) : ClientRows{kind, options.file, read_text(options.file)},
          .given = given,
          .world_name = given.scenario.source.empty() ? options.world : "the link's world",
          .rules = rules_if_given("--rules", options.rules).value_or(given.a.rules)};
}

void print_with_link(std::string report, std::optional<Link> link, const OpenedRows& rows, const RowOptions& options) {
  std::string url;
  if (link) {
    link->place = rows.given.place;
    link->scenario.scenery_pitch = rows.given.scenario.scenery_pitch;
    link->trimmed = rows.given.trimmed;
    ClientRows& file = link->client_files.front();
    file.name = std::filesystem::path(file.name).filename().string();
    if (file.left_out > rows.file.left_out) {
      note("warning: the link has no room for " + counted(static_cast<std::size_t>(file.left_out), "row"));
    }
    url = url_if_it_fits(*link);
  }
  print(options.json ? report.insert(report.rfind('}'), ",\"link\":" + json_string(url)) : report + link_line(url));
  if (!options.page.html.empty()) {
    if (!link) {
      throw InputError(options.page.html, "--html", "no row can be checked, so there is nothing to show");
    }
    save_page(*link, options.page);
  }
}

}  // namespace footfall::cli
