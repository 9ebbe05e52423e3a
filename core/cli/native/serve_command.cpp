#include <memory>
#include <string>

#include "command.hpp"
#include "input_error.hpp"

namespace footfall::cli {
namespace {

/// It takes the flags of the npm package's `serve`, so that a line copied from the manual gets this answer.
Action declare(Arguments& arguments) {
  auto unused = std::make_shared<std::string>();
  for (const char* flag : {"--port", "--engine", "--timeout"}) {
    arguments.optional(flag, *unused, "For the npm package's command");
  }
  return [unused]() -> Exit {
    throw InputError("", "",
                     "serve needs Node: install Footfall's npm package and run `npx footfall serve --engine COMMAND`, "
                     "or in a clone run `npm start -- --engine COMMAND`");
  };
}

}  // namespace

Command serve_command() { return {"serve", "Say how to serve the playground, which needs Node", declare}; }

}  // namespace footfall::cli
