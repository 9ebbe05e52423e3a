#include "console.hpp"
#include "links.hpp"
#include "markdown.hpp"
#include "safe_files.hpp"
#include "saved_page.hpp"
#include "sides.hpp"
#include "title.hpp"

namespace footfall::cli {
namespace {

constexpr std::int64_t kNoTick = -1;

struct Options {
  SideOptions sides;
  std::int64_t tick = kNoTick;
  std::string view;
  bool markdown = false;
  PageOptions page;
};

Exit print_link(const Options& options) {
  auto [link, runs] = compare_sides(options.sides);
  if (runs.a.trace.empty()) {
    note("warning: " + link.scenario.source + ": start: " + runs.a.failure);
  }
  if (options.tick != kNoTick) {
    require_range("--tick", options.tick, 0, link.scenario.total_ticks(), ", the scenario's last tick");
    link.tick = options.tick;
    link.sub_step.reset();
  }
  if (!options.view.empty()) {
    link.view = options.view;
  }
  if (!options.page.html.empty()) {
    save_page(link, options.page);
    if (!options.markdown) {
      print(is_stream(options.page.html) ? "" : options.page.html + "\n");
      return Exit::success;
    }
  }
  const std::string url = link_url(link);
  print(options.markdown ? review_markdown(truly_titled(link.scenario, runs), runs, url, std::nullopt, link.subject)
                         : url + "\n");
  return Exit::success;
}

}  // namespace

void link_command(Arguments& arguments) {
  auto& options =
      arguments.command<Options>("link", "Print a playground URL that holds a scenario and its sides", print_link);
  declare_sides(arguments, options.sides);
  arguments.optional("--tick", options.tick, "Open paused on this tick");
  arguments.optional("--view", options.view, "The inspector's tab: offset, steps, cells or slopes");
  arguments.flag("--markdown", options.markdown, "Print the verdict, a table and the link, for a review");
  declare_page(arguments, options.page);
}

}  // namespace footfall::cli
