#include "build_world.hpp"
#include "client_link.hpp"
#include "console.hpp"
#include "replay_report.hpp"
#include "row_links.hpp"

namespace footfall::cli {
namespace {

struct ReplayArguments {
  RowOptions rows;
  bool default_mover = false;
};

Exit replay(const ReplayArguments& given) {
  OpenedRows capture = open_rows(given.rows, ClientRows::Kind::capture);
  capture.file.default_mover = capture.file.default_mover || given.default_mover;
  const Rules& rules = capture.rules;
  const auto& world = capture.given.scenario.world;
  const Replay result = replay_rows(capture.file, build_world(*world, rules.for_build()), rules);
  print_with_link(given.rows.json ? replay_json(result) : replay_text(result),
                  link_to_rows(capture.file, result, world, rules), capture, given.rows);
  if (!result.skipped.empty()) {
    const auto& [line, cause] = result.skipped.front();
    note("warning: " + capture.file.name + ": line " + std::to_string(line) + ": " + cause + "; skipped " +
         counted(result.skipped.size(), "line") + " in all");
  }
  if (result.count(Agreement::not_checkable) == result.records.size()) {
    note("warning: no record of " + capture.file.name + " can be checked in " + capture.world_name);
  }
  return result.count(Agreement::differs) == 0 ? Exit::success : Exit::difference;
}

}  // namespace

void replay_command(Arguments& arguments) {
  auto& given = arguments.command<ReplayArguments>(
      "replay", "Replay an OpenAC capture, and table where the results differ", replay);
  arguments.required("WORLD", given.rows.world, "A world file, or a link");
  arguments.optional("CAPTURE", given.rows.file,
                     "An OpenAC resolve capture, or a log with [resolve] lines. Default: the link's");
  declare_row_flags(arguments, given.rows);
  arguments.flag("--default-mover", given.default_mover, "Sweep a human's spheres, not those in the records");
  arguments.footer(rules_help());
}

}  // namespace footfall::cli
