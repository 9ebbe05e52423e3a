#include "saved_page.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "client_link.hpp"
#include "console.hpp"
#include "coverage.hpp"
#include "files.hpp"
#include "link_address.hpp"
#include "links.hpp"
#include "report/reports.hpp"
#include "title.hpp"
#include "verdict.hpp"

namespace footfall::cli {
namespace {

/// Both kinds of page have this element, and the playground opens the fragment in it. A fragment is only letters,
/// digits, `.`, `-` and `_`, so no text of the user's is ever part of the HTML.
constexpr std::string_view kSlot = R"(<meta name="footfall-link" content=")";

/// The playground's script is marked so by its build. Only in one file is it inside the page, and not fetched.
bool has_playground_script(std::string_view page) {
  page.remove_prefix(std::min(page.find("<script"), page.size()));
  const std::string_view tag = page.substr(0, page.find('>'));
  return tag.find("crossorigin") != std::string_view::npos && tag.find("src=") == std::string_view::npos;
}

std::string with_fragment(std::string page, const std::string& fragment) {
  const std::size_t start = page.find(kSlot) + kSlot.size();
  return page.replace(start, page.find('"', start) - start, "#" + fragment);
}

std::optional<std::string> playground(const std::string& flag) {
  const std::string path = flag.empty() ? environment_variable("FOOTFALL_PAGE") : flag;
  if (path.empty()) {
    return std::nullopt;
  }
  std::string page = read_text(path);
  if (page.find(kSlot) == std::string::npos || !has_playground_script(page)) {
    throw InputError(path, "", "it is not the playground as one file (footfall.html), or is too old to hold a link");
  }
  return page;
}

std::string player(const Link& link, const std::string& url) {
  const Runs runs = run_sides(link.scenario, link.a, link.b);
  std::string rows;
  for (const ClientRows& file : link.client_files) {
    rows += file.name + "\n\n" + rows_report(file, Worlds(link.scenario).under(link.a.rules), link.a.rules);
  }
  const std::string figure = figure_json(truly_titled(link.scenario, runs), runs);
  if (figure.empty()) {
    const Verdict verdict = make_verdict(link.scenario, runs, usual_tolerance(runs), link.subject);
    return verdict_page(true_title(link.scenario, runs), verdict.text(), is_local_address(url) ? "" : url);
  }
  return moment_page(figure, link.tick, is_local_address(url) ? "" : url, rows);
}

void require_room(const std::string& path) {
  if (!is_vacant(path) && !is_stream(path)) {
    const std::string old = read_bytes(path);
    if (!old.empty() && (!old.starts_with("<!") || old.find(std::string(kSlot) + "#") == std::string::npos)) {
      throw InputError(path, "--html", "this file is not a page that Footfall saved, so choose another name");
    }
  }
}

}  // namespace

void save_page(Link link, const PageOptions& options) {
  require_room(options.html);
  const std::optional<std::string> page = playground(options.page);
  link.place.clear();
  const std::string fragment = sent_fragment(link);
  write_file(options.html, with_fragment(page ? *page : player(link, page_address() + "#" + fragment), fragment));
  if (!page) {
    const bool plays = link.scenario.bodies.empty() && !link.scenario.camera;
    note(options.html +
         (plays ? " plays the runs, but has no inspector, Edit or Drive."
                : " gives the verdict, but cannot play bodies or a camera.") +
         " For the whole playground, add --page footfall.html.");
  }
}

}  // namespace footfall::cli
