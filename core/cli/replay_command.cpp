#include <memory>

#include "build_world.hpp"
#include "command.hpp"
#include "console.hpp"
#include "files.hpp"
#include "replay_report.hpp"

namespace footfall::cli {
namespace {

struct ReplayArguments {
  std::string world;
  std::string capture;
  std::string rules = "retail";
  bool default_mover = false;
  bool json = false;
};

Exit replay(const ReplayArguments& given) {
  const ReplayOptions options{rules_argument("--rules", given.rules), given.default_mover};
  const auto world = build_world(*load_world(given.world), options.rules.registration);
  const Replay result = replay_capture(read_capture(read_text(given.capture), given.capture), world, options);
  print(given.json ? replay_json(result) : replay_text(result));
  if (!result.skipped.empty()) {
    const auto& [line, cause] = result.skipped.front();
    note("warning: " + given.capture + ": line " + std::to_string(line) + ": " + cause + "; skipped " +
         counted(result.skipped.size(), "line") + " in all");
  }
  if (result.count(Agreement::not_checkable) == result.records.size()) {
    note("warning: no record of " + given.capture + " can be checked in " + given.world);
  }
  return result.count(Agreement::differs) == 0 ? Exit::success : Exit::difference;
}

Action declare(Arguments& arguments) {
  const auto given = std::make_shared<ReplayArguments>();
  arguments.required("WORLD", given->world, "A world file");
  arguments.required("CAPTURE", given->capture, "An OpenAC resolve capture, or a log with [resolve] lines");
  arguments.optional("--rules", given->rules, "A preset and any switches");
  arguments.flag("--default-mover", given->default_mover, "Sweep a human's spheres, not those in the records");
  arguments.flag("--json", given->json, "Print JSON");
  arguments.footer(rules_help());
  return [given] { return replay(*given); };
}

}  // namespace

Command replay_command() { return {"replay", "Replay an OpenAC capture, and table where the results differ", declare}; }

}  // namespace footfall::cli
