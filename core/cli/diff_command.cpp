#include <optional>

#include "console.hpp"
#include "diff_report.hpp"
#include "links.hpp"
#include "markdown.hpp"
#include "sides.hpp"
#include "text.hpp"
#include "title.hpp"

namespace footfall::cli {
namespace {

struct Options {
  SideOptions sides;
  std::string tolerance;
  bool json = false;
  bool markdown = false;
};

std::optional<float> tolerance_of(const Options& options) {
  const std::optional<float> metres = parse_number(options.tolerance);
  if (!options.tolerance.empty() && !(metres.value_or(-1) >= 0)) {
    throw InputError("", "--tolerance",
                     "takes a distance in metres, such as 0.001, not " + in_quotes(options.tolerance));
  }
  return metres;
}

Exit print_diff(const Options& options) {
  const std::optional<float> tolerance = tolerance_of(options);
  auto [link, runs] = compare_sides(options.sides);
  if (!runs.b) {
    throw InputError("", "--b", "there is nothing to compare with: give rules or a trace file");
  }
  if (runs.a.trace.empty() && runs.b->trace.empty()) {
    throw InputError(link.scenario.source, "start", runs.a.failure);
  }
  Diff diff = make_diff(link.scenario, runs, tolerance, link.subject);
  if (diff.turning_point && link.view.empty()) {
    link.view = explaining_view(diff.turning_point->part);
  }
  diff.url = url_if_it_fits(link);
  if (options.markdown) {
    print(review_markdown(truly_titled(link.scenario, runs), runs, diff.url, tolerance, link.subject));
  } else {
    print(options.json ? diff_json(diff, runs) : diff_text(diff, runs));
  }
  const bool differs = tolerance ? diff.first_miss.has_value() : diff.comparison.first.has_value();
  return differs ? Exit::difference : Exit::success;
}

}  // namespace

void diff_command(Arguments& arguments) {
  auto& options =
      arguments.command<Options>("diff", "Say how two sides differ on a scenario, from when, and why", print_diff);
  declare_sides(arguments, options.sides);
  arguments.optional("--tolerance", options.tolerance,
                     "Metres from which a gap matters. Default: 0.001. If given, smaller gaps exit with 0");
  arguments.flag("--json", options.json, "Print one JSON object");
  arguments.flag("--markdown", options.markdown, "Print the verdict, a table and the link, for a review");
}

}  // namespace footfall::cli
