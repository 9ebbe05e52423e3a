#include <emscripten/val.h>

#include "command.hpp"
#include "console.hpp"

namespace footfall::cli {
namespace {

/// The port of `npm start`, which links point at by default.
constexpr std::int64_t kUsualPort = 5173;
constexpr std::int64_t kLastPort = 65535;
constexpr std::int64_t kLongestTimeout = 86'400;

struct Options {
  std::int64_t port = kUsualPort;
  std::string engine;
  /// Zero leaves it to the server.
  std::int64_t timeout_seconds = 0;
};

Exit serve(const Options& options) {
  require_range("--port", options.port, 0, kLastPort);
  require_range("--timeout", options.timeout_seconds, 0, kLongestTimeout);
  // The server is Node's, and outlives this program.
  emscripten::val::module_property("host").call<void>("serve", static_cast<int>(options.port), options.engine,
                                                      static_cast<int>(options.timeout_seconds));
  return Exit::success;
}

}  // namespace

void serve_command(Arguments& arguments) {
  auto& options = arguments.command<Options>("serve", "Serve the playground on this machine", serve);
  arguments.optional("--port", options.port, "The port on this machine: 5173 unless given, and 0 for any that is free");
  arguments.optional("--engine", options.engine, "'COMMAND': an engine of your own, to be side B in the page");
  arguments.optional("--timeout", options.timeout_seconds,
                     "Seconds that engine has for an answer. Default: 60 for its first, and then 10");
}

}  // namespace footfall::cli
