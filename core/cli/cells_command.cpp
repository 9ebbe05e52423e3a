#include "build_world.hpp"
#include "client_link.hpp"
#include "console.hpp"
#include "log_report.hpp"
#include "row_links.hpp"

namespace footfall::cli {
namespace {

Exit check_cells(const RowOptions& given) {
  const OpenedRows log = open_rows(given, ClientRows::Kind::cell_log);
  const auto& world = log.given.scenario.world;
  const LogCheck check = check_rows(log.file, build_world(*world, log.rules.for_build()), log.rules);
  print_with_link(given.json ? log_json(check) : log_text(check), link_to_rows(log.file, check, world, log.rules), log,
                  given);
  if (check.checkable == 0) {
    note("warning: no row of " + log.file.name + " can be checked in " + log.world_name);
  }
  return check.misses == 0 ? Exit::success : Exit::difference;
}

}  // namespace

void cells_command(Arguments& arguments) {
  auto& given =
      arguments.command<RowOptions>("cells", "Check a log of cell changes, and say whether it is skewed", check_cells);
  arguments.required("WORLD", given.world, "A world file, or a link");
  arguments.optional("LOG", given.file, "A log with [fcl] or [cell-transit] lines. Default: the link's");
  declare_row_flags(arguments, given);
  arguments.footer(rules_help());
}

}  // namespace footfall::cli
