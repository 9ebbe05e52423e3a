#include <memory>

#include "build_world.hpp"
#include "client_link.hpp"
#include "console.hpp"
#include "log_report.hpp"
#include "row_links.hpp"

namespace footfall::cli {
namespace {

Exit check_cells(const RowOptions& given) {
  const OpenedRows log = open_rows(given, ClientRows::Kind::cell_log);
  const LogCheck check = check_rows(log.file, build_world(*log.world, log.rules.for_build()), log.rules);
  print_with_link(given.json ? log_json(check) : log_text(check), link_to_rows(log.file, check, log.world, log.rules),
                  log, given);
  if (check.checkable == 0) {
    note("warning: no row of " + log.file.name + " can be checked in " + log.world_name);
  }
  return check.misses == 0 ? Exit::success : Exit::difference;
}

Action declare(Arguments& arguments) {
  const auto given = std::make_shared<RowOptions>();
  arguments.required("WORLD", given->world, "A world file, or a link");
  arguments.optional("LOG", given->file, "A log with [fcl] or [cell-transit] lines. Default: the link's");
  declare_row_flags(arguments, *given);
  arguments.footer(rules_help());
  return [given] { return check_cells(*given); };
}

}  // namespace

Command cells_command() { return {"cells", "Check a log of cell changes, and say whether it is skewed", declare}; }

}  // namespace footfall::cli
