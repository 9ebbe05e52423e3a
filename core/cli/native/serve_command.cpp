#include <string>

#include "command.hpp"
#include "input_error.hpp"

namespace footfall::cli {
namespace {

Exit ask_for_node(const std::string& /*unused*/) {
  throw InputError("", "",
                   "serve needs Node: install Footfall's npm package and run `npx footfall serve --engine COMMAND`, "
                   "or in a clone run `npm start -- --engine COMMAND`");
}

}  // namespace

/// It takes the flags of the npm package's `serve`, so that a line copied from the manual gets this answer.
void serve_command(Arguments& arguments) {
  auto& unused =
      arguments.command<std::string>("serve", "Say how to serve the playground, which needs Node", ask_for_node);
  for (const char* flag : {"--port", "--engine", "--timeout"}) {
    arguments.optional(flag, unused, "For the npm package's command");
  }
}

}  // namespace footfall::cli
