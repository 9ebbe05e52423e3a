#include <memory>

#include "build_world.hpp"
#include "command.hpp"
#include "console.hpp"
#include "files.hpp"
#include "log_report.hpp"

namespace footfall::cli {
namespace {

struct CellsArguments {
  std::string world;
  std::string log;
  std::string rules = "retail";
  bool json = false;
};

Exit check_cells(const CellsArguments& given) {
  const Rules rules = rules_argument("--rules", given.rules);
  const auto world = build_world(*load_world(given.world), rules.registration);
  const LogCheck check = check_cell_log(read_cell_log(read_text(given.log), given.log), world, rules);
  print(given.json ? log_json(check) : log_text(check));
  if (check.checkable == 0) {
    note("warning: no row of " + given.log + " can be checked in " + given.world);
  }
  return check.misses == 0 ? Exit::success : Exit::difference;
}

Action declare(Arguments& arguments) {
  const auto given = std::make_shared<CellsArguments>();
  arguments.required("WORLD", given->world, "A world file");
  arguments.required("LOG", given->log, "A log with [fcl] or [cell-transit] lines");
  arguments.optional("--rules", given->rules, "A preset and any switches");
  arguments.flag("--json", given->json, "Print JSON");
  arguments.footer(rules_help());
  return [given] { return check_cells(*given); };
}

}  // namespace

Command cells_command() { return {"cells", "Check a log of cell changes, and say whether it is skewed", declare}; }

}  // namespace footfall::cli
